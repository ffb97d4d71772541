import { setTimeout } from "node:timers/promises";
import { onTestFinished, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { scratchFolder } from "../support/cli.ts";
import { playUnderFire } from "../support/load.ts";
import { databaseIn, startPostgres } from "../support/postgres.ts";
import { serverProcess } from "../support/server-process.ts";

const KILLS = Number(process.env.MOGISEN_KILLS ?? 1);
const DUELS = process.env.MOGISEN_KILLS ? 16 : 4;

/** In turn. A short run has only the first. */
const VICTIMS = [
  { servers: [0, 1], database: true },
  { servers: [0], database: false },
  { servers: [1], database: false },
  { servers: [], database: true },
];

test(`${KILLS} kills of two servers and their database lose nothing and repeat nothing`, {
  timeout: 120_000 + KILLS * 30_000,
}, async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  const place = { dataDir: scratchFolder(), databaseUrl: await databaseIn(cluster.url, "rooms") };
  const servers = await Promise.all([serverProcess(place), serverProcess(place)]);
  const [random, balancer] = [seededRandom("kills"), seededRandom("balancer")];
  const load = playUnderFire(() => servers[balancer(2)].url, DUELS);
  const began = performance.now();
  for (let kill = 0; kill < KILLS; kill++) {
    const victims = VICTIMS[kill % VICTIMS.length];
    await load.progress(10);
    await setTimeout(random(50));
    await Promise.all([
      ...victims.servers.map((index) => servers[index].stop("SIGKILL")),
      victims.database && cluster.crash(),
    ]);
    if (victims.database) await cluster.start();
    await Promise.all(
      victims.servers.map(async (index) => {
        servers[index] = await serverProcess(place);
      }),
    );
  }
  const each = Math.round((performance.now() - began) / KILLS);
  const { rooms, moves, matches } = await load.finishAndCheck();
  if (process.env.MOGISEN_KILLS)
    console.log(
      `${KILLS} kills, ${each} ms each: ${moves} acknowledged moves in ${rooms} duels, and ${matches} events' matches`,
    );
});
