import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { useLanguage } from "../ui/language.ts";
import styles from "./house-rules.module.css";

/** The summary of house rules. */
export function RuleLines({ rules, settings }: { readonly rules: RuleSet; readonly settings: Game["settings"] }) {
  const lines = wordsOf(rules, useLanguage()).houseRules(settings);
  return (
    <ul className={styles.lines}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
