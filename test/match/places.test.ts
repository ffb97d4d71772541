import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { readScript } from "../../src/text/script/read.ts";
import { synopsisOf } from "../../src/text/story/story.ts";
import { summarize } from "../../src/text/summary.ts";

function tactics(sides, ...lines) {
  const sheets = [...sides].map((side, at) => `キャラ: ${"甲乙丙丁"[at]}\n陣営: ${side}\nHP100`);
  return unwrap(readScript(RULE_SETS, ["ルール: 実戦形式", ...sheets, ...lines].join("\n"))).match;
}

test.each([
  ["WXYZ", ["丙 降参", "甲 降参", "丁 降参"], [3, 1, 4, 2]],
  ["XXYZ", ["甲 降参", "丙 降参", "乙 降参"], [2, 2, 4, 1]],
  ["XYZ", ["乙 降参", "引き分け"], [1, 3, 1]],
  ["XYZ", ["乙 降参"], [null, null, null]],
])("tactics sides %s, after %j, are placed %j", (sides, lines, places) => {
  expect(summarize(tactics(sides, ...lines)).fighters.map(({ place }) => place)).toEqual(places);
});

test("places are told only where they say more than who won", () => {
  expect(synopsisOf({ match: tactics("XXYY", "甲 降参", "乙 降参") }).places).toEqual([]);
  expect(synopsisOf({ match: tactics("XYZ", "甲 降参", "丙 降参") }).places).toEqual(["1位 乙", "2位 丙", "3位 甲"]);
});
