import type { Range } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { type Exchange, exchangesOf, facesOf, revivalChance } from "./outcomes.ts";

/** Something in a rule that can never happen. */
export interface Flaw {
  readonly code:
    | "band-never-rolled"
    | "band-without-defense"
    | "revival-never-rolled"
    | "no-damage"
    | "never-falls"
    | "healing-outruns"
    | "last-two-stand"
    | "limit-without-revival";
  /** Its place among the bands. */
  readonly band?: number;
  /** What the roll can show. */
  readonly faces?: Range;
  /** A match cannot be fought down to one. */
  readonly endless?: true;
}

const misses = (range: Range, faces: Range): boolean => range.to < faces.from || range.from > faces.to;

/** The least HP that a fighter can be left with by their part in an exchange, if every die goes against them. */
function worstAfter(exchanges: readonly Exchange[], max: number, hp: number, attacking: boolean): number {
  return exchanges.reduce((least, { hit, damage, attackerHeal, defenderHeal }) => {
    const healed = Math.min(max, hp + (attacking ? attackerHeal : defenderHeal));
    return Math.min(least, healed - (hit === attacking ? 0 : damage));
  }, Infinity);
}

/** Whether the worst luck, with as many attacks in a row as the order allows, brings this much HP to 0. */
function canFall(settings: OpposedSettings, max: number, enemies: number): boolean {
  const exchanges = exchangesOf(settings);
  const attacks = Array.from({ length: enemies }, () => false);
  const round = settings.order === "reversing" ? [true, true, ...attacks, ...attacks] : [true, ...attacks];
  // A round that gains nothing never will, and one that gains with the maximum out of reach always will.
  const heal = Math.max(...exchanges.map(({ attackerHeal, defenderHeal }) => Math.max(attackerHeal, defenderHeal)));
  for (let hp = max, before = Infinity; hp < before; ) {
    before = hp;
    for (const attacking of round) {
      hp = worstAfter(exchanges, max, hp, attacking);
      if (hp <= 0) return true;
    }
    if (hp < before && before + heal * round.length <= max) return true;
  }
  return false;
}

function endlessFlaw(settings: OpposedSettings): Flaw["code"] | undefined {
  if (exchangesOf(settings).every(({ damage }) => damage === 0)) return "no-damage";
  if (revivalChance(settings) === 1 && settings.revivalLimit === null) return "never-falls";
  const least = Math.min(...settings.fighters.map(({ hp }) => hp));
  if (canFall(settings, least, 1)) return undefined;
  return canFall(settings, least, settings.fighters.length - 1) ? "last-two-stand" : "healing-outruns";
}

export function flawsOf(settings: OpposedSettings): Flaw[] {
  const flaws = settings.bands.flatMap((each, band): Flaw[] => {
    if (each.roll === "defense" && !settings.defense) return [{ code: "band-without-defense", band }];
    const faces = facesOf(settings, each.roll);
    return misses(each, faces) ? [{ code: "band-never-rolled", band, faces }] : [];
  });
  const faces = facesOf(settings, "revival");
  if (settings.revival && misses(settings.revival, faces)) flaws.push({ code: "revival-never-rolled", faces });
  if (!settings.revival && settings.revivalLimit) flaws.push({ code: "limit-without-revival" });
  const endless = endlessFlaw(settings);
  return endless ? [{ code: endless, endless: true }, ...flaws] : flaws;
}
