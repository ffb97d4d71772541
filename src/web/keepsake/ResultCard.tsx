import { useEffect, useEffectEvent, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { type StorySource, synopsisOf, type TellingOptions } from "../../text/story/story.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { fileNameOf } from "./file-name.ts";
import { type Drawn, SharedPicture } from "./SharedPicture.tsx";

const WORDS = bilingual(
  {
    card: "結果カード",
    drawing: "結果カードを作っています…",
    failed: "結果カードを作れませんでした。通信を確かめて、ページを読み込み直してください。",
    share: "カードを共有",
    save: "カードを保存（PNG）",
  },
  {
    card: "Result card",
    drawing: "Drawing the result card…",
    failed: "The result card could not be drawn. Check your connection, and reload the page.",
    share: "Share the card",
    save: "Save the card (PNG)",
  },
);

/** A title that is being typed is drawn once the typing pauses. */
const PAUSE_MS = 250;

interface ResultCardProps {
  readonly source: StorySource;
  readonly options: TellingOptions;
}

function useDrawnCard({ source, options }: ResultCardProps): Drawn | "failed" | undefined {
  const language = useLanguage();
  const [drawn, setDrawn] = useState<Drawn | "failed">();
  const { match } = source;
  const { title, stage } = options;
  // A room's source is made anew with each post, and that is no reason to draw again.
  const latest = useEffectEvent(() => source);
  useEffect(() => {
    let wanted = true;
    const draw = async () => {
      const synopsis = synopsisOf(latest(), { language, title, stage });
      const { drawCard } = await import("./draw-card.ts");
      const file = new File([await drawCard(synopsis)], `${fileNameOf(match, language)}.png`, { type: "image/png" });
      const about = [synopsis.title, synopsis.result, ...synopsis.blow].join(" / ");
      if (wanted) setDrawn({ file, url: URL.createObjectURL(file), about });
    };
    const timer = setTimeout(() => draw().catch(() => wanted && setDrawn("failed")), title || stage ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [match, language, title, stage]);
  useEffect(() => (typeof drawn === "object" ? () => URL.revokeObjectURL(drawn.url) : undefined), [drawn]);
  return drawn;
}

export function ResultCard(props: ResultCardProps) {
  return <SharedPicture drawn={useDrawnCard(props)} words={useWords(WORDS)} />;
}
