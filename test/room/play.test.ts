import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pickOne, seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/index.ts";
import { extendRoom, openRoom } from "../../src/room/fold.ts";
import { MAX_ROOM_SIZE, MAX_SPECTATOR_POSTS } from "../../src/room/limits.ts";
import { summarize } from "../../src/room/wire.ts";
import { DUEL, nextAction, TWO_V_TWO } from "../support/rooms.ts";
import { HOUR, Table } from "../support/table.ts";

const post = (thread, text = "こんにちは") => ({ type: "post", thread, text });
const rollsOf = ({ room }) => room.threads.referee.flatMap(({ roll }) => roll ?? []);

test("with server dice an attack is one step, with its role-play, and nobody may type dice", () => {
  const table = Table.started().play(2);
  const { player, action } = nextAction(table.room);
  expect(table.attempt(1 - player, action).code).toBe("not-your-seat");
  expect(table.attempt(player, { type: "roll", request: action.request, dice: [1, 1] }).code).toBe("server-dice");
  expect(table.attempt(player, { ...action, command: { type: "fly" }, post: "飛ぶ" }).code).toBe("bad-request");
  const number = table.act(player, { ...action, post: "斬りかかる" });
  expect(table.lastFacts).toEqual(["posted", "moved", "moved"]);
  expect(table.room.threads.roleplay).toMatchObject([{ number, seat: player, text: "斬りかかる" }]);
});

describe("typed-in dice", () => {
  test("are entered by their owners, in either order, and marked", () => {
    const table = Table.started({ dice: "typed" });
    const roll = (player, seat, dice) => table.attempt(player, { type: "roll", request: `0.${seat}`, dice });
    expect(roll(0, 1, [1, 2]).code).toBe("not-your-seat");
    expect(roll(1, 1, [1, 12]).code).toBe("bad-dice");
    expect([roll(1, 1, [1, 2]), roll(0, 0, [3, 4])]).toEqual([undefined, undefined]);
    expect(rollsOf(table)).toEqual(["typed", "typed"]);
    expect(verifyRoom(table.play().exported).value).toMatchObject({ checked: 0, typed: rollsOf(table).length });
  });

  test("are rolled by the server for a bot", () => {
    const table = Table.started({ dice: "typed", seats: [{ mine: true }, { bot: "casual" }] });
    expect([rollsOf(table), table.awaited]).toEqual([[0], [0]]);
  });
});

describe("threads", () => {
  test("open with the match, and the RP thread stays open after it", () => {
    expect(Table.seated().attempt(0, post("roleplay")).code).toBe("thread-not-open");
    expect(Table.seated().attempt(0, post("spectators"))).toBeUndefined();
    expect(Table.started().play().attempt(0, post("roleplay"))).toBeUndefined();
  });

  test("let a post be corrected by its writer, and say so", () => {
    const table = Table.started();
    const number = table.act(0, post("roleplay", "切る"));
    const before = table.room;
    table.at += 5;
    expect(table.attempt(1, { type: "correct", post: number, text: "転ぶ" }).code).toBe("not-your-post");
    table.act(0, { type: "correct", post: number, text: "斬る" });
    expect(table.room.threads.roleplay).toMatchObject([{ number, text: "斬る", correctedAt: table.at }]);
    expect(before.threads.roleplay).toMatchObject([{ text: "切る", correctedAt: null }]);
  });

  test("let spectators write in their own, within its limits, until the players close it", () => {
    const table = Table.started();
    expect(table.attempt(null, post("roleplay")).code).toBe("not-a-player");
    expect(table.attempt(null, post("spectators", "長".repeat(1001))).code).toBe("spectator-post-too-long");
    table.act(null, { ...post("spectators"), name: "観客" });
    expect(table.room.threads.spectators).toMatchObject([{ seat: null, by: null, name: "観客" }]);
    table.act(1, { type: "set-spectators", open: false });
    expect(table.attempt(null, post("spectators")).code).toBe("spectators-closed");
    table.act(0, { type: "set-spectators", open: true });
    for (let count = 1; count < MAX_SPECTATOR_POSTS; count++) table.act(null, post("spectators"));
    expect(table.attempt(null, post("spectators")).code).toBe("spectators-full");
    expect(table.attempt(0, post("spectators"))).toBeUndefined();
  });
});

test("a full room takes no more play, and can still be ended and deleted", () => {
  const table = Table.started();
  table.size = MAX_ROOM_SIZE;
  const { player, action } = nextAction(table.room);
  expect([table.attempt(player, action).code, table.attempt(0, post("roleplay")).code]).toEqual([
    "room-full",
    "room-full",
  ]);
  table.act(0, { type: "concede", seat: 0 });
  table.offer(0, { type: "delete" });
  table.answer(1);
  expect(table.room.deleted).toBe(true);
});

test("the summary says whose move it is", () => {
  const table = Table.started();
  const { player, action } = nextAction(table.room);
  const { phase, seats, requests } = summarize(table.room);
  expect([phase, requests[0].id]).toEqual(["playing", action.request]);
  expect(seats.map(({ awaited }) => awaited)).toEqual([player === 0, player === 1]);
});

function randomStep(table, random) {
  const { room } = table;
  const seat = random(room.seats.length);
  const others = [
    () => table.offer(seat, { type: "rewind", to: random(room.moves + 1) }),
    () =>
      table.offer(seat, {
        type: "adjust",
        adjustments: [{ fighter: seat, field: "hp", value: random(30) }],
        reason: "",
      }),
    () => table.attempt(seat, post("roleplay"), table.hex()),
    () => table.attempt(seat, { type: "retire", seat: table.awaited[0] ?? seat }),
    () => random(4) === 0 && table.attempt(seat, { type: "concede", seat }),
    () => table.upkeep(true),
  ];
  table.at += random(2) * HOUR;
  if (room.state.outcome || random(4) === 0) return pickOne(others, random)();
  if (room.offer) return expect(table.answer(pickOne(table.awaited, random), random(5) > 0)).toBeUndefined();
  const { player, action } = nextAction(room, random);
  table.act(player, action);
}

test.each([
  ["duel", DUEL],
  ["tactics", TWO_V_TWO],
  [
    "tactics",
    {
      field: "defense",
      fighters: TWO_V_TWO.fighters.map((each, seat) => ({ ...each, side: seat % 2 ? "守護者" : "破壊者" })),
    },
  ],
])("random %s rooms never stick, fold the same in any pieces, and verify", (rules, settings) => {
  const seen = new Set();
  const holds = (seed, dice) => {
    const random = seededRandom(seed);
    const table = Table.started({ rules, settings, seed, dice, absenceHours: 1 });
    for (let step = 0; step < 100; step++) {
      randomStep(table, random);
      const { state, offer, seats } = table.room;
      expect(table.awaited.length > 0).toBe(offer !== null || state.outcome === null);
      if (!state.outcome) expect(table.awaited.filter((seat) => seats[seat].retired !== null)).toEqual([]);
    }
    for (const { facts } of table.entries) for (const { type } of facts) seen.add(type);
    const split = 1 + random(table.entries.length);
    expect(extendRoom(openRoom(RULE_SETS, table.entries.slice(0, split)), table.entries)).toEqual(table.room);
    expect(verifyRoom(table.exported)).toMatchObject({ ok: true });
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom("server", "typed"), holds), { numRuns: 12, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(["offer-closed", "retired", "revealed"]));
});
