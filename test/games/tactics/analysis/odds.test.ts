import { expect, test } from "vitest";
import { seededRandom } from "../../../../src/dice/random.ts";
import { attackOdds, quickOdds } from "../../../../src/games/tactics/analysis/odds.ts";
import { STATUSES } from "../../../../src/games/tactics/engine/sheet/statuses.ts";
import { caveatsOf, leftOutOf } from "../../../../src/games/tactics/text/odds-caveats.ts";
import { arena, at, traits } from "../arena.ts";
import { expectPlayOutsToAgree } from "./play-outs.ts";

const SAMPLES = 1500;
const STRIKE = { type: "attack", aim: 1, skill: 0 };

const covered = (area, coverer) =>
  arena([
    { side: "b", hp: 420, defense: 40, exf: 30, ...coverer },
    { side: "b", evasion: 20, hp: 300 },
    { side: "a", critical: 10, skills: [{ area, statuses: ["darkness"], keywords: ["hex"] }] },
  ])
    .play({ type: "cover", target: 1 })
    .end()
    .end();

const LATER = { laterWords: true };
const passive = (...byHand) => [{ kind: "passive", byHand }];
const overTwo = (attacker, skill, first = {}) =>
  arena([{ ...attacker, skills: [{ area: "cell", ...skill }] }, first, {}], LATER);

const SITUATIONS = {
  "a plain attack with luck on both sides": () => [
    arena([
      { critical: 12, fumble: 7 },
      { hp: 250, evasion: 25, defense: 45, exf: 35, critical: 8, fumble: 9 },
    ]),
    { type: "full-attack", aim: 1, modifiers: { accuracy: 10 } },
  ],
  "statuses that lower the next 抵抗, after a ブレイク": () => [
    arena([
      { skills: [{ range: "self", keywords: ["self-buff"], modifiers: { resistance: 50 } }], resistance: 45 },
      { skills: [{ statuses: ["shock", "poison", "doom", "rage"], keywords: ["break"] }] },
    ])
      .use(0)
      .end(),
    { ...STRIKE, aim: 0 },
  ],
  "連 with 呪殺 and 恍惚 against 棘": () => [
    arena([
      { hp: 260, exf: 40, critical: 45, skills: [{ keywords: ["chain", "hex"], statuses: ["rapture"], recoil: 50 }] },
      { hp: 500, exf: 30, resistance: 40, sources: traits("thorns") },
    ]),
    STRIKE,
  ],
  "an area over both sides of a かばう": () => [covered("cell"), STRIKE],
  "a single attack on someone covered": () => [covered("single", { hp: 150 }), STRIKE],
  "怒り in an area where 反 may fell the attacker first": () => [
    arena([{ hp: 50, skills: [{ area: "cell", statuses: ["rage"] }] }, { sources: traits("counter") }, {}]),
    STRIKE,
  ],
  "a flyer whom the storm may bring down": () => [
    arena([{ skills: [{ range: 2, keywords: ["knockback"] }] }, { at: "A1@1", hp: 480, exf: 50 }], { field: "storm" }),
    STRIKE,
  ],
  "スプラッシュ, whose fumbles leave the next 回避 as it was": () => [
    arena([{ fumble: 50, skills: [{ byHand: ["スプラッシュ8"] }] }, { evasion: 80 }], LATER),
    STRIKE,
  ],
  "スプラッシュ with 連, 必中 and a 反動 that may fell the attacker": () => [
    arena(
      [
        {
          hp: 60,
          exf: 50,
          critical: 30,
          skills: [{ keywords: ["chain"], recoil: 80, byHand: ["スプラッシュ2", "必中"] }],
        },
        { hp: 400, evasion: 60, critical: 20 },
      ],
      LATER,
    ),
    STRIKE,
  ],
  "復讐 that 吸収 from the first target weakens for the second": () => [
    overTwo({}, { byHand: ["復讐40", "HP吸収100"] }).adjust(0, { field: "hp", value: 200 }),
    STRIKE,
  ],
  "a passive that 棘 from the first target wakes for the second": () => [
    overTwo({ sources: passive("HP100%未満の時、物攻+300") }, {}, { sources: traits("thorns") }),
    STRIKE,
  ],
  "吸収 from either target that lets the attacker outlast 反動": () => [
    overTwo({}, { recoil: 250, byHand: ["スプラッシュ2", "HP吸収100"] }).adjust(0, { field: "hp", value: 100 }),
    STRIKE,
  ],
  "Mアタック that ends a defender's passive between strikes": () => [
    arena(
      [
        { skills: [{ byHand: ["スプラッシュ3", "Mアタック60"] }] },
        { sources: passive("AP50%以上の時、回避+50、防技+60") },
      ],
      LATER,
    ),
    STRIKE,
  ],
  "移 out of the air, and into range": () => [
    arena(
      [
        { at: "A0@1", sources: traits("flight"), skills: [{ byHand: ["移"] }] },
        { at: "A1", evasion: 50 },
      ],
      {
        ...LATER,
        altitude: { min: 0, max: 2 },
      },
    ),
    { ...STRIKE, move: at("A1") },
  ],
  "the objective and a guardian, with 00 as 0": () => [
    arena(
      [
        { side: "破壊者", at: "C1", skills: [{ range: 3, area: "burst" }] },
        { side: "守護者", at: "B0" },
      ],
      { field: "defense", doubleZero: 0 },
    ),
    { ...STRIKE, aim: at("C0") },
  ],
};

test.each(Object.keys(SITUATIONS))("agrees with sampling of the referee: %s", (name) => {
  const [match, command] = SITUATIONS[name]();
  const { state } = match.begin();
  const odds = attackOdds(state, command);
  expect(odds.samples).toBeUndefined();
  expect(expectPlayOutsToAgree(odds, state, command, SAMPLES, seededRandom(name))).toBeGreaterThan(0);
});

test("equals a count over all million dice of a plain attack", () => {
  const counts = [0, 0, 0, 0, 0];
  for (let swing = 1; swing <= 100; swing++) {
    for (let dodge = 1; dodge <= 100; dodge++) {
      const hit = dodge < 100 && (swing === 100 || swing + 30 > dodge + 20);
      for (let die = 1; die <= 100; die++) {
        const total = swing + 30 - dodge - 20 + die;
        counts[hit ? 1 + [100, 130, 160].filter((from) => total >= from).length : 0]++;
      }
    }
  }
  const { state } = arena([{ accuracy: 30 }, { evasion: 20, hp: 400 }]).begin();
  const [odds] = attackOdds(state, { type: "attack", aim: 1 }).targets;
  expect(odds.damage).toEqual(
    counts.map((count, step) => ({ amount: step * 100, chance: expect.closeTo(count / 1e6, 12) })),
  );
  // A critical, on 100, passes even a check against EXF 0.
  expect(odds.knockout).toBeCloseTo((counts[4] / 1e6) * 0.99, 12);
  expect(odds.meanDamage).toBeCloseTo(counts.reduce((sum, count, step) => sum + count * step * 100, 0) / 1e6, 9);
});

const chainOverCover = (keywords) =>
  arena([
    { side: "b", hp: 700, evasion: 30, defense: 30, exf: 10 },
    { side: "b", hp: 500, evasion: 20, defense: 20 },
    { side: "a", accuracy: 20, critical: 60, skills: [{ area: "cell", keywords, statuses: ["bleed", "staggered"] }] },
  ])
    .play({ type: "cover", target: 1 })
    .end()
    .end()
    .begin();

test("samples a 連 over a かばう, which has too many futures to count", () => {
  const { state } = chainOverCover(["chain"]);
  const odds = attackOdds(state, STRIKE);
  expect([odds.samples, odds.tolerance]).toEqual([22_500, 0.01]);
  expect(odds.targets[1].knockout).toBeCloseTo(0.05, 1.7);
  expectPlayOutsToAgree(odds, state, STRIKE, SAMPLES, seededRandom(1));
  expect(caveatsOf(odds, [], "en")).toEqual([expect.stringMatching(/22,500 play-outs.*±1\.0 points/)]);
});

test("counts a 連 that seldom repeats, and bounds what it leaves out", () => {
  const skills = [{ keywords: ["chain", "hex"], statuses: ["poison"] }];
  const { state } = arena([
    { critical: 5, physical: 37, skills },
    { hp: 99_999, resistance: 50 },
  ]).begin();
  const { tolerance, samples } = attackOdds(state, STRIKE);
  expect([tolerance > 0, tolerance < 0.001, samples]).toEqual([true, true, undefined]);
});

test("the quick odds are the whole of a small attack, and the first strike of a large one", () => {
  const duel = (skill) =>
    arena([
      { critical: 60, skills: [skill] },
      { resistance: 50, defense: 30 },
    ]).begin().state;
  const statuses = ["bleed", "staggered"];
  const single = attackOdds(duel({ statuses }), STRIKE);
  expect(quickOdds(duel({ statuses }), STRIKE)).toEqual({ odds: single, whole: true });
  expect(quickOdds(duel({ statuses, keywords: ["chain"] }), STRIKE)).toEqual({ odds: single, whole: false });
  // One strike with every BS has 2 ** 39 futures.
  expect(quickOdds(duel({ statuses: STATUSES }), STRIKE)).toEqual({
    odds: { targets: [], tolerance: 0 },
    whole: false,
  });
});

test("names the effects by hand of the skill, of buffs and of everyone concerned, and of nobody else", () => {
  const { state } = arena([
    { skills: [{ byHand: ["影縫い"] }, { range: "self", keywords: ["self-buff", "sub"], byHand: ["分身"] }] },
    { sources: [...passive("見切り"), { kind: "non-combat", byHand: ["料理"] }] },
    { sources: passive("傍観") },
  ]).use(0, 1);
  const odds = attackOdds(state, STRIKE);
  const leftOut = leftOutOf(state, { fighter: 0, command: STRIKE, ...odds }, "ja");
  expect(caveatsOf(odds, leftOut, "ja")).toEqual([
    "手動で反映する効果は含みません：fighter 0の「影縫い、分身」、fighter 1の「見切り」",
  ]);
  expect(caveatsOf(odds, [], "ja")).toEqual([]);
});

test("a word is left out only while the match does not know it", () => {
  const leftOut = (settings) => {
    const fighters = [{ skills: [{ byHand: ["必中"] }] }, { sources: passive("HP50%以下の時、回避+10") }];
    const { state } = arena(fighters, settings).begin();
    return leftOutOf(state, { fighter: 0, command: STRIKE, ...attackOdds(state, STRIKE) }, "ja");
  };
  expect(leftOut({}).map(({ effects }) => effects)).toEqual([["必中"], ["HP50%以下の時、回避+10"]]);
  expect(leftOut(LATER)).toEqual([]);
});

test("has no targets for an illegal attack, an empty cell or the start of a charge", () => {
  const { state } = arena([{ skills: [{ charge: 1 }, { area: "cell" }] }, { at: "J9" }]).begin();
  for (const command of [{ type: "attack", aim: 1 }, STRIKE, { ...STRIKE, skill: 1, aim: at("A0") }]) {
    expect(attackOdds(state, command)).toEqual({ targets: [], tolerance: 0 });
  }
});

test("Mアタック and 吸収 have their means, for each target of an area", () => {
  const { state } = overTwo({}, { byHand: ["Mアタック80", "HP吸収50"] }, { ap: 30, evasion: 50 }).begin();
  const [first, second] = attackOdds(state, STRIKE).targets;
  expect(first.meanApDamage).toBeCloseTo(30 * first.hit, 7);
  expect(second.meanApDamage).toBeCloseTo(80 * second.hit, 7);
  for (const { meanHpDrain, meanApDrain, meanDamage } of [first, second]) {
    expect([meanHpDrain, meanApDrain]).toEqual([expect.closeTo(meanDamage / 2, 7), 0]);
  }
});
