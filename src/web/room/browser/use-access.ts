import { useEffect, useState } from "react";
import type { Room } from "../../../room/room.ts";
import { type Access, INVITE_HEADER } from "../../../room/wire.ts";
import { refuse } from "../../../rules/result.ts";
import { call, type Failure, persist, type Reply } from "../client/api.ts";
import { type Membership, remember } from "./memberships.ts";
import { thisBrowser } from "./this-browser.ts";

const SPECTATOR: Access = { room: "", player: null, invites: [], invitedTo: null, recruit: null };

interface Asked {
  readonly access?: Access;
  /** Why there has been no answer yet. */
  readonly trouble?: Failure;
}

/** What this browser's token and invite give, asked again whenever a seat changes hands. */
export function useAccess(id: string, room: Room | undefined, membership: Membership | undefined): Asked {
  const [access, setAccess] = useState<Access>();
  const [trouble, setTrouble] = useState<Failure>();
  const { token, invite } = membership ?? {};
  const seating = room?.seats.map((seat) => `${seat.player}/${seat.bot}/${seat.invite?.serial}`).join();
  const recruiting = room?.recruiting?.serial;
  useEffect(() => {
    if (!token || !seating) return;
    const stop = new AbortController();
    const headers = invite ? { [INVITE_HEADER]: invite } : undefined;
    // Only the server's own word may tell a player that their seat is gone, so every failure is tried again.
    const ask = async (): Promise<Reply<Access>> => {
      const reply = await call<Access>(thisBrowser, `rooms/${id}/me`, { token, headers, signal: stop.signal });
      return reply.ok ? reply : refuse({ ...reply.refusal, passing: true });
    };
    persist(ask, stop.signal, setTrouble).then((reply) => {
      if (stop.signal.aborted || !reply.ok) return;
      const answer = reply.value;
      const { player, invites, invitedTo } = answer;
      // A player's own invite, opened to see whether it works, must not seat them on both sides.
      // Nor does a link that recruits, which goes on working for others.
      const spent =
        player !== null &&
        (invitedTo === null || recruiting !== undefined || invites.some(({ seat }) => seat === invitedTo));
      setAccess(spent ? { ...answer, invitedTo: null } : answer);
      if (player !== null) remember(id, { player, ...(spent && { invite: undefined }) });
    });
    return () => stop.abort();
  }, [id, token, invite, seating, recruiting]);
  return token && !access ? { trouble } : { access: token ? access : SPECTATOR };
}
