import type { ReactNode } from "react";
import type { Findings } from "../../analysis/findings.ts";
import type { LabRun } from "../../analysis/lab-run.ts";
import type { Estimate } from "../../analysis/statistics.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { percent, points, range, smallPercent, tenths } from "../../text/analysis/figures.ts";
import { headlineOf, labCaveats, methodOf, resultRows, spreadOf } from "../../text/analysis/lab-report.ts";
import { edgeVerdict, verdictOf } from "../../text/analysis/verdict.ts";
import { LAB_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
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
  if (of.low === of.high) return null;
  return <small className="muted">{`${words.interval} ${range(of, write, language)}`}</small>;
}

/** Takes shares of the track's width. */
const Whisker = ({ low, high }: Omit<Estimate, "value">) =>
  low < high && <i className={styles.whisker} style={{ left: percent(low), width: percent(high - low) }} />;

function Edge({ findings }: { readonly findings: Findings }) {
  const edge = findings.firstMoverEdge;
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
      {edgeVerdict(findings, language).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Section>
  );
}

export interface RunProps {
  readonly rules: RuleSet;
  readonly run: LabRun;
}

/** The answer in words, with the rules that it is about. */
export function LabVerdict({ rules, run, children }: RunProps & { readonly children?: ReactNode }) {
  const [words, language] = [useWords(LAB_WORDS), useLanguage()];
  const tried = wordsOf(rules, language).houseRules(run.order.settings);
  return (
    <Section title={words.verdict}>
      <ul className={`plain-list ${shared.verdict}`}>
        {verdictOf(rules, run, language).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {labCaveats(rules, run, language).map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
      <div className={shared.tried}>
        <h3>{words.tried}</h3>
        <p>{[headlineOf(rules, run, language), ...tried].join("\n")}</p>
        <small className="muted">{methodOf(run, language)}</small>
      </div>
      {children}
    </Section>
  );
}

/** The figures behind the verdict. */
export function LabResults({ rules, run }: RunProps) {
  const [words, language] = [useWords(LAB_WORDS), useLanguage()];
  const { findings, colours, order } = run;
  const looks = colours.map((colour) => ({ colour }));
  const colourOf = (side: number) => lookStyle(lookOf({ looks }, rules.sides(order.settings).indexOf(side)));
  const mean = (of: Estimate, unit: string) => (
    <p className={shared.headline}>
      {words.mean(findings.unfinished.value > 0)} <b>{tenths(of.value)}</b> {unit} <Interval of={of} write={tenths} />
    </p>
  );
  return (
    <>
      <Section title={words.results}>
        <ul className={`plain-list ${styles.shares}`}>
          {resultRows(rules, run, language).map(({ kind, label, share }) => (
            <li key={kind}>
              <span>{label}</span>
              <b>{smallPercent(share.value)}</b>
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
        {mean(findings.posts, words.posts)}
        {mean(findings.turns, words.turns)}
        <p className="muted">{spreadOf(findings, language)}</p>
        <Histogram findings={findings} />
      </Section>
      <Edge findings={findings} />
    </>
  );
}
