import { accept, refuse } from "../../../rules/result.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import type { Tactics } from "./game.ts";
import { choicesOf, forcedCommand } from "./legality/choices.ts";
import { isDraft } from "./legality/drafts.ts";
import { startsCharge } from "./legality/economy.ts";
import { commandRefusal } from "./legality/legality.ts";
import { type TacticsCommand, tacticsAdjustmentSchema, tacticsCommandSchema } from "./model/commands.ts";
import { sheetOf } from "./model/roster.ts";
import { sideNumbers } from "./model/settings.ts";
import type { TacticsState } from "./model/state.ts";
import { perform } from "./steps/actions.ts";
import { adjust, adjustmentsToward, concede, TACTICS_GAUGES } from "./steps/adjust.ts";
import { advance, answer, requestsOf } from "./steps/agenda.ts";
import { opening } from "./steps/opening.ts";
import { scratchOf } from "./steps/scratch.ts";
import { playableSettingsSchema } from "./steps/start-faults.ts";
import { endMatch } from "./steps/turn.ts";

/** A 特 area and one-off modifiers are the attacker's own say, so the other side must agree. */
function needsConsent(state: TacticsState, command: TacticsCommand): boolean {
  const fighter = state.slot?.fighter;
  if (fighter === undefined || !("aim" in command) || startsCharge(state, fighter, command.skill)) return false;
  if (command.type !== "use" && Object.values(command.modifiers ?? {}).some(Boolean)) return true;
  return command.skill !== undefined && sheetOf(state, fighter).skills[command.skill]?.area === "special";
}

export const tacticsRules: RuleSet<Tactics> = {
  id: "tactics",
  version: 1,
  isOut: (state, fighter) => Boolean(state.fighters[fighter]?.out),
  settingsSchema: playableSettingsSchema,
  commandSchema: tacticsCommandSchema,
  adjustmentSchema: tacticsAdjustmentSchema,
  gauges: TACTICS_GAUGES,

  sides: ({ fighters }) => sideNumbers(fighters),
  start: (settings) => advance(opening(settings)),
  requests: requestsOf,
  choices: choicesOf,
  isDraft,
  forced: forcedCommand,

  command(state, fighter, command) {
    const refusal = commandRefusal(state, command);
    return refusal ? refuse(refusal) : accept(perform(state, fighter, command));
  },
  roll: (state, { fighter }, dice) => answer(state, fighter, dice?.[0] ?? null),

  adjust,
  adjustmentsToward,
  concede,
  draw(state) {
    const scratch = scratchOf(state);
    endMatch(scratch, { winners: [], cause: "agreement" });
    return advance(scratch);
  },
  needsConsent,
};
