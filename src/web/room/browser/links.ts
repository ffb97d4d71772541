import { eventMembershipOf, rolesOf } from "../../event/memberships.ts";
import type { Visit } from "../visit.ts";

const LOOPBACK = /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOCAL_NETWORK =
  /^(?:10(?:\.\d+){3}|(?:192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2}|\[f[cde].+\]|[^.[]+|.+\.(?:local|lan|test|internal|home\.arpa))$/;

type Place = Pick<Visit, "room" | "server">;

export const baseOf = ({ server }: Pick<Place, "server">): string =>
  server.publicUrl?.replace(/\/*$/, "/") ?? `${location.origin}${location.pathname}`;

/** Tokens stay in the fragment, which a browser never sends. */
export const watchLink = (place: Place): string => `${baseOf(place)}#/room/${place.room.id}`;
export const inviteLink = (place: Place, invite: string): string => `${watchLink(place)}/invite/${invite}`;

/** An event's token has one link, which opens all of its matches. */
export function privateLink(place: Place, token: string): string {
  const event = place.room.organiser?.event?.id;
  const membership = event === undefined ? undefined : eventMembershipOf(event);
  const isEvents = membership && rolesOf(membership).some((role) => role.token === token);
  return `${isEvents ? `${baseOf(place)}#/event/${event}` : watchLink(place)}/key/${token}`;
}

/** How far links reach, if it is known not to be everywhere. */
export function reachOf({ server }: Pick<Place, "server">): "machine" | "network" | undefined {
  if (server.publicUrl) return undefined;
  if (LOOPBACK.test(location.hostname)) return "machine";
  return LOCAL_NETWORK.test(location.hostname) ? "network" : undefined;
}

/** Chat apps take the bracket or full stop after a link for a part of it. */
export const trimLinkPart = (part: string): string => /^[\w-]*/.exec(part)?.[0] ?? "";
