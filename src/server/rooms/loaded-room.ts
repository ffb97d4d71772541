import { crc32 } from "node:zlib";
import { RULE_SETS } from "../../games/index.ts";
import type { RoomEntry } from "../../room/entries.ts";
import { absorbEntry, closeEntry, openRoom } from "../../room/fold.ts";
import type { Room } from "../../room/room.ts";
import { type EntryRow, isErased } from "../store/database.ts";
import { digest, type Keys } from "./keys.ts";

/** Tells a request that is sent again from a new one. */
export interface Command {
  /** Its sender and its id. */
  readonly name: string;
  /** A digest of what it asked. */
  readonly content: string;
}

export const commandOf = (tokenHash: string | null, id: string, content: object): Command => ({
  name: `${tokenHash?.slice(0, 8) ?? ""}:${id}`,
  content: digest(JSON.stringify(content)).slice(0, 8),
});

/** What a row of any log holds. */
export interface Stored {
  readonly entry: {
    readonly number: number;
    readonly at: number;
    readonly facts: readonly { readonly type: string }[];
  };
  readonly command?: Command;
  readonly keys?: object;
}

/** An entry, with what is stored beside it and shown to nobody. `keys` is there when they change. */
export interface Change {
  readonly entry: RoomEntry;
  readonly command?: Command;
  readonly keys?: Keys;
  /** The room that the entry leads to, if this process decided it. Not stored. */
  readonly after?: Room;
}

/** A room as the server holds it. Adding to it changes it in place. */
export interface LoadedRoom {
  room: Room;
  keys: Keys;
  size: number;
  readonly commands: Map<string, { readonly number: number; readonly content: string }>;
}

const checksumOf = (body: string, hidden: string): number => crc32(hidden, crc32(body));

export { isErased };

export const isIntact = (row: EntryRow): boolean => !isErased(row) && row.checksum === checksumOf(row.body, row.hidden);

export function toRow(room: string, { entry, command, keys }: Stored, wakeAt: number | null): EntryRow {
  const body = JSON.stringify(entry);
  const hidden = JSON.stringify({ command, keys });
  const size = body.length + hidden.length;
  const { number, at } = entry;
  return { room, number, at, size, checksum: checksumOf(body, hidden), wake_at: wakeAt, hidden, body };
}

export function fromRow<Read = Change>(row: EntryRow): Read {
  if (!isIntact(row)) throw new Error("The row does not match its checksum.");
  return { entry: JSON.parse(row.body), ...JSON.parse(row.hidden) };
}

export function addChange(
  before: LoadedRoom | undefined,
  { entry, command, keys, after }: Change,
  size: number,
): LoadedRoom {
  const held = keys ?? before?.keys;
  if (!held) throw new Error("A room's first row has no keys.");
  const extend = (room: Room) =>
    after ? closeEntry(room, after, entry) : absorbEntry(room, entry, { movesOnly: true });
  const room = before ? extend(before.room) : openRoom(RULE_SETS, [entry]);
  const loaded = before ?? { room, keys: held, size: 0, commands: new Map() };
  loaded.room = room;
  loaded.keys = held;
  loaded.size += size;
  if (command) loaded.commands.set(command.name, { number: entry.number, content: command.content });
  return loaded;
}
