import { expect, test } from "vitest";
import { verifyRoom } from "../../../src/index.ts";
import { automaticMove } from "../../../src/room/decide/settle.ts";
import { releasedJson, releasedServer } from "../../support/released.ts";
import { newcomer, nextAction, until, Visitor } from "../../support/rooms.ts";

const SEATS = releasedJson("rooms/seats.json");

/** Waits out the server's own moves and its bots'. */
const whenAsked = ([player]) =>
  until(async () => {
    const room = await player.view();
    return (room.state.outcome || (!automaticMove(room) && nextAction(room).player !== null)) && room;
  });

test.each(Object.keys(SEATS))("the first release's %s room opens whole, plays on, and verifies", async (name) => {
  const { url } = await releasedServer();
  const { room, tokens, invites } = SEATS[name];
  const players = tokens.map((token) => new Visitor(url, room, token));
  const { entries } = releasedJson(`rooms/${name}.json`);
  expect((await players[0].get("/export")).entries.slice(0, entries.length)).toEqual(entries);

  for (const invite of invites) {
    players.push(newcomer(players[0]));
    expect((await players[1].attemptJoin(invite)).status).toBeLessThan(300);
    for (const player of players) await player.accept();
  }
  const { turn } = (await whenAsked(players)).state;
  for (let now = await whenAsked(players); now.state.turn === turn; now = await whenAsked(players)) {
    const { player, action } = nextAction(now);
    await players[player].act(action);
  }

  // The end publishes the secret that the release committed to.
  await players[1].act({ type: "answer", offer: await players[0].offer({ type: "draw" }), agree: true });
  const verdict = verifyRoom(await players[0].get("/export"));
  expect(verdict).toMatchObject({ ok: true, value: { unchecked: 0, replayed: true } });
  expect(verdict.value.checked + verdict.value.typed).toBeGreaterThan(1);
});
