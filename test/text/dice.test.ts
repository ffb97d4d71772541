import { describe, expect, test } from "vitest";
import { fold } from "../../src/rules/phrase.ts";
import { isWholeRoll, readDice } from "../../src/text/dice/read-dice.ts";
import { readTypedDice } from "../../src/text/typed-dice.ts";
import { duelOpening, matchOf, refusalOf } from "../support/script.ts";

const SHAPES = {
  pair: { count: 2, min: 0, max: 9 },
  d100: { count: 1, min: 1, max: 100 },
  d00: { count: 1, min: 0, max: 99 },
  "2d6": { count: 2, min: 1, max: 6 },
};
const read = (shape, text) => readDice(fold(text), SHAPES[shape]);

test.each([
  ["pair", "4,5", "4,5"],
  ["pair", "４５", "4,5"],
  ["pair", "10", "1,0"],
  ["pair", "100", "0,0"],
  ["pair", "10,3", "0,3"],
  ["pair", "07,02", "7,2"],
  ["pair", "10,10", "0,0"],
  ["pair", "10 10", "0,0"],
  ["pair", "10 30", "1,0 3,0"],
  ["pair", "7230", "7,2 3,0"],
  ["pair", "[7,2]【3,10】", "7,2 3,0"],
  ["pair", "青：２、赤：７", "7,2"],
  ["pair", "出目 72", "7,2"],
  ["pair", "(2D10) ＞ 16[6,10] ＞ 16", "6,0"],
  ["pair", "2b10 (2B10) ＞ 7,2", "7,2"],
  ["pair", "(2B10>=5) ＞ 7,2 ＞ 成功数1", "7,2"],
  ["pair", "DiceBot : (1D10+1D10) → 7[7]+2[2] → 9", "7,2"],
  ["pair", "(1D100<=50) ＞ 72 ＞ 失敗", "7,2"],
  ["pair", "(1D100) ＞ 5", "0,5"],
  ["pair", "(1D100) ＞ 100", "0,0"],
  ["d100", "72 00,5", "72 100 5"],
  ["d100", "720005", "72 100 5"],
  ["d100", "100", "100"],
  ["d100", "(1D100+20) ＞ 64[64]+20 ＞ 84", "64"],
  ["d100", "(20+1D100>=(10*5)) ＞ 20+64[64] ＞ 84 ＞ 成功", "64"],
  ["d100", "CC<=50 (1D100<=50) ボーナス・ペナルティダイス[0] ＞ 12 ＞ 12 ＞ ハード成功", "12"],
  ["d100", "#1\n(1D100) ＞ 72\n\n#2\n(1D100) ＞ 3", "72 3"],
  ["d00", "00", "0"],
  ["d00", "(1D100) ＞ 100", "0"],
  ["2d6", "63", "6,3"],
  ["2d6", "(2D6) ＞ 9[6,3] ＞ 9", "6,3"],
])("%s: %j is %s", (shape, text, rolls) => expect(read(shape, text).value.join(" ")).toBe(rolls));

test.each([
  ...["4", "11,5", "12,13", "4,5,6", "-1,5", "4.5", "赤4 赤5", "a,b"].map((text) => ["pair", text, "red then blue"]),
  ...["101", "72005", "-5", "赤7 青2"].map((text) => ["d100", text, "1 to 100"]),
  ["pair", "", 'No dice yet. Enter red then blue, each 0 to 9 (or 10 for 0): "72"'],
  ["pair", "5", `A d100's 5 is "05"`],
  ["pair", "(2D10)", "no result"],
  ["pair", "(2D10) ＞ 9", "only the total of 2D10"],
  ["pair", "(2D6) ＞ 9[6,3] ＞ 9", "2D6 is the wrong dice. This roll is 2D10"],
  ["pair", "(3D10) ＞ 9[6,2,1] ＞ 9", "3D10 is the wrong dice"],
  ["pair", "(2B10) ＞ 7", "not a result of 2B10"],
  ["pair", "(2B10) ＞ 7,11", "not a result of 2B10"],
  ["pair", "(1D100) ＞ 172", "not a result of 1D100"],
  ["d100", "(2D10) ＞ 9[7,2] ＞ 9", "This roll is 1D100"],
  ["d100", "(1D100+20) ＞ 84", "only the total"],
  ["d100", "(1D100+1D6) ＞ 64[64]+2[2] ＞ 66", "wrong dice"],
  ["d00", "100", "00 to 99"],
  ["2d6", "60", "2 × 1 to 6"],
])("%s: %j is refused: %s", (shape, text, cause) => {
  const { code, message } = read(shape, text).refusal;
  expect([code, message.en]).toEqual(["bad-dice", expect.stringContaining(cause)]);
});

test("a field's text past the limit is refused, not cut to another number", () => {
  const typed = readTypedDice(matchOf(duelOpening()), `${" ".repeat(990)}(1D100) > 72`);
  expect(typed.refusal.message.en).toContain("1000 characters");
});

test.each([
  ["pair", ["72", "71", "01", "00", "7 2", "7 1 ", "7 10", "10 3", "10 10"], ["7", "10", "10 ", "7 1", "10 1", "1030"]],
  ["d100", ["72", "05", "00", "100", "5 ", "10 "], ["5", "0", "10", "105", "(1d100) > 72"]],
  ["d00", ["10"], ["1"]],
  ["2d6", ["6 1", "11"], ["6"]],
])("%s: the keypad knows a whole roll", (shape, whole, open) => {
  expect([...whole, ...open].filter((keys) => isWholeRoll(keys, SHAPES[shape]))).toEqual(whole);
});

describe("in a script", () => {
  const duel = (line) => `${duelOpening()}${line}`;
  const tactics = (line) => `ルール: 実戦形式\nキャラ: A\nHP100\nキャラ: B\nHP100\n${line}`;

  test.each([
    "A 【攻撃】 64",
    "A【攻撃】【POW】【6,4】",
    "A 【攻撃 POW】 青4 赤6",
    "A 攻撃 6/4",
    "A 攻撃 Cthulhu7th : (1D100<=50) → 64 → 失敗",
    "A 攻撃 2d10 (2D10) ＞ 10[6,4] ＞ 10",
    "A 攻撃\nA DiceBot : (1D100) ＞ 64",
  ])("%j", (line) => expect(matchOf(duel(line)).state).toEqual(matchOf(duel("A 攻撃 [6,4]")).state));

  test.each(["A【反応】30", "A 反応 (1D100+60) ＞ 30[30]+60 ＞ 90"])("%j", (line) => {
    expect(matchOf(tactics(line)).record).toEqual(matchOf(tactics("A 反応 [30]")).record);
  });

  test("a misspelt word before a bot's line is not passed over", () => {
    expect(refusalOf(duel("A 攻撃 WIS (2B10) ＞ 7,2")).code).toBe("unreadable");
    expect(refusalOf(duel("A 攻撃 2b10 WIZ (2B10) ＞ 7,2")).message.en).toContain("2b10 WIZ");
  });

  test("a tag above the settings is still a title", () => {
    expect(matchOf(`【HP】 20\n${duelOpening()}`).state.fighters[0].hp).toBe(35);
  });
});
