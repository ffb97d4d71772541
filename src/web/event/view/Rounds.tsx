import { useState } from "react";
import { type ProgrammeRound, programmeOf } from "../../../text/event/programme.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import { Section } from "../../ui/Page.tsx";
import { BoutCard, isOwn } from "./BoutCard.tsx";
import { Named } from "./Named.tsx";
import styles from "./Rounds.module.css";
import type { Viewed, ViewerActions } from "./viewer.ts";
import { VIEW_WORDS } from "./words.ts";

/** An event with no more pairings than this shows them all at once. */
const FEW_BOUTS = 16;

interface RoundProps extends Pick<Viewed, "me">, ViewerActions {
  readonly shown: ProgrammeRound;
  readonly isCurrent: boolean;
}

function RoundFold({ shown, isCurrent, me, matchActions, roundActions }: RoundProps) {
  const [words, view, language] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS), useLanguage()];
  const { round, name, deadline, bouts, idle, isOn } = shown;
  // It opens when its turn comes, and never shuts under someone who is reading it.
  const [fold, setFold] = useState({ open: isCurrent, wasCurrent: isCurrent });
  if (isCurrent && !fold.wasCurrent) setFold({ open: true, wasCurrent: true });
  const settled = bouts.filter(({ fixture }) => fixture.settled).length;
  const isOverdue = isOn && deadline !== null && deadline <= Date.now();
  return (
    <details
      className={styles.round}
      open={fold.open}
      onToggle={({ currentTarget: { open } }) => setFold((was) => ({ ...was, open }))}
    >
      <summary>
        <h3>{name}</h3>{" "}
        {isOn && <Badge tone={isOverdue ? "warning" : "info"}>{isOverdue ? view.overdue : view.on}</Badge>}{" "}
        <small>{view.settled(settled, bouts.length)}</small>{" "}
        {deadline !== null && <small>{words.deadline(dateAndTime(deadline, language))}</small>}
      </summary>
      {fold.open && (
        <div className="stack">
          <div className={`row ${styles.actions}`}>{roundActions?.(round)}</div>
          <ul className={`plain-list ${styles.bouts}`}>
            {bouts.map((bout) => (
              <BoutCard key={bout.fixture.id} bout={bout} me={me} matchActions={matchActions} />
            ))}
          </ul>
          {idle && (
            <div className={`row ${styles.idle}`}>
              <b className="muted">{idle.label}</b>
              {idle.corners.map(({ person, name }) => (
                <Named key={name} person={person} name={name} me={me} />
              ))}
            </div>
          )}
        </div>
      )}
    </details>
  );
}

export function Rounds({ event, ...viewer }: Viewed & ViewerActions) {
  const rounds = programmeOf(event, useLanguage());
  const isSmall = rounds.flatMap(({ bouts }) => bouts).length <= FEW_BOUTS;
  const earliest = rounds.find(({ isOn }) => isOn) ?? rounds.at(-1);
  const own = rounds.find(({ bouts }) => bouts.some((bout) => !bout.fixture.settled && isOwn(bout, viewer.me)));
  // A large league has seven rounds on at once.
  const isCurrent = (shown: ProgrammeRound) =>
    isSmall || shown === earliest || shown === own || (shown.isOn && shown.round.stage === "knockout");
  return (
    <Section title={useWords(EVENT_WORDS).matches}>
      {rounds.map((shown) => (
        <RoundFold
          key={`${shown.round.stage} ${shown.round.round}`}
          shown={shown}
          isCurrent={isCurrent(shown)}
          {...viewer}
        />
      ))}
    </Section>
  );
}
