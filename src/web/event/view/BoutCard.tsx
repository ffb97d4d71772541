import { ExternalLink } from "lucide-react";
import { Link } from "wouter";
import type { EntrantId, EventMatch } from "../../../event/event.ts";
import { readAddress } from "../../../text/event/address.ts";
import type { Bout } from "../../../text/event/programme.ts";
import { versus } from "../../../text/event/results.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Named } from "./Named.tsx";
import styles from "./Rounds.module.css";
import type { Viewed, ViewerActions } from "./viewer.ts";
import { VIEW_WORDS } from "./words.ts";

export const isOwn = ({ corners }: Bout, me: EntrantId | null): boolean =>
  corners.some(({ person }) => person?.id === me);

interface MatchLinksProps extends Pick<Viewed, "me"> {
  readonly match: EventMatch;
  /** Tells its links from those of the other matches. */
  readonly about: string;
}

function MatchLinks({ match: { room, result, begun, entrants }, me, about }: MatchLinksProps) {
  const [words, view] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS)];
  const elsewhere = readAddress(result?.address);
  const isPlayer = me !== null && entrants.includes(me);
  const hasRoom = HAS_ROOMS && room && (!result || begun);
  const whose = <span className="visually-hidden"> {about}</span>;
  return (
    <>
      {hasRoom && (
        <Link href={`/room/${room}`}>
          {result ? words.read : view.room[isPlayer ? "own" : "watch"]}
          {whose}
        </Link>
      )}
      {elsewhere?.type === "companion" && (
        <Link href={`/link/${elsewhere.packed}`}>
          {words.read}
          {whose}
        </Link>
      )}
      {elsewhere?.type === "thread" && (
        <a href={elsewhere.address} target="_blank" rel="noopener noreferrer nofollow">
          {words.thread(elsewhere.host)}
          {whose}
          <ExternalLink size={14} aria-hidden />
        </a>
      )}
    </>
  );
}

export function BoutCard({ bout, me, matchActions }: Pick<Viewed, "me"> & ViewerActions & { readonly bout: Bout }) {
  const [words, view] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS)];
  const { label, corners, playings, status } = bout;
  const own = isOwn(bout, me);
  const about = versus(corners.map(({ name }) => name));
  return (
    <li className={styles.bout} data-own={own} aria-label={about}>
      {(label || own) && (
        <p className={styles.label}>
          {label} {own && <b>{view.yourMatch}</b>}
        </p>
      )}
      {corners.map(({ person, name, mark }, side) => (
        <p key={side} className={styles.corner} data-mark={person ? mark : "unknown"}>
          <Named person={person} name={name} me={null} />{" "}
          {mark && <span className={styles.mark}>{words.marks[mark]}</span>}
        </p>
      ))}
      {status && <p className={styles.playing}>{status}</p>}
      {playings.map(({ match, label, lines, warning }) => (
        <div key={match.id} className={styles.playing}>
          <div className={styles.said}>
            {label && <b>{label} </b>}
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            {match.result?.note && <q>{match.result.note}</q>}
          </div>
          <MatchLinks match={match} me={me} about={`${about} ${label ?? ""}`} />
          {warning && <Notice tone="warning">{warning}</Notice>}
          <div className={`row ${styles.actions}`}>{matchActions?.(match)}</div>
        </div>
      ))}
    </li>
  );
}
