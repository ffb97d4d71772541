import type { Kysely } from "kysely";

export interface EntryKey {
  readonly room: string;
  readonly number: number;
}

/** One entry of a room. The key is unique, and that alone keeps two writers apart. */
export interface EntryRow extends EntryKey {
  readonly at: number;
  /** The length of `body` and `hidden`. 0 once the room has been deleted, when both are empty. */
  readonly size: number;
  readonly checksum: number;
  /** When some process must look at the room even if nobody else does. */
  readonly wake_at: number | null;
  /** JSON that never leaves the server. */
  readonly hidden: string;
  /** The entry's JSON, exactly as every viewer gets it. */
  readonly body: string;
}

export const isErased = ({ size }: Pick<EntryRow, "size">): boolean => size === 0;

export const GENERATION_SETTING = "generation";

export const ENTRY_COLUMNS = ["room", "number", "at", "size", "checksum", "wake_at", "hidden", "body"] as const;

export interface Tables {
  entries: EntryRow;
  settings: { readonly name: string; readonly value: string };
}

/** The little that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** Present where other processes may write too. */
  readonly peers?: Peers;
  /** Comes before any query. Refuses a database that cannot hold a store. */
  connect(): Promise<void>;
  /** Holds other processes back from migrating until the transaction ends. */
  lockSchema(transaction: Kysely<Tables>): Promise<unknown>;
  /** Called once the schema is known to be ours. Until then nothing may be written. */
  adopt(): Promise<void>;
  /**
   * Commits the rows together, and says of each whether it was stored: not if its key was taken, nor if the store has
   * been restored since it had `generation`. Every move comes this way.
   */
  insert(rows: readonly EntryRow[], generation?: string): Promise<boolean[]>;
  /** Fails as `in-use` if a server is running, and keeps any from starting until the transaction ends. */
  lockOutServers(transaction: Kysely<Tables>): Promise<unknown>;
  /** Drops the old versions of rows that the journal holds, where that is ours to do. */
  emptyJournal(): Promise<void>;
  close(): Promise<void>;
}

/** Hints between processes that a room has grown. Any of them may be lost. */
export interface Peers {
  tell(rooms: readonly string[]): void;
  /** Also marks this process as a running server. */
  listen(onGrown: (room: string) => void): Promise<void>;
}

export type StoreFault =
  | "bad-url"
  | "full"
  | "unavailable"
  | "damaged"
  | "in-use"
  | "newer"
  | "not-a-store"
  | "not-empty"
  | "not-utf8"
  | "restored";

/** It carries the driver's code and never its message, which may quote a row. */
export class StoreError extends Error {
  readonly fault: StoreFault;
  readonly code: string;

  constructor(fault: StoreFault, code = "") {
    super(`store: ${fault} ${code}`);
    this.fault = fault;
    this.code = code;
  }
}

const FAULTS: Readonly<Record<string, StoreFault>> = {
  ENOSPC: "full",
  SQLITE_FULL: "full",
  SQLITE_BUSY: "in-use",
  SQLITE_NOTADB: "not-a-store",
  SQLITE_CORRUPT: "damaged",
  // PostgreSQL's disk_full, lock_not_available and data_corrupted.
  53100: "full",
  "55P03": "in-use",
  XX001: "damaged",
};

/** PostgreSQL's data exceptions, broken constraints and exceeded limits, and their like in SQLite. */
const ROW_CODES = /^(?:(?:22|23|54)\w{3}$|SQLITE_(?:CONSTRAINT|TOOBIG|MISMATCH))/;

/** Whether the failure may be one row's doing, and not the whole database's. */
export const blamesRow = (error: unknown): boolean =>
  error instanceof StoreError && (error.fault === "damaged" || ROW_CODES.test(error.code));

export function storeError(error: unknown): StoreError {
  if (error instanceof StoreError) return error;
  const code = String(Object(error).code ?? "");
  return new StoreError(FAULTS[code] ?? "unavailable", code);
}
