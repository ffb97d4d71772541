import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { Table } from "../support/table.ts";

const { CHARACTERS, describeRefusal, duel, findBot, finish, legalChoices, play, readMatch, seededRandom } = library;
const { simulate, startMatch, tactics } = library;

const matchOf = (script) => unwrap(readMatch(script)).match;
const DUEL_SCRIPT = "ルール: 決闘\n対戦者: A、B\nHP: 4\nA 先攻判定 [7,2]\nB 先攻判定 [3,0]\nA RP やあ\n";
const choosing = matchOf(DUEL_SCRIPT);
const dueling = matchOf(`${DUEL_SCRIPT}A 能力 POW\nB 能力 SPD`);
const rolling = unwrap(play(dueling, { type: "command", fighter: 0, command: { type: "attack" } }));
const acting = matchOf(
  "ルール: 実戦形式\n省略した出目: 50\nキャラ: A\nHP300 AP50 物攻200 反応9 機動力2\nスキル: 薙ぎ 物近列：AP5\nキャラ: B\nHP300\nA 配置 A0\nB 配置 A1\nA 開始",
);
const sheet = CHARACTERS[0].sheet.ja;
const fighters = [{ name: "A", hp: 4 }, { name: "B" }];
const cell = { row: 0, column: 1, altitude: 0 };
const budget = { positions: 100_000 };

const command = (command) => ({ type: "command", fighter: 0, command });
const adjust = (adjustment) => ({ type: "adjust", adjustment: { fighter: 0, ...adjustment }, reason: "" });

const batch = (...changes) => ({ type: "adjustments", adjustments: changes.map((each) => ({ fighter: 0, ...each })) });

const thrownBy = (call) => {
  try {
    call();
  } catch (error) {
    return error;
  }
};

describe("play", () => {
  test.each([
    ["a misspelt command", dueling, command({ type: "atack" }), "command.type"],
    ["an ability in lower case", choosing, command({ type: "ability", ability: "pow" }), "command.ability"],
    ["no command", dueling, { type: "command", fighter: 0 }, "command"],
    ["a misspelt move", dueling, { type: "atack" }, "type"],
    ["HP -5", dueling, adjust({ field: "hp", value: -5 }), "adjustment.value"],
    ['HP "many"', dueling, adjust({ field: "hp", value: "many" }), "adjustment.value"],
    ["HP -5 in tactics", acting, adjust({ field: "hp", value: -5 }), "adjustment.value"],
    ['a change by "many"', dueling, batch({ field: "hp", by: "many" }), "adjustments.0.by"],
    ["a change to what is no number", dueling, batch({ field: "ability", by: 1 }), "adjustments.0.field"],
    ["an empty batch", dueling, batch(), "adjustments"],
    ["a cell as text", acting, command({ type: "move", cell: "A1" }), "command.cell"],
  ])("refuses %s, and says where", (_, match, move, place) => {
    const { refusal } = play(match, move);
    expect(refusal).toMatchObject({ code: "bad-argument", argument: "move" });
    for (const language of ["ja", "en"]) expect(describeRefusal(match, refusal, language)).toContain(`move.${place}`);
  });

  test.each([
    ["no-such-fighter", adjust({ fighter: 5, field: "hp", value: 1 })],
    ["hp-above-maximum", adjust({ field: "hp", value: 5000 })],
    ["bad-rewind", { type: "rewind", to: -1 }],
  ])("keeps the referee's own %s", (code, move) => expect(play(dueling, move).refusal.code).toBe(code));

  test("takes a copy of a match, a request as a roll, and an adjustment without a reason", () => {
    const rolled = unwrap(play({ ...rolling }, { ...library.pendingRequests(rolling)[0], dice: [1, 2] }));
    const { record } = unwrap(play(rolled, { ...adjust({ field: "hp", value: 1 }), reason: undefined }));
    expect(matchOf(JSON.stringify(record)).state.fighters[0].hp).toBe(1);
  });
});

test.each([
  ["random", () => library.rollPending(rolling, Math.random)],
  ["match", () => library.summarize(startMatch(duel, { fighters }))],
  ["match", () => library.writeScript(JSON.parse(JSON.stringify(dueling)))],
  ["match", () => library.reviewDuel(acting)],
  ["state", () => library.analyzeDuel(dueling)],
  ["state", () => library.analyzeDuel(acting.state)],
  ["state", () => library.analyzeDuel({ ...dueling.state, fighters: [{ hp: "many" }] })],
  ["state", () => findBot(duel).decide(rolling.state, seededRandom(1))],
  ["draft", () => legalChoices(acting, { type: "attack", skill: 7 })],
  ["language", () => library.writeReport(dueling, "jp")],
  ["experiment", () => simulate(duel, { settings: { fighters: [] } })],
  ["command", () => finish(simulate(duel, { settings: { fighters }, bots: [{ decide: () => ({ type: "atack" }) }] }))],
])("a function with no Result throws a TypeError that names its bad %s (%#)", (argument, call) => {
  const error = thrownBy(call);
  expect(error).toBeInstanceOf(TypeError);
  expect(error.cause).toMatchObject({ code: "bad-argument", argument });
});

test.each([
  [duel, fighters],
  [library.opposed, fighters],
  [tactics, ["A", "B"].map((name) => ({ name, stats: { hp: 100, physical: 200, mobility: 9 } }))],
])("simulate fills in the defaults as startMatch does (%#)", (rules, fighters) => {
  const { settings } = unwrap(startMatch(rules, { fighters })).state;
  const report = finish(simulate(rules, { settings: { fighters }, matches: 10 }));
  expect(report).toEqual(finish(simulate(rules, { settings, bots: [findBot(rules)], seed: "", matches: 10 })));
  expect(report.draws.count + report.unfinished.count).toBeLessThan(5);
});

const brawling = matchOf(
  "ルール: 攻防\n対戦者: A、B、C\n先攻順: A、B、C\n特殊: 防御 90~100 = 反撃1\nA RP やあ\nB RP おう",
);
const bothMatches = (...rest) => [dueling, acting, brawling].map((match) => [match, ...rest]);
const room = Table.started().play(4);

/** Sound calls of each function, to spoil. */
const CALLS = {
  analyzeDuel: [[dueling.state, budget]],
  attackOdds: [[acting.state, { type: "attack", skill: 0, aim: cell, modifiers: { accuracy: 5 } }]],
  describeRefusal: [
    [rolling, play(rolling, { type: "roll", fighter: 0, kind: "attack", dice: [77] }).refusal, "en"],
    [acting, play(acting, command({ type: "move", cell: { ...cell, row: 4 } })).refusal, "ja"],
  ],
  findBot: [
    [duel, "bold"],
    [library.opposed, "whim"],
  ],
  finish: [[[1].values()]],
  isMatchOf: [[duel, acting]],
  legalChoices: [
    [dueling],
    [acting, { type: "attack", skill: 0, aim: cell, cells: [] }],
    [acting, { type: "mark", target: 1 }],
  ],
  pendingRequests: bothMatches(),
  play: [
    [choosing, command({ type: "ability", ability: "POW" })],
    [dueling, command({ type: "attack", code: "突き" })],
    [rolling, { type: "roll", fighter: 0, kind: "attack", dice: [6, 4] }],
    [acting, command({ type: "attack", skill: 0, aim: 1, cells: [] })],
    [acting, command({ type: "move", cell })],
    [brawling, command({ type: "attack", target: 2, code: "突き" })],
    [acting, adjust({ field: "cell", value: cell })],
    [acting, adjust({ field: "modifier", stat: "hp", amount: 5, turns: 1 })],
    [dueling, { type: "roleplay", fighter: 0, text: "おう", replaces: 2 }],
    ...bothMatches(adjust({ field: "hp", value: 1 })),
    ...bothMatches(batch({ field: "hp", by: -1 }, { field: "hp", value: 2 })),
    ...bothMatches({ type: "concede", fighter: 1 }),
    ...bothMatches({ type: "rewind", to: 1 }),
  ],
  playLines: bothMatches("A 降参"),
  readMatch: [[DUEL_SCRIPT]],
  readSheets: [[library.writeSheet(sheet)]],
  reviewDuel: [[dueling, budget]],
  roleplayOf: bothMatches(),
  rollPending: [[rolling, seededRandom(1)]],
  seededRandom: [["seed"]],
  simulate: [[duel, { settings: { fighters }, bots: [findBot(duel)], seed: "1", matches: 2, maxTurns: 9, budget }]],
  startMatch: [
    [duel, { fighters, turnCap: 3 }],
    [tactics, acting.state.settings],
    [library.opposed, brawling.state.settings],
  ],
  summarize: bothMatches(),
  verifyRoom: [[room.exported, [{ commitment: room.room.dice.commitment }]]],
  writeCcfolia: [[sheet, "en"]],
  writePost: bothMatches({ language: "en", from: 1, poster: 1, short: true, board: true }),
  writeReport: bothMatches("en"),
  writeScript: bothMatches("en"),
  writeSheet: [[sheet, "en"]],
  writeThreads: bothMatches("en", { startsAt: "21:00" }),
};

const GIVE_RESULTS = ["play", "playLines", "readMatch", "readSheets", "startMatch", "verifyRoom"];

const junk = fc.oneof(
  fc.constantFrom(undefined, null, -1, 1.5, 7, 99, 1e9, Number.NaN, "", "many", "constructor", true, 1n, Symbol.match),
  fc.constantFrom([], {}, [null], Math.abs, duel, tactics, dueling, acting, dueling.state, acting.state, acting.record),
  fc.anything({ maxDepth: 1 }),
);

/** A rule set or a state is recognized, not checked in depth, so it is only ever replaced whole. */
const hasParts = (value) => value instanceof Object && !("settingsSchema" in value || "outcome" in value);

/** `value` with `bad` in place of the part that `path` picks. */
function spoil(value, [pick, ...path], bad) {
  const keys = hasParts(value) ? Object.keys(value) : [];
  if (pick === undefined || keys.length === 0) return bad;
  const key = keys[pick % keys.length];
  const part = spoil(value[key], "record" in value ? [] : path, bad);
  return Array.isArray(value) ? value.with(key, part) : { ...value, [key]: part };
}

const functions = Object.entries(library).filter(([, value]) => typeof value === "function");

test.each(functions)("%s answers junk with a value or a refusal, and never breaks on it", (name, call) => {
  function answer(args) {
    const value = call(...args);
    // A few slices show whether a Work can run.
    for (let slice = 0; slice < 20 && value?.throw && !value.next().done; slice++);
    return value;
  }
  for (const args of CALLS[name]) expect(answer(args)?.refusal).toBeUndefined();

  let refused = 0;
  const path = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.constantFrom(...CALLS[name]), path, junk, (args, path, bad) => {
    let value;
    const error = thrownBy(() => {
      value = answer(spoil(args, path, bad));
    });
    if (error && (GIVE_RESULTS.includes(name) || error.cause?.code !== "bad-argument")) throw error;
    if (error || value?.ok === false) refused++;
    // Whatever is accepted can be stored, and opens again.
    if (name === "play" && value.ok) matchOf(JSON.stringify(value.value.record));
  });
  fc.assert(property, { numRuns: 120 * CALLS[name].length });
  expect(refused).toBeGreaterThan(20);
});
