import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { serve } from "../../src/cli/commands/serve.ts";
import { commitmentTo, committedRoll, EMPTY_MIX, mixIn } from "../../src/dice/commitment.ts";
import { RED_AND_BLUE } from "../../src/games/duel/engine/roll.ts";
import { actRequestSchema } from "../../src/room/actions.ts";
import { CLIENT_LIMITS } from "../../src/server/options.ts";
import { scratchFolder } from "../support/cli.ts";
import { startedRoom, testServer } from "../support/rooms.ts";
import { mogisen, serverProcess } from "../support/server-process.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
const blocks = (name, language) =>
  [...page(name).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, text]) => text);

/** The arguments of each `mogisen` line of a page, with its placeholders filled in. */
const commandsOf = (name, filled) =>
  blocks(name, "sh")
    .flatMap((block) => block.match(/(?<=^mogisen ).*/gm) ?? [])
    .map((line) => line.split(" ").map((word) => filled[word] ?? word));

test("the API page's program plays a duel, which the dice page's commands verify", async () => {
  const folder = scratchFolder();
  const [program, file] = [join(folder, "duel.mjs"), join(folder, "room.json")];
  writeFileSync(program, blocks("api", "javascript")[0]);
  const { stdout } = await promisify(execFile)(process.execPath, [program, (await testServer()).url]);
  writeFileSync(file, stdout);
  const [HASH, HEX] = [/"hash":"(\w+)"/, /"value":"(\w{32})"/].map((field) => field.exec(stdout)[1]);
  const results = await Promise.all(
    commandsOf("dice", { "room.json": file, HASH, HEX }).map((args) => mogisen(...args)),
  );
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
});

test("the API page has every action and route, and a true refusal", async () => {
  const { url } = await testServer();
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes).toContain("POST /api/rooms");
  const actions = actRequestSchema.shape.action.options.map(({ shape }) => shape.type.value);
  const names = [...routes.filter((route) => route.includes("/api/")), ...actions];
  expect(names.filter((name) => !page("api").includes(`\`${name}\``))).toEqual([]);
  const [host] = await startedRoom(url);
  expect((await host.attempt({ type: "concede", seat: 1 })).body).toEqual(JSON.parse(blocks("api", "json")[0]));
});

test("the dice page's worked roll is the server's", () => {
  const [, secret, value] = /secret=(\w+)\nvalue=(\w+)/.exec(page("dice"));
  const dice = committedRoll(secret, mixIn(EMPTY_MIX, value), 0, RED_AND_BLUE);
  expect(blocks("dice", "text")).toEqual([`${commitmentTo(secret)}\n${dice}\n`]);
});

test("the docs have every setting and each client's limits", () => {
  expect(serve.options.length).toBeGreaterThan(0);
  for (const { long, envVar, defaultValue = "" } of serve.options) {
    expect(page("hosting")).toContain(`| \`${long}\` | \`${envVar}\` | ${defaultValue}`);
  }
  const stated = page("limits")
    .split("For each client")[1]
    .split("\n\n")[0]
    .match(/(?<=\| )[\d,]+/g);
  expect(stated).toEqual(Object.values(CLIENT_LIMITS).map((limit) => limit.toLocaleString("en")));
});

test("the docs' commands serve, back up and restore", async () => {
  const dataDir = scratchFolder();
  const filled = { "/var/lib/mogisen": dataDir, "saved.db": join(scratchFolder(), "saved.db") };
  const [[, ...flags]] = commandsOf("hosting", filled);
  const [backup, restore] = ["backup", "restore"].map((name) =>
    commandsOf("storage", filled).find(([command]) => command === name),
  );
  const server = await serverProcess({ dataDir }, ...flags);
  await startedRoom(server.url);
  await server.stop("SIGINT");
  for (const args of [backup, restore]) expect((await mogisen(...args)).stdout).toContain("Copied 1 room");
});
