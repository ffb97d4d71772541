import type { Work } from "../../../analysis/work.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { strikeAlike } from "../engine/handicaps.ts";
import { ABILITIES, type Ability, settledHp } from "../engine/roll.ts";
import type { DuelSettings } from "../engine/settings.ts";
import { opponentOf } from "../engine/state.ts";
import { chanceThat, greatest, outcomesOf } from "./outcomes.ts";

/** The exact result, for the first listed fighter, when both only attack and never change ability. */
export interface AttackOnly {
  readonly abilities: readonly [Ability, Ability];
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  /** Infinite where neither ability can deal damage. */
  readonly turns: number;
}

const NEGLIGIBLE = 1e-13;
const TURNS_AT_ONCE = 200;

const total = (chances: Float64Array) => chances.reduce((sum, chance) => sum + chance, 0);

/** After each turn under attack, the chance of being on each HP. What is missing from it has fallen. */
function* underAttack(settings: DuelSettings, fighter: FighterId, ability: Ability): Generator<Float64Array, never> {
  const maxHp = settings.fighters[fighter]?.hp ?? 0;
  const { attack, survival } = outcomesOf(settings, opponentOf(fighter));
  const rises = chanceThat(survival, (hp) => hp > 0);
  const holds = chanceThat(attack[ability], (damage) => damage === 0);
  let unbeaten = new Float64Array(maxHp + 1).fill(1, maxHp);
  // On 1 HP after 凌駕, by how many times it has been rolled before that one.
  let risen: number[] = [];
  for (;;) {
    const next = new Float64Array(maxHp + 1);
    for (let hp = 1; hp <= maxHp; hp++) {
      for (const { amount, chance } of attack[ability]) {
        const after = settledHp(hp, amount, 0, maxHp);
        next[after] = (next[after] ?? 0) + chance * (unbeaten[hp] ?? 0);
      }
    }
    const down = [next[0] ?? 0, ...risen.map((chance) => chance * (1 - holds))];
    const before = risen;
    risen = down
      .slice(0, settings.survivalLimit ?? Infinity)
      .map((chance, used) => chance * rises + (before[used] ?? 0) * holds);
    // With no limit the count does not matter, and would grow with every turn.
    if (settings.survivalLimit === null) risen = [risen.reduce((sum, chance) => sum + chance, 0)];
    unbeaten = next.fill(0, 0, 1);
    yield unbeaten.with(1, (unbeaten[1] ?? 0) + risen.reduce((sum, chance) => sum + chance, 0));
  }
}

/** The chance that the first is on more HP than the second, both standing. */
function ahead(one: Float64Array, other: Float64Array): number {
  let below = 0;
  return one.reduce((sum, chance, hp) => {
    below += other[hp - 1] ?? 0;
    return sum + chance * below;
  }, 0);
}

/** With no choices left, each fighter's HP runs down independently of the other's. */
function* attackOnly(settings: DuelSettings, abilities: AttackOnly["abilities"], progress: number): Work<AttackOnly> {
  const harmless = abilities.every((ability, fighter) => greatest(outcomesOf(settings, fighter).attack[ability]) === 0);
  if (harmless && settings.turnCap === null) return { abilities, win: 0, draw: 1, loss: 0, turns: Infinity };
  const ones = underAttack(settings, 0, abilities[1]);
  const others = underAttack(settings, 1, abilities[0]);
  let [win, loss, turns, oneStood, otherStood] = [0, 0, 0, 1, 1];
  for (let turn = 1; oneStood * otherStood > NEGLIGIBLE; turn++) {
    const [one, other] = [ones.next().value, others.next().value];
    const [oneStands, otherStands] = [total(one), total(other)];
    turns += oneStood * otherStood;
    win += oneStands * (otherStood - otherStands);
    loss += otherStands * (oneStood - oneStands);
    [oneStood, otherStood] = [oneStands, otherStands];
    if (turn % TURNS_AT_ONCE === 0) yield progress;
    if (turn === settings.turnCap) {
      win += ahead(one, other);
      loss += ahead(other, one);
      break;
    }
  }
  return { abilities, win: Math.max(0, win), draw: Math.max(0, 1 - win - loss), loss: Math.max(0, loss), turns };
}

/** Every pair of abilities. Between equals, those that only mirror another are left out. */
export function* attackOnlyTable(settings: DuelSettings): Work<AttackOnly[]> {
  const equal = settings.fighters[0].hp === settings.fighters[1].hp && strikeAlike(settings);
  const pairs = ABILITIES.flatMap((one, index) =>
    ABILITIES.slice(equal ? index : 0).map((other) => [one, other] as const),
  );
  const rows: AttackOnly[] = [];
  for (const abilities of pairs) {
    rows.push(yield* attackOnly(settings, abilities, rows.length / pairs.length));
    yield rows.length / pairs.length;
  }
  return rows;
}
