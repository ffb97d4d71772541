import { useMemo } from "react";
import { isOrganiser } from "../../room/seats.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { forget, remember } from "./browser/memberships.ts";
import { seatsLostBy } from "./client/lost-seats.ts";
import { seatNames } from "./names.ts";
import { useVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    spentInvite:
      "この招待リンクは使用済みか、発行し直されています。別の端末で参加した方は、そのとき控えた自分用リンクを開いてください。",
    reissued: (names: string) =>
      `留守の間に、${names}の席の招待リンクが発行し直されました。まだ使われていないので、いま行動か投稿をすれば、席はあなたのままです。`,
    lost: (names: string, time: string) => `${names}の席は、${time}にほかの人へ回されました。`,
    seatless: "このブラウザが持っていた席は、もうありません。戻るには、対戦者に招待し直してもらってください。",
    retired: (names: string) =>
      `留守の間に、${names}は退場（降参の扱い）になりました。スレッドへの投稿は、これからもできます。`,
    closed:
      "このリンクでは参加できません。満席になったか、募集が終わったか、リンクが作り直されています。別の端末で参加した方は、そのとき控えた自分用リンクを開いてください。",
    organiser: {
      reissued: (names: string) =>
        `主催者が、${names}の席の招待リンクを発行し直しました。まだ使われていないので、いま行動か投稿をすれば、席はあなたのままです。`,
      lost: (_names: string, time: string) => `あなたの席は、${time}に空けられたか、ほかの人へ回されました。`,
      seatless: "このブラウザが持っていた席は、もうありません。戻るには、主催者に招待し直してもらってください。",
      retired: (names: string) => `${names}は退場（降参の扱い）になりました。スレッドへの投稿は、これからもできます。`,
    },
    watch: "このまま観戦する",
    dismiss: "確認しました",
  },
  {
    spentInvite:
      "This invite has been used or reissued. If you joined on another device, open the private link that you kept then.",
    reissued: (names) =>
      `While you were away, a new invite was issued for the seat of ${names}. Nobody has used it yet: act or post now, and the seat stays yours.`,
    lost: (names, time) => `The seat of ${names} was passed on to someone else (${time}). `,
    seatless: "This browser no longer holds its seat. To come back, ask a player for a new invite.",
    retired: (names) => `While you were away, ${names} had to retire, which counts as conceding. You can still post.`,
    closed:
      "This link gives no seat: the room is full, recruiting is over, or the link was replaced. If you joined on another device, open the private link that you kept then.",
    organiser: {
      reissued: (names) =>
        `The organiser issued a new invite for the seat of ${names}. Nobody has used it yet: act or post now, and the seat stays yours.`,
      lost: (_names, time) => `Your seat was freed or passed on (${time}). `,
      seatless: "This browser no longer holds its seat. To come back, ask the organiser for a new invite.",
      retired: (names) => `${names} had to retire, which counts as conceding. You can still post.`,
    },
    watch: "Just watch",
    dismiss: "Got it",
  },
);

/** Tells a player whose seat has been offered to someone else how to keep it. */
function Reissued() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, mySeats } = useVisit();
  const offered = mySeats.filter((seat) => (room.seats[seat]?.invite?.by ?? player) !== player);
  const byOrganiser = offered.some((seat) => isOrganiser(room, room.seats[seat]?.invite?.by ?? null));
  const { reissued } = byOrganiser ? words.organiser : words;
  return offered.length > 0 && <Notice tone="warning">{reissued(seatNames(room, offered, language))}</Notice>;
}

function Dismissable({ children }: { readonly children: string }) {
  const words = useWords(WORDS);
  const { room } = useVisit();
  return (
    <Notice tone="warning">
      {children}
      <Button size="small" onClick={() => remember(room.id, { lossesReadTo: room.length })}>
        {words.dismiss}
      </Button>
    </Notice>
  );
}

/** Tells a player why their fighter is out of the match. */
function Retired() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, log, membership, mySeats } = useVisit();
  const isNews = (seat: number) =>
    log.entries
      .slice(membership?.lossesReadTo)
      .some(({ facts }) => facts.some((fact) => fact.type === "retired" && fact.seat === seat));
  const retired = mySeats.filter((seat) => room.seats[seat]?.retired !== null && isNews(seat));
  return (
    retired.length > 0 && (
      <Dismissable>
        {(room.organiser ? words.organiser : words).retired(seatNames(room, retired, language))}
      </Dismissable>
    )
  );
}

/** Tells someone who expected a seat why they do not have it. */
function Lost() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, log, membership, player, invitedTo } = useVisit();
  const former = membership?.player;
  const losses = useMemo(() => (former === undefined ? [] : seatsLostBy(log.entries, former)), [log, former]);
  if (!membership || invitedTo !== null) return null;
  const unread = losses.filter(({ number }) => number >= (membership.lossesReadTo ?? 0));
  const names = seatNames(
    room,
    unread.map(({ seat }) => seat),
    language,
  );
  const told = room.organiser ? words.organiser : words;
  const spent = room.organiser || room.recruiting ? words.closed : words.spentInvite;
  const lost = unread.length > 0 && told.lost(names, dateAndTime(Math.max(...unread.map(({ at }) => at)), language));
  if (player === null) {
    return (
      <Notice tone="warning">
        {lost}
        {membership.invite ? spent : told.seatless}
        <Button size="small" onClick={() => forget(room.id)}>
          {words.watch}
        </Button>
      </Notice>
    );
  }
  return lost && <Dismissable>{lost}</Dismissable>;
}

export function SeatNotices() {
  return (
    <>
      <Lost />
      <Reissued />
      <Retired />
    </>
  );
}
