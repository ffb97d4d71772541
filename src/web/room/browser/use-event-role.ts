import { useEffect, useState } from "react";
import type { Room } from "../../../room/room.ts";
import type { Access } from "../../../room/wire.ts";
import { type EventRole, eventMembershipOf, rolesOf } from "../../event/memberships.ts";
import { call, persist } from "../client/api.ts";
import { remember } from "./memberships.ts";
import { thisBrowser } from "./this-browser.ts";

async function takeUp(room: string, organiser: number, roles: readonly EventRole[], signal: AbortSignal) {
  const held = await Promise.all(
    roles.map(async (role) => {
      const ask = () => call<Access>(thisBrowser, `rooms/${room}/me`, { token: role.token, signal });
      const reply = await persist(ask, signal);
      return reply.ok && reply.value.player !== null ? [{ ...role, player: reply.value.player }] : [];
    }),
  );
  // An organiser who also fights comes to their own match as its player.
  const role = held.flat().find(({ player }) => player !== organiser) ?? held.flat()[0];
  if (role && !signal.aborted) remember(room, { ...role, push: role.player === organiser ? undefined : role.push });
}

/** Gives an event's room the token that this browser has for the event, if it counts there. True until that is known. */
export function useEventRole(room: Room | undefined, isOutsider: boolean): boolean {
  const [id, organiser, event] = [room?.id, room?.organiser?.player, room?.organiser?.event?.id];
  const [tried, setTried] = useState<string>();
  const untried = event !== undefined && isOutsider && tried !== id;
  useEffect(() => {
    if (!untried || !id || organiser === undefined) return;
    const stop = new AbortController();
    const held = eventMembershipOf(event);
    takeUp(id, organiser, held ? rolesOf(held) : [], stop.signal).then(() => stop.signal.aborted || setTried(id));
    return () => stop.abort();
  }, [untried, id, organiser, event]);
  return untried;
}
