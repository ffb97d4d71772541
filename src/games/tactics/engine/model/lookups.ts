import { EFFECT_IDS, type EffectId, type Field } from "../board/field.ts";
import type { Effect } from "../effects/effect.ts";
import { EFFECTS } from "../effects/effects.ts";
import { memo } from "../memo.ts";
import { type Sheet, worksFrom } from "../sheet/sheet.ts";
import { type Modifiers, STATS } from "../sheet/stats.ts";
import { STATUSES, type Status } from "../sheet/statuses.ts";
import type { Trait } from "../sheet/traits.ts";
import { STANCES, type Stance } from "./commands.ts";
import { PROFILE, PROFILE_KEYS, type ProfileKey } from "./profile.ts";
import { fieldOf, sideNumbers, type TacticsSettings } from "./settings.ts";

export type Numbers = Readonly<Record<ProfileKey, number>>;

/** A status's numbers in the profile. */
export interface StatusNumbers {
  /** Lost in each slot. */
  readonly hp: number;
  readonly hpPercent: number;
  readonly ap: number;
  /** Of taking the slot's actions, in percent. Null for a status that makes no such roll. */
  readonly chance: number | null;
  readonly fumbleTimes: number;
  readonly modifiers: Modifiers;
}

/** What a sheet brings to this field. */
interface Kit {
  readonly traits: readonly Trait[];
  /** The modifiers of equipment that the field takes off. */
  readonly removed: readonly Modifiers[];
}

/** What follows from a match's settings alone, laid out for look-up. */
export interface Lookups {
  readonly field: Field;
  readonly effects: readonly (Effect & { readonly id: EffectId })[];
  readonly numbers: Numbers;
  readonly statuses: Readonly<Record<Status, StatusNumbers>>;
  readonly stances: Readonly<Record<Stance, Modifiers>>;
  readonly airborne: Modifiers;
  readonly sides: readonly number[];
  readonly kits: readonly Kit[];
}

const tabulate = <Key extends string, Value>(keys: readonly Key[], value: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, Value>;

/** For keys that are put together, and that the profile may not have. */
export const numberAt = (numbers: Readonly<Record<string, number>>, key: string): number | undefined => numbers[key];

function modifiersOf(numbers: Numbers, subject: string, factor = 1): Modifiers {
  const modifiers: Modifiers = {};
  for (const stat of STATS) {
    // A status's `hp` and `ap` are losses, and leave the maximum alone.
    const amount = stat === "hp" || stat === "ap" ? 0 : numberAt(numbers, `${subject}.${stat}`);
    if (amount) modifiers[stat] = amount * factor;
  }
  return modifiers;
}

const statusNumbers = (numbers: Numbers, status: Status): StatusNumbers => ({
  hp: numberAt(numbers, `${status}.hp`) ?? 0,
  hpPercent: numberAt(numbers, `${status}.hpPercent`) ?? 0,
  ap: numberAt(numbers, `${status}.ap`) ?? 0,
  chance: numberAt(numbers, `${status}.chance`) ?? null,
  fumbleTimes: numberAt(numbers, `${status}.fumbleTimes`) ?? 1,
  modifiers: modifiersOf(numbers, status),
});

function kitOf({ sources }: Sheet, equipmentOff: boolean): Kit {
  const removed = sources.filter(({ kind }) => equipmentOff && kind === "equipment");
  const kept = sources.filter((source) => !removed.includes(source));
  return {
    traits: kept.flatMap((source) => source.traits.filter((trait) => worksFrom(source, trait))),
    removed: removed.map(({ modifiers }) => modifiers),
  };
}

const lookupsFor = memo((settings: TacticsSettings): Lookups => {
  const field = fieldOf(settings);
  const effects = EFFECT_IDS.filter((id) => field.effects.includes(id)).map((id) => ({ ...EFFECTS[id], id }));
  const numbers = tabulate(PROFILE_KEYS, (key) => settings.profile.overrides[key] ?? PROFILE[key].value);
  const factor = (stance: Stance) => effects.reduce((all, effect) => all * (effect.stanceFactor?.(stance) ?? 1), 1);
  const equipmentOff = effects.some(({ bans }) => bans === "equipment");
  return {
    field,
    effects,
    numbers,
    statuses: tabulate(STATUSES, (status) => statusNumbers(numbers, status)),
    stances: tabulate(STANCES, (stance) => modifiersOf(numbers, stance, factor(stance))),
    airborne: modifiersOf(numbers, "airborne"),
    sides: sideNumbers(settings.fighters),
    kits: settings.fighters.map((sheet) => kitOf(sheet, equipmentOff)),
  };
});

export const lookupsOf = ({ settings }: { readonly settings: TacticsSettings }): Lookups => lookupsFor(settings);
