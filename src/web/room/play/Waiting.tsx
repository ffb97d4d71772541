import { UserRoundPlus, UserRoundX } from "lucide-react";
import { removalRefusal } from "../../../room/consent.ts";
import { absentFrom } from "../../../room/seats.ts";
import { bilingual } from "../../../text/language.ts";
import { describeRoomRefusal } from "../../../text/room/refusals.ts";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { watchLink } from "../browser/links.ts";
import { Confirm } from "../Confirm.tsx";
import { SeatInvite } from "../lobby/SeatInvite.tsx";
import { PushSwitch } from "../menu/PushSwitch.tsx";
import { awaitedOf, roomTitle, seatName } from "../names.ts";
import { PasteLink } from "../PasteLink.tsx";
import { ShareButton } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    yours: "対戦者なのに観戦になっているときは",
    nudge: "「あなたの番です」を送る",
    message: (title: string) => `あなたの番です（${title}）`,
    absent: (name: string, since: string) => `${name}は${since}から返事がありません。このまま待つこともできます。`,
    reissue: (name: string) => `${name}の席を招待し直す`,
    reissueWarning:
      "新しい招待リンクを使った人が、この席を引き継ぎます。その前に本人が戻れば、リンクは無効になります。このことは記録に残ります。",
    replacedWarning: "引き継がれたあとは、決着後の巻き戻しと部屋の削除ができなくなります。",
    retire: (name: string) => `${name}を退場させる`,
    retireWarning:
      "このキャラクターは降参したものとして扱われます。決着後の巻き戻しと部屋の削除には、退場した人の同意も必要です。このことは記録に残ります。",
    inEvent: "大会の試合では、どうするかは主催者が決めます。",
    freeWarning: "この席を空席に戻します。",
  },
  {
    yours: "Is one of these seats yours?",
    nudge: "Send “It's your move”",
    message: (title) => `It's your move (${title})`,
    absent: (name, since) => `${name} has been silent since ${since}. You can also simply wait.`,
    reissue: (name) => `Reissue ${name}'s seat`,
    reissueWarning:
      "Whoever uses the new invite takes over this seat. If its player comes back first, the invite stops working. This goes in the log.",
    replacedWarning: " Once the seat is taken over, the result cannot be rewound, nor the room deleted.",
    retire: (name) => `Retire ${name}`,
    retireWarning:
      "The fighter is treated as having conceded. Rewinding the result or deleting the room still needs their consent. This goes in the log.",
    inEvent: "In an event, the organiser decides what follows.",
    freeWarning: "The seat becomes vacant again.",
  },
);

function Absence({ seat }: { readonly seat: number }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, now } = useVisit();
  const held = room.seats[seat];
  if (!held || (absentFrom(room, seat) ?? Infinity) > now) return null;
  const name = seatName(room, seat);
  const absent = words.absent(name, dateAndTime(held.awaitedSince ?? now, language));
  if (room.organiser?.event) {
    return (
      <Notice tone="warning">
        {absent}
        <p>{words.inEvent}</p>
      </Notice>
    );
  }
  const refusal = removalRefusal(room, player);
  if (refusal) {
    return (
      <Notice tone="warning">
        {absent}
        <p>{describeRoomRefusal(refusal, null, language)}</p>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="warning">
        {absent}
        <div className="row">
          <Confirm
            size="small"
            icon={UserRoundPlus}
            warning={words.reissueWarning + (room.state ? words.replacedWarning : "")}
            action={{ type: "invite", seat }}
          >
            {words.reissue(name)}
          </Confirm>
          <Confirm
            size="small"
            icon={UserRoundX}
            warning={room.state ? words.retireWarning : words.freeWarning}
            action={{ type: "retire", seat }}
          >
            {words.retire(name)}
          </Confirm>
        </div>
      </Notice>
      {held.invite && <SeatInvite seat={seat} />}
    </>
  );
}

/** What a player can do while the room waits for other people. */
export function Waiting() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const { room, player, invitedTo } = visit;
  const people = awaitedOf(room).filter((seat) => (room.seats[seat]?.player ?? player) !== player);
  if (player === null) return invitedTo === null && <PasteLink title={words.yours} />;
  if (people.length === 0) return null;
  return (
    <>
      {people.map((seat) => (
        <Absence key={seat} seat={seat} />
      ))}
      <div className="row">
        <ShareButton size="small" text={words.message(roomTitle(room, language))} url={watchLink(visit)}>
          {words.nudge}
        </ShareButton>
        <PushSwitch offerOnly />
      </div>
    </>
  );
}
