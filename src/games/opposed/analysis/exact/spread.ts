import { itemAt } from "../../../../rules/result.ts";
import type { Exchange } from "../outcomes.ts";
import { type Blow, land, type Toll, type Track, total } from "./track.ts";

/** The chance of each way that two fighters can both be standing. It changes as they attack. */
export interface Spread {
  /** Gives what the attack cost the attacker and the target. */
  attack(attacker: number): readonly [attacker: Toll, target: Toll];
  standing(): number;
  /** The chances that the first has more HP, that the second has, and that they are level. */
  byHp(): readonly [number, number, number];
}

export interface SpreadPlan {
  /** About how many additions one attack takes. */
  readonly cost: number;
  begin(): Spread;
}

type Tracks = readonly [Track, Track];

/** The exchanges that do the same to the attacker. Their chances are in `onTarget`. */
interface Group {
  readonly onAttacker: Blow;
  readonly onTarget: Blow[];
}

function groupsOf(exchanges: readonly Exchange[]): Group[] {
  const groups = new Map<string, Group>();
  for (const { chance, hit, damage, attackerHeal, defenderHeal } of exchanges) {
    const onAttacker = { chance: 1, heal: attackerHeal, damage: hit ? 0 : damage };
    const key = `${onAttacker.heal} ${onAttacker.damage}`;
    const group = groups.get(key) ?? { onAttacker, onTarget: [] };
    group.onTarget.push({ chance, heal: defenderHeal, damage: hit ? damage : 0 });
    groups.set(key, group);
  }
  return [...groups.values()];
}

const noToll = (): Toll => ({ out: 0, revivalRolls: 0 });

const startOf = ({ size, start }: Track) => new Float64Array(size).fill(1, start, start + 1);

/** `row` gives the chances of the second fighter's places, with the first at one place. */
function compareHp([first, second]: Tracks, row: (place: number) => Float64Array): [number, number, number] {
  let [more, less, level] = [0, 0, 0];
  for (let place = 0; place < first.size; place++) {
    const chances = row(place);
    for (let other = 0; other < second.size; other++) {
      const [lead, chance] = [(place % first.max) - (other % second.max), chances[other] ?? 0];
      if (lead > 0) more += chance;
      else if (lead < 0) less += chance;
      else level += chance;
    }
  }
  return [more, less, level];
}

/** Where an attack never touches its attacker, each fighter's HP goes its own way, and two lists do for a table. */
function independent(tracks: Tracks, blows: readonly Blow[]): Spread {
  const lists = tracks.map(startOf);
  return {
    attack(attacker) {
      const target = 1 - attacker;
      const [track, toll] = [itemAt(tracks, target), noToll()];
      const after = new Float64Array(track.size);
      land(track, itemAt(lists, target), blows, after, toll);
      lists[target] = after;
      const standing = total(itemAt(lists, attacker));
      return [noToll(), { out: toll.out * standing, revivalRolls: toll.revivalRolls * standing }];
    },
    standing: () => lists.reduce((both, list) => both * total(list), 1),
    byHp() {
      const [first, second] = [itemAt(lists, 0), itemAt(lists, 1)];
      let [more, less, level] = [0, 0, 0];
      const [ours, theirs] = [byOwnHp(tracks[0], first), byOwnHp(tracks[1], second)];
      const all = total(theirs);
      let below = 0;
      for (const [hp, chance] of ours.entries()) {
        const same = theirs[hp] ?? 0;
        more += chance * below;
        level += chance * same;
        less += chance * Math.max(0, all - below - same);
        below += same;
      }
      return [more, less, level];
    },
  };
}

function byOwnHp({ max }: Track, chances: Float64Array): Float64Array {
  const summed = new Float64Array(max);
  for (const [place, chance] of chances.entries()) summed[place % max] = (summed[place % max] ?? 0) + chance;
  return summed;
}

const rowOf = (table: Float64Array, row: number, width: number) => table.subarray(row * width, (row + 1) * width);

function transposed(table: Float64Array, width: number): Float64Array {
  const [turned, height] = [new Float64Array(table.length), table.length / width];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) turned[column * height + row] = table[row * width + column] ?? 0;
  }
  return turned;
}

function landOnRows(track: Track, table: Float64Array, blows: readonly Blow[], into: Float64Array, toll: Toll): void {
  for (let row = 0; row < table.length / track.size; row++)
    land(track, rowOf(table, row, track.size), blows, rowOf(into, row, track.size), toll);
}

/** The table has a row for each place of the fighter `rows`. */
function joint(tracks: Tracks, groups: readonly Group[]): Spread {
  const [first, second] = tracks;
  let table: Float64Array = new Float64Array(first.size * second.size);
  let rows = 0;
  table[first.start * second.size + second.start] = 1;
  const withRows = (fighter: number) => (fighter === rows ? table : transposed(table, itemAt(tracks, fighter).size));
  return {
    attack(attacker) {
      const [own, theirs] = [itemAt(tracks, attacker), itemAt(tracks, 1 - attacker)];
      const [before, after] = [withRows(attacker), new Float64Array(table.length)];
      const tolls = [noToll(), noToll()] as const;
      for (const { onAttacker, onTarget } of groups) {
        const struck = new Float64Array(table.length);
        landOnRows(theirs, before, onTarget, struck, tolls[1]);
        landOnRows(own, transposed(struck, theirs.size), [onAttacker], after, tolls[0]);
      }
      table = after;
      rows = 1 - attacker;
      return tolls;
    },
    standing: () => total(table),
    byHp() {
      const chances = withRows(0);
      return compareHp(tracks, (place) => rowOf(chances, place, second.size));
    },
  };
}

/** What it costs to clear, turn and land on a table, beside the blows themselves. */
const PASSES = 4;

export function planSpread(tracks: Tracks, exchanges: readonly Exchange[]): SpreadPlan {
  const groups = groupsOf(exchanges);
  const [first, second] = tracks;
  const isIndependent = groups.every(({ onAttacker }) => onAttacker.heal === 0 && onAttacker.damage === 0);
  const places = isIndependent ? Math.max(first.size, second.size) : first.size * second.size;
  return {
    cost: places * (exchanges.length + PASSES * groups.length),
    begin: () => (isIndependent ? independent(tracks, itemAt(groups, 0).onTarget) : joint(tracks, groups)),
  };
}
