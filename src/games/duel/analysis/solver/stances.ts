import { itemAt } from "../../../../rules/result.ts";
import { OPENING_LOCK } from "../../engine/house-rules.ts";
import { ABILITIES, type Ability } from "../../engine/roll.ts";
import type { DuelSettings } from "../../engine/settings.ts";
import type { Stock } from "./matchup.ts";

/** Numbers the stances: an ability together with the turns of lock left on it. */
export interface Stances {
  readonly count: number;
  /** For each stance, those that its fighter can end the turn in. */
  readonly options: readonly (readonly number[])[];
  index(ability: Ability, lockLeft: number): number;
  ability(stance: number, stock: Stock): Ability;
}

/** The most turns of lock that a turn can begin with. */
export function longestLock({ abilityLock, start }: DuelSettings): number {
  const atStart = (start?.fighters ?? []).map(({ lockedThrough = 0 }) => lockedThrough - (start?.turn ?? 1) + 1);
  return abilityLock === null ? 0 : Math.max(OPENING_LOCK, abilityLock - 1, ...atStart);
}

export function stancesOf(settings: DuelSettings): Stances {
  const { abilityLock } = settings;
  const ability = (stance: number, stock: Stock) => stock.fixedAbility ?? itemAt(ABILITIES, stance % ABILITIES.length);
  if (abilityLock === null) return { count: 1, options: [[0]], index: () => 0, ability };

  const index = (held: Ability, lockLeft: number) => lockLeft * ABILITIES.length + ABILITIES.indexOf(held);
  const options: number[][] = [];
  for (let lockLeft = 0; lockLeft <= longestLock(settings); lockLeft++) {
    for (const held of ABILITIES) {
      const changes = lockLeft > 0 ? [] : ABILITIES.filter((other) => other !== held);
      options.push([index(held, Math.max(0, lockLeft - 1)), ...changes.map((other) => index(other, abilityLock - 1))]);
    }
  }
  return { count: options.length, options, index, ability };
}
