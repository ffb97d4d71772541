import { use, useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { JobStatus } from "../../../web/analysis/JobStatus.tsx";
import { Prompt, PromptExtras } from "../../../web/match/Prompt.tsx";
import type { Table } from "../../../web/match/table.ts";
import { useWords } from "../../../web/ui/language.ts";
import type { Duel } from "../engine/game.ts";
import { BOTH } from "../engine/state.ts";
import { Hint, HintButton, HintFigures } from "./analysis/Hints.tsx";
import { Review } from "./analysis/Review.tsx";
import { useDuelJob } from "./analysis/use-duel-job.ts";
import { Choices } from "./Choices.tsx";
import { Corner } from "./Corner.tsx";
import { TypedDice } from "./Dice.tsx";
import { BesideOdds } from "./Picker.tsx";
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
  const [asked, setAsked] = useState(false);
  const offersHints = table.hints && !match.state.outcome;
  const job = useDuelJob("position", offersHints && asked ? match.state : null);
  const choosing = phase.type === "ability" || phase.type === "action";
  const hintButton = offersHints && <HintButton shown={asked} onChange={setAsked} />;
  const hint = job.status !== "idle" && choosing && table.controls(phase.fighter) && <Hint table={table} job={job} />;
  // Beside a forum, the choice is made in the post that takes the prompt's place.
  const inPost = Boolean(use(PromptExtras).instead);
  const opening = phase.type === "initiative" || phase.type === "ability";
  return (
    <>
      <section className={styles.arena} aria-label={words.arena}>
        <p className={styles.turn}>{opening ? words.opening : words.turn(turn, settings.turnCap)}</p>
        {BOTH.map((fighter) => (
          <Corner key={fighter} table={table} fighter={fighter} />
        ))}
      </section>
      {inPost && hint}
      <BesideOdds value={inPost && hintButton}>
        <Prompt table={table} TypedDice={TypedDice} aside={hintButton}>
          {hint}
          {choosing && (
            <Choices
              key={`${turn}.${phase.fighter}.${match.state.fighters[phase.fighter]?.ability}`}
              table={table}
              fighter={phase.fighter}
            />
          )}
        </Prompt>
      </BesideOdds>
      {inPost && !choosing && hintButton}
      {!hint && job.latest?.method !== "exact" && <JobStatus job={job} />}
      <HintFigures table={table} job={job} />
      {match.state.outcome && <Review table={table} />}
    </>
  );
}
