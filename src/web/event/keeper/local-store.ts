import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { EventEntry } from "../../../event/entries.ts";

/** An event with no server. Its id is also in its first entry. */
export interface LocalEvent {
  readonly id: string;
  readonly entries: readonly EventEntry[];
  /** Behind the present commitment. Empty after a restore, so that the next action commits anew. */
  readonly secret: string;
}

interface Schema extends DBSchema {
  events: { key: string; value: LocalEvent };
}

/** The version of the stored format. Raising it takes a migration in `upgrade`. */
const VERSION = 1;
const NAME = "mogisen-events";

export const LOCAL_ID_PREFIX = "local-";
export const isLocalId = (id: string): boolean => id.startsWith(LOCAL_ID_PREFIX);

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>(NAME, VERSION, {
    upgrade: (created) => void created.createObjectStore("events", { keyPath: "id" }),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Calls back with the id of each event written or deleted, by any tab, until `signal` is aborted. */
export function watchLocalEvents(onChange: (id: string) => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => onChange(data);
  signal.addEventListener("abort", () => channel.close());
}

export const localEvents = async (): Promise<LocalEvent[]> => (await database()).getAll("events");

export const localEvent = async (id: string): Promise<LocalEvent | undefined> => (await database()).get("events", id);

export interface Revision<Answer> {
  /** Null deletes the event. Left out, nothing is written. */
  readonly write?: LocalEvent | null;
  readonly answer: Answer;
}

/** Reads, decides and writes in one transaction, so that of two tabs the second decides on what the first wrote. */
export async function reviseLocalEvent<Answer>(
  id: string,
  revise: (stored: LocalEvent | undefined) => Revision<Answer>,
): Promise<Answer> {
  const { store, done } = (await database()).transaction("events", "readwrite", { durability: "strict" });
  const change = async () => {
    const revision = revise(await store.get(id));
    if (revision.write !== undefined) await (revision.write ? store.put(revision.write) : store.delete(id));
    return revision;
  };
  const [{ write, answer }] = await Promise.all([change(), done]);
  if (write !== undefined) {
    const channel = new BroadcastChannel(NAME);
    channel.postMessage(id);
    channel.close();
  }
  return answer;
}
