import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { Redirect } from "wouter";
import { isOrganiser, seatsOf } from "../../room/seats.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { trimLinkPart } from "./browser/links.ts";
import { forget, membershipOf, remember, useMemberships } from "./browser/memberships.ts";
import { thisBrowser } from "./browser/this-browser.ts";
import { useAccess } from "./browser/use-access.ts";
import { useEventRole } from "./browser/use-event-role.ts";
import { useLiveRoom } from "./browser/use-live-room.ts";
import { useSender } from "./browser/use-sender.ts";
import { noteCommitment } from "./client/kept-dice.ts";
import { roomTitle } from "./names.ts";
import { type Visit, VisitContext } from "./visit.ts";

const WORDS = bilingual(
  {
    title: "対戦部屋",
    opening: "部屋を開いています…",
    retrying: "つながり次第、自動で開きます。",
    deleted: "この部屋は削除されました。",
    home: "トップへ戻る",
    event: "大会のページへ",
  },
  {
    title: "Room",
    opening: "Opening the room…",
    retrying: "The room will open by itself once that passes.",
    deleted: "This room has been deleted.",
    home: "Back to the front page",
    event: "To the event",
  },
);

interface WithRoomProps {
  readonly id: string;
  readonly children: ReactNode;
}

function Followed({ id, children }: WithRoomProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const live = useLiveRoom(id);
  const { loaded, connection, now, failure } = useSyncExternalStore(live.subscribe, live.snapshot);
  const room = loaded?.room;
  const membership = membershipOf(id, useMemberships());
  const { access, trouble } = useAccess(id, room, membership);
  // A token that has lost its seat may have been replaced in the event.
  const findingRole = useEventRole(room, !membership || (access?.player === null && !membership.invite));
  const sender = useSender(id, live);
  const deleted = room?.deleted || failure?.code === "room-deleted";
  useEffect(() => {
    if (deleted) return forget(id);
    if (room) noteCommitment(thisBrowser, room);
    if (room && membershipOf(id)) remember(id, { title: roomTitle(room, language) });
  }, [id, room, deleted, language]);

  if (deleted) {
    const event = room?.organiser?.event;
    return (
      <Page title={words.title}>
        <Notice>{words.deleted}</Notice>
        {event && <LinkButton href={`/event/${event.id}`}>{words.event}</LinkButton>}
        <LinkButton href="/">{words.home}</LinkButton>
      </Page>
    );
  }
  if (failure && !failure.passing) return <NotFound why={failure.message} />;
  if (!loaded || !access || findingRole) {
    const why = failure ?? trouble;
    return (
      <Page title={words.title} hideTitle>
        <div role="status">
          <Notice tone={why ? "warning" : "info"}>{why ? `${why.message} ${words.retrying}` : words.opening}</Notice>
        </div>
      </Page>
    );
  }
  const mySeats = seatsOf(loaded.room, access.player);
  const { organiser } = loaded.room;
  const organises = isOrganiser(loaded.room, access.player);
  const visit: Visit = {
    ...access,
    ...loaded,
    ...sender,
    player: mySeats.length > 0 || organises ? access.player : null,
    connection,
    now: Math.max(now, loaded.room.updatedAt),
    membership,
    mySeats,
    organises,
    setsTerms: !organiser?.event && (organises || (mySeats.length > 0 && !organiser?.locked)),
    latest: () => live.snapshot().loaded?.room ?? loaded.room,
    stillHere: () => live.isAttended,
  };
  return <VisitContext value={visit}>{children}</VisitContext>;
}

/** Opens a room and keeps it current for `children`, which read it with `useVisit`. */
export function WithRoom({ id, children }: WithRoomProps) {
  const trimmed = trimLinkPart(id);
  if (!trimmed) return <NotFound />;
  return trimmed === id ? <Followed id={id}>{children}</Followed> : <Redirect to={`/room/${trimmed}`} replace />;
}
