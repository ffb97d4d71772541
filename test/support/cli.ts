import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const MAIN = resolve("dist/cli/main.js");

/** Runs the built CLI, in Japanese unless `env` says otherwise. */
export function mogisen(args, { input = "", cwd = ".", env = {}, timeout = 0 } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    timeout,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "", LANG: "ja_JP.UTF-8", MOGISEN_LANG: undefined, ...env },
  });
  return { status, stdout, stderr };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mogisen-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
