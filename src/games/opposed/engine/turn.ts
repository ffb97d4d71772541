import type { FighterId, Step } from "../../../rules/rule-set.ts";
import type { Roll } from "./exchange.ts";
import type { Opposed, OpposedEvent } from "./game.ts";
import type { OpposedSettings } from "./settings.ts";
import {
  changed,
  combatant,
  inPhase,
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
  const places = merits.map((own) => merits.reduce((place, other) => (other > own ? place + 1 : place), 1));
  const first = places.indexOf(1);
  const outcome = { winners: places.lastIndexOf(1) === first ? [first] : [], cause, places };
  events.push({ type: "ended", outcome });
  return { state: changed(state, { phase: { type: "over" }, downed: [], outcome }), events };
}

/** They all fall at once, and so share a place. */
export function takeOut(state: OpposedState, fighters: readonly FighterId[]): OpposedState {
  const out = 1 + state.fighters.reduce((latest, each) => Math.max(latest, each.out ?? 0), 0);
  return fighters.reduce((after, fighter) => withCombatant(after, fighter, { out }), state);
}

/** Whoever has come to HP 0 is to roll 復活, or is out. */
function withFalls(state: OpposedState, events: OpposedEvent[]): OpposedState {
  const downed: FighterId[] = [];
  const fallen: FighterId[] = [];
  state.fighters.forEach(({ hp, out }, fighter) => {
    if (hp === 0 && out === null) (revivalsLeft(state, fighter) > 0 ? downed : fallen).push(fighter);
  });
  for (const fighter of fallen) events.push({ type: "fell", fighter });
  const after = fallen.length > 0 ? takeOut(state, fallen) : state;
  return downed.length + state.downed.length > 0 ? changed(after, { downed }) : after;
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
  return { state: inPhase(state, { type: "choice", attacker }, position, turn, order), events };
}

/** Once an attack is settled, with two or more standing and nobody at HP 0. */
export function nextAttacker(state: OpposedState, events: OpposedEvent[]): Step<Opposed> {
  const { order, turn, settings } = state;
  for (let position = state.position + 1; position < order.length; position++) {
    const attacker = order[position] ?? 0;
    if (isStanding(state, attacker)) return { state: inPhase(state, { type: "choice", attacker }, position), events };
  }
  if (turn === settings.turnCap) return endMatch(state, "turn-cap", events);
  return beginTurn(state, turn + 1, settings.order === "reversing" ? order.toReversed() : order, events);
}

/** `ranking` is the order of turn 1. Those whom it leaves out are out, and come last if an adjustment brings them back. */
function beginPlay(state: OpposedState, ranking: readonly FighterId[], events: OpposedEvent[]): Step<Opposed> {
  const { settings, turn } = state;
  const isWhole = ranking.length === state.fighters.length;
  const whole = isWhole ? ranking : [...new Set([...ranking, ...state.fighters.keys()])];
  const order = settings.order === "reversing" && turn % 2 === 0 ? whole.toReversed() : whole;
  return beginTurn(state, turn, order, events, order.indexOf(settings.start?.next ?? -1));
}

/** Below 0 if `one` goes before `other`, and 0 while they are tied. */
function precedence(state: OpposedState, one: FighterId, other: FighterId): number {
  const own = combatant(state, one).initiative;
  const theirs = combatant(state, other).initiative;
  for (let round = 0; round < own.length && round < theirs.length; round++) {
    const gap = (own[round] ?? 0) - (theirs[round] ?? 0);
    if (gap !== 0) return state.settings.initiative === "high" ? -gap : gap;
  }
  return 0;
}

function settleInitiative(state: OpposedState, rolling: readonly FighterId[], events: OpposedEvent[]): Step<Opposed> {
  const all = standing(state);
  const waiting = all.filter(
    (fighter) => rolling.includes(fighter) || combatant(state, fighter).initiative.length === 0,
  );
  if (waiting.length > 0) return { state: inPhase(state, { type: "initiative", waiting }), events };
  const tied = all.filter((one) => all.some((other) => other !== one && precedence(state, one, other) === 0));
  if (tied.length > 0) {
    events.push({ type: "initiative-tied", fighters: tied });
    return { state: inPhase(state, { type: "initiative", waiting: tied }), events };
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
  return { state: isLost ? inPhase(state, { type: "choice", attacker: phase.attacker }) : state, events };
}

export function rollInitiative(
  before: OpposedState,
  waiting: readonly FighterId[],
  fighter: FighterId,
  roll: Roll,
): Step<Opposed> {
  const state = withCombatant(before, fighter, { initiative: [...combatant(before, fighter).initiative, roll.value] });
  const others = waiting.filter((other) => other !== fighter);
  const events: OpposedEvent[] = [{ type: "initiative-rolled", fighter, roll }];
  if (others.length > 0) return { state: inPhase(state, { type: "initiative", waiting: others }), events };
  return settleInitiative(state, others, events);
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
