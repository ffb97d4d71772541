import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, distance } from "../../engine/board/cell.ts";
import { moveBudget } from "../../engine/legality/movement.ts";
import { placeOf, slotOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { stanceShelter } from "./ground.ts";
import { type Offer, offersIn } from "./offers.ts";
import { type Candidate, EFFORT, runUp } from "./plans.ts";
import { supposing } from "./reach.ts";
import type { Stakes } from "./stakes.ts";

/** What is already known of the slot under way. */
interface Survey {
  readonly stakes: Stakes;
  /** The cells that one move can reach. */
  readonly stops: readonly Cell[];
  offers(cell: Cell): readonly Offer[];
  /** The worth of ending the slot in a cell, and of one main action from it. */
  ground(cell: Cell): number;
  main(cell: Cell): number;
}

/** The ways to go on with an attack that has 移: at once, after taking aim, or after a move. */
export function advanceCandidates(state: TacticsState, fighter: FighterId, survey: Survey): Candidate[] {
  const { stakes, stops, offers, ground, main } = survey;
  const { sub, mains } = slotOf(state);
  const budget = moveBudget(state, fighter, false);
  const isOpen = ({ advances, quick, value }: Offer) => advances && value > 0 && (mains > 0 || (quick && sub));
  const offerAt = (cell: Cell, all = offers) => all(cell).find((offer) => isOpen(offer) && offer.worksFrom(cell));
  const ending = (cell: Cell, all = offers) =>
    (offerAt(cell, all)?.value ?? -Infinity) + ground(cell) + (mains - 1) * main(cell);
  // A sub action that is left can take the fighter back out of reach.
  const refuges = sub ? [placeOf(state, fighter), ...stops] : [];
  const retreat = (cell: Cell) =>
    Math.max(0, ...refuges.filter((to) => distance(cell, to) <= budget).map((to) => ground(to) - ground(cell)));

  const plain = stops.flatMap((cell) => {
    const offer = offerAt(cell);
    if (offer?.command.type !== "attack") return [];
    const value = ending(cell) + (offer.quick && sub ? main(cell) : retreat(cell)) - 1.5 * EFFORT;
    return { command: { ...offer.command, move: cell }, value };
  });
  const candidates: Candidate[] = [...plain];
  if (mains === 0) return candidates;
  if (sub) candidates.push(...runUp(state, fighter, stops, budget, ending));

  const [best] = plain.sort((one, other) => other.value - one.value);
  if (!best) return candidates;
  const { move } = best.command;
  const full = offersIn(state, fighter, stakes, "full-attack");
  const { command } = offerAt(move, full) ?? {};
  if (command?.type === "attack") {
    const exposure = stakes.care * stanceShelter(supposing(state, fighter, { cell: move }), fighter, "full-attack");
    const value = ending(move, full) + retreat(move) + exposure - 2.5 * EFFORT;
    candidates.push({ command: { ...command, type: "full-attack", move }, value });
  }
  if (sub) {
    const focused = offersIn(state, fighter, stakes, "focus-attack");
    const value = Math.max(...stops.map((cell) => ending(cell, focused))) - 2.5 * EFFORT;
    candidates.push({ command: { type: "focus-attack" }, value });
  }
  return candidates;
}
