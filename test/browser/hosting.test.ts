import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { button, useBrowser } from "../support/browser.ts";
import { caddyBefore, http2To } from "../support/caddy.ts";
import { scratchFolder } from "../support/cli.ts";
import { duelOf, shown, sitDown } from "../support/room-pages.ts";
import { nextAction, playOn, randomHex, startedRoom, testServer, until } from "../support/rooms.ts";
import { serverProcess } from "../support/server-process.ts";
import { openSocket } from "../support/socket.ts";
import { startStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();

test("the unit's server plays a room through the Caddyfile, over HTTP/2 and a WebSocket", async () => {
  const dataDir = scratchFolder();
  const [flags] = /(?<=^ExecStart=.* serve ).*/m.exec(readFileSync("deploy/mogisen.service", "utf8"));
  const server = await serverProcess({ dataDir }, ...flags.replace("/var/lib/mogisen", dataDir).split(" "));
  const caddy = await caddyBefore(server);
  const { session, fetch } = await http2To(caddy);
  expect(session.alpnProtocol).toBe("h2");
  const direct = vi.spyOn(globalThis, "fetch").mockImplementation(fetch);
  onTestFinished(() => direct.mockRestore());
  expect(await (await fetch(`${caddy.url}/api/server`)).json()).toMatchObject({ sendsPush: true });

  const players = await startedRoom(caddy.url, duelOf(6));
  const [{ room }] = players;
  let streamed = "";
  const stream = session.request({ ":path": `/api/rooms/${room}/stream` }).setEncoding("utf8");
  stream.on("error", () => {});
  stream.on("data", (chunk) => {
    streamed += chunk;
  });
  const socket = await openSocket(caddy.url, caddy.tls);
  const { ticket } = await socket.ask({ type: "follow", room });
  const page = await sitDown(await newPage({ ignoreHTTPSErrors: true }), players[0]);
  expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].nextHopProtocol)).toBe("h2");

  const { player, action } = nextAction(await players[0].view());
  const request = { id: randomHex(), action };
  expect((await socket.ask({ type: "act", room, token: players[player].token, request })).status).toBe(200);
  await playOn(players);

  const { entries } = await players[0].get("/export");
  const inStream = () => [...streamed.matchAll(/^id: .*\ndata: (.*)\n/gm)].map(([, entry]) => JSON.parse(entry));
  await until(() => Math.min(inStream().length, socket.entriesOf(ticket).length) >= entries.length);
  expect([inStream(), socket.entriesOf(ticket)]).toEqual([entries, entries]);
  await shown(page, /の勝利|引き分け/);
});

test("a server that sends no notifications offers none, and says why", async () => {
  const [player] = await startedRoom((await testServer()).url);
  const page = await sitDown(await newPage({ fullBrowser: true, permissions: ["notifications"] }), player);
  await button(page, "メニュー").click();
  await shown(page, "このサーバーでは、通知が設定されていません");
  expect(await button(page, "自分の番を通知する").count()).toBe(0);
});

test("the zip, unpacked under a sub-path, starts a duel with nothing missing", async () => {
  const [zip, site] = [join(scratchFolder(), "site.zip"), scratchFolder()];
  execFileSync(process.execPath, ["scripts/zip-static.js", zip]);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), bytes);
  }
  const host = await startStaticHost(site);
  onTestFinished(host.close);
  const page = await newPage();
  const missing = [];
  page.on("response", (response) => response.ok() || missing.push(response.url()));
  await page.goto(`${host.url}#/new/duel`);
  await button(page, "はじめる").click();
  await page.getByRole("region", { name: "戦況" }).waitFor();
  expect(missing).toEqual([]);
});
