import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo, useState } from "react";
import { effectiveEntries } from "../../match/history.ts";
import type { Match } from "../../match/match.ts";
import { matchAt } from "../../match/moments.ts";
import { bilingual } from "../../text/language.ts";
import { ReadingTabs } from "../story/ReadingTabs.tsx";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { BottomBar } from "../ui/Page.tsx";
import { MatchLayout } from "./MatchLayout.tsx";
import styles from "./Replay.module.css";
import { stillTable, type Table } from "./table.ts";

const WORDS = bilingual(
  { first: "最初へ", previous: "1つ戻る", next: "1つ進む", last: "最後へ", position: "再生位置" },
  { first: "To the start", previous: "One back", next: "One on", last: "To the end", position: "Position" },
);

/** Steps through a match as it stands, without what was rewound. Put it last in a wide page. */
export function Replay({ match, looks }: { readonly match: Match; readonly looks: Table["looks"] }) {
  const words = useWords(WORDS);
  const stops = useMemo(
    () => [0, ...effectiveEntries(match).flatMap(({ events, index }) => (events.length > 0 ? [index + 1] : []))],
    [match],
  );
  const [stop, setStop] = useState(0);
  const last = stops.length - 1;
  const shown = useMemo(() => matchAt(match, stops[stop] ?? 0), [match, stops, stop]);
  const table = stillTable(shown, looks);
  const stepper = (icon: typeof ChevronLeft, label: string, to: number) => (
    <Button icon={icon} iconOnly onClick={() => setStop(Math.max(0, Math.min(last, to)))}>
      {label}
    </Button>
  );
  return (
    <>
      <MatchLayout table={table}>
        <div className="card">
          <ReadingTabs table={table} />
        </div>
      </MatchLayout>
      <BottomBar>
        {stepper(ChevronFirst, words.first, 0)}
        {stepper(ChevronLeft, words.previous, stop - 1)}
        <input
          type="range"
          className={styles.slider}
          aria-label={words.position}
          min={0}
          max={last}
          value={stop}
          onChange={({ target }) => setStop(target.valueAsNumber)}
        />
        {stepper(ChevronRight, words.next, stop + 1)}
        {stepper(ChevronLast, words.last, last)}
      </BottomBar>
    </>
  );
}
