import { Lightbulb } from "lucide-react";
import type { Estimate } from "../../../../analysis/statistics.ts";
import { percent, points, range } from "../../../../text/analysis/figures.ts";
import { bilingual } from "../../../../text/language.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { JobStatus } from "../../../../web/analysis/JobStatus.tsx";
import type { Job } from "../../../../web/analysis/use-job.ts";
import { lookOf, type Table } from "../../../../web/match/table.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { lookStyle } from "../../../../web/ui/look.tsx";
import { Badge } from "../../../../web/ui/Notice.tsx";
import { adviseOn } from "../../analysis/advice.ts";
import type { PositionAnalysis } from "../../analysis/position.ts";
import type { Duel } from "../../engine/game.ts";
import { describeReason } from "../../text/analysis/reasons.ts";
import { describeChoice } from "../../text/analysis/swings.ts";
import { ANALYSIS_WORDS } from "../../text/analysis/words.ts";
import { Caveats } from "./Caveats.tsx";
import own from "./Hints.module.css";

const WORDS = bilingual(
  { hint: "ヒント", advised: (choice: string) => `おすすめ：${choice}`, behind: "最善との差" },
  { hint: "Hint", advised: (choice) => `Try: ${choice}`, behind: "Against the best" },
);

interface Shown {
  readonly table: Table<Duel>;
  readonly analysis: PositionAnalysis;
}

function Score({ of, digits }: { readonly of: Estimate; readonly digits: number }) {
  const language = useLanguage();
  return (
    <>
      {percent(of.value, digits)}
      {of.low < of.high && <small className={styles.interval}>{range(of, percent, language)}</small>}
    </>
  );
}

function ScoreBar({ table, analysis }: Shown) {
  return (
    <div>
      <dl className={styles.scores}>
        {analysis.scores.map((score, fighter) => (
          <div key={nameOf(table.match.state, fighter)}>
            <dt>{nameOf(table.match.state, fighter)}</dt>
            <dd>
              <Score of={score} digits={1} />
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.split} aria-hidden>
        <i style={{ ...lookStyle(lookOf(table, 0)), width: percent(analysis.scores[0].value) }} />
        <i style={lookStyle(lookOf(table, 1))} />
      </div>
    </div>
  );
}

function ChoiceTable({ table, analysis: { choices, chooser, method } }: Shown) {
  const [words, shared, language] = [useWords(WORDS), useWords(ANALYSIS_WORDS), useLanguage()];
  const { state } = table.match;
  const best = Math.max(...choices.map(({ score }) => score.value));
  const exact = method === "exact";
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          <th scope="col">{shared.choicesOf(nameOf(state, chooser ?? 0))}</th>
          <th scope="col">{shared.expectedScore}</th>
          {exact && <th scope="col">{words.behind}</th>}
        </tr>
      </thead>
      <tbody>
        {choices
          .toSorted((one, other) => other.score.value - one.score.value)
          .map(({ command, score }) => (
            <tr key={`${command.type} ${command.ability}`}>
              <th scope="row">{describeChoice(command, state, language)}</th>
              <td>
                <Score of={score} digits={exact ? 2 : 1} />
              </td>
              {exact && (
                <td>
                  {score.value === best ? <Badge tone="success">{shared.best}</Badge> : points(score.value - best, 2)}
                </td>
              )}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

interface HintProps {
  readonly table: Table<Duel>;
  readonly job: Job<PositionAnalysis>;
}

/** A solved position comes back at once, so the last one holds its place. A simulated one would mislead for longer. */
const heldAnalysis = ({ value, status, latest }: HintProps["job"]) =>
  value ?? (status === "running" && latest?.method === "exact" ? latest : undefined);

export function HintButton({ shown, onChange }: { readonly shown: boolean; onChange(shown: boolean): void }) {
  return (
    <Button className={own.button} size="small" icon={Lightbulb} aria-pressed={shown} onClick={() => onChange(!shown)}>
      {useWords(WORDS).hint}
    </Button>
  );
}

/** What to choose and why, to stand beside the choice. */
export function Hint({ table, job }: HintProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { state } = table.match;
  const advice = job.value && adviseOn(state, job.value);
  return (
    <div className={own.hint} role="note" aria-label={words.hint} aria-live={job.value ? "polite" : "off"}>
      {advice && (
        <>
          <b>{words.advised(describeChoice(advice.command, state, language))}</b>
          <small>{describeReason(advice.reason, language)}</small>
        </>
      )}
      {!heldAnalysis(job) && <JobStatus job={job} />}
    </div>
  );
}

/** The expected score, and each choice's value. */
export function HintFigures({ table, job }: HintProps) {
  const shared = useWords(ANALYSIS_WORDS);
  const analysis = heldAnalysis(job);
  if (!analysis) return null;
  return (
    <section className="card stack" aria-busy={job.status === "running"}>
      <div className="row">
        <h2>{shared.expectedScore}</h2>
        <Badge>{shared.method[analysis.method]}</Badge>
      </div>
      <ScoreBar table={table} analysis={analysis} />
      {analysis.choices.length > 0 && <ChoiceTable table={table} analysis={analysis} />}
      {analysis.method === "exact" && <p className="muted">{shared.scoreMeaning}</p>}
      <Caveats basis={analysis} />
    </section>
  );
}
