import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { cursorOf } from "../../../src/room/wire.ts";
import { addressOf, withStore } from "../../../src/server/store/store.ts";
import { scratchFolder } from "../../support/cli.ts";
import { playOn, startedRoom, testPlace, testServer, until, watch } from "../../support/rooms.ts";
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

test("mogisen backup writes a file that a server opens, and never overwrites one", async () => {
  const live = await testServer();
  const [host] = await startedRoom(live.url);
  await live.close();
  const folder = scratchFolder();
  const backUp = () => mogisen("backup", join(folder, "mogisen.db"), ...placeFlags(live));
  expect((await backUp()).code).toBe(0);
  expect(await backUp()).toMatchObject({ code: 1, stderr: expect.stringContaining("already exists") });
  const { url } = await testServer({ dataDir: folder, databaseUrl: "" });
  expect((await host.via(url).get("")).phase).toBe("playing");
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
