import { useEffect, useState } from "react";
import { type ClubEvent, ORGANISER } from "../../event/event.ts";
import type { EventAccess } from "../../event/wire.ts";
import { INVITE_HEADER } from "../../room/wire.ts";
import { membershipOf, remember } from "../room/browser/memberships.ts";
import { thisBrowser } from "../room/browser/this-browser.ts";
import { call, persist } from "../room/client/api.ts";
import { eventPath } from "../room/client/device.ts";
import { type EventMembership, rememberEvent, takeSpareToken } from "./memberships.ts";

export const playerIn = ({ organiser, entrant }: EventAccess): number | undefined =>
  organiser ? ORGANISER : (entrant ?? undefined);

export function askAccess(event: string, token: string, signal: AbortSignal, invite?: string) {
  const headers = invite ? { [INVITE_HEADER]: invite } : undefined;
  return call<EventAccess>(thisBrowser, `${eventPath(event)}/me`, { token, headers, signal });
}

/** A reissued link replaces the old one in the entrant's rooms too, where this browser may still hold that. */
export function useTokenInRooms({ matches }: ClubEvent, entrant: number | null | undefined, token: string | undefined) {
  useEffect(() => {
    for (const { room, entrants } of matches) {
      if (room && token && entrant && entrants.includes(entrant) && membershipOf(room)) remember(room, { token });
    }
  }, [matches, entrant, token]);
}

/** What this browser's token and invite give. Undefined until the server has said, for these very ones. */
export function useEventAccess(event: ClubEvent, membership: EventMembership | undefined): EventAccess | undefined {
  const { id, signUp } = event;
  const { token, invite, player: known } = membership ?? {};
  const question = [token, invite, known].join();
  const [answer, setAnswer] = useState<{ question: string; access: EventAccess }>();
  const isNobody = answer !== undefined && playerIn(answer.access) === undefined;
  // The question is put again whenever a link is ended or reissued, and while any new entrant might be this token.
  const reissues = event.entrants.flatMap((entrant) => entrant.reissues || []);
  const links = [signUp ?? "closed", isNobody && event.entrants.length, event.reissues, ...reissues].join();
  useEffect(() => {
    if (!token || !links) return;
    const stop = new AbortController();
    const { signal } = stop;
    persist(() => askAccess(id, token, signal, invite), signal).then((reply) => {
      if (signal.aborted || !reply.ok) return;
      const player = playerIn(reply.value);
      if (player === undefined && takeSpareToken(id)) return;
      setAnswer({ question, access: reply.value });
      // A sign-up whose answer was lost shows here.
      if (player !== undefined) rememberEvent(id, { player });
    });
    return () => stop.abort();
  }, [id, token, invite, question, links]);
  return answer?.question === question ? answer.access : undefined;
}
