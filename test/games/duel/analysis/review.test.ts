import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../../../src/analysis/work.ts";
import { ledgerOf } from "../../../../src/games/duel/analysis/ledger.ts";
import { largestSwings, reviewDuel } from "../../../../src/games/duel/analysis/review.ts";
import { finalScore } from "../../../../src/games/duel/analysis/solver/scores.ts";
import { duel } from "../../../../src/games/duel/index.ts";
import { play, playAll } from "../../../../src/match/match.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { randomMatch } from "../../../support/play.ts";
import { duelFrom, smallRules } from "./duels.ts";

const RULES = ["HP: 10", "回復回数: 1"];
const OPENING = ["A 能力 SPD", "B 能力 SPD"];

test("luck and decisions add up to the result, and no decision gains", () => {
  fc.assert(
    fc.property(smallRules, fc.nat(), (settings, seed) => {
      const match = randomMatch(duel, settings, seed);
      const { method, curve, accounts } = finish(reviewDuel(match));
      fc.pre(method === "exact" && match.state.outcome !== null);
      const [one, other] = accounts;
      const explained = one.luck + one.decisions - other.luck - other.decisions;
      expect(curve[0].score.value + explained).toBeCloseTo(finalScore(match.state.outcome), 5);
      expect(Math.max(one.decisions, other.decisions)).toBeLessThanOrEqual(0);
    }),
    { numRuns: 15 },
  );
});

test("a blunder is put down to the one who chose it, with the better choice", () => {
  const review = finish(
    reviewDuel(duelFrom(RULES, ...OPENING, "A 攻撃 [0,9]", "B 攻撃 [1,2]", "B 攻撃 [1,2]", "A 回復 [1,2]")),
  );
  const worst = largestSwings(review, "decision", 1);
  expect(worst).toMatchObject([{ turn: 2, fighter: 0, better: { type: "attack" } }]);
  expect(worst[0].change).toBeLessThan(-0.01);
});

test("rulings are neither luck nor decisions, and what was rewound is left out", () => {
  const opened = duelFrom(RULES, ...OPENING);
  const attacked = duelFrom(RULES, ...OPENING, "A 攻撃 [0,9]");
  const rewound = unwrap(play(attacked, { type: "rewind", to: opened.record.entries.length }));
  const adjust = { type: "adjust", adjustment: { fighter: 1, field: "hp", value: 1 }, reason: "" };
  const review = finish(reviewDuel(unwrap(playAll(rewound, [adjust, { type: "concede", fighter: 0 }]))));
  expect(review.accounts).toEqual(finish(reviewDuel(opened)).accounts);
  expect(review.swings.slice(4).map(({ cause, change }) => [cause, Math.sign(change)])).toEqual([
    ["ruling", 1],
    ["ruling", -1],
  ]);
});

test.each([
  [{ type: "concede", fighter: 0 }, "concession", 0],
  [{ type: "concede", fighter: 1 }, "concession", 1000],
  [{ type: "draw" }, "draw", 500],
])("the printed figures add up to the result, with an adjustment and then %j", (ending, cause, result) => {
  const tenths = (score) => Math.round(score * 1000);
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), (seed, value) => {
      const begun = randomMatch(duel, duelFrom(RULES).state.settings, seed, 8);
      fc.pre(!begun.state.outcome);
      const adjust = { type: "adjust", adjustment: { fighter: 1, field: "hp", value }, reason: "" };
      const match = unwrap(playAll(begun, [adjust, ending]));
      const { opening, lines, closing } = ledgerOf(match, finish(reviewDuel(match)));
      expect(lines.slice(4).map((line) => line.cause)).toEqual(["adjustment", cause]);
      expect(lines.reduce((sum, { change }) => sum + tenths(change), tenths(opening))).toBe(result);
      expect(tenths(closing)).toBe(result);
    }),
    { numRuns: 15 },
  );
});

test("its progress only rises, and is full only at the end", () => {
  const shares = [...reviewDuel(duelFrom(["HP: 11"], ...OPENING, "A 攻撃 [0,9]", "B 攻撃 [1,2]"))];
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.findIndex((share) => share > 0.999)).toBe(shares.length - 1);
});

test("past the budget it gives a curve with intervals, and does not split it", () => {
  const match = duelFrom(
    RULES,
    ...OPENING,
    "A 攻撃 [0,0]",
    "B 攻撃 [1,2]",
    "B 凌駕 [1,1]",
    "B 攻撃 [1,2]",
    "A 攻撃 [5,6]",
    "B 凌駕 [1,2]",
  );
  const review = finish(reviewDuel(match, { positions: 1 }));
  expect(review).toMatchObject({ method: "simulation", swings: [], accounts: [] });
  expect(review.curve.map(({ score }) => score.high > score.low)).toEqual([true, true, false]);
  expect(review.curve.at(-1).score.value).toBe(1);
});
