import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId, Step } from "../../../rules/rule-set.ts";
import { ACTIONS, type ActionCommand } from "./commands.ts";
import type { Duel, DuelEvent, DuelRefusal } from "./game.ts";
import { handicapOf } from "./handicaps.ts";
import { ABILITIES, type Ability, healing, type Pair, strike } from "./roll.ts";
import { type DuelState, duelist, healsLeft, lockLeft, opponentOf, withDuelist, withPhase } from "./state.ts";
import { settleTurn } from "./turn.ts";

export function currentAbility(state: DuelState, fighter: FighterId): Ability {
  const { ability } = duelist(state, fighter);
  if (!ability) throw new Error("An action came before the opening ability.");
  return ability;
}

/** Why this action is illegal, or null if it is legal. */
export function actionRefusal(state: DuelState, fighter: FighterId, action: ActionCommand): DuelRefusal | null {
  const ability = currentAbility(state, fighter);
  if (action.ability && action.ability !== ability && lockLeft(state, fighter) > 0) {
    if (state.settings.abilityLock === null) return { code: "ability-changes-off" };
    return { code: "ability-locked", ability, lockedThrough: duelist(state, fighter).lockedThrough };
  }
  if (action.type === "heal" && healsLeft(state, fighter) <= 0) {
    return { code: "no-heals-left", limit: state.settings.healLimit ?? 0 };
  }
  return null;
}

/** Each distinct legal action once: keeping the ability leaves it unnamed. */
export function legalActions(state: DuelState, fighter: FighterId): ActionCommand[] {
  const changes = ABILITIES.filter((ability) => ability !== currentAbility(state, fighter));
  const actions: ActionCommand[] = [];
  for (const type of ACTIONS) {
    actions.push({ type });
    for (const ability of changes) actions.push({ type, ability });
  }
  return actions.filter((action) => !actionRefusal(state, fighter, action));
}

export function declareAction(
  before: DuelState,
  fighter: FighterId,
  action: ActionCommand,
): Result<Step<Duel>, DuelRefusal> {
  const refusal = actionRefusal(before, fighter, action);
  if (refusal) return refuse(refusal);
  const state = withPhase(before, { type: "roll", fighter, action });
  const from = currentAbility(state, fighter);
  const to = action.ability ?? from;
  if (to === from) return accept({ state, events: [] });
  const lockedThrough = state.turn + (state.settings.abilityLock ?? 0) - 1;
  return accept({
    state: withDuelist(state, fighter, { ability: to, lockedThrough }),
    events: [{ type: "ability-changed", fighter, from, to, lockedThrough }],
  });
}

export function rollAction(before: DuelState, fighter: FighterId, action: ActionCommand, pair: Pair): Step<Duel> {
  const resolve = action.type === "attack" ? attack : heal;
  const [state, event] = resolve(before, fighter, action.code ?? null, pair);
  if (fighter !== state.first) return settleTurn(state, [event]);
  return { state: withPhase(state, { type: "action", fighter: opponentOf(fighter) }), events: [event] };
}

function attack(state: DuelState, fighter: FighterId, code: string | null, pair: Pair): [DuelState, DuelEvent] {
  const ability = currentAbility(state, fighter);
  const result = strike(ability, pair, state.settings, handicapOf(state.settings, fighter));
  const target = opponentOf(fighter);
  return [
    withDuelist(state, target, { damage: duelist(state, target).damage + result.damage }),
    { type: "attacked", fighter, ability, code, pair, strike: result },
  ];
}

function heal(state: DuelState, fighter: FighterId, code: string | null, pair: Pair): [DuelState, DuelEvent] {
  const result = healing(pair, state.settings);
  const self = duelist(state, fighter);
  return [
    withDuelist(state, fighter, { healing: self.healing + result.amount, healsUsed: self.healsUsed + 1 }),
    { type: "healed", fighter, code, pair, healing: result },
  ];
}
