import * as z from "zod";
import type { FighterId } from "../../../rules/rule-set.ts";

/** The most that each may be, either way. With +9, any die passes any threshold. */
export const HANDICAP_LIMITS = { hitModifier: 9, damageModifier: 99 } as const;

export type HandicapKey = keyof typeof HANDICAP_LIMITS;
export const HANDICAP_KEYS = Object.keys(HANDICAP_LIMITS) as HandicapKey[];

/** One fighter's 命中補正 and ダメージ補正. */
export type Handicap = Readonly<Record<HandicapKey, number>>;
type Handicapped = { readonly [Key in HandicapKey]?: readonly [number, number] };

function eachFighter(key: HandicapKey) {
  const amount = z.int().min(-HANDICAP_LIMITS[key]).max(HANDICAP_LIMITS[key]);
  return z
    .tuple([amount, amount])
    .optional()
    .overwrite((both) => (both?.some((each) => each !== 0) ? both : undefined));
}

/** They have no default, so that settings stored without them stay as they were. */
export const HANDICAP_SHAPE = {
  hitModifier: eachFighter("hitModifier"),
  damageModifier: eachFighter("damageModifier"),
};

export const handicapOf = ({ hitModifier, damageModifier }: Handicapped, fighter: FighterId): Handicap => ({
  hitModifier: hitModifier?.[fighter] ?? 0,
  damageModifier: damageModifier?.[fighter] ?? 0,
});

export const hasHandicaps = (settings: Handicapped): boolean => HANDICAP_KEYS.some((key) => settings[key]);

export const strikeAlike = (settings: Handicapped): boolean =>
  HANDICAP_KEYS.every((key) => settings[key]?.[0] === settings[key]?.[1]);
