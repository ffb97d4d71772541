import { lastSilence } from "./patience.ts";

const CONNECTIONS = 6;
const SWEEP_MS = 250;

let last = { silence: 0, done: Promise.resolve() };

/**
 * Over HTTP/1.1 a browser keeps idle connections, which die with the network, and each would cost a request its whole
 * timeout. Asking on all at once, and hanging up on those that do not answer, closes them.
 */
export async function dropDeadConnections(apiUrl: string): Promise<void> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), SWEEP_MS);
  const options = { cache: "no-store", signal: stop.signal } as const;
  const ask = async () => (await fetch(`${apiUrl}server`, options)).text();
  await Promise.allSettled(Array.from({ length: CONNECTIONS }, ask));
  clearTimeout(timer);
}

/** Does so if anything has met with silence since the last time. */
export function dropDeadConnectionsOnce(apiUrl: string): Promise<void> {
  if (last.silence !== lastSilence()) last = { silence: lastSilence(), done: dropDeadConnections(apiUrl) };
  return last.done;
}
