import { useMemo } from "react";
import { botsFor, labDefaults } from "../../analysis/rule-analysis.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { lengthInWords } from "../../text/house-rule-length.ts";
import { bilingual } from "../../text/language.ts";
import { JobStatus } from "../analysis/JobStatus.tsx";
import { useJob } from "../analysis/use-job.ts";
import type { RuleScreens } from "../match/screens.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import styles from "./house-rules.module.css";

const TITLE = bilingual("試合の長さの目安", "How long it will take");

/** Lets the page itself appear first. */
const SETTLE_MS = 400;
const MAX_TURNS = 300;

/** A fraction of the lab's own run, and less for a crowd, since nobody asked for it. */
function quickOrder(rules: RuleSet, settings: Game["settings"]) {
  const { matches, maxTurns } = labDefaults(rules);
  return {
    settings,
    bots: botsFor(rules)
      .slice(0, 1)
      .map(({ id }) => id),
    seed: "length",
    matches: Math.ceil(matches / (2 * settings.fighters.length)),
    maxTurns: Math.min(maxTurns, MAX_TURNS),
  };
}

export interface LengthProps {
  readonly rules: RuleSet;
  /** Valid ones. */
  readonly settings: Game["settings"];
  readonly remark?: string;
}

/** The length that rules imply, worked out in the worker. */
export function UsualLength({ rules, settings, remark, LengthNote }: LengthProps & Pick<RuleScreens, "LengthNote">) {
  const [title, language] = [useWords(TITLE), useLanguage()];
  // A room makes its terms anew at every entry.
  const json = JSON.stringify(settings);
  const input = useMemo(() => ({ rules: rules.id, order: quickOrder(rules, JSON.parse(json)) }), [rules, json]);
  const job = useJob("lab", input, SETTLE_MS);
  const length = job.value && lengthInWords(job.value, input.order.maxTurns, language);
  return (
    <section className={styles.length} aria-label={title}>
      <small>{title}</small>
      {length && (
        <>
          <b>{length.figure}</b>
          <small>{length.detail}</small>
          {remark && <small>{remark}</small>}
          {LengthNote && <LengthNote settings={input.order.settings} />}
        </>
      )}
      <JobStatus job={job} />
    </section>
  );
}
