import { createContext, use } from "react";
import type { Room } from "../../room/room.ts";
import type { Access } from "../../room/wire.ts";
import type { Membership } from "./browser/memberships.ts";
import type { Sender } from "./browser/use-sender.ts";
import type { Loaded } from "./client/live-room.ts";
import type { Snapshot } from "./client/snapshots.ts";

/** A room, who is looking at it, and how they act in it. */
export interface Visit extends Loaded, Sender, Pick<Snapshot<Loaded>, "connection" | "now">, Omit<Access, "room"> {
  readonly membership?: Membership;
  /** Empty for a spectator, and for an organiser who does not fight. */
  readonly mySeats: readonly number[];
  readonly organises: boolean;
  /** Whether the viewer may change the terms, and seats that nobody holds. */
  readonly setsTerms: boolean;
  /** The room as it is by now, for code that has been waiting. */
  latest(): Room;
  /** False once the player has gone to another page, for the same. */
  stillHere(): boolean;
}

export const VisitContext = createContext<Visit | undefined>(undefined);

export function useVisit(): Visit {
  const visit = use(VisitContext);
  if (!visit) throw new Error("This belongs inside <WithRoom>.");
  return visit;
}
