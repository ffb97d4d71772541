import { itemAt } from "../../rules/result.ts";
import { dieShape, fortuneOf } from "../../tactics/dice.ts";
import { GRADES, type Grade } from "../../tactics/events.ts";
import { memo } from "../../tactics/memo.ts";
import type { TacticsSettings } from "../../tactics/settings.ts";
import { type Footing, gradeOf, isDecisive, isHit, verdictOf } from "../../tactics/strike.ts";
import type { Swing } from "../../tactics/tasks.ts";
import { termsOf } from "../../tactics/terms.ts";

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
  readonly miss: Float64Array;
  /** For each of `LANDINGS`, its chance in all. */
  readonly overall: readonly number[];
}

const MAX_REMEMBERED = 2000;

const tablesFor = memo((_settings: TacticsSettings) => ({
  clashes: new Map<string, Clash>(),
  grades: new Map<number, number[]>(),
}));

const facesOf = memo((settings: TacticsSettings) =>
  Array.from({ length: FACES }, (_, index) => dieShape(settings).min + index),
);

const swingsOf = (settings: TacticsSettings, { stat, luck }: Footing): Swing[] =>
  facesOf(settings).map((die) => ({ die, total: die + stat.total, fortune: fortuneOf(die, luck) }));

export const footingKey = ({ stat, luck }: Footing): string => `${stat.total} ${luck.criticalFrom} ${luck.fumbleUpTo}`;

/** How many faces of the 命中度 die give each grade. */
function gradeCounts(settings: TacticsSettings, margin: number): number[] {
  const { grades } = tablesFor(settings);
  let counts = grades.get(margin);
  if (!counts) {
    const { numbers } = termsOf({ settings });
    const rolled = facesOf(settings).map((die) => gradeOf(numbers, margin + die));
    counts = GRADES.map((grade) => rolled.filter((each) => each === grade).length);
    grades.set(margin, counts);
  }
  return counts;
}

function tabulate(settings: TacticsSettings, accuracy: Footing, evasion: Footing, evadable: boolean): Clash {
  const dodges = swingsOf(settings, evasion);
  const lowest = accuracy.stat.total - evasion.stat.total - (FACES - 1);
  const gradesAt = Array.from({ length: 2 * FACES - 1 }, (_, offset) => gradeCounts(settings, lowest + offset));
  const byFace = LANDINGS.map(() => new Float64Array(FACES));
  const miss = new Float64Array(FACES);
  const counts = new Int32Array(LANDINGS.length);
  for (const [face, swing] of swingsOf(settings, accuracy).entries()) {
    counts.fill(0);
    for (const dodge of dodges) {
      const verdict = verdictOf(swing, dodge, evadable);
      if (!isHit(verdict)) continue;
      const first = isDecisive(verdict) ? GRADES.length : 0;
      const grades = itemAt(gradesAt, swing.total - dodge.total - lowest);
      for (let grade = 0; grade < GRADES.length; grade++) {
        counts[first + grade] = (counts[first + grade] ?? 0) + (grades[grade] ?? 0);
      }
    }
    for (const [landing, chances] of byFace.entries()) chances[face] = (counts[landing] ?? 0) / FACES ** 2;
    miss[face] = 1 - counts.reduce((sum, count) => sum + count) / FACES ** 2;
  }
  return { byFace, miss, overall: byFace.map((chances) => chances.reduce((sum, chance) => sum + chance) / FACES) };
}

export function clashOf(settings: TacticsSettings, accuracy: Footing, evasion: Footing, evadable: boolean): Clash {
  const { clashes } = tablesFor(settings);
  const key = `${footingKey(accuracy)} ${footingKey(evasion)} ${evadable}`;
  let clash = clashes.get(key);
  if (!clash) {
    if (clashes.size >= MAX_REMEMBERED) clashes.clear();
    clash = tabulate(settings, accuracy, evasion, evadable);
    clashes.set(key, clash);
  }
  return clash;
}

/** The chance of a face of `needs` or more. */
export const chanceFrom = (settings: TacticsSettings, needs: number): number =>
  Math.max(0, Math.min(FACES, dieShape(settings).max - needs + 1)) / FACES;
