import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, cellKey, distance, sameCell } from "../../engine/board/cell.ts";
import { openNeighbours } from "../../engine/board/grid.ts";
import { aimedCell, areaOf, inReach, picksFor, picksRefusal } from "../../engine/legality/area.ts";
import { releases, startsCharge } from "../../engine/legality/economy.ts";
import { moveBudget } from "../../engine/legality/movement.ts";
import {
  type Aim,
  type AimedCommand,
  OBJECTIVE,
  type Stance,
  type TacticsCommand,
  type Unit,
} from "../../engine/model/commands.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { areAllies, fighterAt, placeOf, standingUnits } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import type { Technique } from "../../engine/sheet/blocks.ts";
import { hasKeyword, isAttack, type Skill, statedRange } from "../../engine/sheet/skill.ts";
import { turnsToVerdict } from "./cap.ts";
import { byCell, byLayer } from "./ground.ts";
import { supposing, usableSkills } from "./reach.ts";
import { type Stakes, strikeValuer } from "./stakes.ts";
import { AP_WORTH, knockoutWorth, supportWorth } from "./worth.ts";

/** An attack or a skill, aimed and valued, for whichever cell it can be made from. */
export interface Offer {
  readonly command: TacticsCommand;
  readonly value: number;
  /** It can be the sub action. */
  readonly quick: boolean;
  /** It can start with a move: 移. */
  readonly advances: boolean;
  worksFrom(cell: Cell): boolean;
}

/** The share of a charged skill that is left after the wait and the risk of never releasing it. */
const CHARGE_DISCOUNT = 0.85;

type Aiming = Pick<AimedCommand, "aim" | "cells">;

/** The ways of aiming that catch at least one of the units that it would be good to catch. */
function aimings(state: TacticsState, fighter: FighterId, skill: Technique, gain: (unit: Unit) => number): Aiming[] {
  const { field } = lookupsOf(state);
  const units = standingUnits(state);
  // A move, a 全力移動 or 移, and the area's own reach beyond its target cell.
  const moves = skill.powers.advance ? 2 : 1.5;
  const farthest = moves * moveBudget(state, fighter, false) + 2 * statedRange(skill) + 2 * (skill.charge ?? 0) + 2;
  const wanted = units
    .filter((unit) => distance(placeOf(state, fighter), placeOf(state, unit)) <= farthest)
    .filter((unit) => gain(unit) > 0);
  if (skill.area === "single") {
    const selfOnly = skill.range === "self" || hasKeyword(skill, "self-buff");
    return wanted.filter((unit) => !selfOnly || unit === fighter).map((aim) => ({ aim }));
  }
  const near = wanted
    .map((unit) => placeOf(state, unit))
    .flatMap((cell) => (skill.area === "cell" ? [cell] : [cell, ...openNeighbours(field, cell)]));
  const gainAt = byCell((cell) =>
    units.reduce<number>((sum, unit) => sum + (sameCell(placeOf(state, unit), cell) ? gain(unit) : 0), 0),
  );
  return [...new Map(near.map((cell) => [cellKey(cell), cell])).values()].flatMap((aim): Aiming[] => {
    const { cells, limit } = picksFor(field, aim, aim, skill);
    if (limit === 0) return [{ aim }];
    if (skill.area === "pierce") {
      const lines = cells.filter((cell) => gainAt(aim) > 0 || gainAt(cell) > 0).map((cell) => ({ aim, cells: [cell] }));
      return gainAt(aim) > 0 ? [{ aim }, ...lines] : lines;
    }
    const best = cells.filter((cell) => gainAt(cell) > 0).sort((one, other) => gainAt(other) - gainAt(one));
    return [best.length > 0 ? { aim, cells: best.slice(0, limit) } : { aim }];
  });
}

export function costOf(
  state: TacticsState,
  fighter: FighterId,
  index: number | undefined,
  { ap, recoil = 0 }: Skill,
): number {
  const fatal = recoil >= fighterAt(state, fighter).hp;
  // AP that is left at the turn cap counts for nothing.
  const worth = AP_WORTH * Math.min(1, (turnsToVerdict(state) - 0.4) / 2);
  return (releases(state, fighter, index) ? 0 : ap * worth) + recoil + (fatal ? 3 * knockoutWorth(state, fighter) : 0);
}

export const isInstant = ({ powers, charge }: Technique): boolean => "instant" in powers && charge === undefined;

/** Best first, and without 瞬付. `state` has the fighter at the altitude and in the stances that the offers are for. */
function offersOf(state: TacticsState, fighter: FighterId, stakes: Stakes): Offer[] {
  const { field } = lookupsOf(state);
  const strikeValue = strikeValuer(state, fighter, stakes);
  const offers = [undefined, ...usableSkills(state, fighter)].flatMap((index): Offer[] => {
    const skill = techniqueOf(state, fighter, index);
    if (isInstant(skill)) return [];
    const helps = index !== undefined && !isAttack(skill);
    const gain = (unit: Unit): number => {
      const ally = areAllies(state, fighter, unit);
      if (helps) return unit === OBJECTIVE ? 0 : supportWorth(state, fighter, index, unit) * (ally ? stakes.care : -1);
      const spared =
        ally && (unit === fighter || unit === OBJECTIVE || skill.area === "single" || hasKeyword(skill, "selective"));
      return spared ? 0 : strikeValue(index, unit);
    };
    const cost = costOf(state, fighter, index, skill);
    const reaches = (from: Cell, aim: Aim, cells: readonly Cell[], range: number) => {
      const target = aim === fighter ? from : aimedCell(state, aim);
      return inReach(field, from, target, range) && !picksRefusal(field, from, target, skill, cells);
    };
    return aimings(state, fighter, skill, gain).map((aiming): Offer => {
      const { aim, cells = [] } = aiming;
      const command: AimedCommand = helps
        ? { type: "use", skill: index, ...aiming }
        : { type: "attack", ...(index !== undefined && { skill: index }), ...aiming };
      const value = areaOf(state, fighter, command).targets.reduce<number>((sum, unit) => sum + gain(unit), -cost);
      const range = statedRange(skill);
      if (index === undefined || !startsCharge(state, fighter, index)) {
        const quick = hasKeyword(skill, "sub") && !skill.charge;
        const advances = !helps && "advance" in skill.powers;
        return { command, value, quick, advances, worksFrom: (from) => reaches(from, aim, cells, range) };
      }
      // A charge is aimed later, after a move, so its target need only be near.
      const wait = (skill.charge ?? 0) + 1;
      return {
        command: { type: "charge", skill: index },
        value: fighterAt(state, fighter).charge || wait > turnsToVerdict(state) ? 0 : (value * CHARGE_DISCOUNT) / wait,
        quick: false,
        advances: false,
        worksFrom: (from) => reaches(from, aim, cells, range + 2 * wait),
      };
    });
  });
  return offers.sort((one, other) => other.value - one.value);
}

/** The offers for any cell, in the fighter's stances and this one. */
export function offersIn(
  state: TacticsState,
  fighter: FighterId,
  stakes: Stakes,
  stance?: Stance,
): (cell: Cell) => Offer[] {
  const taken = fighterAt(state, fighter).stances;
  const stances = stance && !taken.includes(stance) ? [...taken, stance] : taken;
  return byLayer((cell) => offersOf(supposing(state, fighter, { cell, stances }), fighter, stakes));
}

export const bestFrom = (offers: readonly Offer[], cell: Cell): number =>
  Math.max(0, offers.find((offer) => offer.worksFrom(cell))?.value ?? 0);
