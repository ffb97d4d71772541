import { expect, test } from "vitest";
import { pendingRequests, requestId } from "../../src/match/requests.ts";
import { postToAnswer } from "../../src/text/story/room-posts.ts";
import { nextAction, TWO_V_TWO } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

/** An attack with a one-off modifier and its role-play, waiting for the other side. */
function offeredAttack() {
  const table = Table.started({ rules: "tactics", settings: TWO_V_TWO }).play(4);
  const [{ fighter }] = pendingRequests(table.room.match);
  const send = (command, post) => {
    const request = requestId(table.room.match, pendingRequests(table.room.match)[0]);
    table.act(fighter, { type: "command", request, command, post });
  };
  send({ type: "begin" });
  send({ type: "attack", aim: (fighter + 1) % 4, modifiers: { accuracy: 20 } }, "「受けてみろ」");
  return { table, fighter, enemies: table.awaited };
}

test.each([
  ["declined", ({ table, enemies }) => table.answer(enemies[0], false)],
  ["withdrawn", ({ table, fighter }) => table.act(fighter, { type: "withdraw", offer: table.room.offer.id })],
  ["lapsed", ({ table, enemies: [seat] }) => table.act(seat, { type: "concede", seat })],
])("the role-play of an attack whose offer is %s is not posted", (outcome, close) => {
  const offered = offeredAttack();
  close(offered);
  expect(offered.table.entries.at(-1).facts).toContainEqual({ type: "offer-closed", outcome });
  expect(offered.table.room.threads.roleplay).toEqual([]);
});

test("the role-play of an agreed attack is posted with it, and is its author's to correct", () => {
  const { table, fighter, enemies } = offeredAttack();
  const { moves } = table.room;
  for (const enemy of enemies) table.answer(enemy);
  expect(table.room.threads.roleplay).toMatchObject([
    { by: fighter, seat: fighter, text: "「受けてみろ」", move: moves },
  ]);
  const correction = { type: "correct", post: table.room.length - 1, text: "「行くぞ」" };
  expect(table.attempt(enemies.at(-1), correction).code).toBe("not-your-post");
  expect(table.attempt(fighter, correction)).toBeUndefined();
});

test("a post knows the move that it went with, if any", () => {
  const table = Table.started().play(2);
  const { moves } = table.room;
  const { player, action } = nextAction(table.room);
  table.act(player, { type: "post", thread: "roleplay", text: "構える。" });
  table.act(player, { ...action, post: "斬る。" });
  expect(table.room.threads.roleplay.map(({ move }) => move)).toEqual([null, moves]);
});

test("a post's limit counts 𠮷 as one character", () => {
  const table = Table.started();
  const say = (player, length) =>
    table.attempt(player, { type: "post", thread: "spectators", text: "𠮷".repeat(length) });
  expect([say(null, 1000), say(0, 4000)]).toEqual([undefined, undefined]);
  expect(say(null, 1001).code).toBe("spectator-post-too-long");
});

test("another's post is there to answer through the whole of a slot, and no longer", () => {
  const table = Table.started({ rules: "tactics", settings: TWO_V_TWO }).play(4);
  const [{ fighter }] = pendingRequests(table.room.match);
  const other = (fighter + 1) % 4;
  const send = (command) => {
    const [request] = pendingRequests(table.room.match);
    table.act(request.fighter, { type: "command", request: requestId(table.room.match, request), command });
  };
  table.act(other, { type: "post", thread: "roleplay", text: "「来い」" });
  send({ type: "begin" });
  expect(postToAnswer(table.room, [fighter]).text).toBe("「来い」");
  expect(postToAnswer(table.room, [other])).toBeUndefined();
  send({ type: "end" });
  send({ type: "begin" });
  expect(postToAnswer(table.room, [fighter])).toBeUndefined();
});
