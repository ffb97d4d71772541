import type { Match } from "../../../match/match.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { wordsOf } from "../../../text/rule-text.ts";
import { useScreens } from "../../match/use-screens.ts";
import type { Moves } from "./items.ts";
import styles from "./Row.module.css";

const PASS = bilingual("【パス】", "[Pass]");

interface TallyProps {
  readonly moves: Moves;
  readonly match: Match;
  readonly language: Language;
}

/** How things stand, where these moves end their side's run. It is left out until there is something to report. */
export function Tally({ moves: { lines, seat, runFrom }, match, language }: TallyProps) {
  const { rules, states, record } = match;
  if (!useScreens(rules).hasTally || seat === null) return null;
  const end = lines[0].index + lines.length;
  const state = itemAt(states, end);
  const sides = rules.sides(state.settings);
  if (rules.requests(state).some(({ fighter }) => sides[fighter] === sides[seat])) return null;
  const words = wordsOf(rules, language);
  const events = record.entries.slice(runFrom, end).flatMap((entry) => entry.events);
  const tally = words.tally(events, state).join("\n");
  if (tally === words.tally([], itemAt(states, 0)).join("\n")) return null;
  return <p className={styles.tally}>{state.outcome ? tally : `${tally}\n${PASS[language]}`}</p>;
}
