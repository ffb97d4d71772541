import { useState } from "react";
import { isOverdue } from "../../../event/event.ts";
import { scheduleOf } from "../../../event/schedule.ts";
import { namesIn, versus } from "../../../text/event/results.ts";
import { pairingName } from "../../../text/event/rounds.ts";
import { bilingual } from "../../../text/language.ts";
import { Spotlight } from "../../room/Spotlight.tsx";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import styles from "../event.module.css";
import { useEventVisit } from "../visit.ts";
import { MatchButton } from "./MatchButton.tsx";

const WORDS = bilingual(
  {
    title: "主催者の対応を待っている試合",
    idle: "今は、主催者がすることはありません",
    running: "対戦部屋の結果は、自動で反映されます。",
    needs: {
      diverged: "部屋の結果が変わりました",
      deleted: "対戦部屋が削除されました",
      overdue: "期限を過ぎました",
      forum: "掲示板の結果待ち",
    },
    more: (count: number) => `ほか${count}試合を表示`,
  },
  {
    title: "Matches that wait for you",
    idle: "Nothing needs the organiser just now",
    running: "The rooms' results count by themselves.",
    needs: {
      diverged: "Its room's result has changed",
      deleted: "Its room was deleted",
      overdue: "Past its deadline",
      forum: "Awaits a forum result",
    },
    more: (count) => `Show ${count} more`,
  },
);

const NEEDS = ["diverged", "deleted", "overdue", "forum"] as const;
const SHOWN = 5;

/** The matches that will not move on without the organiser, the most pressing first. */
export function Attention() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event, now } = useEventVisit();
  const [showsAll, setShowsAll] = useState(false);
  const { fixtures, finished } = scheduleOf(event);
  const waiting = fixtures.flatMap((fixture) =>
    fixture.matches.flatMap((match) => {
      const { diverged, result, room, roomDeleted } = match;
      const has = {
        diverged,
        deleted: !result && roomDeleted,
        overdue: !result && isOverdue(event, fixture, now),
        forum: !result && !room,
      };
      const need = NEEDS.find((each) => has[each]);
      return need ? { match, need } : [];
    }),
  );
  waiting.sort((one, other) => NEEDS.indexOf(one.need) - NEEDS.indexOf(other.need));
  if (waiting.length === 0) {
    return (
      !finished && (
        <Spotlight title={words.idle} idle>
          <p className="muted">{words.running}</p>
        </Spotlight>
      )
    );
  }
  const shown = showsAll ? waiting : waiting.slice(0, SHOWN);
  return (
    <Spotlight title={words.title}>
      <ul className={`plain-list ${styles.rows}`}>
        {shown.map(({ match, need }) => (
          <li key={match.id}>
            <span className={styles.grow}>
              <span className="muted">{pairingName(event, match.pairing, language)}</span>
              <b>{versus(namesIn(event, match))}</b>
              <span className="muted">{words.needs[need]}</span>
            </span>
            <MatchButton match={match} />
          </li>
        ))}
      </ul>
      {shown.length < waiting.length && (
        <Button size="small" variant="quiet" onClick={() => setShowsAll(true)}>
          {words.more(waiting.length - shown.length)}
        </Button>
      )}
    </Spotlight>
  );
}
