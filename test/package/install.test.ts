import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";

// The variables of the npm that runs this test would point a nested npm back at the checkout.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|VITEST)/.test(name),
);
const env = { ...Object.fromEntries(inherited), npm_config_prefer_offline: "true", npm_config_audit: "false" };

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** The working tree's files as a repository of their own, with nothing installed or built. */
async function freshClone() {
  const folder = scratchFolder();
  const files = (await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  await run(folder, "git", "init", "-q");
  await run(folder, "git", "add", ".");
  await run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Copy");
  return folder;
}

/** Points the clone's dependencies at this checkout's, so that `npm ci` has links to make rather than 25,000 files. */
async function linkDependencies(clone) {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  for (const listed of [manifest.dependencies, manifest.devDependencies]) {
    for (const name of Object.keys(listed)) listed[name] = `file:${resolve("node_modules", name)}`;
  }
  writeFileSync(join(clone, "package.json"), JSON.stringify(manifest));
  rmSync(join(clone, "package-lock.json"));
  await run(clone, "npm", "install", "--package-lock-only", "--ignore-scripts");
}

async function expectToServe(cwd, command, ...args) {
  const server = spawn(command, args, {
    cwd,
    env: { ...env, PORT: "0" },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const exited = once(server, "exit");
  const stop = async () => {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, "SIGTERM");
    await exited;
  };
  onTestFinished(stop);
  let complaints = "";
  server.stderr.on("data", (chunk) => {
    complaints += chunk;
  });
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/.exec(line)?.[0];
    if (url) break;
  }
  expect(url, complaints).toBeDefined();
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], url));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  expect((await fetch(`${url}/api/server`)).status).toBe(200);
  await stop();
}

const PROGRAM = `import { duel, legalChoices, rollPending, seededRandom, startMatch, summarize } from "mogisen";

const started = startMatch(duel, { fighters: [{ name: "A", hp: 9 }, { name: "B" }] });
if (started.ok) {
  const match = rollPending(started.value, seededRandom(1));
  const abilities: (string | undefined)[] = legalChoices(match).map(({ command }) => command?.ability);
  console.log(abilities.join(), summarize(match).fighters[0]?.hp);
}
// @ts-expect-error: the types are real, so this is an error
startMatch(duel, { fighters: 2 });
`;

async function expectToWorkInstalled(app, source) {
  // The dependencies of an earlier install may stay, but nothing of the package itself.
  for (const earlier of ["node_modules/mogisen", "node_modules/.bin/mogisen", "package-lock.json"]) {
    rmSync(join(app, earlier), { recursive: true, force: true });
  }
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  await run(app, "npm", "install", source);
  const bin = join(app, "node_modules/.bin/mogisen");

  for (const [rules, example] of [
    ["duel", "duel.txt"],
    ["tactics", "tactics/standard.txt"],
  ]) {
    const summary = JSON.parse(await run(app, bin, "referee", `node_modules/mogisen/examples/${example}`, "--json"));
    expect(summary).toMatchObject({ rules, finished: true });
  }

  writeFileSync(join(app, "program.ts"), PROGRAM);
  await run(
    app,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "program.ts",
  );
  expect(await run(app, process.execPath, "program.js")).toBe("POW,SPD,WIZ 9\n");

  await expectToServe(app, bin, "serve");
}

// One test, since each step would otherwise have to install and build what the one before it leaves behind.
test("a fresh clone starts, and installs from its tarball and from its git URL as a working package", async () => {
  const clone = await freshClone();
  await linkDependencies(clone);
  await expectToServe(clone, "npm", "start");
  await run(clone, "git", "checkout", ".");

  await run(clone, "npm", "pack", "--ignore-scripts");
  const tarball = readdirSync(clone).find((file) => file.endsWith(".tgz"));
  const app = scratchFolder();
  await expectToWorkInstalled(app, join(clone, tarball));
  // From git, npm installs the real lockfile and runs `prepare`, all from nothing.
  await expectToWorkInstalled(app, `git+${pathToFileURL(clone)}`);
});
