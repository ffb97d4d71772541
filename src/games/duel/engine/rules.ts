import { accept, itemAt, refuse } from "../../../rules/result.ts";
import type { FighterId, RuleSet } from "../../../rules/rule-set.ts";
import { declareAction, legalActions, rollAction } from "./action.ts";
import { adjustDuel, adjustmentsToward, DUEL_GAUGES } from "./adjust.ts";
import { duelAdjustmentSchema, duelCommandSchema } from "./commands.ts";
import type { Duel, DuelRequest, DuelRollKind } from "./game.ts";
import { chooseAbility, rollInitiative, startDuel } from "./opening.ts";
import { ABILITIES, type Pair, RED_AND_BLUE } from "./roll.ts";
import { duelSettingsSchema } from "./settings.ts";
import { BOTH, type DuelState, duelist, opponentOf } from "./state.ts";
import { endDuel, rollSurvival } from "./turn.ts";

const rollRequest = (fighter: FighterId, kind: DuelRollKind): DuelRequest => ({
  type: "roll",
  fighter,
  kind,
  shape: RED_AND_BLUE,
});

function requests(state: DuelState): DuelRequest[] {
  const { phase } = state;
  switch (phase.type) {
    case "initiative":
      return BOTH.filter((fighter) => duelist(state, fighter).initiative === null).map((fighter) =>
        rollRequest(fighter, "initiative"),
      );
    case "ability":
    case "action":
      return [{ type: "decision", fighter: phase.fighter, kind: phase.type }];
    case "roll":
      return [rollRequest(phase.fighter, phase.action.type)];
    case "survival":
      return phase.waiting.map((fighter) => rollRequest(fighter, "survival"));
    case "over":
      return [];
  }
}

export const duelRules: RuleSet<Duel> = {
  id: "duel",
  version: 1,
  settingsSchema: duelSettingsSchema,
  commandSchema: duelCommandSchema,
  adjustmentSchema: duelAdjustmentSchema,
  gauges: DUEL_GAUGES,

  sides: () => BOTH,
  start: startDuel,
  requests,

  choices(state) {
    const { phase } = state;
    if (phase.type === "ability") return ABILITIES.map((ability) => ({ command: { type: "ability", ability } }));
    return phase.type === "action" ? legalActions(state, phase.fighter).map((command) => ({ command })) : [];
  },

  command(state, fighter, command) {
    const opening = state.phase.type === "ability";
    if (command.type !== "ability") {
      return opening ? refuse({ code: "ability-first" }) : declareAction(state, fighter, command);
    }
    return opening
      ? accept(chooseAbility(state, fighter, command.ability))
      : refuse({ code: "ability-already-chosen" });
  },

  roll(state, { fighter }, dice) {
    const pair: Pair = [itemAt(dice ?? [], 0), itemAt(dice ?? [], 1)];
    if (state.phase.type === "roll") return rollAction(state, fighter, state.phase.action, pair);
    return state.phase.type === "initiative"
      ? rollInitiative(state, fighter, pair)
      : rollSurvival(state, fighter, pair);
  },

  adjust: adjustDuel,
  adjustmentsToward,
  concede: (state, fighter) =>
    accept(endDuel(state, { winners: [opponentOf(fighter)], cause: "concession" }, [{ type: "conceded", fighter }])),
  draw: (state) => endDuel(state, { winners: [], cause: "agreement" }, []),
};
