import type { AttackOnly } from "../../analysis/duel/attack-only.ts";
import type { LabReport } from "../../analysis/lab.ts";
import type { Estimate, Lengths } from "../../analysis/statistics.ts";
import type { Look } from "../../room/terms.ts";
import { percent, points, range, whole } from "../../text/analysis/figures.ts";
import { edgeVerdict, labCaveats, resultRows, turnRange } from "../../text/analysis/lab-report.ts";
import { LAB_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { lookOf } from "../match/table.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Fold, Section } from "../ui/Page.tsx";
import shared from "./analysis.module.css";
import styles from "./charts.module.css";

const WORDS = bilingual(
  {
    interval: "95%区間",
    histogram: "ターン数ごとの試合数",
    table: "表で見る",
    matches: "試合数",
    second: "後攻有利",
    first: "先攻有利",
  },
  {
    interval: "95% interval",
    histogram: "Matches by their number of turns",
    table: "Show as a table",
    matches: "Matches",
    second: "Second",
    first: "First",
  },
);

const MOST_TICKS = 8;

function Interval({ of, write }: { readonly of: Estimate; write(figure: number): string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  return <small className="muted">{`${words.interval} ${range(of, write, language)}`}</small>;
}

/** Takes shares of the track's width. */
const Whisker = ({ low, high }: Omit<Estimate, "value">) => (
  <i className={styles.whisker} style={{ left: percent(low), width: percent(high - low) }} />
);

function Histogram({ histogram }: Pick<Lengths, "histogram">) {
  const [words, lab] = [useWords(WORDS), useWords(LAB_WORDS)];
  const tallest = Math.max(...histogram.map(({ matches }) => matches));
  const every = Math.ceil(histogram.length / MOST_TICKS);
  return (
    <>
      <figure className={styles.chart} role="img" aria-label={words.histogram}>
        <div className={styles.plot}>
          <div className={styles.scale}>
            <span>{whole(tallest)}</span>
            <span>0</span>
          </div>
          <div className={styles.histogram}>
            {histogram.map((bar) => (
              <i
                key={bar.from}
                title={`${turnRange(bar)} ${lab.turns}: ${whole(bar.matches)}`}
                style={{ height: percent(bar.matches / tallest), minHeight: Math.min(1, bar.matches) }}
              />
            ))}
          </div>
        </div>
        <div className={styles.plot}>
          <small className={styles.scale}>{lab.turns}</small>
          <div className={styles.ticks}>
            {histogram.map(
              ({ from, to }, index) =>
                index % every === 0 && (
                  <span key={to} style={{ left: percent((index + (from === to ? 0.5 : 0)) / histogram.length) }}>
                    {from}
                  </span>
                ),
            )}
          </div>
        </div>
      </figure>
      <Fold title={words.table}>
        <table className={shared.figures}>
          <thead>
            <tr>
              <th scope="col">{lab.turns}</th>
              <th scope="col">{words.matches}</th>
            </tr>
          </thead>
          <tbody>
            {histogram.map((bar) => (
              <tr key={bar.from}>
                <th scope="row">{turnRange(bar)}</th>
                <td>{whole(bar.matches)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Fold>
    </>
  );
}

function Edge({ edge }: { readonly edge: Estimate }) {
  const [words, lab, language] = [useWords(WORDS), useWords(LAB_WORDS), useLanguage()];
  const reach = Math.ceil(Math.max(-edge.low, edge.high, 0.01) * 10) / 10;
  const place = (figure: number) => 0.5 + figure / reach / 2;
  return (
    <Section title={lab.edge}>
      <p className={shared.headline}>
        <b>{points(edge.value)}</b> {lab.points} <Interval of={edge} write={points} />
      </p>
      <div aria-hidden>
        <div className={styles.track} data-centred>
          <Whisker low={place(edge.low)} high={place(edge.high)} />
          <i className={styles.dot} style={{ left: percent(place(edge.value)) }} />
        </div>
        <div className={styles.ends}>
          <span>{`${points(-reach, 0)} ${words.second}`}</span>
          <span>{`${words.first} ${points(reach, 0)}`}</span>
        </div>
      </div>
      <p>{edgeVerdict(edge, language)}</p>
    </Section>
  );
}

interface ResultsProps {
  readonly report: LabReport;
  readonly sideNames: readonly string[];
  readonly looks: readonly Look[];
}

export function LabResults({ report, sideNames, looks }: ResultsProps) {
  const [words, language] = [useWords(LAB_WORDS), useLanguage()];
  const { mean, median, p10, p90, histogram } = report.turns;
  const colourOf = (side: number) => lookStyle(lookOf({ looks }, report.sides[side]?.fighters[0] ?? 0));
  return (
    <>
      {labCaveats(report, language).map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      <Section title={words.results}>
        <p className="muted">{words.ran(report.matches, report.seed)}</p>
        <ul className={`plain-list ${styles.shares}`}>
          {resultRows(report, sideNames, language).map(({ kind, label, share }) => (
            <li key={kind}>
              <span>{label}</span>
              <b>{percent(share.value)}</b>
              <div className={styles.track} style={typeof kind === "number" ? colourOf(kind) : undefined}>
                <i className={styles.fill} style={{ width: percent(share.value) }} />
                <Whisker {...share} />
              </div>
              <Interval of={share} write={percent} />
            </li>
          ))}
        </ul>
      </Section>
      <Section title={words.length}>
        <p className={shared.headline}>
          {words.mean} <b>{mean.value.toFixed(1)}</b> {words.turns}{" "}
          <Interval of={mean} write={(turns) => turns.toFixed(1)} />
        </p>
        <p className="muted">{words.spread(median, p10, p90)}</p>
        <Histogram histogram={histogram} />
      </Section>
      <Edge edge={report.firstMoverEdge} />
    </>
  );
}

export function AttackOnlyTable({
  rows,
  firstName,
}: {
  readonly rows: readonly AttackOnly[];
  readonly firstName: string;
}) {
  const words = useWords(LAB_WORDS);
  return (
    <Section title={words.attackOnly}>
      <p className="muted">{words.attackOnlyAbout(firstName)}</p>
      <table className={shared.figures} data-dense>
        <thead>
          <tr>
            {Object.values(words.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ abilities, win, draw, loss, turns }) => (
            <tr key={abilities.join()}>
              <th scope="row">{abilities.join(" vs ")}</th>
              <td>{percent(win)}</td>
              <td>{percent(draw)}</td>
              <td>{percent(loss)}</td>
              <td>{turns.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
