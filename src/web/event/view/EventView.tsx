import type { EventEntry } from "../../../event/entries.ts";
import { scheduleOf } from "../../../event/schedule.ts";
import { Bracket } from "./Bracket.tsx";
import { EventLog } from "./EventLog.tsx";
import styles from "./EventView.module.css";
import { EventExports } from "./exports/EventExports.tsx";
import { Podium } from "./Podium.tsx";
import { Rounds } from "./Rounds.tsx";
import { Tables } from "./Tables.tsx";
import type { Viewed, ViewerActions } from "./viewer.ts";

interface EventViewProps extends Viewed, ViewerActions {
  readonly entries: readonly EventEntry[];
  /** The event's address for spectators, which the forum's text ends with. */
  readonly link?: string;
}

/** All that anyone can read of an event. Before the start that is only its log, since the page lists who has signed up. */
export function EventView({ event, entries, link, me, matchActions, roundActions }: EventViewProps) {
  const isInLeague = scheduleOf(event).fixtures.some(({ stage, settled }) => stage === "league" && !settled);
  return (
    <div className={`stack ${styles.view}`}>
      <Podium event={event} me={me} />
      {event.plan && <EventExports event={event} entries={entries} link={link} />}
      {event.plan && (
        <div className={styles.halves}>
          <div className="stack">
            {!isInLeague && <Bracket event={event} me={me} />}
            <Tables event={event} me={me} />
            {isInLeague && <Bracket event={event} me={me} />}
          </div>
          <Rounds event={event} me={me} matchActions={matchActions} roundActions={roundActions} />
        </div>
      )}
      <EventLog entries={entries} />
    </div>
  );
}
