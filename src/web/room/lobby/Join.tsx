import { DoorOpen } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { MatchLength } from "../../house-rules/MatchLength.tsx";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Section } from "../../ui/Page.tsx";
import { remember } from "../browser/memberships.ts";
import { playerName, seatName } from "../names.ts";
import { Spotlight } from "../Spotlight.tsx";
import { useVisit } from "../visit.ts";
import { CharacterForm } from "./CharacterForm.tsx";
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
    seats: "Fighters",
    terms: "Terms",
  },
);

export function Join({ seat }: { readonly seat: number }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, join, guard, busy } = useVisit();
  return (
    <>
      <Spotlight title={words.title(playerName(room, room.seats[seat]?.invite?.by ?? null, language))}>
        <p>{room.match ? words.takeOver(seatName(room, seat)) : words.bring}</p>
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
