import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { cursorOf } from "../../../src/room/wire.ts";
import { addressOf, withStore } from "../../../src/server/store/store.ts";
import { backUpTo } from "../../../src/server/store/transfers.ts";
import { scratchFolder } from "../../support/cli.ts";
import {
  playOn,
  randomHex,
  serverWithStore,
  startedRoom,
  testPlace,
  testServer,
  until,
  watch,
} from "../../support/rooms.ts";
import { mogisen, placeFlags } from "../../support/server-process.ts";

const HOUR = 3_600_000;
const backupsIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => name.endsWith(".db"))
        .sort()
    : [];
const causesOf = ({ threads }) =>
  threads.referee.flatMap(({ fact }) => (fact?.type === "committed" ? [fact.cause] : []));

test("a scheduled backup is restored: play goes on under a new commitment, and clients ahead of it start over", async () => {
  const backupDir = scratchFolder();
  let time = Date.now();
  const live = await testServer({ backupDir, backupHours: 1 / 3600, backupsKept: 2, now: () => time });
  const nextBackup = async () => {
    const last = backupsIn(backupDir).at(-1);
    time += HOUR;
    return until(() => backupsIn(backupDir).at(-1) !== last && backupsIn(backupDir).at(-1));
  };
  await until(() => backupsIn(backupDir).length === 1);
  const players = await startedRoom(live.url);
  await nextBackup();
  const saved = await playOn(players, 4);
  const backup = join(backupDir, await nextBackup());
  await until(() => backupsIn(backupDir).length === 2);
  const lost = await playOn(players, 1);
  const { pushKey } = await (await fetch(`${live.url}/api/server`)).json();
  await live.close();

  const place = await testPlace();
  const untouched = readFileSync(backup);
  expect(await mogisen("restore", backup, ...placeFlags(place))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Copied 1 room"),
  });
  expect(readFileSync(backup).equals(untouched)).toBe(true);
  const { url } = await testServer({ ...place, now: () => time + HOUR });
  const resumed = players.map((player) => player.via(url));
  await resumed[0].act({ type: "post", thread: "roleplay", text: "続きから" });
  const ahead = watch(resumed[0], { after: cursorOf(lost) });
  const behind = watch(resumed[0], { after: cursorOf(saved) });
  await until(() => ahead.closed && behind.events.length > 0);
  expect([ahead.events, behind.events]).toEqual([["reset"], ["ready"]]);
  expect(behind.entries[0].facts.map(({ type }) => type)).toEqual(["revealed", "committed"]);

  const room = await playOn(resumed);
  expect(causesOf(room)).toEqual(["created", "restored"]);
  expect(verifyRoom(await resumed[0].get("/export"), [{ commitment: saved.dice.commitment }]).value.unchecked).toBe(0);
  expect((await (await fetch(`${url}/api/server`)).json()).pushKey).toBe(pushKey);
});

test.each(["running", "stopped"])(
  "with the server %s, mogisen backup writes a file that a server opens, and never overwrites one",
  async (state) => {
    // Longer than the path of a socket may be.
    const live = await testServer({ dataDir: join(scratchFolder(), "対戦".repeat(20), randomHex()) });
    const [host] = await startedRoom(live.url);
    await host.act({ type: "post", thread: "roleplay", text: `改行\n\u2028${"𠮷".repeat(1900)}` });
    const exported = await host.get("/export");
    if (state === "stopped") await live.close();
    const folder = scratchFolder();
    const file = join(folder, "mogisen.db");
    expect((await mogisen("backup", file, ...placeFlags(live))).code).toBe(0);
    await expect(backUpTo(file, live)).rejects.toMatchObject({ code: "EEXIST" });
    const { url } = await testServer({ dataDir: folder, databaseUrl: "" });
    expect((await host.via(url).get("/export")).entries.slice(0, exported.entries.length)).toEqual(exported.entries);
  },
);

test("a SQLite server keeps its folder to itself, and takes orders only with the key in its private file", async () => {
  const { dataDir, close } = await testServer({ databaseUrl: "" });
  await expect(testServer({ dataDir, databaseUrl: "" })).rejects.toMatchObject({ fault: "in-use" });
  const note = join(dataDir, "mogisen.db.control");
  expect(statSync(note).mode & 0o077).toBe(0);
  writeFileSync(note, JSON.stringify({ ...JSON.parse(readFileSync(note, "utf8")), key: "another" }));
  await expect(backUpTo(join(dataDir, "saved.db"), { dataDir })).rejects.toMatchObject({ fault: "in-use" });
  await close();
  expect(readdirSync(dataDir)).toEqual(["mogisen.db"]);
});

test("a backup through a server that stops halfway fails, and leaves no file", async () => {
  const { server, store } = await serverWithStore({ databaseUrl: "" });
  await startedRoom(server.url);
  vi.spyOn(store, "page").mockImplementation(() => server.close().then(() => []));
  const folder = scratchFolder();
  const backedUp = backUpTo(join(folder, "saved.db"), { dataDir: server.dataDir });
  await expect(backedUp).rejects.toMatchObject({ fault: expect.stringMatching(/unavailable|in-use/) });
  expect(readdirSync(folder)).toEqual([]);
});

test("restore --in-place renews the dice of a store that was put back by other means", async () => {
  const first = await testServer();
  const [host] = await startedRoom(first.url);
  await first.close();
  expect((await mogisen("restore", "--in-place", ...placeFlags(first))).code).toBe(0);
  const resumed = host.via((await testServer({ dataDir: first.dataDir })).url);
  await expect.poll(async () => causesOf(await resumed.view()), { timeout: 30_000 }).toEqual(["created", "restored"]);
});

test("restore keeps the SQLite store that it replaces, and refuses while a server runs or for another kind of file", async () => {
  const backup = join(scratchFolder(), "empty.db");
  await withStore({ file: backup }, {}, async () => {});
  const live = await testServer({ databaseUrl: "" });
  const [host] = await startedRoom(live.url);
  const restore = (file) => mogisen("restore", file, "--data", live.dataDir);
  expect(await restore(backup)).toMatchObject({ code: 1, stderr: expect.stringContaining("Stop it first") });
  await live.close();
  const notes = join(scratchFolder(), "notes.txt");
  writeFileSync(notes, "not a database, though long enough to have a header. ".repeat(20));
  expect(await restore(notes)).toMatchObject({ code: 1, stderr: expect.stringContaining("no Mogisen store") });

  const [, file] = /kept as (.*)\./.exec((await restore(backup)).stdout);
  const rowsIn = (address) => withStore(address, {}, (store) => store.page(host.room, 0));
  expect(await rowsIn({ file })).toHaveLength(4);
  expect(await rowsIn(addressOf({ dataDir: live.dataDir }))).toEqual([]);
});
