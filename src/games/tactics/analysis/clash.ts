import { itemAt } from "../../../rules/result.ts";
import { memo } from "../engine/memo.ts";
import type { Unit } from "../engine/model/commands.ts";
import { dieShape, fortuneOf } from "../engine/model/dice.ts";
import { GRADES, type Grade, type Verdict } from "../engine/model/events.ts";
import { lookupsOf } from "../engine/model/lookups.ts";
import type { TacticsSettings } from "../engine/model/settings.ts";
import type { TacticsState } from "../engine/model/state.ts";
import type { AccuracyRoll, Attack } from "../engine/model/tasks.ts";
import { evasionOf, type Footing, gradeOf, isDecisive, isHit, skillIn, verdictOf } from "../engine/steps/strike.ts";

// 命中, 回避 and 命中度 have a million combinations, which come to only these outcomes besides a miss.

export const FACES = 100;

export interface Landing {
  readonly grade: Grade;
  readonly decisive: boolean;
}

export const LANDINGS: readonly Landing[] = [false, true].flatMap((decisive) =>
  GRADES.map((grade) => ({ grade, decisive })),
);

export interface Clash {
  /** For each of `LANDINGS`, its chance given each face of the 命中 die. */
  readonly byFace: readonly Float64Array[];
  /** By the attacker's fumble. */
  readonly fumble: Float64Array;
  /** In any other way. */
  readonly miss: Float64Array;
  /** For each of `LANDINGS`, its chance in all. */
  readonly overall: readonly number[];
}

const MAX_REMEMBERED = 2000;

const clashesOf = memo((_settings: TacticsSettings) => new Map<string, Clash>());

function swingsOf(settings: TacticsSettings, { stat, luck }: Footing): AccuracyRoll[] {
  const { min, max } = dieShape(settings);
  const swings: AccuracyRoll[] = [];
  for (let die = min; die <= max; die++) swings.push({ die, total: die + stat.total, fortune: fortuneOf(die, luck) });
  return swings;
}

export const footingKey = ({ stat, luck }: Footing): string => `${stat.total} ${luck.criticalFrom} ${luck.fumbleUpTo}`;

/** Entry n is the sum of the first n terms. */
function runningSums(length: number, term: (index: number) => number): Int32Array {
  const sums = new Int32Array(length + 1);
  for (let index = 0; index < length; index++) sums[index + 1] = (sums[index] ?? 0) + term(index);
  return sums;
}

const between = (sums: Int32Array, from: number, to: number): number => (sums[to] ?? 0) - (sums[from] ?? 0);

/** For each grade, running sums of the 命中度 faces that give it, over every margin from the lowest. */
function gradeSums(settings: TacticsSettings, lowest: number): Int32Array[] {
  const { numbers } = lookupsOf({ settings });
  const first = lowest + dieShape(settings).min;
  return GRADES.map((grade) => {
    const totals = runningSums(3 * FACES, (index) => Number(gradeOf(numbers, first + index) === grade));
    return runningSums(2 * FACES, (margin) => between(totals, margin, margin + FACES));
  });
}

interface Terms {
  readonly evasion: Footing;
  readonly evadable: boolean;
  /** 必中 */
  readonly sure: boolean;
}

function tabulate(settings: TacticsSettings, accuracy: Footing, { evasion, evadable, sure }: Terms): Clash {
  const dodges = swingsOf(settings, evasion);
  const lead = accuracy.stat.total - evasion.stat.total;
  const sums = gradeSums(settings, lead - FACES);
  const turnsOfFortune = [...dodges.keys()].filter((face) => dodges[face]?.fortune !== dodges[face - 1]?.fortune);
  const byFace = LANDINGS.map(() => new Float64Array(FACES));
  const [fumble, miss] = [new Float64Array(FACES), new Float64Array(FACES)];
  const ungraded = (verdict: Verdict) => {
    if (verdict === "sure-hit") return itemAt(byFace, GRADES.indexOf("light"));
    return isHit(verdict) ? null : verdict === "attacker-fumble" ? fumble : miss;
  };
  for (const [face, swing] of swingsOf(settings, accuracy).entries()) {
    // The verdict is the same over a run of 回避 faces, until their fortune changes or their total catches up.
    for (let from = 0, to = 0; from < FACES; from = to) {
      to = turnsOfFortune.find((turn) => turn > from) ?? FACES;
      if (face + lead > from) to = Math.min(to, face + lead);
      const verdict = verdictOf(swing, itemAt(dodges, from), evadable, sure);
      const settled = ungraded(verdict);
      if (settled) settled[face] = (settled[face] ?? 0) + (to - from) / FACES;
      for (let grade = 0; grade < GRADES.length && !settled; grade++) {
        const chances = itemAt(byFace, grade + (isDecisive(verdict) ? GRADES.length : 0));
        const count = between(itemAt(sums, grade), FACES + face - to + 1, FACES + face - from + 1);
        chances[face] = (chances[face] ?? 0) + count / FACES ** 2;
      }
    }
  }
  return { byFace, fumble, miss, overall: byFace.map((chances) => total(chances) / FACES) };
}

function total(chances: Float64Array): number {
  let sum = 0;
  for (const chance of chances) sum += chance;
  return sum;
}

/** How a strike on this defender can go, given the footing of its 命中 roll. */
export function clashOf(
  state: TacticsState,
  attack: Attack,
  accuracy: Footing,
  { defender, evadable }: { defender: Unit; evadable: boolean },
): Clash {
  const { settings } = state;
  const evasion = evasionOf(state, attack, defender);
  const sure = "sure-hit" in skillIn(state, attack).powers;
  const clashes = clashesOf(settings);
  const key = `${footingKey(accuracy)} ${footingKey(evasion)} ${evadable} ${sure}`;
  let clash = clashes.get(key);
  if (!clash) {
    if (clashes.size >= MAX_REMEMBERED) clashes.clear();
    clash = tabulate(settings, accuracy, { evasion, evadable, sure });
    clashes.set(key, clash);
  }
  return clash;
}

/** The chance of a face of `needs` or more. */
export const chanceFrom = (settings: TacticsSettings, needs: number): number =>
  Math.max(0, Math.min(FACES, dieShape(settings).max - needs + 1)) / FACES;
