import { Link2, Link2Off, Lock, LockOpen, RefreshCw, UserRoundPlus, UserRoundX } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { Confirm } from "../Confirm.tsx";
import { SeatInvite } from "../lobby/SeatInvite.tsx";
import { seatName, vacantSeats } from "../names.ts";
import { useVisit } from "../visit.ts";
import { StartEarly } from "./Filling.tsx";
import { RulingForm } from "./RulingForm.tsx";

const WORDS = bilingual(
  {
    logged: "ここでの操作は、すべて記録に残り、全員に表示されます。",
    lock: "対戦条件を固定する",
    lockWarning: "対戦者が変えられるのは、自分のキャラクターだけになります。全員の同意が取り消されます。",
    unlock: "対戦条件の固定を解除する",
    unlockWarning: "対戦者の誰でも、条件を変えられるようになります。全員の同意が取り消されます。",
    recruit: "ひとつのリンクで募集する",
    replace: "募集リンクを作り直す",
    replaceWarning: "今のリンクは使えなくなります。もう席に着いている人は、そのままです。",
    close: "募集を締め切る",
    seats: "席を回す・空ける",
    reissue: (name: string) => `${name}の席を招待し直す`,
    reissueWarning:
      "新しい招待リンクを使った人が、この席を引き継ぎます。その前に本人が行動か投稿をすれば、リンクは無効になります。",
    replacedWarning: "引き継がれたあとは、決着後の巻き戻しと部屋の削除ができなくなります。",
    free: (name: string) => `${name}の席を空ける`,
    freeWarning: "この人を席から外し、空席に戻します。",
    retire: (name: string) => `${name}を退場させる`,
    retireWarning: "このキャラクターは、降参したものとして扱われます。",
    inEvent: "棄権・代理・結果の訂正は、大会のページから行えます。",
  },
  {
    logged: "Whatever you do here goes in the log, for everyone to see.",
    lock: "Lock the terms",
    lockWarning: "Players can then change only their own characters. This withdraws everyone's acceptance.",
    unlock: "Unlock the terms",
    unlockWarning: "Any player can then change the terms. This withdraws everyone's acceptance.",
    recruit: "Recruit by one link",
    replace: "Replace the recruiting link",
    replaceWarning: "The present link stops working. Those who have seats keep them.",
    close: "Stop recruiting",
    seats: "Pass on or free a seat",
    reissue: (name) => `Reissue ${name}'s seat`,
    reissueWarning:
      "Whoever uses the new invite takes over this seat. If its player acts or posts first, the invite stops working.",
    replacedWarning: " Once the seat is taken over, the result cannot be rewound, nor the room deleted.",
    free: (name) => `Free ${name}'s seat`,
    freeWarning: "Its player leaves, and the seat becomes vacant again.",
    retire: (name) => `Retire ${name}`,
    retireWarning: "The fighter is treated as having conceded.",
    inEvent: "Withdrawals, substitutes and corrected results are on the event's page.",
  },
);

function BeforeStart() {
  const words = useWords(WORDS);
  const { room, act, busy } = useVisit();
  const locked = room.organiser?.locked;
  const waitsForTime = vacantSeats(room).length === 0 && room.terms.startsAt !== null;
  return (
    <>
      {waitsForTime && <StartEarly />}
      <Confirm
        icon={locked ? LockOpen : Lock}
        harmless
        warning={locked ? words.unlockWarning : words.lockWarning}
        action={{ type: "lock-terms", locked: !locked }}
      >
        {locked ? words.unlock : words.lock}
      </Confirm>
      {room.recruiting && (
        <Confirm icon={RefreshCw} warning={words.replaceWarning} action={{ type: "recruit", open: true }}>
          {words.replace}
        </Confirm>
      )}
      <Button
        icon={room.recruiting ? Link2Off : Link2}
        busy={busy}
        onClick={() => act({ type: "recruit", open: !room.recruiting })}
      >
        {room.recruiting ? words.close : words.recruit}
      </Button>
    </>
  );
}

function SeatTools({ seat }: { readonly seat: number }) {
  const words = useWords(WORDS);
  const { room } = useVisit();
  const name = seatName(room, seat);
  return (
    <Fold title={name}>
      <Confirm
        icon={UserRoundPlus}
        warning={words.reissueWarning + (room.state ? words.replacedWarning : "")}
        action={{ type: "invite", seat }}
      >
        {words.reissue(name)}
      </Confirm>
      {room.seats[seat]?.invite && <SeatInvite seat={seat} />}
      <Confirm
        icon={UserRoundX}
        warning={room.state ? words.retireWarning : words.freeWarning}
        action={{ type: "retire", seat }}
      >
        {room.state ? words.retire(name) : words.free(name)}
      </Confirm>
    </Fold>
  );
}

export function OrganiserTools({ onClose }: { onClose(): void }) {
  const words = useWords(WORDS);
  const { room, player } = useVisit();
  const others = room.seats.flatMap((held, seat) =>
    (held.player ?? player) !== player && held.retired === null ? [seat] : [],
  );
  return (
    <>
      <p className="muted">{words.logged}</p>
      {room.state ? <RulingForm onDone={onClose} /> : <BeforeStart />}
      {others.length > 0 && !room.organiser?.event && <h3>{words.seats}</h3>}
      {room.organiser?.event ? (
        <p className="muted">{words.inEvent}</p>
      ) : (
        others.map((seat) => <SeatTools key={seat} seat={seat} />)
      )}
    </>
  );
}
