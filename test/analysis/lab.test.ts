import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate } from "../../src/analysis/lab.ts";
import { lengthsOf, share } from "../../src/analysis/statistics.ts";
import { finish } from "../../src/analysis/work.ts";
import { casualBot } from "../../src/games/duel/analysis/bots.ts";
import { duel } from "../../src/games/duel/index.ts";
import { rulesWith } from "../games/duel/analysis/duels.ts";

const always = (ability, action) => ({
  id: ability,
  decide: (state) => (state.phase.type === "ability" ? { type: "ability", ability } : { type: action(state) }),
});
const attacker = (ability) => always(ability, () => "attack");
const run = (experiment) =>
  finish(simulate(duel, { settings: rulesWith(), bots: [casualBot], seed: "1", matches: 200, ...experiment }));

test("a seed gives one report, and another seed another", () => {
  expect(run({})).toEqual(run({}));
  expect(run({ seed: "2" }).turns).not.toEqual(run({}).turns);
});

test("its intervals hold the exact figures about 95 times in 100", () => {
  const reports = Array.from({ length: 100 }, (_, seed) =>
    run({ bots: [attacker("SPD"), attacker("POW")], seed: `${seed}` }),
  );
  for (const [pick, exact] of [
    [({ sides }) => sides[0].wins.share, 0.481068],
    [({ draws }) => draws.share, 0.083621],
    [({ turns }) => turns.mean, 8.592929],
  ]) {
    const held = reports.map(pick).filter(({ low, high }) => low <= exact && exact <= high).length;
    expect(held).toBeGreaterThan(88);
    expect(held).toBeLessThan(100);
  }
});

test("a match that does not end is stopped, and counted apart from draws", () => {
  const report = run({ bots: [always("POW", () => "heal")], maxTurns: 7, matches: 3 });
  expect(report).toMatchObject({ draws: { count: 0 }, unfinished: { count: 3 }, turns: { longest: 7 } });
});

test("the first mover's edge follows initiative, not the order of listing", () => {
  const onlyFirstAttacks = always("SPD", ({ first, phase }) => (phase.fighter === first ? "attack" : "heal"));
  const settings = rulesWith({ turnCap: 1, hitThreshold: 1, healAmount: 1, criticals: false });
  const { firstMoverEdge, sides } = run({ settings, bots: [onlyFirstAttacks] });
  expect(firstMoverEdge.low).toBeGreaterThan(0.3);
  for (const { wins } of sides) expect(wins.count).toBeGreaterThan(50);
});

test("Wilson's interval has its textbook values", () => {
  expect(share(0, 10).high).toBeCloseTo(0.2775, 4);
  expect(share(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
});

test("a histogram counts every match once, in at most 25 bars", () => {
  const lengths = fc
    .integer({ min: 1, max: 10_000 })
    .chain((max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1 }));
  fc.assert(
    fc.property(lengths, (turns) => {
      const { histogram } = lengthsOf(turns);
      expect(histogram.length).toBeLessThanOrEqual(25);
      expect(histogram.reduce((sum, { matches }) => sum + matches, 0)).toBe(turns.length);
      for (const { from, to, matches } of histogram)
        expect(turns.filter((each) => each >= from && each <= to)).toHaveLength(matches);
    }),
  );
});
