import { useEffect, useMemo, useSyncExternalStore } from "react";
import { ORGANISER } from "../../event/event.ts";
import { findRuleSet } from "../../games/index.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { useTapGuard } from "../match/table.ts";
import { trimLinkPart } from "../room/browser/links.ts";
import { isUnanswered, useQueue } from "../room/browser/use-outbox.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { toast } from "../ui/toast.tsx";
import { EventScreen } from "./EventScreen.tsx";
import { type EventKeeper, type EventSnapshot, type LoadedEvent, TOO_NEW } from "./keeper/keeper.ts";
import { LocalKeeper } from "./keeper/local-keeper.ts";
import { isLocalId } from "./keeper/local-store.ts";
import { ServerKeeper } from "./keeper/server-keeper.ts";
import { eventMembershipOf, rememberEvent, useEventMemberships } from "./memberships.ts";
import { playerIn, useEventAccess, useTokenInRooms } from "./use-event-access.ts";
import { type EventVisit, EventVisitContext } from "./visit.ts";

const WORDS = bilingual(
  {
    title: "大会",
    loading: "大会を開いています…",
    deleted: "この大会は削除されました。",
    revoked: "このブラウザの自分用リンクは、もう使えません。発行し直したリンクを開くか、主催者に相談してください。",
    badInvite: "この参加リンクは使えません。受付が終わったか、発行し直されています。観戦はできます。",
  },
  {
    title: "Event",
    loading: "Opening the event…",
    deleted: "This event has been deleted.",
    revoked: "This browser's private link no longer works. Open the one that replaced it, or ask the organiser.",
    badInvite: "This sign-up link does not work: sign-up has closed, or there is a newer link. You can still watch.",
  },
);

interface VisitingProps extends EventSnapshot {
  readonly keeper: EventKeeper;
  readonly loaded: LoadedEvent;
}

function Visiting({ keeper, loaded, now, connection }: VisitingProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event, server } = loaded;
  const membership = eventMembershipOf(event.id, useEventMemberships());
  const access = useEventAccess(event, membership);
  useTokenInRooms(event, access?.entrant, membership?.token);
  const [tapped, guardTap] = useTapGuard();
  // After a reload, the action that is on its way must not be taken again.
  const queued = useQueue().some((parcel) => parcel.room === event.id && isUnanswered(parcel));
  const guard: EventVisit["guard"] = async (work) => (queued ? undefined : guardTap(work));
  const isListed = membership !== undefined;
  const { name: title } = event.terms;
  useEffect(() => void (isListed && rememberEvent(event.id, { title })), [isListed, event.id, title]);

  const rules = findRuleSet(event.terms.rules);
  if (!rules) return <NotFound why={TOO_NEW[language]} />;
  const player = !server ? ORGANISER : access ? playerIn(access) : membership?.player;
  const invite = access?.invited ? membership?.invite : undefined;
  const send: EventVisit["send"] = (action) => keeper.act(action);
  const visit: EventVisit = {
    ...loaded,
    rules,
    now: Math.max(now, event.updatedAt),
    membership,
    isOrganiser: player === ORGANISER,
    me: player ? event.entrants[player - 1] : undefined,
    invite: access?.invite ?? undefined,
    signUp:
      HAS_ROOMS && invite && keeper instanceof ServerKeeper
        ? (character) => keeper.signUp(character, invite, player === undefined)
        : undefined,
    busy: tapped || queued,
    guard,
    send,
    act: (action, onDone) =>
      guard(async () => {
        const reply = await send(action);
        if (reply.ok) onDone?.();
        else if (keeper.isInView) toast(reply.refusal.message, "error");
      }),
  };

  const whyNobody = membership?.player !== undefined ? words.revoked : membership?.invite && !invite && words.badInvite;
  const notice = access && player === undefined && whyNobody;
  return (
    <EventVisitContext value={visit}>
      <EventScreen connection={connection} notice={notice} />
    </EventVisitContext>
  );
}

function KeptEvent({ id }: { readonly id: string }) {
  const words = useWords(WORDS);
  const keeper = useMemo<EventKeeper>(
    () => (HAS_ROOMS && !isLocalId(id) ? new ServerKeeper(id) : new LocalKeeper(id)),
    [id],
  );
  useEffect(() => {
    const stop = new AbortController();
    keeper.watch(stop.signal);
    return () => stop.abort();
  }, [keeper]);
  const snapshot = useSyncExternalStore(keeper.subscribe, keeper.snapshot);
  const { loaded, failure } = snapshot;
  if (loaded?.event.deleted) return <NotFound why={words.deleted} />;
  if (failure?.passing === false) return <NotFound why={failure.message} />;
  if (loaded) return <Visiting {...snapshot} keeper={keeper} loaded={loaded} />;
  return (
    <Page title={words.title}>
      <Notice tone={failure ? "warning" : "info"}>{failure?.message ?? words.loading}</Notice>
    </Page>
  );
}

export default function EventPage({ params }: { readonly params: { id: string } }) {
  const id = trimLinkPart(params.id);
  return id ? <KeptEvent key={id} id={id} /> : <NotFound />;
}
