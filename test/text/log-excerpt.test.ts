import { expect, test } from "vitest";
import { excerptOfLog } from "../../src/text/log-excerpt.ts";
import { duelOpening, matchOf } from "../support/script.ts";

function excerptAfterOpening(actions) {
  const match = matchOf(duelOpening() + actions);
  const entries = [...match.record.entries.keys()].slice(matchOf(duelOpening()).record.entries.length);
  return excerptOfLog(match, entries, "ja").map(({ text }) => text);
}

test("role-play, and a declaration that still waits for its die, are both told", () => {
  expect(excerptAfterOpening("A RP いざ\nA 攻撃")).toEqual(["AのRP：いざ", "A 攻撃"]);
});

test("a declaration with its die is told once, and the next turn's heading is left off", () => {
  const lines = excerptAfterOpening("A 攻撃 [5,6]\nB 攻撃 [4,4]");
  expect(lines.filter((line) => line.includes("攻撃"))).toHaveLength(2);
  expect(lines.join()).not.toContain("第2ターン");
});
