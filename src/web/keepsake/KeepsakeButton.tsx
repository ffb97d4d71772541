import { Award } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../text/language.ts";
import type { StorySource, TellingOptions } from "../../text/story/story.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useWords } from "../ui/language.ts";
import { ResultCard } from "./ResultCard.tsx";
import { StoryExports } from "./StoryExports.tsx";

const WORDS = bilingual(
  { open: "この一戦を記念に残す", title: "記念に残す" },
  { open: "Keep this match", title: "A keepsake" },
);

/** For a finished match: its result card, its page and its text. */
export function KeepsakeButton({ source, ...button }: ButtonProps & { source(): StorySource }) {
  const words = useWords(WORDS);
  const [open, setOpen] = useState(false);
  const [options, setOptions] = useState<TellingOptions>({});
  const shown = open && source();
  return (
    <>
      <Button icon={Award} {...button} onClick={() => setOpen(true)}>
        {words.open}
      </Button>
      {shown && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <ResultCard source={shown} options={options} />
          <StoryExports source={shown} options={options} onOptions={setOptions} />
        </Dialog>
      )}
    </>
  );
}
