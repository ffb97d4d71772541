import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, sameCell } from "../../engine/board/cell.ts";
import { moveBudget, reachable } from "../../engine/legality/movement.ts";
import { OBJECTIVE, type Stance, type TacticsCommand } from "../../engine/model/commands.ts";
import { areAllies, cellOf, placeOf, slotOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { stillToAct } from "../../engine/steps/turn.ts";
import { advanceCandidates } from "./advances.ts";
import { byCell, groundFor, stanceShelter } from "./ground.ts";
import { bestFrom, type Offer, offersIn } from "./offers.ts";
import { type Candidate, EFFORT, runUp } from "./plans.ts";
import { worthWeighing } from "./reach.ts";
import { type Stakes, stakesOf } from "./stakes.ts";

/** By this turn a fighter with nobody to attack walks in, so that two careful sides do not wait for ever. */
const PATIENCE = 6;

/** Before a turn cap, a side that leads has no need to walk in, and one that trails has less time to. */
const idleCaution = ({ turn }: TacticsState, { lead }: Stakes): number =>
  lead > 0 ? 1 : Math.max(0, 1 - (turn - 1) / PATIENCE) * (1 + lead);

/** A 守護者 can cover the objective, while a 破壊者 has still to act. */
function guardOffers(state: TacticsState, fighter: FighterId, stakes: Stakes): Offer[] {
  const cell = cellOf(state, OBJECTIVE);
  if (!cell || !areAllies(state, fighter, OBJECTIVE) || state.covers.some(({ target }) => target === OBJECTIVE))
    return [];
  if (stillToAct(state).every((other) => areAllies(state, fighter, other))) return [];
  const command = { type: "cover", target: OBJECTIVE } as const;
  return [
    { command, value: stakes.objective / 2, quick: false, advances: false, worksFrom: (from) => sameCell(from, cell) },
  ];
}

/** Each way to go on with the slot under way. Some may be illegal, under 怒り for one. */
export function candidatesFor(state: TacticsState, fighter: FighterId): Candidate[] {
  const { sub, mains } = slotOf(state);
  const here = placeOf(state, fighter);
  const stakes = stakesOf(state, fighter);
  const shelterOf = (stance: Stance) => stakes.care * stanceShelter(state, fighter, stance);
  const offers = offersIn(state, fighter, stakes);
  const advances = offers(here).some((offer) => offer.advances);
  const stops = sub || advances ? worthWeighing(state, fighter, reachable(state, fighter, false)) : [];
  const guards = guardOffers(state, fighter, stakes);
  const main = byCell((cell) => (mains > 0 ? Math.max(bestFrom(offers(cell), cell), bestFrom(guards, cell)) : 0));
  const strikesFrom = (cell: Cell) =>
    offers(cell).some((offer) => offer.command.type === "attack" && offer.value > 0 && offer.worksFrom(cell));
  const engaged = mains === 0 || [here, ...stops].some(strikesFrom);
  const ground = groundFor(state, fighter, stakes, engaged ? 1 : idleCaution(state, stakes));
  const staying = ground(here) + mains * main(here);

  const candidates: Candidate[] = [{ command: { type: "end" }, value: ground(here) }];
  const consider = (command: TacticsCommand, value: number) => candidates.push({ command, value: value - EFFORT });
  const available = [...offers(here), ...guards].filter((offer) => offer.worksFrom(here));
  // What the sub action is worth once the main actions are over.
  let afterwards = ground(here);
  if (sub) {
    for (const cell of stops) consider({ type: "move", cell }, ground(cell) + mains * main(cell) - EFFORT);
    const shelter = shelterOf("focus-defense");
    consider({ type: "focus-defense" }, staying + shelter - EFFORT);
    afterwards = Math.max(ground(here) + shelter, ...stops.map(ground));
    for (const { command, value } of available.filter(({ quick }) => quick)) consider(command, staying + value);
  }
  if (advances) candidates.push(...advanceCandidates(state, fighter, { stakes, stops, offers, ground, main }));
  if (mains === 0) return candidates;

  const dashed = (cell: Cell) => ground(cell) + (mains - 1) * main(cell);
  if (sub) {
    const focused = bestFrom(offersIn(state, fighter, stakes, "focus-attack")(here), here);
    consider({ type: "focus-attack" }, ground(here) + mains * focused - EFFORT);
    candidates.push(...runUp(state, fighter, stops, moveBudget(state, fighter, true), dashed));
  }
  const rest = afterwards + (mains - 1) * main(here);
  for (const { command, value } of available.filter(({ quick }) => !(quick && sub))) {
    // A charge takes every main action that is left, so it goes last.
    consider(command, value + (command.type === "charge" ? afterwards : rest));
  }
  const exposure = shelterOf("full-attack");
  for (const { command, value, worksFrom } of strikesFrom(here)
    ? offersIn(state, fighter, stakes, "full-attack")(here)
    : []) {
    if (command.type === "attack" && worksFrom(here))
      consider({ ...command, type: "full-attack" }, value + exposure + rest - EFFORT);
  }
  // Guarding wins nothing by itself, so it counts for less than it saves, unless there is a lead to keep.
  const guarded = (shelterOf("full-defense") * (1 + Math.max(0, stakes.lead))) / 2;
  consider({ type: "full-defense" }, guarded + ground(here) + (mains - 1) * main(here));
  for (const cell of worthWeighing(state, fighter, reachable(state, fighter, true)))
    consider({ type: "full-move", cell }, dashed(cell) - 3 * EFFORT);
  return candidates;
}
