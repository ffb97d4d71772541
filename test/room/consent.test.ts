import { describe, expect, test } from "vitest";
import { pickOne, seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/index.ts";
import { seatsOf } from "../../src/room/seats.ts";
import { fighterOf, nextAction, TWO_V_TWO } from "../support/rooms.ts";
import { HOUR, Table } from "../support/table.ts";

const TEAMS = { rules: "tactics", settings: TWO_V_TWO, dice: "typed" };
const [REWIND, DELETE] = [{ type: "rewind", to: 0 }, { type: "delete" }];

function wait(table) {
  table.at += 72 * HOUR;
  return table;
}

function conceded() {
  const table = Table.started().play(2);
  table.act(0, { type: "concede", seat: 0 });
  return table;
}

function retiring(table, seat) {
  wait(table).act((seat + 1) % 2, { type: "retire", seat });
  return table;
}

/** Adds an entry that the first release would have stored, and these rules refuse. */
function stored(table, by, facts, awaited) {
  table.entries.push({ number: table.entries.length, at: table.at, by, facts, awaited });
  return table.reopen(RULE_SETS);
}

test.each([REWIND, DELETE])("after the result, an offer to $type cannot be got round the absent winner", (proposal) => {
  const table = conceded();
  table.offer(0, proposal);
  for (const type of ["retire", "invite"]) expect(wait(table).attempt(0, { type, seat: 1 }).code).toBe("seats-final");
  expect(table.room).toMatchObject({ deleted: false, state: { outcome: { winners: [1] } } });
});

test("a retired player is asked before their defeat is undone or their record deleted, and may agree", () => {
  const table = Table.started().play(2);
  const [away] = table.awaited;
  retiring(table, away).offer(1 - away, DELETE);
  expect([table.room.deleted, table.awaited]).toEqual([false, [away]]);
  table.answer(away, false);
  table.offer(1 - away, REWIND);
  expect(table.awaited).toEqual([away]);
  table.answer(away);
  expect([table.room.state.outcome, table.room.seats[away].retired]).toEqual([null, null]);
});

test("a retired player can neither offer nor remove others, and play never waits for them", () => {
  const table = retiring(Table.started(TEAMS), 0);
  for (const proposal of [REWIND, DELETE, { type: "draw" }])
    expect(table.offer(0, proposal).code).toBe("player-retired");
  for (const type of ["retire", "invite"])
    expect(wait(table).attempt(0, { type, seat: table.awaited[0] }).code).toBe("player-retired");
  expect(table.offer(1, DELETE).code).toBe("delete-after-result");
});

test.each([
  ["the offerer", 0],
  ["a second token", 2],
])("an absent player's seat, reissued to %s, carries no say over their record", (_who, successor) => {
  const table = Table.started().play(2);
  table.offer(0, DELETE);
  wait(table).act(0, { type: "invite", seat: 1 });
  table.join(1, {}, successor);
  expect(table.entries.at(-1).facts.at(-1)).toEqual({ type: "offer-closed", outcome: "lapsed" });
  table.act(0, { type: "concede", seat: 0 });
  for (const proposal of [REWIND, DELETE]) expect(table.offer(0, proposal).code).toBe("player-replaced");

  table.act(successor, { type: "invite", seat: 1 });
  table.join(1, {}, 1);
  table.offer(0, DELETE);
  expect([table.room.deleted, table.awaited]).toEqual([false, [1]]);
});

function handOver(table, seat, successor) {
  table.act(table.room.seats[seat].player, { type: "invite", seat });
  table.join(seat, {}, successor);
  return table;
}

describe("a player's own invite", () => {
  test.each([REWIND, DELETE])("carries their say on an offer to $type to a new browser, and on again", (proposal) => {
    const table = handOver(handOver(conceded(), 1, 2), 1, 3);
    table.offer(0, proposal);
    expect([table.room.deleted, table.room.state.outcome.winners, table.awaited]).toEqual([false, [1], [1]]);
    table.answer(3);
    expect(table.entries.at(-1).facts).toContainEqual({ type: "offer-closed", outcome: "accepted" });
  });

  test("carries it only with the last of their seats", () => {
    const table = handOver(Table.started({ ...TEAMS, seats: [{ mine: true }, {}, { mine: true }, {}] }), 0, 4);
    expect(table.room.played).toEqual([0, 1, 3, 4]);
    expect(handOver(table, 2, 4).room.played).toEqual([1, 3, 4]);
  });

  test("gives their rival no say but the rival's own", () => {
    expect(handOver(conceded(), 1, 0).offer(0, DELETE).code).toBe("player-replaced");
  });

  test("does not make a reissued seat's say the successor's to pass on", () => {
    const table = Table.started().play(2);
    table.offer(0, DELETE);
    wait(table).act(0, { type: "invite", seat: 1 });
    table.join(1, {}, 2);
    expect(handOver(table, 1, 3).offer(0, DELETE).code).toBe("player-replaced");
  });
});

test("a room that nobody else played in is its one player's to rewind and delete", () => {
  const alone = Table.started({ seats: [{ mine: true }, { bot: "casual" }] });
  alone.act(0, { type: "concede", seat: 0 });
  alone.offer(0, REWIND);
  expect(alone.room.state.outcome).toBeNull();
  const unstarted = retiring(Table.seated(), 1);
  for (const table of [alone, unstarted]) table.offer(0, DELETE);
  expect([alone.room.deleted, unstarted.room.deleted]).toEqual([true, true]);
});

describe("an offer that was stored open", () => {
  test("lapses if a retired player made it", () => {
    const table = retiring(Table.started(TEAMS), 0);
    stored(table, 0, [{ type: "offered", proposal: { type: "draw" } }], [1, 2, 3]).answer(1);
    expect([table.room.offer, table.room.state.outcome]).toEqual([null, null]);
  });

  test("waits for a player who was retired after the result", () => {
    const table = Table.started(TEAMS);
    for (const seat of [0, 2]) table.act(seat, { type: "concede", seat });
    table.offer(0, REWIND);
    table.answer(2);
    stored(table, 0, [{ type: "retired", seat: 1 }], [3]).answer(3);
    expect([table.awaited, table.room.state.outcome.winners]).toEqual([[1], [1, 3]]);
  });

  test("lapses if an invite stored with it is then used", () => {
    const table = conceded();
    table.offer(0, REWIND);
    stored(table, 0, [{ type: "invited", seat: 1, serial: 1 }], [1]).join(1, {}, 0);
    expect([table.room.offer, table.room.state.outcome.winners]).toEqual([null, [1]]);
  });
});

const TRIO = { field: "blood", fighters: ["アオイ", "レン", "ミオ"].map((name) => fighterOf(name, null)) };
const ROOMS = [
  { settings: { fighters: ["アオイ", "レン"].map((name) => ({ name, hp: 5 })) } },
  TEAMS,
  { ...TEAMS, seats: [{ mine: true }, {}, { mine: true }, { bot: "casual" }] },
  { ...TEAMS, settings: TRIO },
];

/**
 * People act at random through any number of tokens. The model knows whose each token is, as no server can, and keeps
 * its own account of who played and who said yes.
 */
function playAtRandom(seed, count) {
  const random = seededRandom(seed);
  const pick = (items) => pickOne(items, random);
  const table = Table.started({ ...ROOMS[seed % ROOMS.length], seed });
  const seated = () => [...new Set(table.room.seats.flatMap(({ player }) => player ?? []))];
  const personOf = new Map(seated().map((player) => [player, player]));
  const people = new Set(personOf.values());
  let willing = new Set();

  function step(player) {
    const { room } = table;
    const seat = pick([...table.awaited, ...table.awaited, pick([...room.seats.keys()])]);
    const offer = (proposal) => () => table.offer(player, proposal);
    const act = (action) => () => table.attempt(player, action);
    const answer = () => room.offer && table.answer(player, pick([true, true, true, false]));
    const takeOver = () => {
      const open = room.seats.findIndex(({ invite }) => invite);
      if (open < 0) return;
      const person = personOf.get(room.seats[open].invite.by);
      const token = pick([room.seats[open].invite.by, 10 + personOf.size]);
      personOf.set(token, person);
      count(room.seats[open].invite.by === room.seats[open].player ? "hand-overs" : "takeovers");
      return table.join(open, {}, token);
    };
    const move = () => {
      const next = room.state.outcome ? undefined : nextAction(room);
      return next && next.player !== null ? table.attempt(next.player, next.action) : undefined;
    };
    const adjustments = [{ fighter: seat, field: "hp", value: 1 }];
    const rewind = offer({ type: "rewind", to: pick([...Array(room.moves + 1).keys()]) });
    return pick([
      ...[rewind, rewind, offer(DELETE), offer({ type: "draw" }), offer({ type: "adjust", adjustments, reason: "" })],
      ...[answer, answer, answer, takeOver, move, move, act({ type: "withdraw", offer: room.offer?.id ?? 0 })],
      ...["retire", "retire", "invite", "leave-seat", "take-seat"].map((type) => act({ type, seat })),
      act({ type: "concede", seat: pick(seatsOf(room, player)) }),
      act({ type: "invite", seat: pick(seatsOf(room, player)) }),
      act({ type: "set-bot", seat, bot: "casual" }),
    ])();
  }

  for (let steps = 0; steps < 80 && !table.room.deleted; steps++) {
    const { state, length } = table.room;
    if (pick([true, false])) wait(table);
    const refusal = step(pick(seated()));
    if (refusal) count(refusal.code);
    if (table.room.length === length) continue;
    const [{ by }, facts] = [table.entries.at(-1), table.lastFacts];
    if (facts.includes("offered")) willing = new Set();
    if (facts.includes("offered") || facts.includes("agreed")) willing.add(personOf.get(by));
    if (facts.includes("retired")) count("retirements");
    const undone = state.outcome && table.room.state !== state;
    if (undone || table.room.deleted) {
      expect(willing, `seed ${seed}, entry ${length}`).toEqual(people);
      count(undone ? "results undone by all" : "rooms deleted by all");
    }
  }
  return table;
}

test("no result is changed and no room deleted without the word of everyone who played", () => {
  const counts = {};
  const count = (what) => {
    counts[what] = (counts[what] ?? 0) + 1;
  };
  for (let seed = 0; seed < 120; seed++) {
    const table = playAtRandom(seed, count);
    if (seed % 25 === 0) expect(verifyRoom(table.exported).ok).toBe(true);
  }
  const cases = ["results undone by all", "rooms deleted by all", "retirements", "takeovers", "hand-overs"];
  for (const what of [...cases, "seats-final", "player-replaced", "player-retired", "delete-after-result"]) {
    expect(counts[what], what).toBeGreaterThanOrEqual(10);
  }
});
