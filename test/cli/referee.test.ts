import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mogisen } from "../support/cli.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const EXAMPLE = "examples/duel.txt";

test("a file is refereed turn by turn, with its working", () => {
  const { status, stdout } = mogisen(["referee", EXAMPLE]);
  expect(status).toBe(0);
  expect(stdout).toContain("── 第2ターン（先攻：レン） ──\nレンの攻撃 SPD [9,5] → 5ダメージ（命中 赤9 ≧ 5、威力 青5）");
  expect(stdout).toContain("決着：アオイの勝利");
});

test.each([
  [["--lang", "en"], {}],
  [[], { LANG: "en_US.UTF-8" }],
  [[], { MOGISEN_LANG: "en" }],
])("English, by %j %j", (flags, env) => {
  expect(mogisen(["referee", EXAMPLE, ...flags], { env }).stdout).toContain("Victory for アオイ");
});

test("standard input takes a script or an exported record, and --json says how the match stands", () => {
  const script = readFileSync(EXAMPLE, "utf8");
  for (const input of [script, JSON.stringify(matchOf(script).record)]) {
    expect(JSON.parse(mogisen(["referee", "--json"], { input }).stdout)).toEqual({
      rules: "duel",
      turn: 5,
      finished: true,
      winners: ["アオイ"],
      next: null,
      fighters: [
        { name: "アオイ", hp: 5, ability: "WIZ", place: 1 },
        { name: "レン", hp: 0, ability: "SPD", place: 2 },
      ],
      notices: [],
    });
  }
});

test("a bad line gets its number and cause, exit 1 and no stack trace", () => {
  const input = `${duelOpening()}\nB 攻撃 [1,2]`;
  const message = "今はその順番ではありません。待っているのはAの行動です。";
  expect(mogisen(["referee"], { input })).toEqual({ status: 1, stdout: "", stderr: `8行目: ${message}\n` });
  const { status, stdout } = mogisen(["referee", "-", "--json"], { input });
  expect([status, JSON.parse(stdout)]).toEqual([1, { error: { line: 8, code: "not-awaited", message } }]);
});

test.each([
  ["no-such-file", ["nowhere.txt"], ""],
  ["unreadable-file", ["examples"], ""],
  ["not-utf-8", [], Buffer.from([0x83, 0x8b, 0x81, 0x5b, 0x83, 0x8b])],
  ["damaged-record", [], '{"format": 1, "rul'],
  ["text-too-long", [], "\n".repeat(2_000_001)],
])("%s", (code, args, input) => {
  const { status, stdout } = mogisen(["referee", "--json", ...args], { input });
  expect([status, JSON.parse(stdout).error.code]).toEqual([1, code]);
});
