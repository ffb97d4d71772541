import { setTimeout } from "node:timers/promises";
import { type Log, safely } from "./log.ts";

/** Runs a chore now and then again after each pause, until `signal`. A run of failures is logged once. */
export async function repeat(name: string, pause: number, signal: AbortSignal, log: Log, chore: () => unknown) {
  let failing = false;
  while (!signal.aborted) {
    try {
      await chore();
      if (failing) log.info(`${name} works again`);
      failing = false;
    } catch (error) {
      if (!failing && !signal.aborted) log.error({ error: safely(error) }, `${name} failed`);
      failing = true;
    }
    await setTimeout(pause, undefined, { signal }).catch(() => {});
  }
}
