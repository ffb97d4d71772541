import { decisionOf } from "../../tactics/agenda.ts";
import { choicesOf, slotIsSpent } from "../../tactics/choices.ts";
import type { TacticsCommand } from "../../tactics/commands.ts";
import type { Tactics } from "../../tactics/game.ts";
import { tactics } from "../../tactics/rules.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../../tactics/settings.ts";
import type { TacticsState } from "../../tactics/state.ts";
import { bilingual } from "../../text/language.ts";
import type { RuleScreens } from "../match/screens.ts";
import { AdjustmentForm } from "./AdjustmentForm.tsx";
import { Stage } from "./Stage.tsx";
import { FighterForm, FighterSheet } from "./setup/FighterForm.tsx";
import { addFighter, initialLineup } from "./setup/lineup.ts";
import { RulesForm } from "./setup/RulesForm.tsx";

const ISSUES = bilingual<Readonly<Record<string, string>>>(
  {
    "two-sides": "陣営は2つ以上に分けてください。",
    "objective-sides": "この戦場では、全員を破壊者か守護者にしてください。",
  },
  {
    "two-sides": "There must be at least two sides.",
    "objective-sides": "On this field, everyone must be a Destroyer or a Guardian.",
  },
);

/** Ends a slot with nothing left to do, begins one that cannot wait, and places on a field of one cell. */
function automatic(state: TacticsState): TacticsCommand | undefined {
  if (slotIsSpent(state)) return { type: "end" };
  const kind = decisionOf(state)?.kind;
  const [only, other] = kind === "open" || kind === "place" ? choicesOf(state) : [];
  return other ? undefined : only?.command;
}

export const screens: RuleScreens<Tactics> = {
  rules: tactics,
  initialLineup,
  roster: { min: MIN_FIGHTERS, max: MAX_FIGHTERS, add: addFighter },
  FighterForm,
  FighterSheet,
  RulesForm,
  settingsIssue: (message, language) => ISSUES[language][message],
  Stage,
  AdjustmentForm,
  hasMootRolls: true,
  hasTally: true,
  automatic,
};
