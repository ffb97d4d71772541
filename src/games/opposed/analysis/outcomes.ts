import { allRolls, clash, damageOf, type Roll, type RollKind, revives, rollOf } from "../engine/exchange.ts";
import type { Range } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";

/** One way that an attack can come out, whoever makes it. Healing comes before the damage. */
export interface Exchange {
  readonly chance: number;
  readonly hit: boolean;
  /** To the target on a hit, and to the attacker on a miss. */
  readonly damage: number;
  readonly attackerHeal: number;
  readonly defenderHeal: number;
  /** The mean number of rolls that it takes, and so of posts. */
  readonly rolls: number;
}

export const rollsOf = (settings: OpposedSettings, kind: RollKind): Roll[] =>
  allRolls(settings).map((dice) => rollOf(settings, kind, dice));

/** The least and the most that a roll can show. */
export function facesOf(settings: OpposedSettings, kind: RollKind): Range {
  const faces = rollsOf(settings, kind).map(({ face }) => face);
  return { from: Math.min(...faces), to: Math.max(...faces) };
}

function tabulate(settings: OpposedSettings, attacks: readonly Roll[]): Exchange[] {
  const defenses = settings.defense ? rollsOf(settings, "defense") : [null];
  const damages = rollsOf(settings, "damage");
  const found = new Map<string, { -readonly [Key in keyof Exchange]: Exchange[Key] }>();
  const add = (exchange: Exchange) => {
    const key = `${exchange.hit} ${exchange.damage} ${exchange.attackerHeal} ${exchange.defenderHeal}`;
    const known = found.get(key);
    if (!known) return void found.set(key, { ...exchange });
    known.rolls = (known.rolls * known.chance + exchange.rolls * exchange.chance) / (known.chance + exchange.chance);
    known.chance += exchange.chance;
  };
  for (const attack of attacks) {
    const clashes = defenses
      .map((defense) => clash(settings, attack, defense))
      .filter(({ reason }) => reason !== "reroll");
    const rolls = 1 + (settings.defense ? defenses.length / clashes.length : 0);
    for (const { hit, base, bonus, counter, attackerHeal, defenderHeal } of clashes) {
      const damage = hit ? (base === null ? bonus : damageOf(base, bonus)) : counter;
      add({ chance: 1 / attacks.length / clashes.length, hit, damage, attackerHeal, defenderHeal, rolls });
    }
  }
  if (settings.damage !== "roll") return [...found.values()];
  // So far a hit's damage is only its bonus, which the third roll is added to.
  const partial = [...found.values()];
  found.clear();
  for (const exchange of partial) {
    if (!exchange.hit) add(exchange);
    for (const { value } of exchange.hit ? damages : []) {
      add({
        ...exchange,
        chance: exchange.chance / damages.length,
        damage: damageOf(value, exchange.damage),
        rolls: exchange.rolls + 1,
      });
    }
  }
  return [...found.values()];
}

const known = new WeakMap<OpposedSettings, readonly Exchange[]>();

/** Every outcome with its exact chance: before the attack is rolled, or once it is known. */
export function exchangesOf(settings: OpposedSettings, attack?: Roll): readonly Exchange[] {
  if (attack) return tabulate(settings, [attack]);
  const exchanges = known.get(settings) ?? tabulate(settings, rollsOf(settings, "attack"));
  known.set(settings, exchanges);
  return exchanges;
}

export const revivalChance = (settings: OpposedSettings): number =>
  rollsOf(settings, "revival").filter((roll) => revives(settings, roll)).length / 100;
