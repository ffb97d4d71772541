import type { FighterId, Step } from "../../../rules/rule-set.ts";
import type { Roll } from "./exchange.ts";
import type { Opposed, OpposedEvent } from "./game.ts";
import type { OpposedSettings } from "./settings.ts";
import {
  changed,
  combatant,
  isStanding,
  type OpposedOutcome,
  type OpposedState,
  revivalsLeft,
  standing,
  withCombatant,
} from "./state.ts";

// Each function here appends to `events`, the list of the one step under way.

/** Those standing come first, by HP unless a draw was agreed. Those out follow, the latest first. */
export function endMatch(state: OpposedState, cause: OpposedOutcome["cause"], events: OpposedEvent[]): Step<Opposed> {
  const merits = state.fighters.map(({ hp, out }) => (out === null ? (cause === "agreement" ? 0 : hp) : -1 / out));
  const places = merits.map((own) => 1 + merits.filter((other) => other > own).length);
  const first = [...places.keys()].filter((fighter) => places[fighter] === 1);
  const outcome = { winners: first.length === 1 ? first : [], cause, places };
  events.push({ type: "ended", outcome });
  return { state: changed(state, { phase: { type: "over" }, downed: [], outcome }), events };
}

/** They all fall at once, and so share a place. */
export function takeOut(state: OpposedState, fighters: readonly FighterId[]): OpposedState {
  const out = 1 + Math.max(0, ...state.fighters.map((each) => each.out ?? 0));
  return fighters.reduce((after, fighter) => withCombatant(after, fighter, { out }), state);
}

/** Whoever has come to HP 0 is to roll 復活, or is out. */
function withFalls(state: OpposedState, events: OpposedEvent[]): OpposedState {
  if (state.downed.length === 0 && state.fighters.every(({ hp, out }) => hp > 0 || out !== null)) return state;
  const atZero = standing(state).filter((fighter) => combatant(state, fighter).hp === 0);
  const downed = atZero.filter((fighter) => revivalsLeft(state, fighter) > 0);
  const fallen = atZero.filter((fighter) => !downed.includes(fighter));
  for (const fighter of fallen) events.push({ type: "fell", fighter });
  return changed(takeOut(state, fallen), { downed });
}

function beginTurn(
  state: OpposedState,
  turn: number,
  order: readonly FighterId[],
  events: OpposedEvent[],
  from = 0,
): Step<Opposed> {
  const position = order.findIndex((fighter, place) => place >= from && isStanding(state, fighter));
  const attacker = order[position] ?? 0;
  events.push({ type: "turn-began", turn, first: attacker });
  return { state: changed(state, { turn, order, position, phase: { type: "choice", attacker } }), events };
}

function nextAttacker(state: OpposedState, events: OpposedEvent[]): Step<Opposed> {
  const { order, turn, settings } = state;
  for (let position = state.position + 1; position < order.length; position++) {
    const attacker = order[position] ?? 0;
    if (isStanding(state, attacker))
      return { state: changed(state, { position, phase: { type: "choice", attacker } }), events };
  }
  if (turn === settings.turnCap) return endMatch(state, "turn-cap", events);
  return beginTurn(state, turn + 1, settings.order === "reversing" ? order.toReversed() : order, events);
}

/** `ranking` is the order of turn 1. Those whom it leaves out are out, and come last if an adjustment brings them back. */
function beginPlay(state: OpposedState, ranking: readonly FighterId[], events: OpposedEvent[]): Step<Opposed> {
  const { settings, turn } = state;
  const whole = [...new Set([...ranking, ...state.fighters.keys()])];
  const order = settings.order === "reversing" && turn % 2 === 0 ? whole.toReversed() : whole;
  return beginTurn(state, turn, order, events, order.indexOf(settings.start?.next ?? -1));
}

/** Below 0 if `one` goes before `other`, and 0 while they are tied. */
function precedence(state: OpposedState, one: FighterId, other: FighterId): number {
  const theirs = combatant(state, other).initiative;
  const gaps = combatant(state, one).initiative.map((value, round) => value - (theirs[round] ?? value));
  return (gaps.find((gap) => gap !== 0) ?? 0) * (state.settings.initiative === "high" ? -1 : 1);
}

function settleInitiative(state: OpposedState, rolling: readonly FighterId[], events: OpposedEvent[]): Step<Opposed> {
  const all = standing(state);
  const waiting = all.filter(
    (fighter) => rolling.includes(fighter) || combatant(state, fighter).initiative.length === 0,
  );
  if (waiting.length > 0) return { state: changed(state, { phase: { type: "initiative", waiting } }), events };
  const tied = all.filter((one) => all.some((other) => other !== one && precedence(state, one, other) === 0));
  if (tied.length > 0) {
    events.push({ type: "initiative-tied", fighters: tied });
    return { state: changed(state, { phase: { type: "initiative", waiting: tied } }), events };
  }
  const order = all.sort((one, other) => precedence(state, one, other));
  events.push({ type: "order-settled", order });
  return beginPlay(state, order, events);
}

/** Goes on to whatever must be asked next, after anything that may have taken a fighter out. */
export function proceed(before: OpposedState, events: OpposedEvent[]): Step<Opposed> {
  const state = withFalls(before, events);
  const { phase } = state;
  if (state.downed.length > 0) return { state, events };
  if (standing(state).length < 2)
    return endMatch(state, events[0]?.type === "conceded" ? "concession" : "knockout", events);
  if (phase.type === "initiative") return settleInitiative(state, phase.waiting, events);
  if (!("attacker" in phase) || !isStanding(state, phase.attacker)) return nextAttacker(state, events);
  // An attack whose target has left in the middle of it is declared afresh.
  const isLost = "target" in phase && !isStanding(state, phase.target);
  return { state: isLost ? changed(state, { phase: { type: "choice", attacker: phase.attacker } }) : state, events };
}

export function rollInitiative(
  before: OpposedState,
  waiting: readonly FighterId[],
  fighter: FighterId,
  roll: Roll,
): Step<Opposed> {
  const state = withCombatant(before, fighter, { initiative: [...combatant(before, fighter).initiative, roll.value] });
  const others = waiting.filter((other) => other !== fighter);
  return settleInitiative(state, others, [{ type: "initiative-rolled", fighter, roll }]);
}

export function startOpposed(settings: OpposedSettings): Step<Opposed> {
  const { turn = 1, order, fighters: given = [] } = settings.start ?? {};
  const fighters = settings.fighters.map((fighter, id) => {
    const { hp = fighter.hp, revivalsUsed = 0 } = given[id] ?? {};
    return { hp, revivalsUsed, out: hp === 0 ? 1 : null, conceded: false, initiative: [] };
  });
  const phase = { type: "initiative", waiting: [] } as const;
  const state: OpposedState = { settings, turn, fighters, order: [], position: 0, phase, downed: [], outcome: null };
  return order ? beginPlay(state, order, []) : settleInitiative(state, [], []);
}
