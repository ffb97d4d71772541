// Follows an event as many spectators, in a process of its own so that their reading delays no player's timer.
import { constants, setPriority } from "node:os";
import { connect } from "./players.ts";

/** As a page in view does. */
const PROBE_MS = 4000;

const [url = "", event = "", count] = process.argv.slice(2);
const seen = Array.from({ length: Number(count) }, () => 0);
for (const spectator of seen.keys()) {
  const { ping } = await connect(url, event, "", ({ number }) => seen.splice(spectator, 1, number + 1));
  setTimeout(() => setInterval(ping, PROBE_MS), (spectator / seen.length) * PROBE_MS);
}
// Real spectators read on their own machines, and take no core from the server.
setPriority(constants.priority.PRIORITY_LOW);
process.on("disconnect", () => process.exit());
process.on("message", () => process.send?.(Math.min(...seen)));
process.send?.(Math.min(...seen));
