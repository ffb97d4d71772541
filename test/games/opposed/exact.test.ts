import { expect, test } from "vitest";
import { playNext } from "../../../src/analysis/play-out.ts";
import { seededRandom } from "../../../src/dice/random.ts";
import { exactOutlook } from "../../../src/games/opposed/analysis/exact/outlook.ts";
import { allRolls } from "../../../src/games/opposed/engine/exchange.ts";
import { SHAPE_IDS, settingsOfShape } from "../../../src/games/opposed/engine/presets.ts";
import { opposed } from "../../../src/games/opposed/index.ts";
import { answerRoll, isRoll, step } from "../../../src/rules/step.ts";
import { randomSettings } from "./random-settings.ts";

const ATTACK = { type: "attack" };
const rulesWith = (hps, more) =>
  opposed.settingsSchema.parse({ fighters: hps.map((hp, at) => ({ name: `F${at}`, hp })), ...more });
const figuresOf = ({ wins, draws, unfinished, meanTurns, meanPosts, firstMoverEdge }) => [
  ...wins,
  draws,
  unfinished,
  meanTurns,
  meanPosts,
  firstMoverEdge,
];

/** One match's share of `figuresOf`. */
function figuresAt({ outcome, turn }, opening, maxTurns, rolls, first) {
  const winner = outcome?.winners[0];
  return [
    winner === 0,
    winner === 1,
    outcome !== null && winner === undefined,
    outcome === null,
    Math.min(maxTurns, turn - opening.turn + 1),
    rolls,
    winner === undefined ? 0 : winner === first ? 0.5 : -0.5,
  ].map(Number);
}

function playedOut(settings, maxTurns, random) {
  const opening = opposed.start(settings).state;
  let [state, rolls, first] = [opening, 0, undefined];
  while (!state.outcome && state.turn - opening.turn < maxTurns) {
    const [request] = opposed.requests(state);
    if (isRoll(request)) rolls++;
    else first ??= request.fighter;
    state = playNext(opposed, state, () => ATTACK, random);
  }
  return figuresAt(state, opening, maxTurns, rolls, first);
}

/** Runs the referee down every face of every roll, joining the branches that meet. The order must be given. */
function enumerated(settings) {
  const opening = opposed.start(settings).state;
  const sums = new Array(7).fill(0);
  let open = [{ state: opening, chance: 1 }];
  while (open.length > 0) {
    const next = new Map();
    for (const { state, chance } of open) {
      const [request] = opposed.requests(state);
      if (!request) {
        const figures = figuresAt(state, opening, Infinity, 0, opening.phase.attacker);
        for (const [at, figure] of figures.entries()) sums[at] += figure * chance;
        continue;
      }
      if (isRoll(request)) sums[5] += chance;
      const inputs = isRoll(request)
        ? allRolls(settings).map((dice) => answerRoll(request, dice))
        : [{ type: "command", fighter: request.fighter, command: ATTACK }];
      for (const input of inputs) {
        const after = step(opposed, state, input).value.state;
        const { type, attack, bonus } = after.phase;
        const fighters = after.fighters.map(({ hp, revivalsUsed }) => `${hp}/${revivalsUsed}`);
        const key = `${after.turn} ${after.position} ${fighters} ${type} ${attack?.face}/${attack?.value} ${bonus} ${after.downed}`;
        next.set(key, { state: after, chance: (next.get(key)?.chance ?? 0) + chance / inputs.length });
      }
    }
    open = [...next.values()].filter(({ chance }) => chance > 1e-15);
  }
  return sums;
}

test("one hit decides, with the figures of a geometric series", () => {
  const [hit, miss] = [0.495, 0.505];
  const { wins, firstMoverEdge, meanTurns, meanPosts } = exactOutlook(rulesWith([1, 1]));
  expect(wins).toEqual([expect.closeTo(0.5, 10), expect.closeTo(0.5, 10)]);
  expect(firstMoverEdge).toBeCloseTo(1 / (1 + miss) - 0.5, 10);
  expect(meanTurns).toBeCloseTo(1 / (1 - miss ** 2), 9);
  expect(meanPosts).toBeCloseTo(2 / 0.99 + 2 / hit, 9);
});

test.each([
  ["counters, healing and one revival", { heal: 1, counter: 1 }, { revivalLimit: 1, order: "reversing" }],
  ["healing on a defence alone, from mid-turn", { heal: 1 }, { start: { order: [0, 1], next: 1, turn: 2 } }],
])("it equals enumeration through the referee: %s", (_name, effects, more) => {
  const settings = rulesWith([2, 3], {
    dice: "red-blue",
    bands: [
      { roll: "defense", from: 7, to: 10, ...effects },
      { roll: "attack", from: 8, to: 10, damage: 1, ...(effects.counter && { heal: 1 }) },
    ],
    revival: { from: 60, to: 100 },
    turnCap: 3,
    start: { order: [1, 0] },
    ...more,
  });
  expect(figuresOf(exactOutlook(settings))).toEqual(enumerated(settings).map((sum) => expect.closeTo(sum, 9)));
});

test("it agrees with play-outs under random settings", () => {
  const [random, matches, maxTurns] = [seededRandom("exact"), 600, 10];
  const compared = [];
  for (let round = 0; round < 50; round++) {
    const settings = randomSettings(2, random);
    const outlook = exactOutlook(settings, maxTurns);
    if (!outlook) continue;
    compared.push(settings);
    const samples = Array.from({ length: matches }, () => playedOut(settings, maxTurns, random));
    for (const [at, exact] of figuresOf(outlook).entries()) {
      const mean = samples.reduce((sum, sample) => sum + sample[at], 0) / matches;
      const variance = samples.reduce((sum, sample) => sum + (sample[at] - mean) ** 2, 0) / matches;
      const allowed = 4 * Math.sqrt(variance / matches) + 5 / matches;
      expect(Math.abs(mean - exact), `figure ${at} of ${JSON.stringify(settings)}`).toBeLessThan(allowed);
    }
  }
  for (const has of [
    ({ bands, defense }) => defense && bands.some(({ counter }) => counter),
    ({ bands }) => bands.some(({ heal }) => heal),
    ({ revival, revivalLimit }) => revival && revivalLimit === 1,
    ({ revival, revivalLimit }) => revival && revivalLimit === null,
    ({ order }) => order === "reversing",
    ({ turnCap }) => turnCap !== null,
    ({ tie, defense }) => defense && tie === "reroll",
  ])
    expect(compared.filter(has).length).toBeGreaterThan(2);
});

test.each(SHAPE_IDS)("the shape %s is exact for two, and its chances add up", (shape) => {
  const { wins, draws, unfinished } = exactOutlook(settingsOfShape(shape, ["A", "B"]));
  expect(wins[0]).toBeCloseTo(wins[1], 10);
  expect([wins[0] + wins[1] + draws, unfinished]).toEqual([expect.closeTo(1, 10), 0]);
});

test("rules that never end are all unfinished", () => {
  const settings = rulesWith([3, 3], { revival: { from: 1, to: 100 } });
  expect(exactOutlook(settings, 50)).toMatchObject({
    wins: [0, 0],
    unfinished: expect.closeTo(1, 9),
    meanTurns: expect.closeTo(50, 8),
  });
});

test("three fighters, or too many pairs of HP, have no exact answer", () => {
  expect(exactOutlook(rulesWith([5, 5, 5]))).toBeNull();
  const bands = [{ roll: "defense", from: 90, to: 100, counter: 1 }];
  expect(exactOutlook(rulesWith([9999, 9999], { bands }))).toBeNull();
});
