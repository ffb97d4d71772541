import { type Ref, useMemo, useState } from "react";
import type { Thread as ThreadName } from "../../../room/actions.ts";
import { offerRefusal } from "../../../room/consent.ts";
import type { Post, Room } from "../../../room/room.ts";
import { bilingual } from "../../../text/language.ts";
import { writeThreads } from "../../../text/post.ts";
import type { Table } from "../../match/table.ts";
import { Feed } from "../../ui/Feed.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { stageOf } from "../names.ts";
import { useVisit } from "../visit.ts";
import { Composer } from "./Composer.tsx";
import { CorrectionDialog } from "./CorrectionDialog.tsx";
import { effectiveMoves, itemsOf, standing } from "./items.ts";
import { RewindToChoice } from "./RewindToChoice.tsx";
import { Row } from "./Row.tsx";
import styles from "./Thread.module.css";
import { useReading } from "./unread.ts";

const WORDS = bilingual(
  {
    labels: { referee: "判定スレッド", roleplay: "RPスレッド", spectators: "観戦スレッド" },
    empty: "まだ書き込みはありません。リンクを知っている人なら誰でも書けます。",
    unread: "ここから未読",
  },
  {
    labels: { referee: "Rolls thread", roleplay: "RP thread", spectators: "Spectators' thread" },
    empty: "No posts yet. Anyone with the link can write here.",
    unread: "New from here",
  },
);

export const UnreadMark = () => <p className={styles.unread}>{useWords(WORDS).unread}</p>;

/** The first line stays in view, and the sheets, which can run to pages, unfold from it. */
function OpeningPost({ post, stage }: { readonly post: string; readonly stage: string }) {
  const [rules, ...rest] = post.split("\n");
  return (
    <div className={styles.opening}>
      <Fold title={rules}>
        <p>{rest.join("\n")}</p>
      </Fold>
      {stage && <p className={styles.stage}>{stage}</p>}
    </div>
  );
}

/** The same object for as long as every seat has the same name, look and player. */
function useCast({ seats, terms }: Room): object {
  const parts = [terms, ...seats.flatMap(({ look, player }) => [look, player])];
  const [cast, setCast] = useState(parts);
  if (cast.length !== parts.length || parts.some((part, index) => part !== cast[index])) setCast(parts);
  return cast;
}

interface ThreadProps {
  readonly thread: ThreadName;
  /** Absent before the start. */
  readonly table?: Table;
  readonly composer?: Ref<HTMLTextAreaElement>;
}

export function Thread({ thread, table, composer }: ThreadProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, mySeats } = useVisit();
  const { match } = room;
  const [correcting, setCorrecting] = useState<Post>();
  const [rewindTo, setRewindTo] = useState<number>();
  const cast = useCast(room);
  const leftOff = useReading(thread);
  const opening = useMemo(
    () => (match && thread !== "spectators" ? writeThreads(match, language)[thread] : undefined),
    [match, thread, language],
  );
  const items = useMemo(() => itemsOf(room, thread), [room, thread]);
  const effective = useMemo(() => effectiveMoves(match), [match]);
  const mayRewind = mySeats.length > 0 && !room.offer && !room.calledOff && !offerRefusal(room, player, "rewind");
  const rows = useMemo(
    () => [...(opening ? [undefined] : []), ...items].map((item, place) => ({ item, place })),
    [items, opening],
  );
  const firstUnread = leftOff === undefined ? -1 : rows.findIndex(({ item }) => item && item.number > leftOff);
  // Results are followed as they come, but prose is read at the reader's own pace.
  const onArrival = ({ item }: (typeof rows)[number]) => {
    if (item?.type !== "post") return undefined;
    return item.by === player ? (player === null ? undefined : "jump") : "hold";
  };
  return (
    <div className={styles.thread}>
      {opening && <h2>{opening.title}</h2>}
      <Feed
        label={words.labels[thread]}
        items={rows}
        keyOf={({ place }) => place}
        empty={words.empty}
        startAt={firstUnread}
        onArrival={onArrival}
      >
        {({ item, place }) =>
          item ? (
            <>
              {place === firstUnread && <UnreadMark />}
              <Row
                {...{ item, room, cast, player, language }}
                effective={standing(item, effective)}
                onCorrect={setCorrecting}
                onRewind={mayRewind && item.type === "moves" ? setRewindTo : undefined}
              />
            </>
          ) : (
            <OpeningPost post={opening?.post ?? ""} stage={thread === "roleplay" ? stageOf(room) : ""} />
          )
        }
      </Feed>
      <Composer thread={thread} ref={composer} />
      {correcting && <CorrectionDialog post={correcting} onClose={() => setCorrecting(undefined)} />}
      {table && rewindTo !== undefined && (
        <RewindToChoice table={table} from={rewindTo} onClose={() => setRewindTo(undefined)} />
      )}
    </div>
  );
}
