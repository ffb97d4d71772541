import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { readMatch } from "../../src/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { unpackLink } from "../../src/text/link.ts";
import { playLines } from "../../src/text/script/read.ts";
import { summarize } from "../../src/text/summary.ts";

// These files were written by the page of the first release. They are never regenerated: a new format adds a folder.
const stored = (file) => readFileSync(`test/fixtures/companion-1/${file}`, "utf8");

describe.each([
  ["duel", "アオイ 攻撃 [5,6]", [28, 25], [{ hp: 23 }, { hp: 19 }]],
  ["tactics", "ウミ 抵抗 [1]\nソラ 終了\nウミ 開始", [1000, 450], [{ ap: 160 }, { hp: 400, statuses: ["毒"] }]],
])("a stored %s match opens whole and plays on", (rules, lines, hp, afterwards) => {
  test.each([
    ["script", () => readMatch(stored(`${rules}.txt`))],
    ["JSON", () => readMatch(stored(`${rules}.json`))],
    ["link", () => unpackLink(RULE_SETS, stored(`${rules}.link`).replace("#/link/", ""))],
  ])("from its %s", (_, open) => {
    const { match } = unwrap(open());
    expect(summarize(match).fighters.map((fighter) => fighter.hp)).toEqual(hp);
    expect(summarize(unwrap(playLines(match, lines))).fighters).toMatchObject(afterwards);
  });
});
