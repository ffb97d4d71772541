import { describe, expect, test } from "vitest";
import { verifyRoom } from "../../src/index.ts";
import { pendingRequests, requestId } from "../../src/match/requests.ts";
import { absentFrom } from "../../src/room/seats.ts";
import { nextAction, TWO_V_TWO } from "../support/rooms.ts";
import { HOUR, Table } from "../support/table.ts";

const TACTICS = { rules: "tactics", settings: TWO_V_TWO };
const setHp = (value) => ({ type: "adjust", adjustments: [{ fighter: 0, field: "hp", value }], reason: "裁定" });
const rollNumbers = ({ room }) => room.threads.referee.flatMap(({ roll }) => (typeof roll === "number" ? [roll] : []));

test("play waits for an offer's answer, and goes on with the same request if it is declined or withdrawn", () => {
  const table = Table.started().play(2);
  const { player, action } = nextAction(table.room);
  table.offer(0, setHp(10));
  expect(table.awaited).toEqual([1]);
  expect(table.attempt(player, action).code).toBe("offer-pending");
  expect(table.offer(1, { type: "draw" }).code).toBe("offer-pending");
  expect(table.answer(0).code).toBe("not-asked");
  expect(table.attempt(1, { type: "withdraw", offer: table.room.offer.id }).code).toBe("not-your-offer");
  const first = table.room.offer.id;
  table.answer(1, false);

  table.offer(0, { type: "draw" });
  expect(table.attempt(1, { type: "answer", offer: first, agree: true }).code).toBe("stale-offer");
  table.act(0, { type: "withdraw", offer: table.room.offer.id });
  expect(table.attempt(player, action)).toBeUndefined();
  expect(table.room.state.fighters[0].hp).toBe(35);
});

test("an adjustment is made once every other player has agreed", () => {
  const table = Table.started(TACTICS);
  table.offer(0, setHp(10));
  table.answer(1);
  table.answer(3);
  expect([table.awaited, table.room.state.fighters[0].hp]).toEqual([[2], 300]);
  table.answer(2);
  expect([table.room.offer, table.room.state.fighters[0].hp]).toEqual([null, 10]);
});

test("what the rules would refuse cannot be offered, nor anything about a match that has moved on", () => {
  const table = Table.started().play(2);
  expect(table.offer(0, setHp(36)).code).toBe("hp-above-maximum");
  expect(table.offer(0, setHp("many")).code).toBe("bad-request");
  expect(table.offer(0, { type: "rewind", to: table.room.moves }).code).toBe("bad-rewind");
  expect(table.attempt(0, { type: "offer", moves: 1, proposal: { type: "draw" } }).code).toBe("stale-request");
  expect(Table.seated().offer(0, { type: "draw" }).code).toBe("not-started");
});

test("a rewind never reuses a roll, and one after the result starts a new commitment", () => {
  const table = Table.started().play(2);
  const { state, moves: to, dice } = table.room;
  table.play(3).offer(0, { type: "rewind", to });
  table.answer(1);
  expect(table.room).toMatchObject({ state, dice: { commitment: dice.commitment, rolls: dice.rolls + 3 } });

  table.play().offer(1, { type: "rewind", to });
  table.answer(0);
  expect(table.room.dice.secret).toBeNull();
  expect(table.room.dice.commitment).not.toBe(dice.commitment);
  table.play();
  expect(rollNumbers(table)).toEqual([...Array(table.room.dice.rolls).keys()]);
  expect(verifyRoom(table.exported).value).toMatchObject({ checked: table.room.dice.rolls, unchecked: 0 });
});

test("the secret is published however the match ends, and a concession overtakes an offer", () => {
  const drawn = Table.started();
  drawn.offer(0, { type: "draw" });
  drawn.answer(1);
  expect(drawn.lastFacts).toEqual(["agreed", "offer-closed", "moved", "revealed"]);

  const conceded = Table.started();
  conceded.offer(0, { type: "draw" });
  conceded.act(1, { type: "concede", seat: 1, post: "参りました" });
  expect(conceded.lastFacts).toEqual(["posted", "moved", "offer-closed", "revealed"]);
  expect(conceded.room).toMatchObject({ offer: null, state: { outcome: { winners: [0] } } });
});

test("a bot agrees at once", () => {
  const table = Table.started({ seats: [{ mine: true }, { bot: "casual" }] });
  table.offer(0, { type: "draw" });
  expect(table.room.state.outcome.cause).toBe("agreement");
});

test("an attack with a one-off modifier waits for the other side alone", () => {
  const table = Table.started(TACTICS).play(4);
  const send = (command) => {
    const [open] = pendingRequests(table.room.match);
    table.act(open.fighter, { type: "command", request: requestId(table.room.match, open), command });
  };
  const [{ fighter }] = pendingRequests(table.room.match);
  const enemies = [0, 1, 2, 3].filter((seat) => seat % 2 !== fighter % 2);
  send({ type: "begin" });
  const { moves } = table.room;
  send({ type: "attack", aim: enemies[0], modifiers: { accuracy: 20 } });
  expect([table.awaited, table.room.moves]).toEqual([enemies, moves]);
  for (const enemy of enemies) table.answer(enemy);
  expect(table.room.match.record.entries[moves].move.command.modifiers).toEqual({ accuracy: 20 });
  expect(table.room.moves).toBeGreaterThan(moves + 2);
});

describe("an absent seat", () => {
  function waitingRoom(options) {
    const table = Table.started({ absenceHours: 24, ...options });
    const [away] = table.awaited;
    return { table, away, other: away === 0 ? 1 : 0 };
  }

  test("can be retired once the room has waited the agreed time without a word from it", () => {
    const { table, away, other } = waitingRoom();
    table.at += 23 * HOUR;
    table.act(away, { type: "post", thread: "referee", text: "明日戻ります" });
    table.at += 23 * HOUR;
    table.act(other, { type: "post", thread: "referee", text: "待っています" });
    const from = absentFrom(table.room, away);
    expect(table.attempt(other, { type: "retire", seat: away })).toEqual({ code: "not-absent", seat: away, from });
    table.at += HOUR;
    expect(table.attempt(away, { type: "retire", seat: other }).code).toBe("not-absent");
    table.act(other, { type: "retire", seat: away });
    expect(table.room.state.outcome.winners).toEqual([other]);
  });

  test("stays its player's if they come back before the reissued invite is used", () => {
    const { table, away, other } = waitingRoom();
    table.at += 24 * HOUR;
    table.act(other, { type: "invite", seat: away });
    expect(table.room.seats[away].invite).not.toBeNull();
    table.play(1);
    expect(table.room.seats[away]).toMatchObject({ player: away, invite: null });
  });

  test("once retired holds up neither play nor offers, until a rewind brings it back", () => {
    const { table, away, other } = waitingRoom({ ...TACTICS, dice: "typed" });
    table.at += 24 * HOUR;
    table.act(other, { type: "retire", seat: away });
    table.play(8).offer(other, { type: "rewind", to: 0 });
    expect(table.awaited).toEqual([0, 1, 2, 3].filter((seat) => seat !== away && seat !== other));
    for (const player of table.awaited) table.answer(player);
    expect([table.room.seats[away].retired, table.awaited]).toEqual([null, [0, 1, 2, 3]]);
  });

  test("is freed if it never accepted the terms", () => {
    const table = Table.seated({ absenceHours: 1 });
    table.at += HOUR;
    table.act(0, { type: "retire", seat: 1 });
    expect(table.room.seats[1].player).toBeNull();
  });
});

test("several adjustments, signed or not, take one approval and make one entry", () => {
  const table = Table.started().play(2);
  const { moves } = table.room;
  const adjustments = [
    { fighter: 0, field: "hp", by: -5 },
    { fighter: 1, field: "hp", value: 20 },
  ];
  const offer = (adjustments) => table.offer(0, { type: "adjust", adjustments, reason: "落石" });
  expect(offer([...adjustments, { fighter: 1, field: "hp", value: 36 }]).code).toBe("hp-above-maximum");
  expect(offer([{ fighter: 0, field: "luck", by: 1 }]).code).toBe("bad-request");
  offer(adjustments);
  table.answer(1);
  expect([table.room.moves, ...table.room.state.fighters.map(({ hp }) => hp)]).toEqual([moves + 1, 30, 20]);
  expect(verifyRoom(table.exported).ok).toBe(true);
});
