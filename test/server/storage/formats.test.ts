import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { ROOM_FORMAT } from "../../../src/room/entries.ts";
import { restoreFrom } from "../../../src/server/store/transfers.ts";
import {
  createRoom,
  newcomer,
  playOn,
  startedRoom,
  TWO_V_TWO,
  testPlace,
  testServer,
  Visitor,
} from "../../support/rooms.ts";

// Each released format keeps a folder here, which never changes. MOGISEN_NEW_FIXTURE=1 writes the present format's.
const FIXTURES = join(import.meta.dirname, "../../fixtures/rooms");
const PRESENT = join(FIXTURES, `format-${ROOM_FORMAT}`);

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

async function finishedDuel(url) {
  const players = await startedRoom(url, { stage: "夕暮れの河原" });
  const agree = async (proposal) =>
    players[1].act({ type: "answer", offer: await players[0].offer(proposal), agree: true });
  const { moves } = await playOn(players, 2);
  await players[0].act({ type: "set-look", seat: 0, look: { colour: "#2255aa" } });
  const post = await players[0].act({ type: "post", thread: "roleplay", text: "いざ。" });
  await players[0].act({ type: "correct", post, text: "　いざ、尋常に。" });
  await newcomer(players[0]).act({ type: "post", thread: "spectators", name: "観客", text: "がんばれ" });
  await playOn(players);
  await agree({ type: "rewind", to: moves });
  await agree({ type: "adjust", adjustments: [{ fighter: 1, field: "hp", value: 5 }], reason: "手負い" });
  await playOn(players);
  return players;
}

async function unfinished(url, options, steps) {
  const players = await startedRoom(url, options);
  await playOn(players, steps);
  return players;
}

test.runIf(process.env.MOGISEN_NEW_FIXTURE)("writes the present format's fixture", async () => {
  const server = await testServer();
  const rooms = {
    duel: await finishedDuel(server.url),
    "typed-duel": await unfinished(server.url, { dice: "typed" }, 7),
    tactics: await unfinished(server.url, { rules: "tactics", settings: { ...TWO_V_TWO, turnCap: 3 } }, 14),
    invited: [await createRoom(server.url)],
  };
  mkdirSync(PRESENT, { recursive: true });
  const seats = {};
  for (const [name, players] of Object.entries(rooms)) {
    writeFileSync(join(PRESENT, `${name}.json`), (await players[0].send("GET", "/export")).text, { flag: "wx" });
    const { room, invites } = await players[0].get("/me");
    seats[name] = { room, tokens: players.map(({ token }) => token), invites: invites.map(({ token }) => token) };
  }
  writeFileSync(join(PRESENT, "seats.json"), JSON.stringify(seats, null, 2));
  await server.close();
  copyFileSync(join(server.dataDir, "mogisen.db"), join(PRESENT, "mogisen.db"));
});

test("the present format has a fixture", () => {
  expect(existsSync(PRESENT)).toBe(true);
});

describe.each(readdirSync(FIXTURES))("%s", (format) => {
  const folder = join(FIXTURES, format);
  const rooms = Object.entries(readJson(join(folder, "seats.json")));
  const exportOf = (name) => readJson(join(folder, `${name}.json`));

  test("exports verify", () => {
    for (const [name] of rooms) expect(verifyRoom(exportOf(name)), name).toMatchObject({ ok: true });
  });

  test("a store opens whole, and its tokens and invites play its matches to the end", async () => {
    const place = await testPlace();
    if (place.databaseUrl) await restoreFrom(join(folder, "mogisen.db"), place, 0);
    else copyFileSync(join(folder, "mogisen.db"), join(place.dataDir, "mogisen.db"));
    const { url } = await testServer(place);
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
