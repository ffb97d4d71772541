import type { LabReport } from "../../analysis/lab.ts";
import type { Estimate } from "../../analysis/statistics.ts";
import type { Look } from "../../match/look.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { percent, points, range } from "../../text/analysis/figures.ts";
import { edgeVerdict, labCaveats, resultRows } from "../../text/analysis/lab-report.ts";
import { LAB_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { lookOf } from "../match/table.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { lookStyle } from "../ui/look.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Section } from "../ui/Page.tsx";
import shared from "./analysis.module.css";
import styles from "./charts.module.css";
import { Histogram } from "./Histogram.tsx";

const WORDS = bilingual(
  { interval: "95%区間", second: "後攻有利", first: "先攻有利" },
  { interval: "95% interval", second: "Second", first: "First" },
);

function Interval({ of, write }: { readonly of: Estimate; write(figure: number): string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  return <small className="muted">{`${words.interval} ${range(of, write, language)}`}</small>;
}

/** Takes shares of the track's width. */
const Whisker = ({ low, high }: Omit<Estimate, "value">) => (
  <i className={styles.whisker} style={{ left: percent(low), width: percent(high - low) }} />
);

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
  readonly rules: RuleSet;
  readonly report: LabReport;
  readonly sideNames: readonly string[];
  readonly looks: readonly Look[];
}

export function LabResults({ rules, report, sideNames, looks }: ResultsProps) {
  const [words, language] = [useWords(LAB_WORDS), useLanguage()];
  const { mean, median, p10, p90, histogram } = report.turns;
  const colourOf = (side: number) => lookStyle(lookOf({ looks }, report.sides[side]?.fighters[0] ?? 0));
  return (
    <>
      {labCaveats(rules, report, language).map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      <Section title={words.results}>
        <p className="muted">{words.ran(report.matches, report.seed)}</p>
        <ul className={`plain-list ${styles.shares}`}>
          {resultRows(rules, report, sideNames, language).map(({ kind, label, share }) => (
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
