import { setTimeout } from "node:timers/promises";
import { verifyRoom } from "../../src/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { median, timed } from "../measure.ts";
import { type Row, report } from "../report.ts";
import { type Duel, productDuelAt } from "../server/duels.ts";
import { type Host, startHost } from "../server/hosts.ts";
import { follow } from "../server/players.ts";

const ROOMS = 2000;
const STREAMS = 5000;
const AT_ONCE = 50;
const USUAL = 1000;
const LONG = 10_000;
/** What a duel's room has before its first turn. */
const OPENING_ENTRIES = 6;

const read = async (url: string): Promise<unknown> => (await fetch(url)).json();

async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function inBatches<Value>(count: number, make: (index: number) => Promise<Value>): Promise<Value[]> {
  const made: Value[] = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, index) => make(made.length + index)))));
  }
  return made;
}

/** Moves the server's clock on, and gives how many rooms it holds before and once it has freed the idle ones. */
async function idle(host: Host): Promise<[before: number, after: number]> {
  const held = async () => ((await read(`${host.url}/readyz`)) as { roomsInMemory: number }).roomsInMemory;
  const before = await held();
  await host.usage(3_600_000);
  for (let tries = 0; tries < 100 && (await held()) > 0; tries++) await setTimeout(50);
  return [before, await held()];
}

async function manyStreams(host: Host): Promise<Row[]> {
  const rooms = await inBatches(ROOMS, async () => {
    const duel = await productDuelAt(host.url);
    for (let move = 0; move < 4 && !duel.over; move++) await duel.move();
    duel.close();
    return duel.room;
  });
  const streams = await inBatches(STREAMS, (index) => follow(host.url, rooms[index % ROOMS] ?? "", () => {}));
  await inBatches(ROOMS, (index) => read(`${host.url}/api/rooms/${rooms[index]}`));
  const { peakMemory } = await host.usage();
  const [before, after] = await idle(host);
  for (const close of streams) close();
  return [
    {
      work: "5,000 streams over 2,000 rooms",
      measured: `${peakMemory.toFixed(0)} MB at the peak`,
      target: "under 400 MB",
      met: peakMemory < 400,
    },
    {
      work: "Rooms in memory",
      measured: `${before}, and ${after} once idle`,
      target: "idle rooms leave",
      met: after === 0,
    },
  ];
}

/** Two fighters who only heal never finish. */
async function grownTo(host: Host, entries: number) {
  const duel = await productDuelAt(host.url);
  for (let entry = OPENING_ENTRIES; entry < entries; entry++) await duel.move("heal");
  return duel;
}

async function coldCosts(host: Host, room: string) {
  const runs: Record<"load" | "memory" | "export" | "verify", number>[] = [];
  for (let run = 0; run < 5; run++) {
    await idle(host);
    const { heap } = await host.usage(1);
    const load = await elapsed(() => read(`${host.url}/api/rooms/${room}`));
    const memory = (await host.usage(1)).heap - heap;
    const exporting = await elapsed(() => read(`${host.url}/api/rooms/${room}/export`));
    const exported = await read(`${host.url}/api/rooms/${room}/export`);
    runs.push({ load, memory, export: exporting, verify: timed(() => unwrap(verifyRoom(exported))) });
  }
  return (figure: keyof (typeof runs)[number]) => median(runs.map((run) => run[figure]));
}

async function longRoom(host: Host): Promise<Row[]> {
  const [usual, long] = await Promise.all([grownTo(host, USUAL), grownTo(host, LONG)]);
  const [usualCost, longCost] = [await coldCosts(host, usual.room), await coldCosts(host, long.room)];
  const times = { fresh: [] as number[], long: [] as number[] };
  const timeMove = (duel: Duel) => elapsed(() => duel.move("heal"));
  for (let room = 0; room < 25; room++) {
    const fresh = await productDuelAt(host.url);
    for (let move = 0; move < 20; move++) {
      times.fresh.push(await timeMove(fresh));
      times.long.push(await timeMove(long));
    }
    fresh.close();
  }
  for (const duel of [usual, long]) duel.close();
  const [inFresh, inLong] = [median(times.fresh), median(times.long)];
  return [
    {
      work: "A move at 10,000 entries",
      measured: `${inLong.toFixed(2)} ms, and ${inFresh.toFixed(2)} ms in a new room`,
      target: "at most twice",
      met: inLong <= 2 * inFresh,
    },
    ...(["load", "export", "verify"] as const).map((figure) => ({
      work: `1,000 and 10,000 entries: ${figure}`,
      measured: `${usualCost(figure).toFixed(0)} ms and ${longCost(figure).toFixed(0)} ms`,
    })),
    {
      work: "1,000 and 10,000 entries: memory",
      measured: `${usualCost("memory").toFixed(1)} MB and ${longCost("memory").toFixed(1)} MB`,
    },
  ];
}

for (const measure of [manyStreams, longRoom]) {
  const host = await startHost("product");
  report(await measure(host));
  await host.stop();
}
