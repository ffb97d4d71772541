import { DoorOpen } from "lucide-react";
import { useState } from "react";
import type { Room } from "../../../room/room.ts";
import { isVacant } from "../../../room/seats.ts";
import { bilingual } from "../../../text/language.ts";
import { MatchLength } from "../../house-rules/MatchLength.tsx";
import { Button } from "../../ui/Button.tsx";
import { Checkbox } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Section } from "../../ui/Page.tsx";
import { remember } from "../browser/memberships.ts";
import type { Character } from "../client/sender.ts";
import { isNobodys, playerName, seatName, vacantSeats } from "../names.ts";
import { Powers } from "../organiser/Powers.tsx";
import { Spotlight } from "../Spotlight.tsx";
import { useVisit } from "../visit.ts";
import { CharacterForm } from "./CharacterForm.tsx";
import { Promises } from "./NextStep.tsx";
import { SeatList } from "./SeatList.tsx";
import { TermsSheet } from "./TermsSheet.tsx";

const WORDS = bilingual(
  {
    title: (host: string) => `${host}から、模擬戦の招待です`,
    bring: "あなたのキャラクターを決めて、席に着いてください。対戦条件への同意は、そのあとです。",
    takeOver: (name: string) => `対戦はもう始まっています。${name}の席を引き継いで、続きから遊べます。`,
    join: "このキャラクターで参加する",
    take: "席を引き継ぐ",
    second: "あなたはすでにこの部屋の対戦者です。参加すると、この席もあなたが受け持ちます。",
    decline: "この招待は使わない",
    recruits: "模擬戦の参加者を募集しています",
    locked: "対戦条件を確かめて、あなたのキャラクターで席に着いてください。",
    character: "あなたのキャラクター",
    accepts: "参加と同時に、約束と条件に同意する",
    acceptsHint: "このあと参加する人がいても、同意はそのままです。条件が変わったときは、改めて確認します。",
    joinAndAccept: "同意して参加する",
    seats: "対戦者",
    terms: "対戦条件",
  },
  {
    title: (host) => `${host} invites you to a mock battle`,
    bring: "Choose your character and take your seat. Accepting the terms comes after that.",
    takeOver: (name) => `The match is under way. You can take over ${name}'s seat and play on from here.`,
    join: "Join with this character",
    take: "Take over the seat",
    second: "You already play in this room. If you join, this seat becomes yours as well.",
    decline: "Leave this invite unused",
    recruits: "Fighters wanted for a mock battle",
    locked: "Read the terms, and take a seat with your own character.",
    character: "Your character",
    accepts: "Accept the promises and terms as I join",
    acceptsHint: "Your acceptance stands as others join. If the terms change, you are asked again.",
    joinAndAccept: "Accept and join",
    seats: "Fighters",
    terms: "Terms",
  },
);

/** The seat that an invite gives. A recruit's moves on as others arrive, before the server has been asked again. */
export function seatOffered(room: Room, invitedTo: number | null): number | undefined {
  const seat = invitedTo === null ? undefined : room.seats[invitedTo];
  if (invitedTo === null || !seat) return undefined;
  return room.recruiting && !seat.invite && !isVacant(seat) ? vacantSeats(room)[0] : invitedTo;
}

/** Locked terms do not change as people come, so they are read first, and one tap both joins and accepts. */
function JoinLocked({ seat, title }: { readonly seat: number; readonly title: string }) {
  const words = useWords(WORDS);
  const { room, join, send } = useVisit();
  const [accepts, setAccepts] = useState(true);
  const submit = async (character: Character) => {
    const joined = await join(character);
    if (joined && accepts) await send({ type: "accept", revision: room.revision });
    return joined;
  };
  return (
    <>
      <Spotlight title={title}>
        <p>{words.locked}</p>
        <Powers />
      </Spotlight>
      <Section title={words.terms}>
        <TermsSheet />
        <Promises />
      </Section>
      <Section title={words.character}>
        <CharacterForm seat={seat} label={accepts ? words.joinAndAccept : words.join} icon={DoorOpen} onSubmit={submit}>
          <Checkbox label={words.accepts} hint={words.acceptsHint} value={accepts} onChange={setAccepts} />
        </CharacterForm>
      </Section>
      <Section title={words.seats}>
        <SeatList />
      </Section>
    </>
  );
}

export function Join({ seat }: { readonly seat: number }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, join, guard, busy } = useVisit();
  const host = playerName(room, room.seats[seat]?.invite?.by ?? room.recruiting?.by ?? null, language);
  const title = room.recruiting && isNobodys(room, seat) ? words.recruits : words.title(host);
  if (room.organiser?.locked && !room.match && player === null) return <JoinLocked seat={seat} title={title} />;
  return (
    <>
      <Spotlight title={title}>
        <p>{room.match ? words.takeOver(seatName(room, seat)) : words.bring}</p>
        <Powers />
        {player !== null && (
          <Notice tone="warning">
            {words.second}
            <Button size="small" onClick={() => remember(room.id, { invite: undefined })}>
              {words.decline}
            </Button>
          </Notice>
        )}
        {room.match ? (
          <Button variant="primary" size="large" icon={DoorOpen} busy={busy} onClick={() => guard(() => join({}))}>
            {words.take}
          </Button>
        ) : (
          <CharacterForm seat={seat} label={words.join} icon={DoorOpen} onSubmit={join} />
        )}
      </Spotlight>
      {!room.match && (
        <>
          <Section title={words.seats}>
            <SeatList />
          </Section>
          <Section title={words.terms}>
            <MatchLength rules={room.rules} settings={room.terms.settings} />
            <TermsSheet />
          </Section>
        </>
      )}
    </>
  );
}
