import type { FighterId, Step } from "../../../rules/rule-set.ts";
import type { Duel, DuelEvent } from "./game.ts";
import { isDouble, type Pair, settledHp } from "./roll.ts";
import {
  BOTH,
  type DuelOutcome,
  type DuelState,
  duelist,
  maxHp,
  opponentOf,
  survivalsLeft,
  withDuelist,
  withPhase,
} from "./state.ts";

// Each function here appends to `events`, the list of the one step under way.

export function beginTurn(state: DuelState, turn: number, first: FighterId, events: DuelEvent[]): Step<Duel> {
  events.push({ type: "turn-began", turn, first });
  return { state: withPhase(state, { type: "action", fighter: first }, turn, first), events };
}

export function endDuel(state: DuelState, outcome: DuelOutcome, events: DuelEvent[]): Step<Duel> {
  events.push({ type: "ended", outcome });
  return { state: { ...state, phase: { type: "over" }, outcome }, events };
}

/** Applies both fighters' results at once. */
export function settleTurn(acted: DuelState, events: DuelEvent[]): Step<Duel> {
  let state = acted;
  for (const fighter of BOTH) {
    const { hp: before, damage, healing } = duelist(state, fighter);
    const after = settledHp(before, damage, healing, maxHp(state, fighter));
    events.push({ type: "hp-settled", fighter, before, damage, healing, after });
    state = withDuelist(state, fighter, { hp: after, damage: 0, healing: 0 });
  }
  const waiting: FighterId[] = [];
  for (const fighter of BOTH) {
    if (duelist(state, fighter).hp > 0) continue;
    if (survivalsLeft(state, fighter) > 0) waiting.push(fighter);
    else events.push({ type: "survival-unavailable", fighter });
  }
  return awaitSurvival(state, waiting, events);
}

export function rollSurvival(before: DuelState, fighter: FighterId, pair: Pair): Step<Duel> {
  const survived = isDouble(pair);
  const survivalsUsed = duelist(before, fighter).survivalsUsed + 1;
  const state = withDuelist(before, fighter, { hp: survived ? 1 : 0, survivalsUsed });
  return stopWaitingFor(state, fighter, [{ type: "survival-rolled", fighter, pair, survived }]);
}

/** Goes on with the 凌駕 phase, if that is under way, without this fighter's roll. */
function stopWaitingFor(state: DuelState, fighter: FighterId, events: DuelEvent[]): Step<Duel> {
  if (state.phase.type !== "survival") return { state, events };
  const waiting = state.phase.waiting.filter((other) => other !== fighter);
  return awaitSurvival(state, waiting, events);
}

export function awaitSurvival(state: DuelState, waiting: readonly FighterId[], events: DuelEvent[]): Step<Duel> {
  if (waiting.length > 0) return { state: withPhase(state, { type: "survival", waiting }), events };
  const hp = (fighter: FighterId) => duelist(state, fighter).hp;
  if (hp(0) === 0 || hp(1) === 0) {
    return endDuel(state, { winners: BOTH.filter((fighter) => hp(fighter) > 0), cause: "knockout" }, events);
  }
  if (state.turn === state.settings.turnCap) {
    const winners = BOTH.filter((fighter) => hp(fighter) > hp(opponentOf(fighter)));
    return endDuel(state, { winners, cause: "turn-cap" }, events);
  }
  return beginTurn(state, state.turn + 1, opponentOf(state.first ?? 0), events);
}
