import { type ReactNode, useEffect, useMemo, useRef, useSyncExternalStore } from "react";
import { Redirect } from "wouter";
import { seatsOf } from "../../room/seats.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useAccess } from "./client/access.ts";
import { noteCommitment } from "./client/kept-dice.ts";
import { trimLinkPart } from "./client/links.ts";
import { LiveRoom } from "./client/live-room.ts";
import { forget, membershipOf, remember, useMemberships } from "./client/memberships.ts";
import { useSender } from "./client/sender.ts";
import { roomTitle } from "./names.ts";
import { type Visit, VisitContext } from "./visit.ts";

const WORDS = bilingual(
  {
    title: "対戦部屋",
    opening: "部屋を開いています…",
    retrying: "つながり次第、自動で開きます。",
    deleted: "この部屋は、対戦者の合意で削除されました。",
    home: "トップへ戻る",
  },
  {
    title: "Room",
    opening: "Opening the room…",
    retrying: "The room will open by itself once that passes.",
    deleted: "The players agreed to delete this room.",
    home: "Back to the front page",
  },
);

interface WithRoomProps {
  readonly id: string;
  readonly children: ReactNode;
}

function Followed({ id, children }: WithRoomProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const live = useMemo(() => new LiveRoom(id), [id]);
  const lifetime = useRef(AbortSignal.abort());
  useEffect(() => {
    const stop = new AbortController();
    lifetime.current = stop.signal;
    live.follow(stop.signal);
    return () => stop.abort();
  }, [live]);

  const { loaded, connection, now, failure } = useSyncExternalStore(live.subscribe, live.snapshot);
  const room = loaded?.room;
  const membership = membershipOf(id, useMemberships());
  const access = useAccess(id, room, membership);
  const sender = useSender(id, live, () => lifetime.current);
  const deleted = room?.deleted || failure?.code === "room-deleted";
  useEffect(() => {
    if (deleted) return forget(id);
    if (room) noteCommitment(room);
    if (room && membershipOf(id)) remember(id, { title: roomTitle(room, language) });
  }, [id, room, deleted, language]);

  if (deleted) {
    return (
      <Page title={words.title}>
        <Notice>{words.deleted}</Notice>
        <LinkButton href="/">{words.home}</LinkButton>
      </Page>
    );
  }
  if (failure && !failure.passing) return <NotFound why={failure.message} />;
  if (!loaded || !access) {
    return (
      <Page title={words.title} hideTitle>
        <div role="status">
          <Notice tone={failure ? "warning" : "info"}>
            {failure ? `${failure.message} ${words.retrying}` : words.opening}
          </Notice>
        </div>
      </Page>
    );
  }
  const mySeats = seatsOf(loaded.room, access.player);
  const visit: Visit = {
    ...access,
    ...loaded,
    ...sender,
    player: mySeats.length > 0 ? access.player : null,
    connection,
    now: Math.max(now, loaded.room.updatedAt),
    membership,
    mySeats,
    latest: () => live.snapshot().loaded?.room ?? loaded.room,
  };
  return <VisitContext value={visit}>{children}</VisitContext>;
}

/** Opens a room and keeps it current for `children`, which read it with `useVisit`. */
export function WithRoom({ id, children }: WithRoomProps) {
  const trimmed = trimLinkPart(id);
  if (!trimmed) return <NotFound />;
  return trimmed === id ? <Followed id={id}>{children}</Followed> : <Redirect to={`/room/${trimmed}`} replace />;
}
