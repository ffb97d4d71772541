import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { Phrase } from "../../src/rules/phrase.ts";
import { accept, type Result } from "../../src/rules/result.ts";
import {
  choice,
  count,
  defaultsOf,
  limit,
  NOTES,
  type SettingValues,
  shapeOf,
  switchedCount,
  text,
  toggle,
} from "../../src/rules/setting.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import type { Problem } from "../../src/text/problem.ts";
import { readSetting } from "../../src/text/script/setting.ts";
import { settingKeywords } from "../../src/text/settings/keywords.ts";
import { withSettingLine } from "../../src/text/settings/read.ts";
import { describeSettings, writeSettingLines } from "../../src/text/settings/write.ts";

/** One setting of each kind. */
const TABLE = {
  damage: count({ name: ["威力", "Damage"], min: 1, max: 9, default: 1 }),
  doubled: count({ name: ["倍打", "Doubled"], sharesLine: true, min: 1, max: 9, default: 2 }),
  revivals: limit({ name: ["復活回数", "Revivals"], min: 0, max: 9 }),
  rounds: limit({ name: ["回戦", "Rounds"], min: 1, max: 9 }),
  rest: switchedCount({
    name: ["休憩時間", "Rest length"],
    switch: { name: ["休憩", "Rest"], label: ["休憩あり", "Rest"] },
    min: 1,
    max: 9,
    default: 3,
  }),
  guard: toggle({ name: ["防御", "Guard"], default: true }),
  tie: choice({
    name: ["同値", "Ties"],
    options: [
      { value: "defender", name: ["防御側", "defender"] },
      { value: "attacker", name: ["攻撃側", "attacker"] },
    ],
    summaryPlace: 1,
    summary: (tie) => (tie === "defender" ? ["同値は防ぐ", "Ties miss"] : ["同値は当たる", "Ties hit"]),
  }),
  place: text({ name: ["場所", "Place"], maxLength: 5 }),
  notes: NOTES,
};
type Values = SettingValues<typeof TABLE>;

const read = (lines: readonly string[]) =>
  lines.reduce<Result<Partial<Values>, Problem>>((draft, line) => {
    const text = Phrase.of(line);
    const setting = readSetting(text, settingKeywords(TABLE));
    if (!setting) throw new Error(`Not a setting: ${line}`);
    return draft.ok ? withSettingLine(TABLE, draft.value, { ...setting, text }) : draft;
  }, accept({}));

test("whatever the schema allows is written and read back, in both languages", () => {
  const digit = fc.integer({ min: 1, max: 9 });
  const values = fc.record(
    {
      damage: digit,
      doubled: digit,
      revivals: fc.option(fc.nat(9)),
      rounds: fc.option(digit),
      rest: fc.option(digit),
      guard: fc.boolean(),
      tie: fc.constantFrom("defender", "attacker"),
      place: fc.constantFrom("", "闘技場"),
      notes: fc.array(fc.constantFrom("場外は負け", "No kicks"), { maxLength: 3 }),
    },
    { requiredKeys: [] },
  );
  const schema = z.strictObject(shapeOf(TABLE));
  fc.assert(
    fc.property(values, fc.constantFrom(...LANGUAGES), (given, language) => {
      const settings = schema.parse(given);
      const draft = read(writeSettingLines(TABLE, settings, language));
      expect(draft.ok && schema.parse(draft.value)).toEqual(settings);
    }),
  );
});

test("defaults take no lines, and a summary has its own wording and order", () => {
  const defaults = defaultsOf(TABLE);
  expect(writeSettingLines(TABLE, defaults, "ja")).toEqual([]);
  const changed = { ...defaults, doubled: 4, rest: null, guard: false };
  expect(writeSettingLines(TABLE, changed, "en")).toEqual(["Damage: 1, 4", "Rest: off", "Guard: off"]);
  expect(describeSettings(TABLE, changed, "ja")).toEqual(["同値は防ぐ", "威力：1、4", "休憩：なし", "防御：なし"]);
});

test("なし is no uses of a rule, and no limit where 0 is not allowed", () => {
  expect(read(["復活回数: なし", "回戦: なし"])).toEqual(accept({ revivals: 0, rounds: null }));
});

test.each([
  [["威力: 10"], "bad-number", "1〜9"],
  [["威力: 1、2、3"], "bad-number", "1、2、3"],
  [["防御: たぶん"], "bad-switch", "あり"],
  [["同値: 両方"], "bad-choice", "防御側、攻撃側"],
  [["場所: とても長い名前"], "bad-note", "5文字"],
  [["休憩: なし", "休憩時間: 2"], "repeated-setting", "休憩時間"],
])("%j is refused with its cause", (lines, code, words) => {
  expect(read(lines)).toMatchObject({ refusal: { code, message: { ja: expect.stringContaining(words) } } });
});
