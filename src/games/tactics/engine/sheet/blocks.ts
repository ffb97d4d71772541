import { isBuff, isStrikeKeyword, type Keyword, type Skill } from "./skill.ts";
import { MAX_AMOUNT, type Stat } from "./stats.ts";
import type { Status } from "./statuses.ts";
import type { Trait } from "./traits.ts";

// The building blocks of effects. A later word and a club's own both come down to a list of clauses.

/** Each strike is up to four rolls for every target. */
const MAX_STRIKES = 20;

/** What the referee can do beyond the game of 2018, with the greatest number that each takes. A flag takes 1. */
export const POWER_LIMITS = {
  "sure-hit": 1,
  strikes: MAX_STRIKES,
  vengeance: MAX_AMOUNT,
  "fixed-damage": MAX_AMOUNT,
  "ap-damage": MAX_AMOUNT,
  "hp-drain": 1000,
  "ap-drain": 1000,
  "resistance-cut": MAX_AMOUNT,
  "resistance-halved": 1,
  "resistance-denied": 1,
  advance: 1,
  instant: 1,
  thrift: MAX_AMOUNT,
  "bleed-immunity": 1,
  "choke-immunity": 1,
} as const;
export type Power = keyof typeof POWER_LIMITS;
export type Powers = Readonly<Partial<Record<Power, number>>>;

export const AMOUNT_FIELDS = ["charge", "recoil", "restoreHp", "restoreAp", "cure"] as const;

export type Block = Readonly<
  | { type: "modifier"; stats: readonly Stat[]; amount: number }
  | { type: "amount"; field: (typeof AMOUNT_FIELDS)[number]; amount: number }
  | { type: "status"; status: Status }
  | { type: "keyword"; keyword: Keyword }
  | { type: "trait"; trait: Trait }
  | { type: "power"; power: Power; amount: number }
>;

/** On the user's HP or AP, as a share of its maximum. */
export interface Condition {
  readonly pool: "hp" | "ap";
  readonly relation: "at-most" | "at-least" | "below";
  readonly percent: number;
}

/** The block applies while all of `when` hold. */
export interface Clause {
  readonly when: readonly Condition[];
  readonly block: Block;
}

/** A skill as the referee plays it. Its `byHand` holds only what the match has no words for. */
export interface Technique extends Skill {
  readonly powers: Powers;
  /** The keywords that a buff gives to its bearer's attacks. */
  readonly lends: readonly Keyword[];
}

/** What a passive or a buff gives its bearer. */
export type Boon = Pick<Technique, "modifiers" | "traits" | "powers" | "lends">;

export const NO_BOON: Boon = { modifiers: {}, traits: [], powers: {}, lends: [] };

export const including = <Item>(items: readonly Item[], more: readonly Item[]): Item[] => [
  ...new Set([...items, ...more]),
];

/** Of several numbers for one power, the highest counts. */
export function strongest(one: Powers, other: Powers): Powers {
  const powers = { ...one };
  for (const power of Object.keys(other) as Power[]) powers[power] = Math.max(one[power] ?? 0, other[power] ?? 0);
  return powers;
}

/** The same in effect, with one modifier for each stat. */
export function summed(blocks: readonly Block[]): Block[] {
  const sums = new Map<Stat, number>();
  for (const block of blocks) {
    if (block.type === "modifier") for (const stat of block.stats) sums.set(stat, (sums.get(stat) ?? 0) + block.amount);
  }
  const modifiers = [...sums].map(([stat, amount]): Block => ({ type: "modifier", stats: [stat], amount }));
  return [...modifiers, ...blocks.filter(({ type }) => type !== "modifier")];
}

export function boonWith<Of extends Boon>(boon: Of, block: Block): Of {
  switch (block.type) {
    case "modifier": {
      const added = block.stats.map((stat) => [stat, (boon.modifiers[stat] ?? 0) + block.amount]);
      return { ...boon, modifiers: { ...boon.modifiers, ...Object.fromEntries(added) } };
    }
    case "trait":
      return { ...boon, traits: [...boon.traits, block.trait] };
    case "power":
      return { ...boon, powers: strongest(boon.powers, { [block.power]: block.amount }) };
    case "keyword":
      return { ...boon, lends: including(boon.lends, [block.keyword]) };
    default:
      return boon;
  }
}

export function techniqueWith(technique: Technique, block: Block): Technique {
  if (block.type === "status") return { ...technique, statuses: including(technique.statuses, [block.status]) };
  if (block.type === "amount") return { ...technique, [block.field]: (technique[block.field] ?? 0) + block.amount };
  if (block.type !== "keyword" || (isBuff(technique) && isStrikeKeyword(block.keyword))) {
    return boonWith(technique, block);
  }
  return { ...technique, keywords: including(technique.keywords, [block.keyword]) };
}
