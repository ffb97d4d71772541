import { useMemo } from "react";
import { effectiveEntries } from "../../../match/history.ts";
import { bilingual } from "../../../text/language.ts";
import { Prompt } from "../../../web/match/Prompt.tsx";
import type { Table } from "../../../web/match/table.ts";
import { useWords } from "../../../web/ui/language.ts";
import type { Duel } from "../engine/game.ts";
import { BOTH } from "../engine/state.ts";
import { Hints } from "./analysis/Hints.tsx";
import { Review } from "./analysis/Review.tsx";
import { Choices } from "./Choices.tsx";
import { Corner, type ShownRoll } from "./Corner.tsx";
import { TypedDice } from "./Dice.tsx";
import styles from "./Stage.module.css";

const WORDS = bilingual(
  {
    arena: "戦況",
    opening: "開始前",
    turn: (turn: number, cap: number | null) => `第${turn}ターン${cap ? ` / ${cap}` : ""}`,
  },
  { arena: "The duel", opening: "Opening", turn: (turn, cap) => `Turn ${turn}${cap ? ` of ${cap}` : ""}` },
);

export function Stage({ table }: { readonly table: Table<Duel> }) {
  const words = useWords(WORDS);
  const { match } = table;
  const { phase, turn, settings } = match.state;
  const rolls = useMemo(
    (): ShownRoll[] =>
      effectiveEntries(match).flatMap(({ events, index }) =>
        events.flatMap((event) => ("pair" in event ? [{ event, index }] : [])),
      ),
    [match],
  );
  const opening = phase.type === "initiative" || phase.type === "ability";
  return (
    <>
      <section className={styles.arena} aria-label={words.arena}>
        <p className={styles.turn}>{opening ? words.opening : words.turn(turn, settings.turnCap)}</p>
        {BOTH.map((fighter) => (
          <Corner
            key={fighter}
            table={table}
            fighter={fighter}
            roll={rolls.findLast(({ event }) => event.fighter === fighter)}
          />
        ))}
      </section>
      <Prompt table={table} TypedDice={TypedDice}>
        {(phase.type === "ability" || phase.type === "action") && (
          <Choices
            key={`${turn}.${phase.fighter}.${match.state.fighters[phase.fighter]?.ability}`}
            table={table}
            fighter={phase.fighter}
          />
        )}
      </Prompt>
      {match.state.outcome ? <Review table={table} /> : table.hints && <Hints table={table} />}
    </>
  );
}
