import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { sheetSchema } from "../../src/games/tactics/engine/sheet/sheet.ts";
import { MAX_HEADER_LINES } from "../../src/games/tactics/text/notation/sections.ts";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { writeReading } from "../../src/games/tactics/text/sheet/report.ts";
import { MAX_ENTRIES } from "../../src/match/record.ts";
import { writeReport } from "../../src/text/report.ts";
import { MAX_LINES } from "../../src/text/script/lines.ts";
import { readScript } from "../../src/text/script/read.ts";

const example = (path) => readFileSync(new URL(`../../examples/${path}`, import.meta.url), "utf8");
const examplesIn = (folder) =>
  readdirSync(new URL(`../../examples/${folder}`, import.meta.url)).map((file) => example(`${folder}/${file}`));

const PIECES = [
  ...'\n\t :：、,/【】[]「」()#\\-ー+@■┃━{}"0\u0000\ud800\u2028\u200bﾞ㍿İ',
  ...[
    "99999999999999999999",
    "1,000",
    "HP",
    "AP30",
    "物近単",
    "物R999域",
    "溜0",
    "キャラ:",
    "スキル:",
    "装備:",
    "手動:",
    "効果:",
  ],
  ...[
    "陣営:",
    "壁: A0|A1",
    "広さ: 1x1",
    "高度:",
    "戦場:",
    "特記:",
    "数値変更:",
    "Z99@-99",
    "裁定",
    "降参",
    "__proto__",
  ],
];

const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(8), fc.constantFrom("", ...PIECES));

/** A sample with a few spans replaced. */
const damaged = (samples) =>
  fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((text, [place, cut, piece]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, sample),
  );

const soup = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 })), {
  size: "medium",
});

/** How many texts were read, and how many refused, in the test that is running. */
let counts;
beforeEach(() => {
  counts = { read: 0, refused: 0 };
});
const count = ({ ok }) => counts[ok ? "read" : "refused"]++;
const expectBothOutcomes = () => expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(5);

function expectResultOrRefusal(script) {
  const read = readScript(RULE_SETS, script);
  count(read);
  if (read.ok) return void expect(writeReport(read.value.match)).not.toBe("");
  expect(read.refusal.line).toBeGreaterThan(0);
  expect(read.refusal.line).toBeLessThanOrEqual(script.split(/\r\n|[\n\r\u2028\u2029]/).length);
  expect(Object.values(read.refusal.message)).toEqual([expect.stringMatching(/./), expect.stringMatching(/./)]);
}

it("a damaged script gives a match, or a refusal with its line", () => {
  const openings = examplesIn("tactics").map((script) => script.slice(0, script.indexOf("# 第2ターン")));
  fc.assert(fc.property(damaged([example("duel.txt"), ...openings]), expectResultOrRefusal), { numRuns: 200 });
  expectBothOutcomes();
});

it("so does a damaged field", () => {
  const drawn = example("tactics/custom.txt").match(/ルール.*?(?=キャラ)/s)[0];
  const listed = "ルール: 実戦形式\n戦場: 沼\n広さ: 3x4\n高度: -1~2\n壁: A0|A1、B1|C1\n効果: 落下、茂み\n";
  const fields = fc.oneof(
    damaged([drawn, listed]),
    soup.map((parts) => `ルール: 実戦形式\n${parts.join("")}`),
  );
  const property = fc.property(fields, (field) => expectResultOrRefusal(`${field}\nキャラ: 甲\nHP1\nキャラ: 乙\nHP1`));
  fc.assert(property, { numRuns: 500 });
  expectBothOutcomes();
});

it("a damaged sheet gives a valid sheet, or says what is wrong", () => {
  const property = fc.property(
    fc.oneof(
      damaged(examplesIn("sheets")),
      soup.map((parts) => parts.join("")),
    ),
    (text) => {
      const read = readSheets(text);
      count(read);
      if (!read.ok) return void expect(read.refusal.message.ja).not.toBe("");
      for (const reading of read.value) {
        expect(reading.sheet ? sheetSchema.parse(reading.sheet) : reading.problems[0]).toEqual(
          reading.sheet ?? expect.objectContaining({ code: expect.any(String) }),
        );
        expect(writeReading(reading, "en")).not.toBe("");
      }
    },
  );
  fc.assert(property, { numRuns: 600 });
  expectBothOutcomes();
});

it("a script past a limit is refused where it passes it", () => {
  const opening = "ルール: 実戦形式\n省略した出目: 50\nキャラ: a\nHP1 反応1\nキャラ: b\nHP1\n";
  expect(readScript(RULE_SETS, "\n".repeat(MAX_LINES)).refusal).toMatchObject({
    code: "too-many-lines",
    line: MAX_LINES + 1,
  });
  expect(readScript(RULE_SETS, opening + "HP1\n".repeat(MAX_HEADER_LINES)).refusal.code).toBe("too-many-lines");
  const { refusal } = readScript(
    RULE_SETS,
    `${opening}a 配置 A0\nb 配置 A0\n${"a 終了\nb 終了\n".repeat(MAX_ENTRIES / 8 + 1)}`,
  );
  const { record, states } = refusal.match;
  expect([refusal.code, states.length]).toEqual(["match-too-long", record.entries.length + 1]);
  expect(MAX_ENTRIES - record.entries.length).toBeOneOf([0, 1, 2, 3, 4]);
});
