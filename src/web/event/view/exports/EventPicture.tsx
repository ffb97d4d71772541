import { useEffect, useState } from "react";
import type { ClubEvent } from "../../../../event/event.ts";
import { bilingual } from "../../../../text/language.ts";
import { fileNameFor } from "../../../keepsake/file-name.ts";
import { type Drawn, SharedPicture } from "../../../keepsake/SharedPicture.tsx";
import { useLanguage, useWords } from "../../../ui/language.ts";

const WORDS = bilingual(
  {
    card: "大会の画像",
    drawing: "画像を作っています…",
    failed: "画像を作れませんでした。通信を確かめて、ページを読み込み直してください。",
    share: "画像を共有",
    save: "画像を保存（PNG）",
  },
  {
    card: "The event's picture",
    drawing: "Drawing the picture…",
    failed: "The picture could not be drawn. Check your connection, and reload the page.",
    share: "Share the picture",
    save: "Save the picture (PNG)",
  },
);

export function EventPicture({ event }: { readonly event: ClubEvent }) {
  const language = useLanguage();
  const [drawn, setDrawn] = useState<Drawn | "failed">();
  useEffect(() => {
    let wanted = true;
    const draw = async () => {
      const { drawEvent } = await import("./draw-event.ts");
      const { name } = event.terms;
      const file = new File([await drawEvent(event, language)], `${fileNameFor(name)}.png`, { type: "image/png" });
      if (wanted) setDrawn({ file, url: URL.createObjectURL(file), about: name });
    };
    draw().catch(() => wanted && setDrawn("failed"));
    return () => {
      wanted = false;
    };
  }, [event, language]);
  useEffect(() => (typeof drawn === "object" ? () => URL.revokeObjectURL(drawn.url) : undefined), [drawn]);
  return <SharedPicture drawn={drawn} words={useWords(WORDS)} />;
}
