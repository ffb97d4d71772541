import * as z from "zod";

/** Where a fact comes from: an Official source, a Fan source, or Assumed for want of either. */
export const MARKS = ["O", "F", "A"] as const;
export type Mark = (typeof MARKS)[number];

export interface Fact {
  readonly value: number;
  readonly mark: Mark;
  /** The limits of an override. */
  readonly min: number;
  readonly max: number;
}

const SIGNED = { min: -9999, max: 9999 };
const COUNT = { min: 0, max: 9999 };
const PERCENT = { min: 0, max: 100 };
const FACTOR = { min: 1, max: 99 };

const fact = (value: number, mark: Mark, limits = SIGNED): Fact => ({ value, mark, ...limits });

/** Every number of the base combat system. docs/tactics-profile.md says what each one means. */
export const PROFILE = {
  "critical.from": fact(100, "O"),
  "check.from": fact(100, "F"),

  "exa.second": fact(5, "F", COUNT),
  "exa.third": fact(10, "F", COUNT),
  "exa.fourth": fact(20, "F", COUNT),
  "exa.step": fact(10, "F", FACTOR),
  "recovery.checks": fact(4, "O", FACTOR),
  "buff.turns": fact(8, "F", FACTOR),

  "focus-attack.accuracy": fact(5, "F"),
  "focus-attack.critical": fact(1, "F"),
  "focus-defense.evasion": fact(3, "F"),
  "focus-defense.defense": fact(6, "F"),
  "focus-defense.resistance": fact(6, "F"),
  "full-attack.accuracy": fact(5, "F"),
  "full-attack.critical": fact(5, "F"),
  "full-attack.evasion": fact(-10, "F"),
  "full-attack.fumble": fact(10, "F"),
  "full-defense.evasion": fact(10, "F"),
  "full-defense.defense": fact(20, "F"),
  "full-move.divisor": fact(2, "F", FACTOR),

  "pressure.free": fact(2, "O", COUNT),
  "pressure.step": fact(5, "F", COUNT),
  "pressure.limit": fact(50, "F", COUNT),
  "airborne.accuracy": fact(-20, "F"),
  "airborne.evasion": fact(-20, "F"),
  "airborne.defense": fact(-30, "F"),
  "range.0.0": fact(0, "A"),
  "range.1.0": fact(0, "A"),
  "range.1.1": fact(0, "A"),
  "range.2.0": fact(0, "A"),
  "range.2.1": fact(0, "A"),
  "range.2.2": fact(0, "A"),
  "range.3.0": fact(0, "A"),
  "range.3.1": fact(0, "A"),
  "range.3.2": fact(0, "A"),
  "range.3.3": fact(0, "A"),
  "range.4.0": fact(0, "A"),
  "range.4.1": fact(0, "A"),
  "range.4.2": fact(0, "A"),
  "range.4.3": fact(0, "A"),
  "range.4.4": fact(0, "A"),

  "clean.from": fact(100, "F"),
  "hard.from": fact(130, "F"),
  "smash.from": fact(160, "F"),
  "light.damage": fact(50, "F", COUNT),
  "clean.damage": fact(100, "F", COUNT),
  "hard.damage": fact(150, "F", COUNT),
  "smash.damage": fact(200, "F", COUNT),
  "clean.resistance": fact(0, "A"),
  "hard.resistance": fact(0, "A"),
  "smash.resistance": fact(0, "A"),
  "defense.step": fact(10, "F", FACTOR),
  "defense.limit": fact(70, "F", PERCENT),
  "exf.hp": fact(1, "F", { min: 1, max: 9999 }),

  "weak-point.divisor": fact(2, "F", FACTOR),
  "hex.damage": fact(100, "F", COUNT),
  "chain.repeats": fact(10, "A", PERCENT),
  "counter.percent": fact(20, "F", PERCENT),
  "thorns.percent": fact(30, "F", PERCENT),

  "vengeance.times": fact(10, "A", COUNT),
  "calamity.divisor": fact(2, "A", FACTOR),
  "instant.uses": fact(1, "A", FACTOR),
  "instant.turns": fact(1, "A", FACTOR),

  "poison.hp": fact(100, "F", COUNT),
  "venom.hpPercent": fact(5, "F", PERCENT),
  "deadly-poison.hpPercent": fact(10, "F", PERCENT),
  "burn.hp": fact(100, "F", COUNT),
  "blaze.hpPercent": fact(5, "F", PERCENT),
  "inferno.hpPercent": fact(10, "F", PERCENT),
  "bleed.hp": fact(100, "F", COUNT),
  "heavy-bleed.hp": fact(200, "F", COUNT),
  "blood-loss.hp": fact(300, "F", COUNT),
  "choke.ap": fact(50, "F", COUNT),
  "agony.ap": fact(100, "F", COUNT),
  "anguish.ap": fact(150, "F", COUNT),
  "chill.accuracy": fact(-5, "F"),
  "chill.evasion": fact(-5, "F"),
  "freeze.accuracy": fact(-10, "F"),
  "freeze.evasion": fact(-10, "F"),
  "icebound.accuracy": fact(-15, "F"),
  "icebound.evasion": fact(-15, "F"),
  "numb.resistance": fact(-20, "F"),
  "shock.resistance": fact(-40, "F"),
  "electrified.resistance": fact(-60, "F"),
  "shaken.defense": fact(-20, "F"),
  "staggered.defense": fact(-40, "F"),
  "off-balance.defense": fact(-60, "F"),
  "slow.reaction": fact(-20, "F"),
  "slow.mobility": fact(0, "F"),
  "mire.reaction": fact(-40, "F"),
  "mire.mobility": fact(-1, "F"),
  "stasis.reaction": fact(-60, "F"),
  "stasis.mobility": fact(-2, "F"),
  "omen.fumble": fact(10, "F"),
  "misfortune.fumbleTimes": fact(2, "F", FACTOR),
  "doom.fumbleTimes": fact(3, "F", FACTOR),
  "doom.critical": fact(-10, "F"),
  "paralysis.chance": fact(20, "F", PERCENT),
  "bind.chance": fact(30, "F", PERCENT),
  "petrify.chance": fact(40, "F", PERCENT),
  "confusion.chance": fact(20, "F", PERCENT),
  "madness.chance": fact(30, "F", PERCENT),
  "charm.chance": fact(40, "F", PERCENT),
  "darkness.accuracy": fact(-10, "F"),
  "darkness.evasion": fact(-10, "F"),
  "rapture.damageTimes": fact(2, "F", FACTOR),
} as const satisfies Record<string, Fact>;

export type ProfileKey = keyof typeof PROFILE;
export const PROFILE_KEYS = Object.keys(PROFILE) as [ProfileKey, ...ProfileKey[]];

/** The base system of about 2018, when the house rule was written. */
const PROFILE_ID = "base-2018";

const overridesSchema = z.partialRecord(z.enum(PROFILE_KEYS), z.int()).superRefine((overrides, context) => {
  for (const key of PROFILE_KEYS) {
    const { min, max } = PROFILE[key];
    const checked = z.int().min(min).max(max).optional().safeParse(overrides[key]);
    for (const issue of checked.error?.issues ?? []) context.addIssue({ ...issue, path: [key] });
  }
});

export const profileChoiceSchema = z.strictObject({
  id: z.literal(PROFILE_ID).default(PROFILE_ID),
  overrides: overridesSchema.default({}),
});

export type ProfileOverrides = z.output<typeof overridesSchema>;
