import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";

const PRINTED_BY_THE_RELEASE = `bad-settings 1
not-awaited true
1 hp 1
9 1
1 hp 8
9 8
false 0 10
unreadable true duel
1 B 9,8
true true
[Mock battle] A vs B [Rolls]
0.455 1 8
attacker 19,bold 25 5
1500,1500
1900,1900
1 0.804
3.0
not-an-export duel tactics number
`;

test("a program written against the first release still type-checks, and prints the same", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/mogisen"), "junction");
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  copyFileSync(join(import.meta.dirname, "released-program.ts"), join(cwd, "program.ts"));

  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), [...flags, "program.ts"], {
    cwd,
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  expect(execFileSync(process.execPath, ["program.js"], { cwd, encoding: "utf8" })).toBe(PRINTED_BY_THE_RELEASE);
});
