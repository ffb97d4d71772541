// Runs one of the two servers in a process of its own, and answers its parent's questions about it.
import { createRequire } from "node:module";
import { monitorEventLoopDelay } from "node:perf_hooks";

export interface Usage {
  /** In MB. */
  readonly peakMemory: number;
  /** What a full collection leaves. Measured only when the clock is moved, so as not to disturb a timing. */
  readonly heap: number;
  /** In milliseconds. */
  readonly cpu: number;
  /** The event loop's longest delay since the last question, in milliseconds. Only a host that backs up watches it. */
  readonly delay: number;
}

const [which, dataDir] = process.argv.slice(2);
const backupHours = which === "product with backups" ? 24 : 0;
const delays = monitorEventLoopDelay({ resolution: 1 });
if (backupHours > 0) delays.enable();
const clock = { ahead: 0 };

async function startProduct(): Promise<string> {
  const { startServer } = await import("../../src/server/start.ts");
  const now = () => Date.now() + clock.ahead;
  // The limits are still counted, as in any server, but one address may play for thousands.
  return (await startServer({ port: 0, dataDir, limitScale: 1e6, backupHours, now })).url;
}

async function startPeer(): Promise<string> {
  const { peerDuel } = await import("../peer/duel.ts");
  const { Server } = createRequire(import.meta.url)("boardgame.io/server");
  const { appServer } = await Server({ games: [peerDuel], origins: [] }).run({ port: { port: 0, host: "127.0.0.1" } });
  return `http://127.0.0.1:${appServer.address().port}`;
}

process.on("disconnect", () => process.exit());
process.on("message", (skip: number) => {
  clock.ahead += skip;
  if (skip > 0) gc?.();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cpu = (userCPUTime + systemCPUTime) / 1000;
  const heap = process.memoryUsage().heapUsed / 2 ** 20;
  process.send?.({ heap, peakMemory: maxRSS / 1024, cpu, delay: delays.max / 1e6 } satisfies Usage);
  delays.reset();
});
process.send?.(await (which === "peer" ? startPeer() : startProduct()));
