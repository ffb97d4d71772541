import { X } from "lucide-react";
import { useEffect, useState } from "react";
import type { Summary } from "../../room/wire.ts";
import { bilingual, type Language, listed } from "../../text/language.ts";
import { MatchRow } from "../home/MatchRow.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Badge } from "../ui/Notice.tsx";
import { Fold, Section } from "../ui/Page.tsx";
import { call, type Reply } from "./client/api.ts";
import { followRematch, forget, type Membership, membershipOf, useMemberships } from "./client/memberships.ts";
import { PasteLink } from "./PasteLink.tsx";

const REFRESH_MS = 30_000;
const [MY_MOVE, THEIR_MOVE, PAST] = [0, 1, 2];

const WORDS = bilingual(
  {
    title: "参加中の部屋",
    paste: "リンクを貼って部屋を開く",
    untitled: "対戦部屋",
    myMove: "あなたの番",
    invited: "招待",
    past: (count: number) => `決着した部屋（${count}）`,
    checking: "確認中…",
    vacant: "相手の参加を待っています",
    starts: (time: string) => `${time}に開始`,
    waiting: { terms: "対戦条件への同意", offer: "提案への返事", move: "行動" },
    waitingFor: (names: string, what: string) => `${names}の${what}待ち`,
    turn: (turn: number) => `第${turn}ターン`,
    won: (names: string) => `${names}の勝利`,
    drawn: "引き分け",
    remove: (title: string) => `${title}を一覧から外す`,
    warning: "このブラウザから、席の鍵と下書きを消します。部屋は残りますが、席に戻るには自分用リンクが必要です。",
    confirm: "一覧から外す",
  },
  {
    title: "My rooms",
    paste: "Paste a link to open a room",
    untitled: "A room",
    myMove: "Your move",
    invited: "Invited",
    past: (count) => `Finished (${count})`,
    checking: "Checking…",
    vacant: "Waiting for someone to join",
    starts: (time) => `Starts ${time}`,
    waiting: { terms: "accept the terms", offer: "answer an offer", move: "act" },
    waitingFor: (names, what) => `Waiting for ${names} to ${what}`,
    turn: (turn) => `Turn ${turn}`,
    won: (names) => `Victory for ${names}`,
    drawn: "A draw",
    remove: (title) => `Take ${title} off this list`,
    warning:
      "This removes your seat's key and your drafts from this browser. The room stays, but only your private link can bring you back.",
    confirm: "Take it off",
  },
);

type Replies = Readonly<Record<string, Reply<Summary>>>;

/** Finished rooms are asked about once, and the others for as long as the list is in view. */
function useSummaries(ids: string): Replies {
  const [replies, setReplies] = useState<Replies>({});
  useEffect(() => {
    const open = new Set(ids.split(" "));
    const ask = async (id: string) => {
      const reply = await call<Summary>(`rooms/${id}`);
      if (!reply.ok && reply.refusal.code === "room-deleted") return forget(id);
      if (reply.ok && reply.value.rematch && !membershipOf(id)?.followed) followRematch(id, reply.value.rematch);
      if (reply.ok ? reply.value.phase === "finished" : !reply.refusal.passing) open.delete(id);
      setReplies((known) => ({ ...known, [id]: reply }));
    };
    const refresh = () => !document.hidden && [...open].map(ask);
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [ids]);
  return replies;
}

function describe({ seats, winners, phase, offer, turn, startsAt }: Summary, language: Language): string {
  const words = WORDS[language];
  const names = (test: (seat: Summary["seats"][number], index: number) => boolean) =>
    listed(
      seats.filter(test).map(({ name }) => name),
      language,
    );
  const awaited = names((seat) => seat.awaited);
  if (offer !== null) return words.waitingFor(awaited, words.waiting.offer);
  if (winners) return winners.length > 0 ? words.won(names((_, seat) => winners.includes(seat))) : words.drawn;
  if (phase === "playing")
    return `${turn ? `${words.turn(turn)} · ` : ""}${words.waitingFor(awaited, words.waiting.move)}`;
  if (awaited) return words.waitingFor(awaited, words.waiting.terms);
  const full = seats.every(({ player, bot }) => player !== null || bot !== null);
  return full && startsAt ? words.starts(dateAndTime(startsAt, language)) : words.vacant;
}

function titleOf({ seats }: Summary, language: Language): string {
  const sides = [...new Set(seats.map(({ side }) => side))];
  const namesOn = (side: number) => seats.flatMap((seat) => (seat.side === side ? [seat.name] : []));
  return sides.map((side) => listed(namesOn(side), language)).join(" vs ");
}

function listingOf(id: string, membership: Membership, reply: Reply<Summary> | undefined, language: Language) {
  const words = WORDS[language];
  const summary = reply?.ok ? reply.value : undefined;
  const myMove = summary?.seats.some(({ player, awaited }) => awaited && player === membership.player) ?? false;
  const finished = summary?.phase === "finished";
  const unknown = reply && !reply.ok ? reply.refusal.message : words.checking;
  return {
    id,
    myMove,
    invited: membership.player === undefined,
    title: summary ? titleOf(summary, language) : (membership.title ?? words.untitled),
    status: summary ? `${describe(summary, language)} · ${dateAndTime(summary.updatedAt, language)}` : unknown,
    rank: myMove ? MY_MOVE : finished ? PAST : THEIR_MOVE,
    updatedAt: summary?.updatedAt ?? 0,
  };
}

function RoomList() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const memberships = useMemberships();
  const replies = useSummaries(Object.keys(memberships).join(" "));
  const [doomed, setDoomed] = useState<{ id: string; title: string }>();
  const listings = Object.entries(memberships)
    .map(([id, membership]) => listingOf(id, membership, replies[id], language))
    .sort((one, other) => one.rank - other.rank || other.updatedAt - one.updatedAt);
  const remove = (id: string) => {
    setDoomed(undefined);
    forget(id);
  };
  const list = (shown: typeof listings) => (
    <ul className="plain-list">
      {shown.map(({ id, title, status, myMove, invited }) => (
        <MatchRow
          key={id}
          href={`/room/${id}`}
          title={title}
          status={status}
          badges={
            <>
              {myMove && <Badge tone="warning">{words.myMove}</Badge>}
              {invited && <Badge tone="info">{words.invited}</Badge>}
            </>
          }
        >
          <Button variant="quiet" icon={X} iconOnly onClick={() => setDoomed({ id, title })}>
            {words.remove(title)}
          </Button>
        </MatchRow>
      ))}
    </ul>
  );
  const past = listings.filter(({ rank }) => rank === PAST);
  return (
    <>
      {past.length < listings.length && list(listings.filter(({ rank }) => rank !== PAST))}
      {past.length > 0 && <Fold title={words.past(past.length)}>{list(past)}</Fold>}
      {doomed && (
        <Dialog title={words.remove(doomed.title)} onClose={() => setDoomed(undefined)}>
          <p>{words.warning}</p>
          <Button variant="danger" onClick={() => remove(doomed.id)}>
            {words.confirm}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** The front page's list of rooms, those that wait for this player first. It loads no rules. */
export function MyRooms() {
  const words = useWords(WORDS);
  const any = Object.keys(useMemberships()).length > 0;
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (!any && !installed) return null;
  return (
    <Section title={words.title}>
      {any && <RoomList />}
      {installed && <PasteLink title={words.paste} />}
    </Section>
  );
}
