import { points } from "../../../../text/analysis/figures.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { JobStatus } from "../../../../web/analysis/JobStatus.tsx";
import { lookOf, type Table } from "../../../../web/match/table.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Badge } from "../../../../web/ui/Notice.tsx";
import { type DuelReview, largestSwings, type Swing } from "../../analysis/review.ts";
import type { Duel } from "../../engine/game.ts";
import { describeSwing, ownChange } from "../../text/analysis/swings.ts";
import { ANALYSIS_WORDS } from "../../text/analysis/words.ts";
import { Caveats } from "./Caveats.tsx";
import { SwingChart } from "./SwingChart.tsx";
import { useDuelJob } from "./use-duel-job.ts";

const LISTED = 3;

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

function Accounts({ table, review }: { readonly table: Table<Duel>; readonly review: DuelReview }) {
  const words = useWords(ANALYSIS_WORDS);
  const { state } = table.match;
  return (
    <>
      <table className={styles.figures}>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.luck}</th>
            <th scope="col">{words.decisions}</th>
          </tr>
        </thead>
        <tbody>
          {review.accounts.map(({ luck, decisions }, fighter) => (
            <tr key={nameOf(state, fighter)}>
              <th scope="row">{nameOf(state, fighter)}</th>
              <td>
                <Change by={luck} />
              </td>
              <td>
                <Change by={decisions} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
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
export function Review({ table }: { readonly table: Table<Duel> }) {
  const words = useWords(ANALYSIS_WORDS);
  const { record, state } = table.match;
  const job = useDuelJob("review", record);
  const review = job.value;
  return (
    <section className="card stack">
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
