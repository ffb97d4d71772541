import { Check } from "lucide-react";
import { useState } from "react";
import type { Room } from "../../../room/room.ts";
import { isVacant } from "../../../room/seats.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { BottomBar } from "../../ui/Page.tsx";
import { PrivateLinkDialog } from "../menu/PrivateLink.tsx";
import { PushSwitch } from "../menu/PushSwitch.tsx";
import { awaitedOf, seatNames, startTime, vacantSeats } from "../names.ts";
import { Filling } from "../organiser/Filling.tsx";
import { Powers } from "../organiser/Powers.tsx";
import { OfferCard } from "../play/OfferCard.tsx";
import { Waiting } from "../play/Waiting.tsx";
import { ReachWarning } from "../SharedLink.tsx";
import { Spotlight } from "../Spotlight.tsx";
import { useVisit } from "../visit.ts";
import { lastAccepted } from "./changes.ts";
import styles from "./NextStep.module.css";
import { SeatInvite } from "./SeatInvite.tsx";

const WORDS = bilingual(
  {
    progress: "開始までの流れ",
    steps: ["招待", "同意", "開始"],
    invite: "招待リンクを相手に送りましょう",
    inviteHint: "リンクは席ごとに1回だけ使えます。このページは閉じてもかまいません。",
    vacant: "全員の参加を待っています",
    accept: "対戦条件とキャラクターを確かめましょう",
    changed: "内容が変わったため、同意が取り消されました。もう一度確かめてください。",
    principles: "どんな判定よりも大切な、ふたつの約束",
    promises: ["物語に要る以上には、相手の体も心も傷つけないこと。", "勝ち負けより、お互いが楽しめること。"],
    freeze: "全員が同意すると、条件とシートは開始時の内容で固定されます。",
    agree: "約束と条件に同意する",
    waiting: (names: string) => `${names}の同意を待っています`,
    starts: (time: string) => `${time}に始まります`,
    startsHint: "全員が同意しました。時間になると自動で始まります。",
  },
  {
    progress: "Steps to the start",
    steps: ["Invite", "Accept", "Start"],
    invite: "Send the invite",
    inviteHint: "An invite works once, for one seat. You can close this page meanwhile.",
    vacant: "Waiting for everyone to join",
    accept: "Read the terms and the fighters",
    changed: "Something has changed, which withdrew your acceptance. Please look again.",
    principles: "Two promises that come before any rule",
    promises: [
      "Cause no more hurt, in body or in feeling, than the story calls for.",
      "Put a good time for both above winning.",
    ],
    freeze: "Once everyone has accepted, the terms and sheets are frozen at the start.",
    agree: "Accept the promises and terms",
    waiting: (names) => `Waiting for ${names} to accept`,
    starts: (time) => `Starts ${time}`,
    startsHint: "Everyone has accepted. The match starts by itself when the time comes.",
  },
);

/** An organiser may start before the room is full, so their players accept as they come. */
export const owesAcceptance = (room: Room, mySeats: readonly number[]): boolean =>
  !room.offer &&
  !room.calledOff &&
  mySeats.some((seat) => (room.organiser ? !room.seats[seat]?.accepted : awaitedOf(room).includes(seat)));

export function Promises() {
  const words = useWords(WORDS);
  return (
    <div className={styles.promises}>
      <h3>{words.principles}</h3>
      <ol>
        {words.promises.map((promise) => (
          <li key={promise}>{promise}</li>
        ))}
      </ol>
    </div>
  );
}

function Accepting() {
  const words = useWords(WORDS);
  const { room, player } = useVisit();
  return (
    <Spotlight title={words.accept}>
      {lastAccepted(room, player) && <Notice tone="warning">{words.changed}</Notice>}
      <Promises />
      <Powers />
      <p className="muted">{words.freeze}</p>
    </Spotlight>
  );
}

function Step() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, mySeats } = useVisit();
  if (room.offer) return <OfferCard offer={room.offer} />;
  const vacant = vacantSeats(room);
  const accepting = owesAcceptance(room, mySeats) && <Accepting />;
  if (vacant.length > 0 && (room.organiser || room.recruiting)) {
    return (
      <>
        {accepting}
        <Filling />
      </>
    );
  }
  if (vacant.length > 0) {
    const inviting = player !== null && vacant.some((seat) => (room.seats[seat]?.invite?.by ?? player) === player);
    return (
      <Spotlight title={inviting ? words.invite : words.vacant} idle={!inviting}>
        {player !== null && vacant.map((seat) => <SeatInvite key={seat} seat={seat} />)}
        {inviting && <p className="muted">{words.inviteHint}</p>}
        {inviting && <ReachWarning />}
        <PushSwitch offerOnly />
      </Spotlight>
    );
  }
  const awaited = awaitedOf(room);
  if (accepting) return accepting;
  if (awaited.length > 0) {
    return (
      <Spotlight title={words.waiting(seatNames(room, awaited, language))} idle>
        <Waiting />
      </Spotlight>
    );
  }
  return (
    <Spotlight title={words.starts(startTime(room.terms.startsAt ?? room.updatedAt, language))} idle>
      <p className="muted">{words.startsHint}</p>
      <PushSwitch offerOnly />
    </Spotlight>
  );
}

export function NextStep() {
  const words = useWords(WORDS);
  const { room } = useVisit();
  const current = room.seats.some(isVacant) ? 0 : room.seats.some(({ bot, accepted }) => !bot && !accepted) ? 1 : 2;
  return (
    <>
      <ol className={`plain-list ${styles.steps}`} aria-label={words.progress}>
        {words.steps.map((step, index) => (
          <li key={step} aria-current={index === current && "step"}>
            <span aria-hidden>{index < current ? <Check size={14} /> : index + 1}</span>
            {step}
          </li>
        ))}
      </ol>
      <Step />
    </>
  );
}

/** Stays under the thumb while the terms are read. A player who has not kept their private link does that first. */
export function AcceptBar() {
  const words = useWords(WORDS);
  const { room, mySeats, membership, act, busy } = useVisit();
  /** The revision that the player had read. The terms may change behind the dialog. */
  const [accepting, setAccepting] = useState<number>();
  const accept = (revision: number) => act({ type: "accept", revision });
  if (!owesAcceptance(room, mySeats)) return null;
  return (
    <>
      <BottomBar>
        <Button
          variant="primary"
          size="large"
          icon={Check}
          busy={busy}
          onClick={() => (membership?.linkKept ? accept : setAccepting)(room.revision)}
        >
          {words.agree}
        </Button>
      </BottomBar>
      {accepting !== undefined && (
        <PrivateLinkDialog onAccept={() => accept(accepting)} onClose={() => setAccepting(undefined)} />
      )}
    </>
  );
}
