import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { roomIdIn } from "../../../src/cli/room-id.ts";
import { seededRandom } from "../../../src/dice/random.ts";
import { deleteRoom } from "../../../src/server/rooms/delete-room.ts";
import { addressOf, withStore } from "../../../src/server/store/store.ts";
import { deleteRoomIn } from "../../../src/server/store/transfers.ts";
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

const PRIVATE = /words-to-forget|アオイ/;

/** Every byte of a SQLite store's folder, or every row of a PostgreSQL store. */
async function contentsOf(place) {
  const rows = ({ db }) => db.selectFrom("entries").selectAll().execute();
  if (place.databaseUrl) return JSON.stringify(await withStore(addressOf(place), {}, rows));
  return readdirSync(place.dataDir)
    .map((name) => readFileSync(join(place.dataDir, name), "utf8"))
    .join();
}

const holds = async (place, text) => text.test(await contentsOf(place));

async function roomWithText(url) {
  const players = await startedRoom(url);
  await players[0].act({ type: "post", thread: "roleplay", text: "words-to-forget" });
  return players;
}

test("a room deleted by agreement leaves none of its text, and the deleting answer can be sent again", async () => {
  const server = await testServer();
  const players = await roomWithText(server.url);
  const stream = watch(players[0]);
  const offer = await players[0].offer({ type: "delete" });
  await until(() => stream.entries.length > offer);
  expect(await holds(server, PRIVATE)).toBe(true);
  const [answer, id] = [{ type: "answer", offer, agree: true }, randomHex()];
  const number = await players[1].act(answer, { id });
  expect(await holds(server, PRIVATE)).toBe(false);
  await until(() => stream.entries.at(-1).facts.at(-1).type === "deleted");

  async function expectGone(url) {
    const [host, guest] = players.map((player) => player.via(url));
    for (const path of ["", "/me", "/export", "/stream"]) expect((await host.send("GET", path)).status).toBe(410);
    expect(await guest.act(answer, { id })).toBe(number);
    const others = [
      guest.attempt(answer),
      host.attempt(answer, { id }),
      guest.attempt({ ...answer, agree: false }, { id }),
    ];
    for (const { code } of await Promise.all(others)) expect(code).toBe("room-deleted");
  }
  await expectGone(server.url);
  await server.close();
  await expectGone((await testServer({ dataDir: server.dataDir })).url);
});

test("an erasure that a crash cut short is finished at the next start", async () => {
  const { server, store } = await serverWithStore();
  const [host] = await roomWithText(server.url);
  vi.spyOn(store, "finishErasures").mockRejectedValue(new Error("crash"));
  await expect(deleteRoom(store, host.room, 0)).rejects.toThrow("crash");
  // The files as a crash would leave them, journal and all.
  const crashed = { dataDir: scratchFolder(), databaseUrl: server.databaseUrl };
  cpSync(server.dataDir, crashed.dataDir, { recursive: true });
  await server.close();
  expect(await holds(crashed, PRIVATE)).toBe(true);

  const { url } = await testServer(crashed);
  expect((await host.via(url).send("GET", "")).code).toBe("room-deleted");
  await until(async () => !(await holds(crashed, PRIVATE)));
});

test("rooms that share pages of the file are each erased without a trace, and the rest stay whole", async () => {
  const place = await testPlace();
  const random = seededRandom("pages");
  const rooms = Array.from({ length: 8 }, (_, index) => `room${index}`);
  const rows = Array.from({ length: 4800 }, (_, index) => {
    const [room, number] = [rooms[index % 8], index >> 3];
    const body = `<${room}>`.repeat(1 + random(random(20) === 0 ? 1500 : 100));
    return { room, number, at: 1, size: body.length, checksum: 0, wake_at: random(5) ? null : 1, hidden: "", body };
  });
  await withStore(addressOf(place), {}, async (store) => {
    await store.appendAll(rows);
    for (const room of rooms) await store.clearDue(room, 1);
    for (const room of rooms.slice(1)) {
      await deleteRoom(store, room, 2);
      expect(await holds(place, new RegExp(`<${room}>`)), room).toBe(false);
    }
    const kept = [];
    for await (const page of store.pages(rooms[0])) kept.push(...page.map(({ body }) => body));
    expect(kept).toEqual(rows.filter(({ room }) => room === rooms[0]).map(({ body }) => body));
  });
});

test("mogisen delete-room takes a link while the server runs, and open pages learn of it", async () => {
  const server = await testServer();
  const [host] = await roomWithText(server.url);
  const stream = watch(host);
  await until(() => stream.events.includes("ready"));
  const link = `「${server.url}/#/room/${host.room}/key/${host.token}」`;
  expect(await mogisen("delete-room", link, ...placeFlags(server))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Deleted the room"),
  });
  await until(() => stream.entries.at(-1).facts.at(-1).type === "deleted" || stream.events.includes("reset"));
  expect((await host.send("GET", "")).code).toBe("room-deleted");
  expect((await host.attempt({ type: "concede", seat: 0 })).code).toBe("room-deleted");
  expect(await holds(server, PRIVATE)).toBe(false);
  expect(await deleteRoomIn(server, host.room, 0)).toBe("already-deleted");
  expect(await mogisen("delete-room", `-V${"x".repeat(20)}`, ...placeFlags(server))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no such room"),
  });
});

test("with the server stopped the host can delete a room, even a damaged one, and the others play on", async () => {
  const first = await testServer();
  const [[host], others] = [await roomWithText(first.url), await startedRoom(first.url)];
  await first.close();
  await withStore(addressOf(first), {}, ({ db }) =>
    db.updateTable("entries").set({ checksum: 1 }).where("room", "=", host.room).execute(),
  );
  expect(await deleteRoomIn(first, host.room, 0)).toBe("deleted");
  expect(await holds(first, /words-to-forget/)).toBe(false);
  const { url } = await testServer({ dataDir: first.dataDir });
  expect((await host.via(url).send("GET", "")).code).toBe("room-deleted");
  expect(
    (
      await playOn(
        others.map((player) => player.via(url)),
        2,
      )
    ).moves,
  ).toBeGreaterThan(0);
});

const ID = "-bC_0123456789abcdefg-";

test.each([
  [` ${ID}\n`, ID],
  [`「${ID}」`, ID],
  [ID.replace("0123", "０１２３\u200b"), ID],
  [`見てください https://example.com/mogisen/#/room/${ID}。`, ID],
  [`<https://example.com/#/room/${ID}/invite/${"i".repeat(22)}>`, ID],
  [`https://example.com/%23%2Froom%2F${ID}`, ID],
  [`https://example.com/api/rooms/${ID}/export`, ID],
  [ID.slice(1), undefined],
  [`https://example.com/#/room/${ID}x`, undefined],
  [`/room/${ID} /room/${"x".repeat(22)}`, undefined],
])("%j names the room %s", (pasted, id) => {
  expect(roomIdIn(pasted)).toBe(id);
});
