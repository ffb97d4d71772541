import { describe, expect, test } from "vitest";
import { wall } from "../../../src/games/tactics/engine/board/field.ts";
import { FIELDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { sheetSchema } from "../../../src/games/tactics/engine/sheet/sheet.ts";
import { sheetNotices } from "../../../src/games/tactics/engine/words/notices.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { arena, skill } from "./arena.ts";

const fighters = (...sides) => sides.map((side, index) => ({ name: `F${index}`, side, stats: { hp: 1 } }));
const pair = fighters(null, null);
const issueOf = (setup) => tactics.settingsSchema.safeParse({ fighters: pair, ...setup }).error?.issues[0];

describe("settings", () => {
  test.each([
    [1, "too_small"],
    [2, undefined],
    [12, undefined],
    [13, "too_big"],
  ])("%i fighters: %s", (count, code) => {
    expect(issueOf({ fighters: fighters(...Array(count).fill(null)) })?.code).toBe(code);
  });

  test.each([
    ["two-sides", { fighters: fighters("赤", "赤") }],
    ["distinct-names", { fighters: ["Ａ", "a"].map((name) => ({ name, stats: { hp: 1 } })) }],
    ["objective-sides", { field: "defense" }],
    ["objective-sides", { field: "defense", fighters: fighters("破壊者", "守護者", "赤") }],
    ["wall-between", { field: { rows: 2, columns: 2, walls: [wall("A0", "B1")] } }],
    ["wall-on-field", { field: { rows: 2, columns: 2, walls: [wall("A1", "A2")] } }],
  ])("are refused with %s", (message, setup) => expect(issueOf(setup).message).toBe(message));

  test("a field is at most 26 by 10, and includes altitude 0", () => {
    expect(issueOf({ field: { rows: 26, columns: 10 } })).toBeUndefined();
    expect(issueOf({ field: { rows: 27, columns: 10 } })).toBeDefined();
    expect(issueOf({ field: { rows: 26, columns: 11 } })).toBeDefined();
    expect(issueOf({ altitude: { min: 1, max: 4 } })).toBeDefined();
  });

  test("a fighter with no side is their own", () => {
    expect(tactics.sides({ fighters: fighters(null, "赤", null, "青", "赤") })).toEqual([0, 1, 2, 3, 1]);
  });

  test("checked settings pass again unchanged", () => {
    const settings = tactics.settingsSchema.parse({ fighters: pair, field: FIELDS.indoor });
    expect(tactics.settingsSchema.parse(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
  });

  test("a screenshot link is a web address", () => {
    const accepts = (screenshot) => sheetSchema.safeParse({ name: "A", stats: { hp: 1 }, screenshot }).success;
    expect(["https://example.com/a.png", "javascript:alert(1)"].map(accepts)).toEqual([true, false]);
  });
});

describe("the profile", () => {
  const under = (overrides, sheets = [{}, {}]) => arena(sheets, { profile: { overrides } });

  test("an override is kept within its limits", () => {
    expect(issueOf({ profile: { overrides: { "exa.step": 0 } } }).path).toEqual(["profile", "overrides", "exa.step"]);
    expect(issueOf({ profile: { overrides: { nonsense: 1 } } })).toBeDefined();
  });

  test("overrides reach grades, statuses and stances", () => {
    expect(under({ "hard.from": 110, "hard.damage": 175 }).attack(1).hp[1]).toBe(650);
    expect(under({ "poison.hp": 7 }).afflict(0, "poison").begin().hp[0]).toBe(993);
    expect(under({ "focus-attack.accuracy": 9 }).play({ type: "focus-attack" }).stat(0, "accuracy")).toBe(69);
  });

  test.each([
    [[], 45],
    [["versatile"], 60],
    [["healing"], 60],
  ])("命中 by range and distance, with keywords %j", (keywords, accuracy) => {
    const match = under({ "range.3.1": -15, "range.3.3": -99 }, [{ skills: [{ range: 3, keywords }] }, { at: "A1" }]);
    expect(match.strike(1).roll("accuracy").stat.total).toBe(accuracy);
  });

  test("抵抗 by grade", () => {
    const match = under({ "hard.resistance": -25 }, [{ skills: [{ statuses: ["poison"] }] }, { resistance: 30 }]);
    expect(match.strike(1, { grade: 70 }).roll("resistance").stat.total).toBe(5);
  });
});

describe("a sheet's notices", () => {
  const sheet = (data) => sheetSchema.parse({ name: "A", stats: { hp: 1 }, ...data });

  test("血戦場 asks about equipment unless the sheet says", () => {
    expect(sheetNotices(sheet({}), FIELDS.blood)).toEqual([{ type: "equipment-unstated" }]);
    expect(sheetNotices(sheet({}), FIELDS.standard)).toEqual([]);
    expect(sheetNotices(sheet({ unequipped: true }), FIELDS.blood)).toEqual([]);
    expect(sheetNotices(sheet({ sources: [{ kind: "equipment" }] }), FIELDS.blood)).toEqual([]);
  });

  test("on a 種族 line, what has no number is role-play only", () => {
    const traits = [{ id: "thorns" }, { id: "flight" }, { id: "recharge", amount: 5 }];
    expect(sheetNotices(sheet({ sources: [{ kind: "racial", traits, byHand: ["夜目", "摩耗１０"] }] }))).toEqual([
      { type: "source-by-hand", source: 0, effects: ["摩耗１０"] },
      { type: "role-play-only", source: 0, traits: [{ id: "thorns" }], effects: ["夜目"] },
    ]);
  });

  test("an effect that means nothing on its skill is flagged, never dropped", () => {
    const skills = [
      skill({ name: "a", modifiers: { physical: 5, mystic: 6, evasion: -7 } }),
      skill({ name: "b", restoreHp: 10, statuses: ["poison"], keywords: ["knockback"] }),
      skill({ name: "c", keywords: ["buff"], modifiers: { evasion: 5 }, traits: [{ id: "thorns" }] }),
    ];
    expect(sheetNotices(sheet({ skills }))).toMatchObject([
      { skill: 0, stray: { modifiers: { mystic: 6, evasion: -7 } } },
      { skill: 1, stray: { statuses: ["poison"], keywords: ["knockback"] } },
    ]);
  });
});
