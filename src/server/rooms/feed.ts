import type { Writable } from "node:stream";
import type { EntryRow } from "../store/database.ts";

/** One room's entries on their way to a client, in whatever frames its transport has. */
export interface Feed {
  /** The connection, which several feeds may share. A feed waits while its buffer is full. */
  readonly out: Writable;
  entries(rows: readonly EntryRow[]): void;
  ready(now: number): void;
  /** After "reset" the client must get the room anew. After "lost" it can resume from its last entry. */
  end(why: "reset" | "lost"): void;
}

const draining = new WeakMap<Writable, Promise<void>>();

/** Resolves when the connection's buffer has emptied, or it has closed. */
export function drained(out: Writable): Promise<void> {
  const waiting =
    draining.get(out) ??
    new Promise<void>((resolve) => {
      const done = () => {
        draining.delete(out);
        out.off("drain", done).off("close", done);
        resolve();
      };
      out.on("drain", done).on("close", done);
    });
  draining.set(out, waiting);
  return waiting;
}
