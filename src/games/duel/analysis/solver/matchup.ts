import type { FighterId } from "../../../../rules/rule-set.ts";
import { strikeAlike } from "../../engine/handicaps.ts";
import { ABILITIES, type Ability } from "../../engine/roll.ts";
import type { DuelSettings } from "../../engine/settings.ts";

/** The part of a fighter that never changes, or only runs down. */
export interface Stock {
  readonly maxHp: number;
  /** Whose handicaps they attack with. */
  readonly striker: 0 | 1;
  /** Set where the house rules allow no changes. */
  readonly fixedAbility: Ability | null;
  readonly heals: number;
  readonly survivals: number;
}

/** The turn-start positions that differ only in HP and stances. Each matchup has one table of scores. */
export interface Matchup {
  readonly first: Stock;
  readonly second: Stock;
  /** This turn included. */
  readonly turnsLeft: number;
}

/** Fighters with the same handicaps count as one, so that they can share their tables. */
export const strikerOf = (settings: DuelSettings, fighter: FighterId): Stock["striker"] =>
  fighter === 0 || strikeAlike(settings) ? 0 : 1;

export const afterHeal = (stock: Stock): Stock => ({ ...stock, heals: stock.heals - 1 });

const afterSurvival = (stock: Stock): Stock => ({ ...stock, survivals: stock.survivals - 1 });

/** Matchups that play alike share a key: the fighters' names don't matter, nor a limit that can't be reached. */
export function matchupKey({ first, second, turnsLeft }: Matchup): string {
  const uses = (left: number) => (left >= turnsLeft ? "any" : left);
  const key = (stock: Stock) =>
    `${stock.maxHp} ${stock.striker} ${stock.fixedAbility} ${uses(stock.heals)} ${uses(stock.survivals)}`;
  return `${turnsLeft}/${key(first)}/${key(second)}`;
}

/** The next turn's matchup, once the named fighters have come through 凌駕. Null if there can be no such turn. */
export function nextMatchup(acted: Matchup, firstFell: boolean, secondFell: boolean): Matchup | null {
  const first = secondFell ? afterSurvival(acted.second) : acted.second;
  const second = firstFell ? afterSurvival(acted.first) : acted.first;
  if (acted.turnsLeft === 1 || first.survivals < 0 || second.survivals < 0) return null;
  return { first, second, turnsLeft: acted.turnsLeft - 1 };
}

export const WHO_FELL = [
  [false, false],
  [true, false],
  [false, true],
  [true, true],
] as const;

export function successors({ first, second, turnsLeft }: Matchup): Matchup[] {
  const afterAction = (stock: Stock) => (stock.heals > 0 ? [stock, afterHeal(stock)] : [stock]);
  return afterAction(first)
    .flatMap((one) => afterAction(second).map((other) => ({ first: one, second: other, turnsLeft })))
    .flatMap((acted) => WHO_FELL.flatMap(([one, other]) => nextMatchup(acted, one, other) ?? []));
}

/** Every matchup that the starting turn can be. */
export function openingMatchups(settings: DuelSettings): Matchup[] {
  const stocks = (fighter: 0 | 1): Stock[] => {
    const { healsUsed = 0, survivalsUsed = 0 } = settings.start?.fighters?.[fighter] ?? {};
    return (settings.abilityLock === null ? ABILITIES : [null]).map((fixedAbility) => ({
      maxHp: settings.fighters[fighter].hp,
      striker: strikerOf(settings, fighter),
      fixedAbility,
      heals: Math.max(0, (settings.healLimit ?? Infinity) - healsUsed),
      survivals: (settings.survivalLimit ?? Infinity) - survivalsUsed,
    }));
  };
  const turnsLeft = (settings.turnCap ?? Infinity) - (settings.start?.turn ?? 1) + 1;
  return stocks(0).flatMap((one) =>
    stocks(1).flatMap((other) => [
      { first: one, second: other, turnsLeft },
      { first: other, second: one, turnsLeft },
    ]),
  );
}
