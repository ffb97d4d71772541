import type { Match } from "../../../../match/match.ts";
import { itemAt } from "../../../../rules/result.ts";
import type { Language } from "../../../../text/language.ts";
import { describeEntry } from "../../../../text/log.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import type { LedgerItem } from "../../analysis/ledger.ts";
import type { Swing } from "../../analysis/review.ts";
import { scoreFor } from "../../analysis/solver/scores.ts";
import type { DuelCommand } from "../../engine/commands.ts";
import type { Duel } from "../../engine/game.ts";
import type { DuelState } from "../../engine/state.ts";
import { duelText } from "../text.ts";
import { ANALYSIS_WORDS } from "./words.ts";

export const describeChoice = (command: DuelCommand, state: DuelState, language: Language): string =>
  duelText.words[language].choice({ command }, state);

export const describeItem = ({ cause, fighter }: LedgerItem, state: DuelState, language: Language): string =>
  ANALYSIS_WORDS[language].items[cause](nameOf(state, fighter ?? 0));

/** The change as the fighter who rolled or chose felt it. */
export const ownChange = ({ fighter, change }: Pick<Swing, "fighter" | "change">): number =>
  scoreFor(fighter ?? 0, change) - scoreFor(fighter ?? 0, 0);

/** What was rolled, chosen or ruled. */
export function describeSwing(match: Match<Duel>, { index, better }: Swing, language: Language): string {
  const { move } = itemAt(match.record.entries, index);
  if (move.type !== "command") return describeEntry(match, index, language)[0]?.text ?? "";
  const state = itemAt(match.states, index);
  const chosen = describeChoice(move.command, state, language);
  const choice = better ? ANALYSIS_WORDS[language].better(chosen, describeChoice(better, state, language)) : chosen;
  return `${nameOf(state, move.fighter)}${language === "ja" ? "：" : ": "}${choice}`;
}
