import { expect, test } from "vitest";
import { rollDice, seededRandom } from "../../../../src/dice/random.ts";
import { attackOdds } from "../../../../src/games/tactics/analysis/odds.ts";
import { GRADES } from "../../../../src/games/tactics/engine/model/events.ts";
import { isStanding } from "../../../../src/games/tactics/engine/model/roster.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { arena, at, traits } from "../arena.ts";

const SAMPLES = 4000;
const STRIKE = { type: "attack", aim: 1, skill: 0 };

/** Has the referee play the attack out with real dice. */
function playOut(from, command, random) {
  let { state, events } = unwrap(tactics.command(from, from.slot.fighter, command));
  while (state.attack) {
    const [request] = tactics.requests(state);
    const next =
      request.type === "roll"
        ? tactics.roll(state, request, rollDice(request.shape, random))
        : unwrap(tactics.command(state, request.fighter, tactics.choices(state)[0].command));
    state = next.state;
    events = events.concat(next.events);
  }
  return { state, events };
}

function tollOf(unit, { state, events }) {
  const of = (type, key) => events.filter((event) => event.type === type && event[key] === unit);
  return {
    grade: GRADES.findLast((grade) => of("grade-rolled", "defender").some((event) => event.grade === grade)),
    damage: of("damaged", "unit").reduce((sum, { amount }) => sum + amount, 0),
    statuses: of("status-inflicted", "fighter").map(({ status }) => status),
    down: !isStanding(state, unit),
  };
}

const covered = (area, coverer) =>
  arena([
    { side: "b", hp: 420, defense: 40, exf: 30, ...coverer },
    { side: "b", evasion: 20, hp: 300 },
    { side: "a", critical: 10, skills: [{ area, statuses: ["darkness"], keywords: ["hex"] }] },
  ])
    .play({ type: "cover", target: 1 })
    .end()
    .end();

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
      { hp: 900, exf: 30, resistance: 40, sources: traits("thorns") },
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
  const random = seededRandom(name);
  const samples = Array.from({ length: SAMPLES }, () => playOut(state, command, random));
  const { targets, tolerance } = attackOdds(state, command);
  expect(tolerance).toBeLessThan(0.01);
  const hurt = new Set(samples.flatMap(({ events }) => events.flatMap((event) => event.defender ?? [])));
  expect(hurt.size).toBeGreaterThan(0);
  expect(targets.map(({ unit }) => unit)).toEqual(expect.arrayContaining([...hurt]));

  for (const odds of targets) {
    const tolls = samples.map((sample) => tollOf(odds.unit, sample));
    const expectShare = (chance, holds) => {
      const error = 4.5 * Math.sqrt(Math.abs(chance * (1 - chance)) / SAMPLES) + 2 / SAMPLES + tolerance;
      expect(Math.abs(tolls.filter(holds).length / SAMPLES - chance)).toBeLessThan(error);
    };
    expectShare(odds.hit, (toll) => toll.grade);
    expectShare(odds.knockout, (toll) => toll.down);
    for (const grade of GRADES) expectShare(odds.grades[grade], (toll) => toll.grade === grade);
    for (const { status, chance } of odds.statuses) expectShare(chance, (toll) => toll.statuses.includes(status));
    for (const { amount, chance } of odds.damage) expectShare(chance, (toll) => toll.damage === amount);
    expect(odds.damage.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
  }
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

test("states its tolerance when there are too many futures to follow", () => {
  const skills = [{ keywords: ["chain", "hex"], statuses: ["poison", "darkness", "shaken"] }];
  const { state } = arena([
    { critical: 80, physical: 37, skills },
    { hp: 99_999, resistance: 50 },
  ]).begin();
  const { targets, tolerance } = attackOdds(state, STRIKE);
  expect(tolerance).toBeGreaterThan(0);
  expect(targets[0].damage.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
});

test("has no targets for an illegal attack, an empty cell or the start of a charge", () => {
  const { state } = arena([{ skills: [{ charge: 1 }, { area: "cell" }] }, { at: "J9" }]).begin();
  for (const command of [{ type: "attack", aim: 1 }, STRIKE, { ...STRIKE, skill: 1, aim: at("A0") }]) {
    expect(attackOdds(state, command)).toEqual({ targets: [], tolerance: 0 });
  }
});
