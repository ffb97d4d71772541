import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { followRematch, forget } from "./browser/memberships.ts";
import { usePushUpkeep } from "./browser/push.ts";
import { Join } from "./lobby/Join.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { type Panel, RoomMenu } from "./menu/RoomMenu.tsx";
import { awaitedOf, roomTitle } from "./names.ts";
import { Play } from "./play/Play.tsx";
import { RoomBar } from "./RoomBar.tsx";
import styles from "./RoomPage.module.css";
import { useVisit } from "./visit.ts";
import { WithRoom } from "./WithRoom.tsx";

const WORDS = bilingual(
  {
    yourMove: "【あなたの番】",
    spentInvite:
      "この招待リンクは使用済みか、発行し直されています。別の端末で参加した方は、そのとき控えた自分用リンクを開いてください。",
    seatLost: "このブラウザが持っていた席は、もうありません。戻るには、対戦者に招待し直してもらってください。",
    watch: "このまま観戦する",
  },
  {
    yourMove: "(Your move) ",
    spentInvite:
      "This invite has been used or reissued. If you joined on another device, open the private link that you kept then.",
    seatLost: "This browser no longer holds its seat. To come back, ask a player for a new invite.",
    watch: "Just watch",
  },
);

/** Tells someone who expected a seat why they have none. */
function Seatless() {
  const words = useWords(WORDS);
  const { room, membership, player, invitedTo } = useVisit();
  if (!membership || player !== null || invitedTo !== null) return null;
  return (
    <Notice tone="warning">
      {membership.invite ? words.spentInvite : words.seatLost}
      <Button size="small" onClick={() => forget(room.id)}>
        {words.watch}
      </Button>
    </Notice>
  );
}

function Room() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const { room, mySeats, invitedTo, membership } = visit;
  const [panel, setPanel] = useState<Panel>();
  usePushUpkeep(visit);
  const unfollowed = mySeats.length > 0 && !membership?.followed ? room.rematch : null;
  useEffect(() => {
    if (unfollowed) followRematch(room.id, unfollowed);
  }, [room.id, unfollowed]);

  const title = roomTitle(room, language);
  const myMove = awaitedOf(room).some((seat) => mySeats.includes(seat));
  const invited = invitedTo !== null && room.seats[invitedTo] !== undefined;
  return (
    <div className={styles.room} data-playing={room.match !== null}>
      <Page title={title} tabTitle={myMove ? words.yourMove + title : title} hideTitle wide={!invited || !!room.match}>
        <RoomBar title={title} onMenu={() => setPanel("menu")} />
        <Seatless />
        {invited && <Join seat={invitedTo} />}
        {room.match && <Play match={room.match} onPanel={setPanel} />}
        {!room.match && !invited && <Lobby />}
        {panel && <RoomMenu panel={panel} onPanel={setPanel} />}
      </Page>
    </div>
  );
}

export default function RoomPage({ params }: { readonly params: { id: string } }) {
  return (
    <WithRoom id={params.id}>
      <Room />
    </WithRoom>
  );
}
