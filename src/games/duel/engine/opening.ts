import type { FighterId, Step } from "../../../rules/rule-set.ts";
import type { Duel, DuelEvent } from "./game.ts";
import { OPENING_LOCK } from "./house-rules.ts";
import { type Ability, initiativeValue, type Pair } from "./roll.ts";
import type { DuelSettings } from "./settings.ts";
import type { DuelistStart } from "./start.ts";
import { type Duelist, type DuelState, duelist, opponentOf, withDuelist, withPhase } from "./state.ts";
import { beginTurn } from "./turn.ts";

const entering = (maxHp: number, start: DuelistStart = {}): Duelist => ({
  hp: start.hp ?? maxHp,
  initiative: null,
  ability: start.ability ?? null,
  lockedThrough: start.lockedThrough ?? OPENING_LOCK,
  healsUsed: start.healsUsed ?? 0,
  survivalsUsed: start.survivalsUsed ?? 0,
  damage: 0,
  healing: 0,
});

export function startDuel(settings: DuelSettings): Step<Duel> {
  const { turn = 1, first, fighters: starts = [] } = settings.start ?? {};
  const fighters = [
    entering(settings.fighters[0].hp, starts[0]),
    entering(settings.fighters[1].hp, starts[1]),
  ] as const;
  const state: DuelState = { settings, turn, first: null, phase: { type: "initiative" }, fighters, outcome: null };
  return first === undefined ? { state, events: [] } : afterInitiative(state, first, []);
}

/** Asks for each ability that is not yet known, the first mover's first, and then begins the turn. */
export function afterInitiative(state: DuelState, first: FighterId, events: DuelEvent[]): Step<Duel> {
  const fighter = [first, opponentOf(first)].find((each) => duelist(state, each).ability === null);
  if (fighter === undefined) return beginTurn(state, state.turn, first, events);
  return { state: withPhase(state, { type: "ability", fighter }, state.turn, first), events };
}

export function rollInitiative(before: DuelState, fighter: FighterId, pair: Pair): Step<Duel> {
  const value = initiativeValue(pair);
  const rolled: DuelEvent = { type: "initiative-rolled", fighter, pair, value };
  const rival = duelist(before, opponentOf(fighter)).initiative;
  if (rival === value) {
    const state = withDuelist(before, opponentOf(fighter), { initiative: null });
    return { state, events: [rolled, { type: "initiative-tied" }] };
  }
  const state = withDuelist(before, fighter, { initiative: value });
  if (rival === null) return { state, events: [rolled] };
  const first = value > rival ? fighter : opponentOf(fighter);
  return afterInitiative(state, first, [rolled, { type: "initiative-won", fighter: first }]);
}

export function chooseAbility(before: DuelState, fighter: FighterId, ability: Ability): Step<Duel> {
  const state = withDuelist(before, fighter, { ability });
  return afterInitiative(state, state.first ?? fighter, [{ type: "ability-chosen", fighter, ability }]);
}
