import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const MAIN = resolve("dist/cli/main.js");

// Node reads extra certificates at each start, and no test needs them.
const ENV = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  LC_ALL: "",
  LANG: "ja_JP.UTF-8",
  MOGISEN_LANG: undefined,
};

/** Runs the built CLI, in Japanese unless `env` says otherwise. */
export function mogisen(args, { input = "", cwd = ".", env = {}, timeout = 0 } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    timeout,
    encoding: "utf8",
    env: { ...ENV, ...env },
  });
  return { status, stdout, stderr };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mogisen-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
