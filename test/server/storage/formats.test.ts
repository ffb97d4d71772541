import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { ROOM_FORMAT } from "../../../src/room/entries.ts";
import { serverFrom } from "../../support/released.ts";
import { newcomer, playOn, Visitor } from "../../support/rooms.ts";

// Each released format keeps a folder here, which never changes: a store, its rooms' exports, and their seats.
const FIXTURES = join(import.meta.dirname, "../../fixtures/rooms");
const PRESENT = join(FIXTURES, `format-${ROOM_FORMAT}`);

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

test("the present format has a fixture", () => {
  expect(existsSync(PRESENT)).toBe(true);
});

describe.each(readdirSync(FIXTURES))("%s", (format) => {
  const folder = join(FIXTURES, format);
  const rooms = Object.entries(readJson(join(folder, "seats.json")));
  const exportOf = (name) => readJson(join(folder, `${name}.json`));

  test("exports verify", () => {
    expect(rooms.length).toBeGreaterThan(0);
    for (const [name] of rooms) expect(verifyRoom(exportOf(name)), name).toMatchObject({ ok: true });
  });

  test("a store opens whole, and its tokens and invites play its matches to the end", async () => {
    const { url } = await serverFrom(join(folder, "mogisen.db"));
    for (const [name, { room, tokens, invites }] of rooms) {
      const players = tokens.map((token) => new Visitor(url, room, token));
      const { entries } = exportOf(name);
      expect((await players[0].get("/export")).entries.slice(0, entries.length)).toEqual(entries);
      for (const invite of invites) {
        players.push(newcomer(players[0]));
        await players.at(-1).attemptJoin(invite);
        for (const player of players) await player.accept();
      }
      await playOn(players);
      expect(verifyRoom(await players[0].get("/export")), name).toMatchObject({ ok: true, value: { unchecked: 0 } });
    }
  });
});
