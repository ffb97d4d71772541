import { useEffect, useState } from "react";
import type { Room } from "../../../room/room.ts";
import { type Access, INVITE_HEADER } from "../../../room/wire.ts";
import { call, persist } from "./api.ts";
import { type Membership, remember } from "./memberships.ts";

const SPECTATOR: Access = { room: "", player: null, invites: [], invitedTo: null };

/** What this browser's token and invite give, asked again whenever a seat changes hands. */
export function useAccess(id: string, room: Room | undefined, membership: Membership | undefined): Access | undefined {
  const [access, setAccess] = useState<Access>();
  const { token, invite } = membership ?? {};
  const seating = room?.seats.map((seat) => `${seat.player}/${seat.invite?.serial}`).join();
  useEffect(() => {
    if (!token || !seating) return;
    const stop = new AbortController();
    const headers = invite ? { [INVITE_HEADER]: invite } : undefined;
    persist(() => call<Access>(`rooms/${id}/me`, { token, headers }), stop.signal).then((reply) => {
      if (stop.signal.aborted) return;
      const answer = reply.ok ? reply.value : SPECTATOR;
      const { player, invites, invitedTo } = answer;
      // A player's own invite, opened to see whether it works, must not seat them on both sides.
      const spent = player !== null && (invitedTo === null || invites.some(({ seat }) => seat === invitedTo));
      setAccess(spent ? { ...answer, invitedTo: null } : answer);
      if (player !== null) remember(id, { player, ...(spent && { invite: undefined }) });
    });
    return () => stop.abort();
  }, [id, token, invite, seating]);
  return token ? access : SPECTATOR;
}
