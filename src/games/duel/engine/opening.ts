import type { FighterId, Step } from "../../../rules/rule-set.ts";
import type { Duel, DuelEvent } from "./game.ts";
import { OPENING_LOCK } from "./house-rules.ts";
import { type Ability, initiativeValue, type Pair } from "./roll.ts";
import type { DuelSettings } from "./settings.ts";
import { type Duelist, type DuelState, duelist, opponentOf, withDuelist, withPhase } from "./state.ts";
import { beginTurn } from "./turn.ts";

const freshDuelist = (hp: number): Duelist => ({
  hp,
  initiative: null,
  ability: null,
  lockedThrough: OPENING_LOCK,
  healsUsed: 0,
  survivalsUsed: 0,
  damage: 0,
  healing: 0,
});

export function startDuel(settings: DuelSettings): Step<Duel> {
  const fighters = [freshDuelist(settings.fighters[0].hp), freshDuelist(settings.fighters[1].hp)] as const;
  return {
    state: { settings, turn: 1, first: null, phase: { type: "initiative" }, fighters, outcome: null },
    events: [],
  };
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
  return {
    state: withPhase(state, { type: "ability", fighter: first }, state.turn, first),
    events: [rolled, { type: "initiative-won", fighter: first }],
  };
}

export function chooseAbility(before: DuelState, fighter: FighterId, ability: Ability): Step<Duel> {
  const state = withDuelist(before, fighter, { ability });
  const events: DuelEvent[] = [{ type: "ability-chosen", fighter, ability }];
  if (fighter !== state.first) return beginTurn(state, 1, opponentOf(fighter), events);
  return { state: withPhase(state, { type: "ability", fighter: opponentOf(fighter) }), events };
}
