import { ClipboardPen } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import type { EventMatch } from "../../../event/event.ts";
import { namesIn, versus } from "../../../text/event/results.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { useEventVisit } from "../visit.ts";
import { ResultDialog } from "./ResultDialog.tsx";

const WORDS = bilingual(
  { enter: "結果を入力", correct: "訂正", decide: "やり直し・結果" },
  { enter: "Enter result", correct: "Correct", decide: "Replay or result" },
);

const OpenResult = createContext<(match: number) => void>(() => {});

/** Holds the dialog above the lists, since entering a result can take its button out of them. */
export function WithResultDialog({ children }: { readonly children: ReactNode }) {
  const [opened, setOpened] = useState<number>();
  const { event, isOrganiser } = useEventVisit();
  const match = isOrganiser && opened !== undefined && event.matches[opened];
  return (
    <OpenResult value={setOpened}>
      {children}
      {match && <ResultDialog match={match} onClose={() => setOpened(undefined)} />}
    </OpenResult>
  );
}

export function MatchButton({ match }: { readonly match: EventMatch }) {
  const words = useWords(WORDS);
  const { event } = useEventVisit();
  const open = use(OpenResult);
  return (
    <Button size="small" icon={ClipboardPen} onClick={() => open(match.id)}>
      {match.result ? words.correct : match.roomDeleted ? words.decide : words.enter}
      <span className="visually-hidden"> {versus(namesIn(event, match))}</span>
    </Button>
  );
}
