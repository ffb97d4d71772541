import { ChartLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { percent, points } from "../../../../text/analysis/figures.ts";
import { bilingual } from "../../../../text/language.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { JobStatus } from "../../../../web/analysis/JobStatus.tsx";
import { lookOf, type Table } from "../../../../web/match/table.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Badge } from "../../../../web/ui/Notice.tsx";
import { ledgerOf } from "../../analysis/ledger.ts";
import { type DuelReview, largestSwings, type Swing } from "../../analysis/review.ts";
import { scoreFor } from "../../analysis/solver/scores.ts";
import type { Duel } from "../../engine/game.ts";
import { BOTH } from "../../engine/state.ts";
import { describeItem, describeSwing, ownChange } from "../../text/analysis/swings.ts";
import { ANALYSIS_WORDS } from "../../text/analysis/words.ts";
import { Caveats } from "./Caveats.tsx";
import { SwingChart } from "./SwingChart.tsx";
import { useDuelJob } from "./use-duel-job.ts";

const ASK = bilingual(
  { show: "勝負を振り返る", hide: "振り返りを閉じる" },
  { show: "Review the match", hide: "Close the review" },
);

const LISTED = 3;

/** The card opens below the button, which on a phone may be the last thing in sight. */
const bringIntoView = (card: HTMLElement | null) => void card?.scrollIntoView({ block: "nearest" });

function Change({ by }: { readonly by: number }) {
  const written = points(by);
  return (
    <b className={styles.change} data-sign={written[0]}>
      {written}
    </b>
  );
}

function Swings({ table, title, swings }: { table: Table<Duel>; title: string; swings: readonly Swing[] }) {
  const [words, language] = [useWords(ANALYSIS_WORDS), useLanguage()];
  if (swings.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul className={`plain-list ${styles.swings}`}>
        {swings.map((swing) => (
          <li key={swing.index}>
            <span>
              <small className="muted">{words.turn(swing.turn)}</small> {describeSwing(table.match, swing, language)}
            </span>
            <Change by={ownChange(swing)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Each fighter's column adds up to their result. */
function LedgerTable({ table: { match }, review }: { readonly table: Table<Duel>; readonly review: DuelReview }) {
  const [words, language] = [useWords(ANALYSIS_WORDS), useLanguage()];
  const { opening, lines, closing } = ledgerOf(match, review);
  const row = (label: string, figure: (fighter: FighterId) => ReactNode) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {BOTH.map((fighter) => (
        <td key={fighter}>{figure(fighter)}</td>
      ))}
    </tr>
  );
  return (
    <table className={`${styles.figures} ${styles.ledger}`}>
      <thead>
        <tr>
          <th scope="col">{words.expectedScore}</th>
          {BOTH.map((fighter) => (
            <th key={fighter} scope="col">
              {nameOf(match.state, fighter)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(words.opening, (fighter) => percent(scoreFor(fighter, opening)))}
        {lines.map((line) =>
          row(describeItem(line, match.state, language), (fighter) => (
            <Change by={ownChange({ fighter, change: line.change })} />
          )),
        )}
      </tbody>
      <tfoot>{row(words.closing, (fighter) => percent(scoreFor(fighter, closing)))}</tfoot>
    </table>
  );
}

function Accounts({ table, review }: { readonly table: Table<Duel>; readonly review: DuelReview }) {
  const words = useWords(ANALYSIS_WORDS);
  return (
    <>
      <LedgerTable table={table} review={review} />
      <Swings table={table} title={words.biggestRolls} swings={largestSwings(review, "luck", LISTED)} />
      <Swings table={table} title={words.costliestChoices} swings={largestSwings(review, "decision", LISTED)} />
      <p className="muted">
        {words.inPoints}
        <br />
        {words.scoreMeaning}
      </p>
    </>
  );
}

/** How a finished duel swung, and how much of that was the dice. */
function ReviewCard({ table }: { readonly table: Table<Duel> }) {
  const words = useWords(ANALYSIS_WORDS);
  const { record, state } = table.match;
  const job = useDuelJob("review", record);
  const review = job.value;
  return (
    <section ref={bringIntoView} className="card stack">
      <div className="row">
        <h2>{words.swings}</h2>
        {review && <Badge>{words.method[review.method]}</Badge>}
      </div>
      <JobStatus job={job} />
      {review && (
        <>
          <SwingChart
            review={review}
            names={[nameOf(state, 0), nameOf(state, 1)]}
            looks={[lookOf(table, 0), lookOf(table, 1)]}
          />
          {review.method === "exact" ? (
            <Accounts table={table} review={review} />
          ) : (
            <p className="muted">{words.notSeparated}</p>
          )}
          <Caveats basis={review} />
        </>
      )}
    </section>
  );
}

/** A friendly match ends on its result, so the analysis waits until it is asked for. */
export function Review({ table }: { readonly table: Table<Duel> }) {
  const label = useWords(ASK);
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button
        className={styles.toggle}
        variant="quiet"
        size="small"
        icon={ChartLine}
        aria-expanded={shown}
        onClick={() => setShown(!shown)}
      >
        {shown ? label.hide : label.show}
      </Button>
      {shown && <ReviewCard table={table} />}
    </>
  );
}
