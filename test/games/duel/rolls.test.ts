import { describe, expect, test } from "vitest";
import { ALL_PAIRS, healing, initiativeValue, strike } from "../../../src/games/duel/engine/roll.ts";
import { STANDARD_DUEL } from "../../../src/games/duel/engine/settings.ts";
import { duelOpening, matchOf } from "../../support/script.ts";

// The damage of each roll. Rows are red and columns are blue, both from 1 to 9 and then 0.
const DAMAGE = {
  POW: `
     2  .  .  .  .  .  .  .  .  .
     .  4  .  .  .  .  .  .  .  .
     .  .  6  .  .  .  .  .  .  .
     .  .  .  8  .  .  .  .  .  .
     .  .  .  . 10  6  7  8  9 10
     .  .  .  .  6 12  7  8  9 10
     .  .  .  .  7  7 14  8  9 10
     .  .  .  .  8  8  8 16  9 10
     .  .  .  .  9  9  9  9 18 10
     .  .  .  . 10 10 10 10 10 20`,
  SPD: `
     1  .  .  .  1  1  1  1  1  1
     .  2  .  .  2  2  2  2  2  2
     .  .  3  .  3  3  3  3  3  3
     .  .  .  4  4  4  4  4  4  4
     1  2  3  4  6  5  5  5  5  5
     1  2  3  4  5  7  6  6  6  6
     1  2  3  4  5  6  8  7  7  7
     1  2  3  4  5  6  7  9  8  8
     1  2  3  4  5  6  7  8 10  9
     1  2  3  4  5  6  7  8  9 11`,
  WIZ: `
    30  .  .  .  .  .  .  .  .  .
     .  2  .  .  .  .  .  .  .  .
     .  .  3  .  .  .  .  .  .  .
     .  .  .  4  .  .  .  .  .  .
     1  2  3  4  5  6  7  8  9 10
     1  2  3  4  5  6  7  8  9 10
     1  2  3  4  5  6  7  8  9 10
     1  2  3  4  5  6  7  8  9 10
     1  2  3  4  5  6  7  8  9 10
     1  2  3  4  5  6  7  8  9 10`,
};

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

describe.each([
  ["POW", 40, 370, 10],
  ["SPD", 88, 371, 6],
  ["WIZ", 64, 369, 1],
])("%s", (ability, hits, totalDamage, criticals) => {
  test("each of the 100 rolls takes its damage off the opponent", () => {
    const dealt = FACES.flatMap((red) =>
      FACES.map((blue) => {
        const { state } = matchOf(`${duelOpening(`${ability} POW`)}A 攻撃 [${red},${blue}]\nB 攻撃 [1,2]`);
        return String(35 - state.fighters[1].hp || ".");
      }),
    );
    expect(dealt).toEqual(DAMAGE[ability].trim().split(/\s+/));
  });

  test("its hits, mean damage and criticals", () => {
    const strikes = ALL_PAIRS.map((pair) => strike(ability, pair, STANDARD_DUEL));
    expect(strikes.filter(({ hit }) => hit)).toHaveLength(hits);
    expect(strikes.reduce((sum, { damage }) => sum + damage, 0)).toBe(totalDamage);
    expect(strikes.filter(({ critical }) => critical)).toHaveLength(criticals);
  });
});

test("healing is 10 on the ten doubles and 5 on the rest", () => {
  for (const [red, blue] of ALL_PAIRS) expect(healing([red, blue], STANDARD_DUEL).amount).toBe(red === blue ? 10 : 5);
});

test("initiative reads red as the tens, and 00 as 100", () => {
  expect(ALL_PAIRS.map(initiativeValue)).toEqual([100, ...Array.from({ length: 99 }, (_, n) => n + 1)]);
});
