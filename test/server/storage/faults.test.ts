import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { addressOf, withStore } from "../../../src/server/store/store.ts";
import { backUpTo } from "../../../src/server/store/transfers.ts";
import {
  nextAction,
  playOn,
  randomHex,
  serverWithStore,
  startedRoom,
  testPlace,
  testServer,
  until,
  watch,
} from "../../support/rooms.ts";

const inStore = (place, work) => withStore(addressOf(place), {}, ({ db }) => work(db));

/** Makes the database itself report that it has no space, and gives the way back. */
async function fillUp({ db, peers }) {
  const run = (text) => sql.raw(text).execute(db);
  if (!peers) {
    await run("pragma max_page_count = 1");
    return () => run("pragma max_page_count = 1000000");
  }
  await run("create function no_space() returns trigger language plpgsql as $$ begin raise disk_full; end $$");
  await run("create trigger no_space before insert on entries execute function no_space()");
  return () => run("drop trigger no_space on entries");
}

test("a full disk refuses the move, tells nobody of it, and service returns with the space", async () => {
  const { server, store } = await serverWithStore();
  const players = await startedRoom(server.url);
  const stream = watch(players[0]);
  const before = await players[0].view();
  const { player, action } = nextAction(before);
  const id = randomHex();
  const send = () => players[player].attempt({ ...action, post: "長".repeat(4000) }, { id });

  const makeSpace = await fillUp(store);
  expect(await send()).toMatchObject({ status: 507, code: "storage-full" });
  expect((await players[0].get("")).length).toBe(before.length);
  await makeSpace();
  expect((await send()).body).toEqual({ number: before.length });

  const room = await playOn(players);
  await until(() => stream.entries.length >= room.length);
  const exported = await players[0].get("/export");
  expect(stream.entries).toEqual(exported.entries);
  expect(verifyRoom(exported).ok).toBe(true);
});

const entry = (db, room, number) => db.updateTable("entries").where("room", "=", room).where("number", "=", number);

test.each([
  ["a changed character", (db, room) => entry(db, room, 0).set({ body: sql`replace(body, '35', '36')` })],
  ["cut-off text", (db, room) => entry(db, room, 2).set({ body: '{"number":2,"at' })],
  ["a missing row", (db, room) => db.deleteFrom("entries").where("room", "=", room).where("number", "=", 1)],
])("%s damages only its own room", async (_, damage) => {
  const first = await testServer();
  const [[victim], others] = [await startedRoom(first.url), await startedRoom(first.url)];
  await first.close();
  await inStore(first, (db) => damage(db, victim.room).execute());

  let log = "";
  const write = (line) => {
    log += line;
  };
  const { url } = await testServer({ dataDir: first.dataDir, log: { write } });
  const stream = watch(victim.via(url));
  expect(await victim.via(url).send("GET", "/export")).toMatchObject({ status: 500, code: "room-damaged" });
  expect((await victim.via(url).attempt({ type: "concede", seat: 0 })).code).toBe("room-damaged");
  await until(() => stream.closed);
  expect(stream.events).toEqual(["reset"]);
  expect(log).toContain(`"room":"${victim.room.slice(0, 6)}"`);
  expect((await playOn(others.map((player) => player.via(url)))).state.outcome).not.toBeNull();
});

test("a ruined page of the SQLite file closes its own room, and the others are still backed up", async () => {
  const first = await testServer({ databaseUrl: "" });
  const [[victim], [other]] = [await startedRoom(first.url), await startedRoom(first.url)];
  // Long enough that its middle has a page to itself.
  await victim.act({ type: "post", thread: "roleplay", text: `${"前".repeat(2000)}MIDDLE${"後".repeat(1990)}` });
  await first.close();
  const file = join(first.dataDir, "mogisen.db");
  const bytes = readFileSync(file);
  const page = bytes.indexOf("MIDDLE") & ~4095;
  writeFileSync(file, bytes.fill(0xff, page, page + 4096));

  const copied = await backUpTo(join(first.dataDir, "saved.db"), { dataDir: first.dataDir });
  expect(copied).toEqual({ rooms: 1, unreadable: [victim.room.slice(0, 6)] });
  const { url } = await testServer({ dataDir: first.dataDir, databaseUrl: "" });
  expect((await victim.via(url).send("GET", "")).code).toBe("room-damaged");
  await other.via(url).act({ type: "concede", seat: 0 });
});

test("a store from a newer version is refused untouched", async () => {
  const place = await testPlace();
  await inStore(place, (db) => db.updateTable("settings").set({ value: "999" }).where("name", "=", "schema").execute());
  const file = join(place.dataDir, "mogisen.db");
  const bytes = () => (existsSync(file) ? readFileSync(file).toString("hex") : null);
  const before = bytes();
  await expect(testServer(place)).rejects.toMatchObject({ fault: "newer" });
  await expect(testServer(place)).rejects.toMatchObject({ fault: "newer" });
  expect(bytes()).toBe(before);
});
