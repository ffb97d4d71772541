import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { MAX_POST_LENGTH } from "../../src/room/limits.ts";
import type { Summary } from "../../src/room/wire.ts";
import { itemAt } from "../../src/rules/result.ts";
import { type Row, report } from "../report.ts";
import { barrageAt } from "../server/barrage.ts";
import { type ProductDuel, productDuelAt } from "../server/duels.ts";
import { startHost } from "../server/hosts.ts";

const TARGET = 100;
const FULL_ROOMS = 8;
const LONG = 10_000;
const HOUR = 3_600_000;

const host = await startHost("product with backups");
const read = async (path: string): Promise<unknown> => (await fetch(host.url + path)).json();

/** Runs `work`, which says what it did, while another room makes a move every 10 ms. */
async function during(work: () => Promise<string>): Promise<Row> {
  const bystander = await productDuelAt(host.url);
  await host.usage();
  let [working, slowest] = [true, 0];
  const playing = (async () => {
    while (working) {
      const sent = performance.now();
      await bystander.move("heal");
      slowest = Math.max(slowest, performance.now() - sent);
      await setTimeout(10);
    }
  })();
  const done = await work();
  working = false;
  await playing;
  const { delay } = await host.usage();
  bystander.close();
  return {
    work: done,
    measured: `the event loop's longest delay ${delay.toFixed(0)} ms, the other room's slowest move ${slowest.toFixed(0)} ms`,
    target: `${TARGET} ms`,
    met: Math.max(delay, slowest) <= TARGET,
  };
}

async function fullRoom(): Promise<ProductDuel> {
  const duel = await productDuelAt(host.url);
  const post = { type: "post", thread: "roleplay", seat: 0, text: "x".repeat(MAX_POST_LENGTH) };
  try {
    for (;;) await itemAt(duel.players, 0).act(post);
  } catch (error) {
    if (!String(error).includes("room-full")) throw error;
  }
  return duel;
}

async function letRoomsIdle(): Promise<void> {
  await host.usage(HOUR);
  while (((await read("/readyz")) as { roomsInMemory: number }).roomsInMemory > 0) await setTimeout(50);
}

const barrage = await barrageAt(host.url);
const attacking = await during(async () => `A 域 with 連, of ${await barrage.fire()} rolls`);

const long = await productDuelAt(host.url);
for (let entry = 0; entry < LONG; entry++) await long.move("heal");
await letRoomsIdle();
const loading = await during(async () => {
  const { length } = (await read(`/api/rooms/${long.room}`)) as Summary;
  return `Loading a room of ${length} entries`;
});

const full = await Promise.all(Array.from({ length: FULL_ROOMS }, fullRoom));
const folder = join(host.folder, "backups");
const backups = () => readdirSync(folder).filter((name) => name.endsWith(".db"));
await host.usage(24 * HOUR);
// The server looks once a minute whether a backup is due.
const backingUp = await during(async () => {
  while (backups().length < 2) await setTimeout(50);
  return `A scheduled backup of ${(statSync(join(folder, itemAt(backups(), 1))).size / 1e6).toFixed(0)} MB`;
});

const { room, players } = itemAt(full, 0);
const deleting = await during(async () => {
  const { moves } = (await read(`/api/rooms/${room}`)) as Summary;
  const offered = await itemAt(players, 0).act({ type: "offer", moves, proposal: { type: "delete" } });
  await itemAt(players, 1).act({ type: "answer", offer: offered.number, agree: true });
  // Time for any erasing that goes on after the answer.
  await setTimeout(3000);
  return "Loading a full room, and deleting it";
});

report([attacking, loading, backingUp, deleting]);
for (const duel of [long, ...full]) duel.close();
await host.stop();
