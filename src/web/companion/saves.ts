import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { MatchRecord } from "../../match/record.ts";
import type { Bilingual } from "../../text/language.ts";
import { offerStored, readStored, storedKeys, writeStored } from "../ui/stored.ts";
import type { Session } from "./session.ts";

/** Enough for the front page, which loads no rules. */
export interface Listing {
  readonly id: string;
  /** Shared by two saves that a player kept of one match. The first release wrote none, and its `id` serves. */
  readonly identity?: string;
  /** Counts the writes, so that a tab can tell that another has written. */
  readonly revision: number;
  readonly savedAt: number;
  readonly title: string;
  readonly rules: Bilingual<string>;
  readonly status: Bilingual<string>;
  /** The last move, which tells two copies of a match apart. */
  readonly latest?: Bilingual<string>;
  readonly finished: boolean;
}

export type Save = Omit<Session, "match"> & { readonly record: MatchRecord };

/** Left in a deleted match's place. A tab that still holds the match can so tell this from storage that was cleared. */
const DELETED = "deleted";

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  saves: { key: string; value: Save | typeof DELETED };
}

/** The version of the format of saves. Raising it takes a migration in `upgrade`. */
const VERSION = 1;
const CHANNEL = "mogisen-saves";

const DRAFT_KINDS = ["command", "post-draft", "answer"] as const;

/** Where a match's half-written text is kept in localStorage, for as long as the match is. */
export const draftKey = (kind: (typeof DRAFT_KINDS)[number], id: string): string => `${kind}.${id}`;

/** A write that a closing page had no time for. */
interface Unwritten {
  readonly listing: Listing;
  readonly save: Save;
  /** The `savedAt` of that page's write under way, which may or may not have taken the same revision. */
  readonly underWay?: number;
}

export const UNWRITTEN = "unwritten.";

/** Unlike IndexedDB, localStorage is written at once. The next page to open the saves finishes the write. */
export const leaveUnwritten = (left: Unwritten): boolean => offerStored(UNWRITTEN + left.listing.id, left);

/** Once a match has gone on without it, what was left must not come back. */
export const dropUnwritten = (id: string): boolean => writeStored(UNWRITTEN + id, undefined);

async function finishUnwritten(saves: IDBPDatabase<Schema>, key: string): Promise<void> {
  const left = readStored<Unwritten>(key);
  if (!left) return;
  const { listing, save, underWay } = left;
  const stored = await saves.get("listings", listing.id);
  const isOwn = stored?.revision === listing.revision && stored.savedAt === underWay;
  await writeTo(saves, { ...listing, revision: listing.revision + (isOwn ? 1 : 0) }, save);
  dropUnwritten(listing.id);
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("mogisen-matches", VERSION, {
    upgrade(created) {
      created.createObjectStore("listings", { keyPath: "id" });
      created.createObjectStore("saves");
    },
    terminated: forget,
  }).then(async (opened) => {
    // What a full store refuses is left for the next page, and the other saves still open.
    for (const key of storedKeys(UNWRITTEN)) await finishUnwritten(opened, key).catch(console.warn);
    return opened;
  });
  connection.catch(forget);
  return connection;
}

const announcements = new BroadcastChannel(CHANNEL);

/** Calls back with the id of each match written or deleted, by any tab. Returns the way to stop. */
export function watchSaves(onChange: (id: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => onChange(data);
  return () => channel.close();
}

export async function listSaves(): Promise<Listing[]> {
  const listings = await (await database()).getAll("listings");
  return listings.sort((one, other) => other.savedAt - one.savedAt);
}

export const storedRevision = async (id: string): Promise<number> =>
  (await (await database()).get("listings", id))?.revision ?? 0;

export async function isDeleted(id: string): Promise<boolean> {
  const saves = await database();
  return !(await saves.getKey("listings", id)) && (await saves.get("saves", id)) === DELETED;
}

export async function loadSave(id: string): Promise<{ save: Save; revision: number } | undefined> {
  const transaction = (await database()).transaction(["listings", "saves"]);
  const [listing, save] = await Promise.all([
    transaction.objectStore("listings").get(id),
    transaction.objectStore("saves").get(id),
  ]);
  return listing && save && save !== DELETED
    ? { save: { identity: id, ...save }, revision: listing.revision }
    : undefined;
}

/** Writes a revision only on top of the one before it. False means that another tab wrote or deleted first. */
export const writeSave = async (listing: Listing, save: Save): Promise<boolean> =>
  writeTo(await database(), listing, save);

async function writeTo(saves: IDBPDatabase<Schema>, listing: Listing, save: Save): Promise<boolean> {
  const transaction = saves.transaction(["listings", "saves"], "readwrite", { durability: "strict" });
  const write = async () => {
    const stored = await transaction.objectStore("listings").get(listing.id);
    if (stored && stored.revision !== listing.revision - 1) return false;
    if (!stored && (await transaction.objectStore("saves").get(listing.id)) === DELETED) return false;
    await transaction.objectStore("saves").put(save, listing.id);
    await transaction.objectStore("listings").put(listing);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  if (written) announcements.postMessage(listing.id);
  return written;
}

export async function deleteSave(id: string): Promise<void> {
  const transaction = (await database()).transaction(["listings", "saves"], "readwrite");
  await Promise.all([
    transaction.objectStore("listings").delete(id),
    transaction.objectStore("saves").put(DELETED, id),
    transaction.done,
  ]);
  for (const kind of DRAFT_KINDS) writeStored(draftKey(kind, id), undefined);
  announcements.postMessage(id);
}
