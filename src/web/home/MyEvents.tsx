import { Plus } from "lucide-react";
import { Fragment } from "react";
import { ORGANISER } from "../../event/event.ts";
import type { EventSummary } from "../../event/wire.ts";
import { bilingual } from "../../text/language.ts";
import { type EventMembership, forgetEvent, rolesOf, useEventMemberships } from "../event/memberships.ts";
import { membershipOf, useMemberships } from "../room/browser/memberships.ts";
import { type Polling, usePolled } from "../room/list/use-polled.ts";
import { LinkButton } from "../ui/Button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Badge } from "../ui/Notice.tsx";
import { Fold, Section } from "../ui/Page.tsx";
import { MatchRow } from "./MatchRow.tsx";

const WORDS = bilingual(
  {
    title: "参加中の大会",
    untitled: "大会",
    checking: "確認中…",
    phases: { preparing: "開始前", playing: "開催中", finished: "終了" },
    organises: "主催",
    waiting: (count: number) => `申し込み ${count}人`,
    overdue: (count: number) => `期限切れ ${count}試合`,
    deleted: (count: number) => `部屋の削除 ${count}試合`,
    invited: "未エントリー",
    newMatch: "新しい試合",
    inForum: "掲示板で対戦",
    deadline: (time: string) => `期限 ${time}`,
    past: (count: number) => `終わった大会（${count}）`,
    make: "新しい大会を開く",
  },
  {
    title: "My events",
    untitled: "An event",
    checking: "Checking…",
    phases: { preparing: "Not started", playing: "Under way", finished: "Finished" },
    organises: "Organiser",
    waiting: (count) => `${count} waiting`,
    overdue: (count) => `${count} overdue`,
    deleted: (count) => `${count} without a room`,
    invited: "Not signed up",
    newMatch: "New match",
    inForum: "Play in the forum",
    deadline: (time) => `Due ${time}`,
    past: (count) => `Finished (${count})`,
    make: "Hold an event",
  },
);

const EVENTS: Polling<EventSummary> = {
  path: "events",
  isOver: ({ phase }) => phase === "finished",
  onReply: (id, reply) => (!reply.ok && reply.refusal.code === "event-deleted" ? forgetEvent(id) : undefined),
};

/** An entrant's matches that are still to be played. Once a room has been opened, the list of rooms has it. */
function NewMatches({ event, membership }: { readonly event: EventSummary; readonly membership: EventMembership }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const rooms = useMemberships();
  const mine = rolesOf(membership).map(({ player }) => player);
  return event.matches
    .filter(
      ({ result, roomDeleted, sides }) =>
        !result && !roomDeleted && sides.some(({ entrant }) => mine.includes(entrant)),
    )
    .filter(({ room }) => room === null || !membershipOf(room, rooms))
    .map(({ match, room, sides, deadline }) => (
      <MatchRow
        key={match}
        href={room ? `/room/${room}` : `/event/${event.event}`}
        title={sides.map(({ name }) => name).join(" vs ")}
        badges={<Badge tone="warning">{room ? words.newMatch : words.inForum}</Badge>}
        status={deadline ? `${event.name} · ${words.deadline(dateAndTime(deadline, language))}` : event.name}
      />
    ));
}

/** What waits for an organiser. */
function Duties({ event: { phase, entrants, matches } }: { readonly event: EventSummary }) {
  const words = useWords(WORDS);
  const waiting = phase === "preparing" ? entrants.filter(({ status }) => status === "waiting").length : 0;
  const overdue = matches.filter(({ result, deadline }) => !result && (deadline ?? Infinity) <= Date.now()).length;
  const deleted = matches.filter(({ result, roomDeleted }) => !result && roomDeleted).length;
  return (
    <>
      {waiting > 0 && <Badge tone="warning">{words.waiting(waiting)}</Badge>}
      {overdue > 0 && <Badge tone="warning">{words.overdue(overdue)}</Badge>}
      {deleted > 0 && <Badge tone="warning">{words.deleted(deleted)}</Badge>}
    </>
  );
}

/** The front page's list of events on the server. It loads no rules and no bracket. */
export function MyEvents() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const memberships = useEventMemberships();
  const replies = usePolled(Object.keys(memberships).join(" "), EVENTS);
  const events = Object.entries(memberships).map(([id, membership]) => {
    const reply = replies[id];
    const unknown = reply && !reply.ok ? reply.refusal.message : words.checking;
    return { id, membership, unknown, event: reply?.ok ? reply.value : undefined };
  });
  if (events.length === 0) return null;
  const list = (shown: typeof events) => (
    <ul className="plain-list">
      {shown.map(({ id, membership, event, unknown }) => (
        <Fragment key={id}>
          {event && <NewMatches event={event} membership={membership} />}
          <MatchRow
            href={`/event/${id}`}
            title={event?.name ?? membership.title ?? words.untitled}
            status={event ? `${words.phases[event.phase]} · ${dateAndTime(event.updatedAt, language)}` : unknown}
            badges={
              <>
                {rolesOf(membership).some(({ player }) => player === ORGANISER) && (
                  <>
                    <Badge tone="info">{words.organises}</Badge>
                    {event && <Duties event={event} />}
                  </>
                )}
                {rolesOf(membership).length === 0 && <Badge>{words.invited}</Badge>}
              </>
            }
          />
        </Fragment>
      ))}
    </ul>
  );
  const past = events.filter(({ event }) => event?.phase === "finished");
  return (
    <Section title={words.title}>
      {past.length < events.length && list(events.filter((each) => !past.includes(each)))}
      {past.length > 0 && <Fold title={words.past(past.length)}>{list(past)}</Fold>}
      <div className="row">
        <LinkButton size="small" icon={Plus} href="/new-event">
          {words.make}
        </LinkButton>
      </div>
    </Section>
  );
}
