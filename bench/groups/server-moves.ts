import { setTimeout } from "node:timers/promises";
import { median, percentile } from "../measure.ts";
import { report } from "../report.ts";
import { type Duel, peerDuelAt, productDuelAt } from "../server/duels.ts";
import { startHost, syncTimes } from "../server/hosts.ts";

const DUELS = 100;
const WARM_UP_ROUNDS = 5;
const FLAT_OUT_ROUNDS = 11;
const PACED_ROUNDS = 5;
const PAUSE = 200;

const product = { host: await startHost("product"), open: productDuelAt };
const peer = { host: await startHost("peer"), open: peerDuelAt };

/** Plays 100 new duels to their results. Setting them up is not timed. */
async function round({ host, open }: typeof peer, pause: number) {
  const duels: Duel[] = await Promise.all(Array.from({ length: DUELS }, () => open(host.url)));
  const latencies: number[] = [];
  const before = await host.usage();
  const start = performance.now();
  await Promise.all(
    duels.map(async (duel, index) => {
      if (pause) await setTimeout((pause * index) / DUELS);
      while (!duel.over) {
        const sent = performance.now();
        await duel.move();
        latencies.push(performance.now() - sent);
        if (pause) await setTimeout(pause);
      }
    }),
  );
  const rate = (latencies.length * 1000) / (performance.now() - start);
  const cpu = ((await host.usage()).cpu - before.cpu) / latencies.length;
  for (const duel of duels) duel.close();
  return { rate, cpu, p50: median(latencies), p99: percentile(latencies, 0.99) };
}

/** The two take turns, so that a busy spell on the machine falls on both. */
async function rounds(count: number, pause: number) {
  const results = { product: [] as Round[], peer: [] as Round[] };
  for (let index = 0; index < count; index++) {
    results.product.push(await round(product, pause));
    results.peer.push(await round(peer, pause));
  }
  return (side: "product" | "peer", figure: keyof Round) => median(results[side].map((each) => each[figure]));
}
type Round = Awaited<ReturnType<typeof round>>;

await rounds(WARM_UP_ROUNDS, 0);
const flatOut = await rounds(FLAT_OUT_ROUNDS, 0);
const memory = { product: (await product.host.usage()).peakMemory, peer: (await peer.host.usage()).peakMemory };
const paced = await rounds(PACED_ROUNDS, PAUSE);
await Promise.all([product.host.stop(), peer.host.stop()]);

const syncs = await syncTimes();

const throughput = (side: "product" | "peer") =>
  `${flatOut(side, "rate").toFixed(0)} moves/s, ${flatOut(side, "cpu").toFixed(2)} ms of CPU a move, ${memory[side].toFixed(0)} MB at the peak`;
const latency = (side: "product" | "peer") =>
  `p50 ${paced(side, "p50").toFixed(1)} ms, p99 ${paced(side, "p99").toFixed(1)} ms`;
const ratio = flatOut("product", "rate") / flatOut("peer", "rate");

report([
  {
    work: "The disk's sync",
    measured: `p50 ${median(syncs).toFixed(1)} ms, p99 ${percentile(syncs, 0.99).toFixed(1)} ms`,
  },
  { work: "100 duels flat out: boardgame.io, in memory", measured: throughput("peer") },
  {
    work: "100 duels flat out: Mogisen, synced",
    measured: throughput("product"),
    target: "less memory",
    met: memory.product < memory.peer,
  },
  { work: "Ratio", measured: `${ratio.toFixed(2)} times`, target: "1.5 times", met: ratio >= 1.5 },
  { work: "200 ms between moves: boardgame.io", measured: latency("peer") },
  {
    work: "200 ms between moves: Mogisen",
    measured: latency("product"),
    target: "p99 no worse",
    met: paced("product", "p99") <= paced("peer", "p99"),
  },
]);
