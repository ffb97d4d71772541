import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { verifyRoom } from "../../src/index.ts";
import { eventsUnderFire } from "./event-load.ts";
import { DUEL, randomHex, until, Visitor } from "./rooms.ts";

/**
 * Plays duels flat out through whichever server `url()` names, sending each request again until it is answered.
 * Every move carries its own id as a post, so that the log shows what was lost and what was applied twice. Beside
 * the duels, one knockout after another is played.
 */
export function playUnderFire(url, duels) {
  const acknowledged = [];
  const rooms = [];
  let stopping = false;
  let abandoned = false;

  async function insist(visitor, ...request) {
    while (!abandoned) {
      const answer = await visitor
        .via(url())
        .send(...request)
        .catch(() => null);
      if (answer && answer.status < 300) return answer.body;
      // An event lists a match before its room is made.
      const isComing = visitor.awaitsRoom && answer?.code === "no-such-room";
      if (answer && answer.status !== 503 && !isComing) throw new Error(answer.text);
      await setTimeout(20);
    }
    throw new Error("The load was abandoned.");
  }

  async function duel() {
    const players = [new Visitor(null, null, randomHex()), new Visitor(null, null, randomHex())];
    const { room, invites } = await insist(players[0], "POST", "", {
      id: randomHex(),
      rules: "duel",
      terms: { settings: DUEL },
    });
    for (const player of players) player.room = room;
    rooms.push(room);
    await insist(
      players[1],
      "POST",
      "/join",
      { id: randomHex(), value: randomHex() },
      { "mogisen-invite": invites[0].token },
    );
    for (const player of players) {
      await insist(player, "POST", "/actions", { id: randomHex(), action: { type: "accept", revision: 0 } });
    }
    for (;;) {
      const [open] = (await insist(players[0], "GET", "")).requests;
      if (!open) return;
      const id = randomHex();
      const command = open.kind === "ability" ? { type: "ability", ability: "SPD" } : { type: "attack" };
      const action = { type: "command", request: open.id, command, post: id };
      const { number } = await insist(players[open.fighter], "POST", "/actions", { id, action });
      acknowledged.push({ room, number, id });
    }
  }

  const events = eventsUnderFire(insist);
  const finished = Promise.all(
    [events.playOne, ...Array(duels).fill(duel)].map(async (play) => {
      while (!stopping) await play();
    }),
  );
  finished.catch(() => {});
  onTestFinished(() => {
    abandoned = true;
  });

  /** Waits for that many more moves, with an event in progress, and fails at once if the load has. */
  function progress(moves) {
    const wanted = acknowledged.length + moves;
    return Promise.race([finished, until(() => acknowledged.length >= wanted && events.conceded.length > 0)]);
  }

  /** Lets the duels under way end, then holds every room to what was acknowledged. */
  async function finishAndCheck() {
    stopping = true;
    await finished;
    const byRoom = new Map(rooms.map((room) => [room, []]));
    for (const { room, number, id } of acknowledged) byRoom.get(room).push([number, id]);
    for (const [room, moves] of byRoom) {
      const verdict = verifyRoom(await insist(new Visitor(null, room), "GET", "/export"));
      expect(verdict).toMatchObject({ ok: true, value: { unchecked: 0, replayed: true } });
      expect(verdict.value.room.threads.roleplay.map(({ number, text }) => [number, text])).toEqual(moves);
    }
    await events.check();
    return { rooms: rooms.length, moves: acknowledged.length, matches: events.conceded.length };
  }

  return { acknowledged, progress, finishAndCheck };
}
