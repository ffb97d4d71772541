import type { Summary } from "../../../room/wire.ts";
import { followRematch, forget, membershipOf } from "../browser/memberships.ts";
import { type Polling, usePolled } from "./use-polled.ts";

const ROOMS: Polling<Summary> = {
  path: "rooms",
  isOver: ({ phase, calledOff }) => phase === "finished" || calledOff,
  onReply(id, reply) {
    if (!reply.ok) return reply.refusal.code === "room-deleted" ? forget(id) : undefined;
    const { rematch, organiser, seats } = reply.value;
    const { player, followed } = membershipOf(id) ?? {};
    // A rematch is the players' own, and has no organiser.
    const onlyOrganised = organiser?.player === player && seats.every((seat) => seat.player !== player);
    if (rematch && !followed && !onlyOrganised) followRematch(id, rematch);
  },
};

export const useSummaries = (ids: string) => usePolled(ids, ROOMS);
