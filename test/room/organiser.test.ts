import { expect, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/room/verify.ts";
import { TWO_V_TWO } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

const ROYALE = { fighters: TWO_V_TWO.fighters.map((fighter, seat) => ({ ...fighter, side: `陣営${seat}` })) };

/** The organiser is player 0, and seat n is player n + 1's. */
function organised({ seated = 2, accepted = false, ...options } = {}) {
  const table = new Table({ organiser: {}, ...options });
  for (let seat = 0; seat < seated; seat++) {
    table.join(seat, {}, seat + 1);
    if (accepted) table.act(seat + 1, { type: "accept", revision: table.room.revision });
  }
  return table;
}

const setTerms = ({ room }, change) => ({
  type: "set-terms",
  revision: room.revision,
  terms: { settings: room.terms.settings, ...change },
});

test("under locked terms a player brings a character and nothing else", () => {
  const table = organised({ seated: 1 });
  const [{ hp }] = table.room.terms.settings.fighters;
  const barred = [
    setTerms(table, { stage: "別の舞台" }),
    { type: "set-bot", seat: 1, bot: "casual" },
    { type: "set-fighter", seat: 1, fighter: { name: "他人" } },
    { type: "take-seat", seat: 1 },
    { type: "invite", seat: 1 },
  ];
  for (const action of barred) expect(table.attempt(1, action), action.type).toEqual({ code: "terms-locked" });
  table.act(1, { type: "set-fighter", seat: 0, fighter: { name: "ミオ", hp: 99 } });
  expect(table.room.terms.settings.fighters[0]).toMatchObject({ name: "ミオ" });
  expect(table.room.terms.settings.fighters[0].hp).toBe(hp);
});

test("locking and unlocking are logged, and everyone accepts again", () => {
  const table = organised({ seated: 1, accepted: true });
  table.act(0, { type: "lock-terms", locked: false });
  expect([table.lastFacts, table.room.seats[0].accepted]).toEqual([["terms-locked"], false]);
  table.act(1, setTerms(table, { stage: "別の舞台" }));
  expect(table.room.terms.stage).toBe("別の舞台");
});

test("the organiser's powers are nobody else's", () => {
  const powers = [{ type: "lock-terms", locked: false }, { type: "start" }, { type: "ruling", winner: 0, reason: "" }];
  const attempts = (table, more = []) => [...powers, ...more].map((action) => table.attempt(1, action)?.code);
  const recruit = [{ type: "recruit", open: true }];
  const codes = [organised(), organised({ accepted: true })].flatMap((table) => attempts(table, recruit));
  expect(new Set([...codes, ...attempts(Table.seated()), ...attempts(Table.started())])).toEqual(
    new Set(["not-the-organiser"]),
  );
});

test("an organiser with no seat has no say among the players, and no part in the dice", () => {
  const table = organised({ accepted: true }).play(2);
  const { dice } = table.room;
  table.act(0, { type: "invite", seat: 1 }, table.hex());
  expect([table.lastFacts, table.room.dice]).toEqual([["invited"], dice]);
  expect(table.offer(0, { type: "draw" })).toEqual({ code: "seat-needed" });
  expect(table.attempt(0, { type: "concede", seat: 0 })).toMatchObject({ code: "not-your-seat" });
  table.offer(1, { type: "draw" });
  expect(table.answer(0)).toEqual({ code: "not-asked" });
});

test.each([
  [1, [1]],
  [null, []],
])("a ruling for %s ends the match without a roll, overtakes an offer, and verifies", (winner, winners) => {
  const table = organised({ accepted: true }).play(3);
  table.offer(1, { type: "draw" });
  const { rolls } = table.room.dice;
  table.act(0, { type: "ruling", winner, reason: "期限切れ" });
  expect(table.entries.at(-1)).toMatchObject({ by: 0, facts: { 0: { type: "ruled", winner, reason: "期限切れ" } } });
  expect(table.room).toMatchObject({ state: { outcome: { winners } }, offer: null, dice: { rolls } });
  expect(verifyRoom(RULE_SETS, table.exported)).toMatchObject({ ok: true, value: { checked: rolls, unchecked: 0 } });
  expect(table.attempt(0, { type: "ruling", winner: 0, reason: "" })).toEqual({ code: "match-over" });
});

test("a battle royale starts with those who came, and is ruled for one still standing", () => {
  const table = organised({ rules: "tactics", settings: ROYALE, recruit: true, seated: 1, accepted: true });
  expect(table.attempt(0, { type: "start" })).toEqual({ code: "too-few-seated" });
  table.join(1, { fighter: { ...ROYALE.fighters[1], name: "ソラ" } }, 2);
  table.join(3, {}, 3);
  expect(table.attempt(0, { type: "start" })).toEqual({ code: "not-accepted", seats: [1, 3] });
  for (const player of [2, 3]) table.act(player, { type: "accept", revision: table.room.revision });
  table.act(0, { type: "start" });
  expect(table.room.terms.settings.fighters.map(({ name }) => name)).toEqual(["アオイ", "ソラ", "ガイ"]);
  table.act(1, { type: "concede", seat: 0 });
  expect(table.attempt(0, { type: "ruling", winner: 0, reason: "" })).toEqual({ code: "winner-is-out", seat: 0 });
  table.act(0, { type: "ruling", winner: 2, reason: "" });
  expect(table.room.state.outcome.winners).toEqual([2]);
  expect(verifyRoom(RULE_SETS, table.exported).ok).toBe(true);
});

test("until the result, only the organiser can propose deleting the room, and the players must agree", () => {
  expect(organised({ seated: 1 }).offer(1, { type: "delete" })).toEqual({ code: "not-the-organiser" });
  const table = organised({ accepted: true });
  table.offer(0, { type: "delete" });
  expect([table.room.deleted, table.awaited]).toEqual([false, [0, 1]]);
  table.answer(1, false);
  table.play().offer(1, { type: "delete" });
  table.answer(2);
  expect(table.room.deleted).toBe(true);
});

test("a ruling places its losers by the HP that they have left", () => {
  const fighters = [5, 9, 2, 7].map((hp, seat) => ({ name: `参加者${seat}`, hp }));
  const table = organised({ seated: 4, accepted: true, rules: "opposed", settings: { fighters } });
  table.act(0, { type: "ruling", winner: 0, reason: "" });
  expect(table.room.state.outcome.places).toEqual([1, 2, 4, 3]);
});
