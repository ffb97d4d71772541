import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { followRematch } from "./browser/memberships.ts";
import { usePushUpkeep } from "./browser/push.ts";
import { Join, seatOffered } from "./lobby/Join.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { type Panel, RoomMenu } from "./menu/RoomMenu.tsx";
import { awaitedOf, roomTitle } from "./names.ts";
import { RoleStrip } from "./organiser/RoleStrip.tsx";
import { Play } from "./play/Play.tsx";
import { RoomBar } from "./RoomBar.tsx";
import styles from "./RoomPage.module.css";
import { SeatNotices } from "./SeatNotices.tsx";
import { useVisit } from "./visit.ts";
import { WithRoom } from "./WithRoom.tsx";

const WORDS = bilingual({ yourMove: "【あなたの番】" }, { yourMove: "(Your move) " });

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
  const offered = seatOffered(room, invitedTo);
  const invited = offered !== undefined;
  return (
    <div className={styles.room} data-playing={room.match !== null}>
      <Page title={title} tabTitle={myMove ? words.yourMove + title : title} hideTitle wide={!invited || !!room.match}>
        <RoomBar title={title} onMenu={() => setPanel("menu")} />
        {!room.match && <RoleStrip onTools={() => setPanel("organiser")} />}
        <SeatNotices />
        {invited && <Join seat={offered} />}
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
