import { combatant, maxHp, type OpposedState, revivalsLeft } from "../../engine/state.ts";
import { revivalChance } from "../outcomes.ts";

/** Every way that one fighter can stand. The place `used * max + hp - 1` is that HP after `used` more 復活 rolls. */
export interface Track {
  readonly max: number;
  readonly size: number;
  readonly start: number;
  /** The 復活 rolls left at the start. With no limit they are not counted. */
  readonly revivals: number;
  readonly revivalChance: number;
}

export function trackOf(state: OpposedState, fighter: number): Track {
  const [max, revivals] = [maxHp(state, fighter), revivalsLeft(state, fighter)];
  return {
    max,
    size: max * (revivals === Infinity ? 1 : revivals + 1),
    start: combatant(state, fighter).hp - 1,
    revivals,
    revivalChance: revivalChance(state.settings),
  };
}

/** What an exchange does to one of its two fighters. Healing comes first. */
export interface Blow {
  readonly chance: number;
  readonly heal: number;
  readonly damage: number;
}

/** Chances that add up as blows land. */
export interface Toll {
  out: number;
  revivalRolls: number;
}

/** All the places that are passed over hold far less than is lost to rounding. */
const NEGLIGIBLE = 1e-24;

/** Adds to `into` the chance of each place after one of `blows`, given its chance before. */
export function land(track: Track, from: Float64Array, blows: readonly Blow[], into: Float64Array, toll: Toll): void {
  const { max, size, revivals } = track;
  for (let base = 0; base < size; base += max) {
    let downed = 0;
    for (let hp = 1; hp <= max; hp++) {
      const here = from[base + hp - 1] ?? 0;
      if (here < NEGLIGIBLE) continue;
      for (const { chance, heal, damage } of blows) {
        const place = base + Math.min(max, hp + heal) - damage - 1;
        if (place < base) downed += here * chance;
        else into[place] = (into[place] ?? 0) + here * chance;
      }
    }
    const rolls = base / max < revivals ? downed : 0;
    const revived = rolls * track.revivalChance;
    const place = revivals === Infinity ? 0 : base + max;
    if (revived > 0) into[place] = (into[place] ?? 0) + revived;
    toll.revivalRolls += rolls;
    toll.out += downed - revived;
  }
}

export const total = (chances: Float64Array): number => chances.reduce((sum, chance) => sum + chance, 0);
