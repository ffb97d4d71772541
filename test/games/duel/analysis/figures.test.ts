import { describe, expect, test } from "vitest";
import { finish } from "../../../../src/analysis/work.ts";
import { adviseOn } from "../../../../src/games/duel/analysis/advice.ts";
import { attackOnlyTable } from "../../../../src/games/duel/analysis/attack-only.ts";
import { choiceOdds } from "../../../../src/games/duel/analysis/odds.ts";
import { analyzeDuel } from "../../../../src/games/duel/analysis/position.ts";
import { duelFrom, rulesWith } from "./duels.ts";

// The figures are an independent solver's, for the standard duel.

const within1e6 = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(1e-6);

test.each([
  ["POW", 0.4, 3.7],
  ["SPD", 0.88, 3.71],
  ["WIZ", 0.64, 3.69],
])("%s hits %f of the time, for %f on average", (ability, hit, meanDamage) => {
  const odds = choiceOdds(duelFrom([]).state, 0, { type: "ability", ability });
  within1e6(odds.hit, hit);
  within1e6(odds.meanDamage, meanDamage);
});

test.each([
  ["POW", "SPD", 0.435311, 0.083621, 0.481068, 8.592929],
  ["SPD", "WIZ", 0.489841, 0.097287, 0.412872, 8.760036],
  ["POW", "WIZ", 0.468511, 0.07258, 0.458909, 8.570728],
])("attacks only, %s against %s", (one, other, win, draw, loss, turns) => {
  const row = finish(attackOnlyTable(rulesWith())).find(({ abilities }) => `${abilities}` === `${one},${other}`);
  for (const [field, expected] of Object.entries({ win, draw, loss, turns })) within1e6(row[field], expected);
});

describe("the first mover's score under best play", () => {
  const scoreAfter = (...actions) => finish(analyzeDuel(duelFrom([], ...actions).state)).scores[0].value;

  test.each([
    ["POW", [0.498933, 0.500759, 0.499012]],
    ["SPD", [0.497481, 0.49921, 0.497751]],
    ["WIZ", [0.499191, 0.50077, 0.499104]],
  ])("opening with %s", (first, scores) => {
    for (const [index, second] of ["POW", "SPD", "WIZ"].entries()) {
      within1e6(scoreAfter(`A 能力 ${first}`, `B 能力 ${second}`), scores[index]);
    }
    within1e6(scoreAfter(`A 能力 ${first}`), Math.min(...scores));
  });

  test("before either ability", () => within1e6(scoreAfter(), 0.499104));
});

test("plain odds count what has been rolled this turn", () => {
  const { state } = duelFrom(["HP: 8"], "A 能力 POW", "B 能力 SPD", "A 攻撃 [7,7]");
  // SPD deals 8 or more with both dice from 8 to 10, or a double 7. Only a double heals 8 − 14 back above 0.
  expect(choiceOdds(state, 1, { type: "attack" }).knockout).toBeCloseTo(0.1, 12);
  expect(choiceOdds(state, 1, { type: "heal" })).toMatchObject({ standing: 0.1, meanHealing: 5.5 });
});

test.each([
  ["at full HP, moving last", ["A 攻撃 [1,2]"], 1, 0, 0],
  ["at full HP, with a blow still to come", [], 0, 0, 5.5],
  ["3 short of full", ["A 攻撃 [9,3]"], 1, 3, 3],
  ["7 short of full", ["A 攻撃 [9,7]"], 1, 5.2, 5.2],
])("healing %s counts only what it would restore", (_name, actions, fighter, meanHealing, meanIfHit) => {
  const odds = choiceOdds(duelFrom([], "A 能力 SPD", "B 能力 SPD", ...actions).state, fighter, { type: "heal" });
  within1e6(odds.meanHealing, meanHealing);
  within1e6(odds.meanIfHit, meanIfHit);
});

test.each([
  [["HP: 8"], ["A 攻撃 [9,8]"], "heal", { type: "stands", chance: expect.closeTo(1) }],
  [["HP: 3"], ["A 攻撃 [0,0]"], "attack", { type: "double-knockout", chance: expect.closeTo(0.62) }],
  [["HP: 3"], ["A 攻撃 [1,2]"], "attack", { type: "knockout", chance: expect.closeTo(0.62) }],
  [["HP: 20", "回復回数: 1"], ["A 攻撃 [1,2]"], "attack", { type: "overflows" }],
])("under %j after %j, the hint is to %s, with its reason", (rules, actions, type, reason) => {
  const { state } = duelFrom(rules, "A 能力 SPD", "B 能力 SPD", ...actions);
  expect(adviseOn(state, finish(analyzeDuel(state)))).toEqual({ command: { type }, reason });
});

test("a hint to heal at full HP says why, however little it matters", () => {
  const { state } = duelFrom([], "A 能力 SPD", "B 能力 POW");
  expect(adviseOn(state, finish(analyzeDuel(state)))).toEqual({
    command: { type: "heal" },
    reason: { type: "offsets" },
  });
});

test("a hint says so when the choice hardly matters", () => {
  const { state } = duelFrom([]);
  expect(adviseOn(state, finish(analyzeDuel(state)))).toMatchObject({
    command: { ability: "WIZ" },
    reason: { type: "even" },
  });
});
