import { bilingual } from "../../../text/language.ts";
import type { RuleScreens } from "../../../web/match/screens.ts";
import type { Tactics } from "../engine/game.ts";
import { choicesOf, slotIsSpent } from "../engine/legality/choices.ts";
import type { TacticsCommand } from "../engine/model/commands.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/model/settings.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { decisionOf } from "../engine/steps/agenda.ts";
import { tactics } from "../index.ts";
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
