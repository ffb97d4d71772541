import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../../../src/analysis/work.ts";
import { seededRandom } from "../../../../src/dice/random.ts";
import { attackOnlyTable } from "../../../../src/games/duel/analysis/attack-only.ts";
import { analyzeDuel } from "../../../../src/games/duel/analysis/position.ts";
import { finalScore, scoreChoices, scoreFor, scoreState } from "../../../../src/games/duel/analysis/solver/scores.ts";
import { solutionFor } from "../../../../src/games/duel/analysis/solver/solutions.ts";
import { solveDuel } from "../../../../src/games/duel/analysis/solver/solve.ts";
import { ALL_PAIRS } from "../../../../src/games/duel/engine/roll.ts";
import { duel } from "../../../../src/games/duel/index.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { randomMatch } from "../../../support/play.ts";
import { duelFrom, rulesWith, smallRules } from "./duels.ts";

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const overAllRolls = (state, score) =>
  mean(ALL_PAIRS.map((pair) => score(duel.roll(state, duel.requests(state)[0], pair).state)));

/** Searches the whole game through the referee alone, sharing nothing with the solver. */
function expectimax(state, known = new Map()) {
  if (state.outcome) return finalScore(state.outcome);
  const key = JSON.stringify([state.turn, state.phase, state.fighters]);
  if (!known.has(key)) {
    const [{ type, fighter }] = duel.requests(state);
    const after = ({ command }) => expectimax(unwrap(duel.command(state, fighter, command)).state, known);
    const best = fighter === 0 ? Math.max : Math.min;
    known.set(
      key,
      type === "roll"
        ? overAllRolls(state, (next) => expectimax(next, known))
        : best(...duel.choices(state).map(after)),
    );
  }
  return known.get(key);
}

describe("against the referee", () => {
  test("under any house rules, every position is worth what its rolls and choices lead to", () => {
    let [rolls, choices] = [0, 0];
    fc.assert(
      fc.property(smallRules, fc.nat(), (settings, seed) => {
        const solved = finish(solveDuel(settings));
        fc.pre(solved.ok);
        const model = solved.value;
        const random = seededRandom(seed);
        const adjusted = (state) => {
          const adjustment = { fighter: random(2), field: ["hp", "damage", "healing"][random(3)], value: random(14) };
          return duel.adjust(state, adjustment, "").value?.state ?? state;
        };
        const { states } = randomMatch(duel, settings, seed, 40);
        for (const state of states.flatMap((each) => (each.outcome ? [] : [each, adjusted(each)]))) {
          const [request] = duel.requests(state);
          if (request?.type === "roll") {
            expect(overAllRolls(state, (next) => scoreState(model, next))).toBeCloseTo(scoreState(model, state), 6);
            rolls++;
          } else if (request) {
            for (const { command, score } of scoreChoices(model, state)) {
              const next = unwrap(duel.command(state, request.fighter, command)).state;
              expect(scoreFor(request.fighter, scoreState(model, next))).toBeCloseTo(score, 6);
              choices++;
            }
          }
        }
      }),
      { numRuns: 12 },
    );
    expect(Math.min(rolls, choices)).toBeGreaterThan(100);
  });

  test.each([
    ["HP: 3、2", "ターン上限: 3"],
    ["HP: 3", "ターン上限: 2", "命中補正: 2、-1", "ダメージ補正: -7、-2"],
  ])("a capped duel has the value that a full search gives: %s", (...differences) => {
    const rules = [...differences, "回復回数: 1", "回復量: 2、3", "凌駕回数: 1"];
    const { state } = duelFrom(rules, "A 能力 POW", "B 能力 SPD");
    expect(finish(analyzeDuel(state)).scores[0].value).toBeCloseTo(expectimax(state), 12);
  });

  test("with nothing to choose, it agrees with the attack-only figures", () => {
    fc.assert(
      fc.property(smallRules, (rules) => {
        const settings = { ...rules, healLimit: 0, abilityLock: null };
        const model = unwrap(finish(solveDuel(settings)));
        const opening = { ...duel.start(settings).state, first: 0, phase: { type: "ability", fighter: 0 } };
        const table = finish(attackOnlyTable(settings));
        expect(table.length).toBeGreaterThan(0);
        for (const { abilities, win, draw } of table) {
          const choose = (state, ability, fighter) =>
            unwrap(duel.command(state, fighter, { type: "ability", ability })).state;
          expect(scoreState(model, abilities.reduce(choose, opening))).toBeCloseTo(win + draw / 2, 6);
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe("long duels between fighters who differ", () => {
  test.each([
    { hp: [35, 30] },
    { hp: [20, 20], hitModifier: [1, 0] },
    { abilityLock: null },
    { hp: [50, 45], abilityLock: null },
  ])("%j is proven", (rules) => {
    expect(finish(solveDuel(rulesWith(rules)))).toMatchObject({ ok: true, value: { stalemate: false } });
  });
});

describe("what can't be solved", () => {
  const opened = (...rules) => duelFrom(rules, "A 能力 POW", "B 能力 SPD").state;

  test.each([
    { hp: [999, 999] },
    { turnCap: 999 },
    { abilityLock: 99 },
    { hp: [1, 1], healLimit: 99, survivalLimit: 99, turnCap: 999 },
  ])("%j is refused before any work", (rules) =>
    expect(solveDuel(rulesWith(rules)).next().value).toMatchObject({ refusal: { code: "too-large" } }),
  );

  test("past the budget, a simulation is labelled and its interval holds the exact score", () => {
    const state = opened("HP: 12、9", "回復: なし", "能力変更: なし");
    const exact = finish(analyzeDuel(state));
    const simulated = finish(analyzeDuel(state, { positions: 100 }));
    expect(exact).toMatchObject({ method: "exact", duels: null, endless: null });
    expect(simulated).toMatchObject({
      method: "simulation",
      unsolved: { code: "too-large", limit: 100 },
      duels: 10_000,
    });
    for (const { low, high } of [simulated.scores[0], simulated.choices[0].score]) {
      expect(low).toBeLessThan(exact.scores[0].value);
      expect(high).toBeGreaterThan(exact.scores[0].value);
      expect(high - low).toBeLessThan(0.03);
    }
  });

  test("healing that covers every attack is named, and is a draw", () => {
    const analysis = finish(analyzeDuel(opened("HP: 10、5", "クリティカル: なし", "回復量: 10")));
    expect(analysis).toMatchObject({ method: "exact", endless: "unbeatable-healing" });
    expect(analysis.scores[0].value).toBeCloseTo(0.5, 12);
  });

  test("handicaps that leave no damage are named, and are a draw", () => {
    const state = opened("HP: 5、4", "回復: なし", "ダメージ補正: -30");
    expect(finish(analyzeDuel(state))).toMatchObject({ method: "exact", endless: "harmless" });
    expect(finish(attackOnlyTable(state.settings))[0]).toMatchObject({ draw: 1, turns: Infinity });
  });

  test("healing that covers only one fighter's attacks is no certain draw", () => {
    const analysis = finish(analyzeDuel(opened("HP: 5", "ダメージ補正: 0、-30")));
    expect(analysis.scores[0].value).toBeCloseTo(1, 5);
  });

  test.each(["回復回数: 1", "ターン上限: 3"])("with %s, the same healing ends", (rule) => {
    expect(finish(analyzeDuel(opened("HP: 10、5", "クリティカル: なし", "回復量: 10", rule))).endless).toBeNull();
  });

  test("best play that stalls is named, and is not called exact between fighters who differ", () => {
    const stalling = ["クリティカル: なし", "回復量: 9"];
    expect(finish(analyzeDuel(opened("HP: 20", ...stalling)))).toMatchObject({ method: "exact", endless: "stalemate" });
    expect(finish(solveDuel(opened("HP: 20、15", ...stalling).settings))).toMatchObject({
      refusal: { code: "stalemate" },
    });
  });
});

test("a solve reports rising progress, and another caller takes it up where it was dropped", () => {
  const settings = rulesWith({ hp: [9, 8], healLimit: 1 });
  const whole = [...solveDuel(settings)];
  expect(whole).toEqual(whole.toSorted((one, other) => one - other));
  expect(whole.at(-1)).toBeLessThanOrEqual(1);

  const dropped = solutionFor(settings);
  const before = [dropped.next().value, dropped.next().value];
  dropped.return();
  const renamed = { ...settings, fighters: settings.fighters.map(({ hp }) => ({ name: `HP ${hp}`, hp })) };
  expect([...before, ...solutionFor(renamed)]).toEqual(whole);
  expect([...solutionFor(settings)]).toEqual([]);
});
