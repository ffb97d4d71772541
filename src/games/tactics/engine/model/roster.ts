import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import { type Technique, techniqueWith } from "../sheet/blocks.ts";
import { OBJECTIVE, type Unit } from "./commands.ts";
import type { Kit } from "./kit.ts";
import { lookupsOf } from "./lookups.ts";
import { type Entrant, GUARDIANS } from "./settings.ts";
import type { Buff, Fighter, Slot, TacticsState } from "./state.ts";

export const fighterAt = (state: TacticsState, fighter: FighterId): Fighter => itemAt(state.fighters, fighter);
export const sheetOf = (state: TacticsState, fighter: FighterId): Entrant => itemAt(state.settings.fighters, fighter);

export const kitOf = (state: TacticsState, fighter: FighterId): Kit => itemAt(lookupsOf(state).kits, fighter);

/** In the match's words, but without what depends on a condition or on its user. `techniqueOf` has those. */
export const skillOf = (state: TacticsState, fighter: FighterId, skill: number): Technique =>
  itemAt(kitOf(state, fighter).skills, skill).technique;

/** The skill with the conditional clauses that held as it was declared. */
export function grantOf(state: TacticsState, { caster, skill, met }: Omit<Buff, "turns">): Technique {
  const { technique, conditional } = itemAt(kitOf(state, caster).skills, skill);
  return met ? met.map((place) => itemAt(conditional, place).block).reduce(techniqueWith, technique) : technique;
}

export const cellOf = (state: TacticsState, unit: Unit): Cell | null =>
  unit === OBJECTIVE ? (state.objective?.cell ?? null) : fighterAt(state, unit).cell;

/** For a unit that only a bug could leave without a cell. */
export function placeOf(state: TacticsState, unit: Unit): Cell {
  const cell = cellOf(state, unit);
  if (!cell) throw new Error(`Unit ${unit} is not on the field.`);
  return cell;
}

export function slotOf({ slot }: TacticsState): Slot {
  if (!slot) throw new Error("No slot is under way.");
  return slot;
}

export const isStanding = (state: TacticsState, unit: Unit): boolean =>
  unit === OBJECTIVE ? cellOf(state, unit) !== null : fighterAt(state, unit).out === null;

/** In listed order. */
export const standingFighters = (state: TacticsState): FighterId[] =>
  [...state.fighters.keys()].filter((fighter) => isStanding(state, fighter));

/** The objective comes last. */
export const standingUnits = (state: TacticsState): Unit[] =>
  isStanding(state, OBJECTIVE) ? [...standingFighters(state), OBJECTIVE] : standingFighters(state);

/** The first-listed fighter of a side, or of all, rolls on its behalf even after falling, but not after conceding. */
export function representative(state: TacticsState, side?: string): FighterId {
  const members = [...state.fighters.keys()].filter((fighter) => !side || sheetOf(state, fighter).side === side);
  return members.find((fighter) => fighterAt(state, fighter).out !== "conceded") ?? itemAt(members, 0);
}

/** Who makes this unit's rolls. */
export const rollerFor = (state: TacticsState, unit: Unit): FighterId =>
  unit === OBJECTIVE ? representative(state, GUARDIANS) : unit;

export const sideOf = (state: TacticsState, unit: Unit): number =>
  itemAt(lookupsOf(state).sides, rollerFor(state, unit));

/** A fighter is their own ally. */
export const areAllies = (state: TacticsState, one: Unit, other: Unit): boolean =>
  sideOf(state, one) === sideOf(state, other);
