import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/dice/random.ts";
import { playUnderFire } from "../../support/load.ts";
import { createRoom, testPlace, until, watch } from "../../support/rooms.ts";
import { serverProcess } from "../../support/server-process.ts";

const KILLS = Number(process.env.MOGISEN_KILLS ?? 2);
const DUELS = process.env.MOGISEN_KILLS ? 16 : 6;

test(`${KILLS} kills under load lose nothing and repeat nothing`, { timeout: 60_000 + KILLS * 15_000 }, async () => {
  const place = await testPlace();
  const random = seededRandom("kills");
  let server = await serverProcess(place);
  const load = playUnderFire(() => server.url, DUELS);
  const began = performance.now();
  for (let kill = 0; kill < KILLS; kill++) {
    await load.progress(10);
    await setTimeout(random(50));
    await server.stop("SIGKILL");
    server = await serverProcess(place);
  }
  const each = Math.round((performance.now() - began) / KILLS);
  const { rooms, moves, matches } = await load.finishAndCheck();
  if (process.env.MOGISEN_KILLS)
    console.log(
      `${KILLS} kills, ${each} ms each: ${moves} acknowledged moves in ${rooms} duels, and ${matches} events' matches`,
    );
});

test("SIGTERM under load ends the streams and exits with 0, and the log holds nothing private", async () => {
  const place = await testPlace();
  let server = await serverProcess(place);
  const host = await createRoom(server.url);
  const stream = watch(host);
  await host.act({ type: "post", thread: "spectators", text: "private-words" });
  await host.attempt({ type: "post", thread: "private-words" });
  const load = playUnderFire(() => server.url, 4);
  await until(() => load.acknowledged.length > 20);
  expect(await server.stop("SIGTERM")).toBe(0);
  await until(() => stream.closed);
  for (const hidden of [host.token, host.room, host.invites[0].token, "private-words", '"level":50']) {
    expect(server.log).not.toContain(hidden);
  }
  server = await serverProcess(place);
  await load.finishAndCheck();
});
