import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mogisen } from "../support/cli.ts";

const EXAMPLE = "examples/duel-thread.txt";

test("a thread's script referees to the same match, and its wrong claim is reported", () => {
  const script = mogisen(["thread", EXAMPLE]);
  const { disputes, ...summary } = JSON.parse(mogisen(["thread", EXAMPLE, "--json"]).stdout);
  expect(summary).toEqual(JSON.parse(mogisen(["referee", "--json"], { input: script.stdout }).stdout));
  expect(disputes).toEqual([{ line: 19, name: "レン", claimed: 31, computed: 35 }]);
  expect([script.status, script.stderr]).toEqual([0, expect.stringContaining("19行目: レンの申告はHP31")]);
});

test("a broken rule and a file past the limit are errors", () => {
  const broken = `${readFileSync(EXAMPLE, "utf8")}\nアオイ 2019/3/23\nもう一度！\n【攻撃】\n66`;
  const errors = [broken, "a".repeat(2_000_000)].map((input) => {
    const { status, stdout } = mogisen(["thread", "--json"], { input });
    return { status, ...JSON.parse(stdout).error };
  });
  expect(errors).toMatchObject([
    { status: 1, line: 24, code: "not-awaited" },
    { status: 1, code: "file-too-large" },
  ]);
});
