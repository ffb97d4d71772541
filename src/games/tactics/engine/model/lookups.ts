import { EFFECT_IDS, type EffectId, type Field } from "../board/field.ts";
import type { Effect } from "../effects/effect.ts";
import { EFFECTS } from "../effects/effects.ts";
import { memo } from "../memo.ts";
import { type Modifiers, STATS } from "../sheet/stats.ts";
import { type BaseStatus, LINE_IMMUNITY, STATUSES, type Status, type StatusRule } from "../sheet/statuses.ts";
import { clubStatuses } from "../words/dictionary.ts";
import { STANCES, type Stance } from "./commands.ts";
import { type Kit, kitFor } from "./kit.ts";
import { PROFILE, PROFILE_KEYS, type ProfileKey } from "./profile.ts";
import { fieldOf, sideNumbers, type TacticsSettings } from "./settings.ts";

export type Numbers = Readonly<Record<ProfileKey, number>>;

/** What follows from a match's settings alone, laid out for look-up. */
export interface Lookups {
  readonly field: Field;
  readonly effects: readonly (Effect & { readonly id: EffectId })[];
  readonly numbers: Numbers;
  /** Ours, and then the dictionary's. */
  readonly statuses: ReadonlyMap<Status, StatusRule>;
  readonly stances: Readonly<Record<Stance, Modifiers>>;
  readonly airborne: Modifiers;
  readonly sides: readonly number[];
  readonly kits: readonly Kit[];
  readonly hasMoreWords: boolean;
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

const ruleOf = (numbers: Numbers, status: BaseStatus): StatusRule => ({
  hp: numberAt(numbers, `${status}.hp`) ?? 0,
  hpPercent: numberAt(numbers, `${status}.hpPercent`) ?? 0,
  ap: numberAt(numbers, `${status}.ap`) ?? 0,
  apPercent: 0,
  chance: numberAt(numbers, `${status}.chance`) ?? null,
  fumbleTimes: numberAt(numbers, `${status}.fumbleTimes`) ?? 1,
  modifiers: modifiersOf(numbers, status),
  immunities: [LINE_IMMUNITY[status] ?? []].flat(),
});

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
    statuses: new Map<Status, StatusRule>([
      ...STATUSES.map((status) => [status, ruleOf(numbers, status)] as const),
      ...clubStatuses(settings),
    ]),
    stances: tabulate(STANCES, (stance) => modifiersOf(numbers, stance, factor(stance))),
    airborne: modifiersOf(numbers, "airborne"),
    sides: sideNumbers(settings.fighters),
    kits: settings.fighters.map((sheet) => kitFor(sheet, settings, equipmentOff)),
    hasMoreWords: Boolean(settings.laterWords || settings.dictionary?.length),
  };
});

export const lookupsOf = ({ settings }: { readonly settings: TacticsSettings }): Lookups => lookupsFor(settings);

export function statusRule(state: { readonly settings: TacticsSettings }, status: Status): StatusRule {
  const rule = lookupsOf(state).statuses.get(status);
  if (!rule) throw new Error(`The match has no status ${status}.`);
  return rule;
}
