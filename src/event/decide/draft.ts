import { commitmentTo } from "../../dice/commitment.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { EventFact } from "../entries.ts";
import type { ClubEvent } from "../event.ts";
import { applyEventFact } from "../fold.ts";

/** What only the event's keeper knows: the server or, for an event with no server, the organiser's browser. */
export interface EventContext {
  readonly ruleSets: readonly RuleSet[];
  readonly at: number;
  /** The characters stored for the event so far. */
  readonly size: number;
  /** The secret behind the present commitment. Empty if it must not be used, as after a restore. */
  readonly secret: string;
  newSecret(): string;
  /** The id that this match's room would have. Null where there are no rooms. */
  roomFor(match: number): string | null;
}

/** An entry in the making. `event` stands as it would after the facts so far. */
export class EventDraft {
  readonly facts: EventFact[] = [];
  readonly by: number | null;
  readonly context: EventContext;
  event: ClubEvent;
  secret: string;

  constructor(event: ClubEvent, by: number | null, context: EventContext) {
    this.event = event;
    this.by = by;
    this.context = context;
    this.secret = context.secret;
  }

  add(fact: EventFact): undefined {
    this.facts.push(fact);
    this.event = applyEventFact(this.event, fact);
  }

  commit(): undefined {
    this.secret = this.context.newSecret();
    this.add({ type: "committed", hash: commitmentTo(this.secret) });
  }

  /** Publishes the secret with what it rolled, and commits to the next. */
  roll(factFrom: (secret: string, mix: string) => EventFact): undefined {
    this.add(factFrom(this.secret, this.event.dice.mix));
    this.commit();
  }
}
