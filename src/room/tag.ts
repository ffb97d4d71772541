import { identityFrom, type MatchTag } from "../match/tag.ts";
import type { Room } from "./room.ts";

/** The room's own id lets anyone watch, so its match goes by another. */
export const roomTag = ({ id, seats }: Room): MatchTag => ({
  identity: identityFrom(id),
  looks: seats.map(({ look }) => look),
});
