import type { Spellings } from "../../../../text/script/cursor.ts";
import type { Source } from "../../engine/sheet/sheet.ts";
import { KEYWORDS, type Skill } from "../../engine/sheet/skill.ts";
import { MAX_AMOUNT, STATS } from "../../engine/sheet/stats.ts";
import { STATUSES } from "../../engine/sheet/statuses.ts";
import { AMOUNT_TRAITS, FLAG_TRAITS, hasTrait, type Trait, traitAmount } from "../../engine/sheet/traits.ts";
import {
  AMOUNT_NAMES,
  type AmountEffect,
  KEYWORD_NAMES,
  STAT_NAMES,
  STATUS_NAMES,
  TRAIT_NAMES,
} from "../../engine/words/names.ts";

export type EffectGroup = "modifiers" | "amounts" | "statuses" | "keywords" | "traits";

/** One effect that a skill or a source can have, as a form reads and writes it. */
export interface EffectSlot<Entry> {
  readonly id: string;
  readonly group: EffectGroup;
  readonly name: Spellings;
  /** Left out for an effect with no number. */
  readonly limits?: { readonly min: number; readonly max: number };
  /** Its number, 1 if it has none, or undefined if the entry lacks it. */
  read(entry: Entry): number | undefined;
  write(entry: Entry, amount: number | undefined): Entry;
}

const AMOUNT = { min: 0, max: MAX_AMOUNT };

const withOrWithout = <Item>(items: readonly Item[], item: Item, present: boolean): Item[] => [
  ...items.filter((each) => each !== item),
  ...(present ? [item] : []),
];

function sharedSlots<Entry extends Skill | Source>(): EffectSlot<Entry>[] {
  const withTrait = (entry: Entry, id: Trait["id"], trait: Trait | false): Entry => ({
    ...entry,
    traits: [...entry.traits.filter((each) => each.id !== id), ...(trait ? [trait] : [])],
  });
  return [
    ...STATS.map(
      (id): EffectSlot<Entry> => ({
        id,
        group: "modifiers",
        name: STAT_NAMES[id],
        limits: { min: -MAX_AMOUNT, max: MAX_AMOUNT },
        read: ({ modifiers }) => modifiers[id],
        write(entry, amount) {
          const { [id]: _, ...others } = entry.modifiers;
          return { ...entry, modifiers: amount === undefined ? others : { ...others, [id]: amount } };
        },
      }),
    ),
    ...AMOUNT_TRAITS.map(
      (id): EffectSlot<Entry> => ({
        id,
        group: "traits",
        name: TRAIT_NAMES[id],
        limits: AMOUNT,
        read: ({ traits }) => (hasTrait(traits, id) ? traitAmount(traits, id) : undefined),
        write: (entry, amount) => withTrait(entry, id, amount !== undefined && { id, amount }),
      }),
    ),
    ...FLAG_TRAITS.map(
      (id): EffectSlot<Entry> => ({
        id,
        group: "traits",
        name: TRAIT_NAMES[id],
        read: ({ traits }) => (hasTrait(traits, id) ? 1 : undefined),
        write: (entry, amount) => withTrait(entry, id, amount !== undefined && { id }),
      }),
    ),
  ];
}

export const SOURCE_EFFECTS = sharedSlots<Source>();

export const SKILL_EFFECTS: readonly EffectSlot<Skill>[] = [
  ...sharedSlots<Skill>(),
  ...(Object.keys(AMOUNT_NAMES) as AmountEffect[]).map(
    (id): EffectSlot<Skill> => ({
      id,
      group: "amounts",
      name: AMOUNT_NAMES[id],
      limits: id === "charge" ? { min: 1, max: 99 } : AMOUNT,
      read: (skill) => skill[id],
      write: (skill, amount) => ({ ...skill, [id]: amount }),
    }),
  ),
  ...STATUSES.map(
    (id): EffectSlot<Skill> => ({
      id,
      group: "statuses",
      name: STATUS_NAMES[id],
      read: ({ statuses }) => (statuses.includes(id) ? 1 : undefined),
      write: (skill, amount) => ({ ...skill, statuses: withOrWithout(skill.statuses, id, amount !== undefined) }),
    }),
  ),
  ...KEYWORDS.map(
    (id): EffectSlot<Skill> => ({
      id,
      group: "keywords",
      name: KEYWORD_NAMES[id],
      read: ({ keywords }) => (keywords.includes(id) ? 1 : undefined),
      write: (skill, amount) => ({ ...skill, keywords: withOrWithout(skill.keywords, id, amount !== undefined) }),
    }),
  ),
];
