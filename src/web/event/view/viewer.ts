import type { ReactNode } from "react";
import type { Round } from "../../../event/actions.ts";
import type { ClubEvent, EntrantId, EventMatch } from "../../../event/event.ts";

export interface Viewed {
  readonly event: ClubEvent;
  readonly me: EntrantId | null;
}

export interface ViewerActions {
  /** What the viewer can do with a match. */
  matchActions?(match: EventMatch): ReactNode;
  roundActions?(round: Round): ReactNode;
}
