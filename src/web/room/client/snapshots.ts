import type { Failure } from "./api.ts";

export interface Snapshot<Loaded> {
  readonly loaded?: Loaded;
  /** "live" only once every entry so far has arrived. */
  readonly connection: "connecting" | "live" | "lost";
  /** The time at a recent word from whoever keeps the log. */
  readonly now: number;
  /** Why the log could not be had, the last time it was asked for. */
  readonly failure?: Failure;
}

/** How a room or an event stands, for a page to subscribe to. */
export class Snapshots<Loaded> {
  readonly #listeners = new Set<() => void>();
  #snapshot: Snapshot<Loaded> = { connection: "connecting", now: 0 };

  readonly snapshot = (): Snapshot<Loaded> => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected update(change: Partial<Snapshot<Loaded>>): void {
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const listener of this.#listeners) listener();
  }
}
