import { randomHex } from "../../ui/random.ts";
import { forgetStored, readStored, useStored, writeStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { outbox } from "./use-outbox.ts";

const KEY = "rooms";

/** What this browser holds of one room. It is stored, so a field may be added but never changed. */
export interface Membership {
  readonly token: string;
  /** Set once the token has held a seat. */
  readonly player?: number;
  /** An invite that has not been used yet. */
  readonly invite?: string;
  /** For the front page, when the server is out of reach. */
  readonly title?: string;
  /** The player has said that their private link is safe. */
  readonly linkKept?: boolean;
  /** The Web Push endpoint that the room was given. */
  readonly push?: string;
  /** The rematch has been added to this browser's rooms. */
  readonly followed?: boolean;
  /** The player has read of the seats that they lost, or were retired from, before this entry. */
  readonly lossesReadTo?: number;
}

type Memberships = Readonly<Record<string, Membership>>;

const NONE: Memberships = {};
const all = (): Memberships => readStored(KEY) ?? NONE;

export const newToken = (): string => randomHex(16);

export const useMemberships = (): Memberships => useStored(KEY, NONE)[0];

export const membershipOf = (room: string, among = all()): Membership | undefined =>
  Object.hasOwn(among, room) ? among[room] : undefined;

/** A room that is new to this browser gets a token, which is so on disk before any request carries it. */
export function remember(room: string, change: Partial<Membership>): void {
  const before = membershipOf(room);
  const after = { token: newToken(), ...before, ...change };
  if (JSON.stringify(after) !== JSON.stringify(before)) writeStored(KEY, { ...all(), [room]: after });
}

export function forget(room: string): void {
  const { [room]: _, ...others } = all();
  writeStored(KEY, others);
  forgetStored(roomKey(room, ""));
  outbox.discard((queued) => queued.room === room);
}

/** Asks the browser not to clear the tokens, as Safari does after a week without a visit. Plain HTTP cannot ask. */
export function askForLastingStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** A token holds the same seats in its room's rematch. */
export function followRematch(room: string, rematch: string): void {
  const membership = membershipOf(room);
  if (membership?.player === undefined) return;
  if (membershipOf(rematch)?.player === undefined)
    remember(rematch, { ...membership, followed: undefined, lossesReadTo: undefined });
  remember(room, { followed: true });
}
