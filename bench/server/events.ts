import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Client } from "undici";
import type { EventAccess, EventSummary } from "../../src/event/wire.ts";
import { itemAt } from "../../src/rules/result.ts";
import { duelIn, type ProductDuel } from "./duels.ts";
import { post } from "./players.ts";

export const eventTerms = (format: object) => ({
  name: "大会",
  rules: "duel",
  match: { settings: { fighters: [{ name: "A" }, { name: "B" }] } },
  format,
  draw: "roll",
  admission: "open",
});

/** A started event of duellists, and its spectators. */
export async function watchedEvent(url: string, format: object, entrants: number, spectators: number) {
  const connection = new Client(url);
  const tokens = Array.from({ length: entrants + 1 }, () => randomUUID());
  const organiser = itemAt(tokens, 0);
  const { event, invite } = (await post(connection, organiser, "/events", {
    terms: eventTerms(format),
  })) as EventAccess;
  for (const [index, token] of tokens.slice(1).entries()) {
    const request = { fighter: { name: `猟兵${index}` }, value: randomUUID().replaceAll("-", "") };
    await post(connection, token, `/events/${event}/sign-up`, request, { "mogisen-invite": invite });
  }
  await post(connection, organiser, `/events/${event}/actions`, { action: { type: "start" } });
  const audience = fork(join(import.meta.dirname, "audience.js"), [url, event, String(spectators)]);
  await once(audience, "message");

  async function get(path: string): Promise<unknown> {
    for (; ; await setTimeout(20)) {
      const { statusCode, body } = await connection.request({ method: "GET", path: `/api${path}` });
      const answer = await body.json();
      if (statusCode === 200) return answer;
      if (statusCode !== 404) throw new Error(JSON.stringify(answer));
    }
  }
  const summary = () => get(`/events/${event}`) as Promise<EventSummary>;

  return {
    /** Up to `count` of the open matches, each as a way to start it. */
    async openMatches(count: number): Promise<(() => Promise<ProductDuel>)[]> {
      const open = (await summary()).matches.filter(({ result }) => !result).slice(0, count);
      for (const { room } of open) await get(`/rooms/${room}`);
      return open.map(({ room, sides }) => async () => {
        const players = sides.map(({ entrant }) => itemAt(tokens, entrant));
        for (const token of players)
          await post(connection, token, `/rooms/${room}/actions`, { action: { type: "accept", revision: 0 } });
        return duelIn(url, String(room), players);
      });
    },
    /** Throws unless every spectator has been told everything. */
    async close(): Promise<void> {
      await setTimeout(1000);
      const { length } = await summary();
      let seen = 0;
      for (let tries = 0; tries < 20 && seen < length; tries++) {
        if (tries > 0) await setTimeout(500);
        audience.send("How far has the slowest read?");
        [seen] = await once(audience, "message");
      }
      audience.disconnect();
      await connection.close();
      if (seen !== length) throw new Error(`A spectator has ${seen} of the event's ${length} entries.`);
    },
  };
}
