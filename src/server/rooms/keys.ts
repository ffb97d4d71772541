import { createHmac, hash, randomBytes } from "node:crypto";
import type { RoomEntry } from "../../room/entries.ts";
import type { PlayerId, Room } from "../../room/room.ts";
import { isOrganiser, isVacant } from "../../room/seats.ts";
import type { PushRequest } from "../../room/wire.ts";
import type { Language } from "../../text/language.ts";

export interface Subscription extends PushRequest {
  readonly player: PlayerId;
  readonly language: Language;
}

/** All that is secret about a room. */
export interface Keys {
  /** The hash of each player's token. */
  readonly players: readonly string[];
  /** The hashes of the invites that work, by serial. */
  readonly invites: Readonly<Record<number, string>>;
  readonly secret: string;
  /** The store's generation when the secret was made. */
  readonly generation: string;
  readonly subscriptions: readonly Subscription[];
}

const ID_LENGTH = 22;

export const digest = (text: string): string => hash("sha256", text, "base64url");

export const newSecret = (): string => randomBytes(32).toString("hex");

export const hmac = (key: string, text: string): Buffer => createHmac("sha256", key).update(text).digest();

const derive = (token: string, purpose: string): string =>
  hmac(token, purpose).toString("base64url").slice(0, ID_LENGTH);

// These follow from the request, so a retry arrives at the same ones and nothing has to be stored in the clear.
export const roomIdFor = (token: string, commandId: string): string => derive(token, `room:${commandId}`);
export const rematchIdFor = (room: string): string => derive(room, "rematch");
export const eventIdFor = (token: string, commandId: string): string => `ev${derive(token, `event:${commandId}`)}`;
export const matchRoomIdFor = (event: string, match: number, generation: string): string =>
  derive(event, `match:${match}:${generation}`);
export const inviteFor = (token: string, room: string, serial: number): string =>
  derive(token, `invite:${room}:${serial}`);

/** Null unless the token holds a seat now, or is the organiser's. */
export function playerOf(room: Room, keys: Keys, tokenHash: string | null): PlayerId | null {
  const player = tokenHash === null ? -1 : keys.players.indexOf(tokenHash);
  return room.seats.some((seat) => seat.player === player) || isOrganiser(room, player) ? player : null;
}

export const isRecruitLink = ({ recruiting }: Room, keys: Keys, invite: string | null): boolean =>
  recruiting !== null && invite !== null && keys.invites[recruiting.serial] === digest(invite);

/** The link that recruits gives the first vacant seat. */
export function seatInvitedBy(room: Room, keys: Keys, invite: string | null): number | null {
  const wanted = invite && digest(invite);
  const seat = isRecruitLink(room, keys, invite)
    ? room.seats.findIndex(isVacant)
    : room.seats.findIndex((held) => held.invite && keys.invites[held.invite.serial] === wanted);
  return seat < 0 ? null : seat;
}

/** The keys with the invites that `entry` issues, and without those that no longer work in `room`. */
export function withInvites(
  keys: Keys,
  room: Pick<Room, "id" | "seats" | "recruiting">,
  entry: RoomEntry,
  token: string,
): Keys {
  const issued = entry.facts.flatMap((fact) =>
    fact.type === "invited" || fact.type === "recruiting" ? (fact.serial ?? []) : [],
  );
  if (issued.length === 0) return keys;
  const working = [room.recruiting, ...room.seats.map(({ invite }) => invite)].flatMap((invite) =>
    invite ? [[invite.serial, keys.invites[invite.serial]]] : [],
  );
  const fresh = issued.map((serial) => [serial, digest(inviteFor(token, room.id, serial))]);
  return { ...keys, invites: Object.fromEntries([...working, ...fresh]) };
}
