import { expect, test } from "vitest";
import { termsSchema } from "../../src/room/terms.ts";
import { DUEL, fighterOf, TWO_V_TWO } from "../support/rooms.ts";
import { HOUR, Table } from "../support/table.ts";

const TACTICS = { rules: "tactics", settings: TWO_V_TWO };
const accept = (table, player) => table.attempt(player, { type: "accept", revision: table.room.revision });
const accepted = ({ room }) => room.seats.map((seat) => seat.accepted);

function setTerms(table, player, settings, seats) {
  const { terms, revision } = table.room;
  const changed = { ...terms, settings: { ...terms.settings, ...settings } };
  return table.attempt(player, { type: "set-terms", revision, terms: changed, seats });
}

test.each([
  [{ rules: "chess" }, "unknown-rules"],
  [{ settings: { ...DUEL, healAmount: 0 } }, "bad-settings"],
  [{ seats: [{}, { bot: "casual" }] }, "player-needed"],
  [{ seats: [{ mine: true }, {}, {}] }, "bad-seats"],
  [{ seats: [{ mine: true }, { bot: "nobody" }] }, "unknown-bot"],
  [{ seats: [{ mine: true, bot: "casual" }] }, "seat-taken"],
])("a room is not created from %j", (options, code) => {
  expect(new Table(options).refused.code).toBe(code);
});

test("the match starts once every seat is filled and has accepted, and the terms then freeze", () => {
  const table = new Table();
  accept(table, 0);
  expect([table.room.match, table.awaited]).toEqual([null, []]);
  table.join(1);
  expect(table.awaited).toEqual([1]);
  expect(accept(table, 0).code).toBe("already-accepted");
  accept(table, 1);
  expect(table.lastFacts.slice(0, 4)).toEqual(["accepted", "started", "moved", "moved"]);
  expect(setTerms(table, 0, { healAmount: 9 }).code).toBe("terms-frozen");
  expect(table.attempt(0, { type: "set-fighter", seat: 0, fighter: { name: "ミオ" } }).code).toBe("terms-frozen");
  expect(table.attempt(0, { type: "set-look", seat: 0, look: { colour: "#112233" } })).toBeUndefined();
});

test("a change withdraws the acceptances, and an acceptance of the old terms is refused", () => {
  const table = Table.seated();
  const { revision } = table.room;
  accept(table, 0);
  setTerms(table, 1, {});
  table.act(1, { type: "set-fighter", seat: 1, fighter: { name: "レン" }, look: { colour: "#112233" } });
  expect(accepted(table)).toEqual([true, false]);
  setTerms(table, 1, { healAmount: 9 });
  expect(accepted(table)).toEqual([false, false]);
  expect(table.attempt(0, { type: "accept", revision }).code).toBe("stale-terms");
  expect(table.attempt(0, { type: "set-terms", revision, terms: table.room.terms }).code).toBe("stale-terms");
});

test("the terms stay open until the agreed time", () => {
  const table = Table.started({ startsAt: 1_800_000_000_000 + HOUR });
  table.at += HOUR - 1;
  table.upkeep();
  expect(table.room.match).toBeNull();
  table.at += 1;
  table.upkeep();
  expect(table.room.match).not.toBeNull();
});

test("a character keeps its seat's side, and is its own player's but for that", () => {
  const table = new Table(TACTICS);
  table.join(1, { fighter: { name: "ソラ", stats: { hp: 900 } } });
  const { fighters } = table.room.terms.settings;
  expect(fighters[1]).toMatchObject({ name: "ソラ", side: "青", stats: { hp: 900 } });
  const weakened = { ...fighters[1], stats: { ...fighters[1].stats, hp: 1 } };
  expect(setTerms(table, 0, { fighters: fighters.with(1, weakened) }).code).toBe("not-your-seat");
  expect(table.attempt(0, { type: "set-fighter", seat: 1, fighter: weakened }).code).toBe("not-your-seat");
  expect(setTerms(table, 0, { fighters: fighters.with(1, { ...fighters[1], side: "赤" }) })).toBeUndefined();
});

test("seats can be added, moved and removed, but not from under another player", () => {
  const table = new Table(TACTICS);
  table.join(3, {}, 1);
  const [mine, second, third, theirs] = table.room.terms.settings.fighters;
  expect(setTerms(table, 0, { fighters: [mine, second, third] }).code).toBe("not-your-seat");
  expect(setTerms(table, 0, { fighters: [mine, theirs] }, [3, 3]).code).toBe("bad-seats");
  setTerms(table, 0, { fighters: [theirs, mine, fighterOf("ソラ", "緑")] }, [3, 0, null]);
  expect(table.room.seats.map(({ player, invite }) => [player, invite?.by])).toEqual([
    [1, undefined],
    [0, undefined],
    [null, 0],
  ]);
});

test("one player may take several of twelve seats, and leave all but the room's last", () => {
  const fighters = Array.from({ length: 12 }, (_, index) => fighterOf(`F${index}`, index % 2 ? "赤" : "青"));
  const table = new Table({ rules: "tactics", settings: { fighters } });
  expect(table.attempt(0, { type: "leave-seat", seat: 0 }).code).toBe("player-needed");
  for (let seat = 1; seat < 11; seat++) table.act(0, { type: "take-seat", seat });
  table.act(0, { type: "leave-seat", seat: 10 });
  table.act(0, { type: "set-bot", seat: 10, bot: "casual" });
  table.join(11, {}, 1);
  expect(table.attempt(0, { type: "take-seat", seat: 11 }).code).toBe("seat-taken");
  accept(table, 0);
  accept(table, 1);
  expect(table.room.dice.rolls).toBeGreaterThanOrEqual(12);
});

test("prose keeps its indent, whatever its line endings", () => {
  expect(termsSchema.parse({ settings: {}, stage: "　夜。\r\n　雨。\r\n" }).stage).toBe("　夜。\n　雨。");
  expect(termsSchema.safeParse({ settings: {}, stage: "a\0b" }).success).toBe(false);
});
