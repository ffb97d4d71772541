import { createContext, use } from "react";
import type { EventAction } from "../../event/actions.ts";
import type { Entrant } from "../../event/event.ts";
import type { Character } from "../../event/terms.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Reply } from "../room/client/api.ts";
import type { LoadedEvent } from "./keeper/keeper.ts";
import type { EventMembership } from "./memberships.ts";

/** One person's look at an event, whoever keeps it. */
export interface EventVisit extends LoadedEvent {
  readonly rules: RuleSet;
  readonly now: number;
  readonly isOrganiser: boolean;
  readonly me: Entrant | undefined;
  readonly membership?: EventMembership;
  /** For the organiser: the invite of the sign-up link, while one works. */
  readonly invite?: string;
  /** Present while this browser holds a sign-up link that works. */
  signUp?(character: Character): Promise<Reply<unknown>>;
  readonly busy: boolean;
  /** Runs one piece of work at a time, so that a double tap acts once. */
  guard(work: () => unknown): Promise<void>;
  send(action: EventAction): Promise<Reply<unknown>>;
  /** `send` under the guard. A refusal is shown as a passing message. */
  act(action: EventAction, onDone?: () => void): void;
}

export const EventVisitContext = createContext<EventVisit | null>(null);

export function useEventVisit(): EventVisit {
  const visit = use(EventVisitContext);
  if (!visit) throw new Error("This component belongs in an event's page.");
  return visit;
}
