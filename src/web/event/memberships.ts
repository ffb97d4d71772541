import { outbox } from "../room/browser/use-outbox.ts";
import type { Reply } from "../room/client/api.ts";
import { randomHex } from "../ui/random.ts";
import { forgetStored, readStored, useStored, writeStored } from "../ui/stored.ts";

const KEY = "events";

/** One person's place in an event. Its token also opens all of that person's rooms. */
export interface EventRole {
  readonly token: string;
  /** 0 for the organiser, or an entrant's number. Unset until the server has taken the token. */
  readonly player?: number;
  /** They have said that their private link is safe. */
  readonly linkKept?: boolean;
  /** The Web Push endpoint that the event was given. */
  readonly push?: string;
}

/** What this browser holds of one event on the server. It is stored, so a field may be added but never changed. */
export interface EventMembership extends EventRole {
  /** The invite of the last sign-up link that was opened. */
  readonly invite?: string;
  /** For lists, when the server is out of reach. */
  readonly title?: string;
  /** Roles to switch to, as an organiser who also fights has. */
  readonly others?: readonly EventRole[];
}

export type EventMemberships = Readonly<Record<string, EventMembership>>;

const NONE: EventMemberships = {};
const all = (): EventMemberships => readStored(KEY) ?? NONE;

/** The key of anything else that this browser stores about one event. */
export const eventKey = (event: string, what: string): string => `event.${event}.${what}`;

export const useEventMemberships = (): EventMemberships => useStored(KEY, NONE)[0];

export const eventMembershipOf = (event: string, among = all()): EventMembership | undefined =>
  Object.hasOwn(among, event) ? among[event] : undefined;

/** Every role that this browser holds in an event, the present one first. */
export function rolesOf({ token, player, linkKept, push, others = [] }: EventMembership): EventRole[] {
  return [{ token, player, linkKept, push }, ...others].filter((role) => role.player !== undefined);
}

/** An event that is new to this browser gets a token, which is so on disk before any request carries it. */
export function rememberEvent(event: string, change: Partial<EventMembership>): EventMembership {
  const before = eventMembershipOf(event);
  const after = { token: randomHex(16), ...before, ...change };
  if (JSON.stringify(after) !== JSON.stringify(before)) writeStored(KEY, { ...all(), [event]: after });
  return after;
}

/** Takes up a role, or with none a new token. The rest are all kept, since only the server knows which still work. */
export function takeRole(event: string, role: EventRole = { token: randomHex(16) }): void {
  const before = eventMembershipOf(event);
  const held = before ? rolesOf(before) : [];
  const [same, others] = [
    held.find(({ token }) => token === role.token),
    held.filter(({ token }) => token !== role.token),
  ];
  rememberEvent(event, { player: undefined, linkKept: undefined, push: undefined, ...same, ...role, others });
}

/** For when the server refuses the present token. A backup, or a new token whose answer was lost, may have left the same person another. */
export function takeSpareToken(event: string): boolean {
  const { player, others = [] } = eventMembershipOf(event) ?? {};
  const spare = others.findLast((role) => role.player === player);
  if (!spare) return false;
  rememberEvent(event, {
    linkKept: undefined,
    push: undefined,
    ...spare,
    others: others.filter((role) => role !== spare),
  });
  return true;
}

/** Sends a new token, which replaces the present one if the server takes it. If the answer is lost, it is left as a spare. */
export async function sendNewToken<Value>(
  event: string,
  send: (token: string) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  const [token, { token: old, player, push, others = [] }] = [randomHex(16), rememberEvent(event, {})];
  rememberEvent(event, { others: [...others, { token, player, push }] });
  const reply = await send(token);
  // The page may have switched roles meanwhile.
  const [dead, now] = [reply.ok ? old : token, rememberEvent(event, {})];
  if (now.token === dead) takeSpareToken(event);
  else rememberEvent(event, { others: now.others?.filter((role) => role.token !== dead) });
  return reply;
}

export function forgetEvent(event: string): void {
  const { [event]: _, ...others } = all();
  writeStored(KEY, others);
  forgetStored(eventKey(event, ""));
  outbox.discard(({ room }) => room === event);
}
