import {
  Clapperboard,
  Download,
  Eye,
  Flag,
  Gavel,
  KeyRound,
  type LucideIcon,
  MessageSquare,
  MessageSquareOff,
  ScrollText,
  ShieldCheck,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import type { Look } from "../../../match/look.ts";
import type { Match } from "../../../match/match.ts";
import { offerRefusal } from "../../../room/consent.ts";
import { bilingual } from "../../../text/language.ts";
import { describeRoomRefusal } from "../../../text/room/refusals.ts";
import { AdjustDialog } from "../../match/AdjustDialog.tsx";
import { EndDialog } from "../../match/EndDialog.tsx";
import { useScreens } from "../../match/use-screens.ts";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { LookPicker } from "../../ui/LookPicker.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { watchLink } from "../browser/links.ts";
import { useRemoteTable } from "../browser/remote-table.ts";
import { Confirm } from "../Confirm.tsx";
import { SeatList } from "../lobby/SeatList.tsx";
import { TermsSheet } from "../lobby/TermsSheet.tsx";
import { roomTitle, seatLook, seatName } from "../names.ts";
import { OrganiserTools } from "../organiser/OrganiserTools.tsx";
import { Powers } from "../organiser/Powers.tsx";
import { ReachWarning, SharedLink } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";
import { DiceCheck } from "./DiceCheck.tsx";
import { PrivateLinkDialog } from "./PrivateLink.tsx";
import { PushSwitch } from "./PushSwitch.tsx";
import { RoomExports } from "./RoomExports.tsx";
import styles from "./RoomMenu.module.css";

const WORDS = bilingual(
  {
    panels: {
      menu: "部屋のメニュー",
      adjust: "裁定を提案",
      end: "降参・引き分け",
      terms: "条件とシート",
      dice: "ダイスの検証",
      exports: "書き出し",
      watch: "観戦リンク",
      key: "自分用リンク",
      organiser: "主催者の操作",
    },
    agreement: "合意で直す・終える",
    rewindHint: "巻き戻しは、判定スレッドの各行にある矢印から提案できます。",
    record: "記録",
    room: "部屋",
    replay: "リプレイ",
    rules: "ルールを読む",
    watchAbout: "このリンクでできるのは、観戦と、観戦スレッドへの書き込みだけです。",
    close: "観戦スレッドを閉じる",
    open: "観戦スレッドを開く",
    delete: "部屋の削除を提案",
    deleteWarning:
      "退場した人も含めて対戦者全員が同意すると、スレッドも記録もサーバーから消え、元に戻せません。対戦者があなただけなら、すぐに消えます。",
    saveLook: "保存",
  },
  {
    panels: {
      menu: "Room menu",
      adjust: "Offer an adjustment",
      end: "Concede or draw",
      terms: "Terms and sheets",
      dice: "Dice check",
      exports: "Export",
      watch: "Link to watch",
      key: "Private link",
      organiser: "Organiser's tools",
    },
    agreement: "Put right, or end",
    rewindHint: "To offer a rewind, use the arrow beside a line of the rolls thread.",
    record: "Record",
    room: "Room",
    replay: "Replay",
    rules: "Read the rules",
    watchAbout: "With this link one can only watch, and write in the spectators' thread.",
    close: "Close the spectators' thread",
    open: "Open the spectators' thread",
    delete: "Offer to delete the room",
    deleteWarning:
      "Once every player agrees, retired ones too, the threads and the record leave the server for good. If you are the only player, that is at once.",
    saveLook: "Save",
  },
);

export type Panel = keyof typeof WORDS.ja.panels;

interface MenuProps {
  readonly panel: Panel;
  onPanel(panel: Panel | undefined): void;
}

function Menu({ onPanel }: Pick<MenuProps, "onPanel">) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, mySeats, act, busy } = useVisit();
  const { match, offer, spectatorsOpen, moves } = room;
  const [noRewind, noAdjustment, noDraw, noDeletion] = (["rewind", "adjust", "draw", "delete"] as const).map((type) => {
    const refusal = offerRefusal(room, player, type);
    return refusal && describeRoomRefusal(refusal, match, language);
  });
  const opener = (panel: Panel, icon: LucideIcon, disabled = false) => (
    <Button icon={icon} disabled={disabled} onClick={() => onPanel(panel)}>
      {words.panels[panel]}
    </Button>
  );
  return (
    <div className={styles.menu}>
      {match && mySeats.length > 0 && !room.calledOff && (
        <>
          <h3>{words.agreement}</h3>
          {!match.state.outcome && opener("adjust", Gavel, offer !== null || Boolean(noAdjustment))}
          {!match.state.outcome && opener("end", Flag, Boolean(noDraw))}
          <p className="muted">{noRewind ?? words.rewindHint}</p>
        </>
      )}
      {match && (
        <>
          <h3>{words.record}</h3>
          {opener("terms", ScrollText)}
          <LinkButton icon={Clapperboard} href={`/room/${room.id}/replay`}>
            {words.replay}
          </LinkButton>
          {opener("dice", ShieldCheck)}
          {opener("exports", Download)}
          <h3>{words.room}</h3>
        </>
      )}
      {opener("watch", Eye)}
      {player !== null && opener("key", KeyRound)}
      <div className="stack">
        <PushSwitch />
        {player !== null && (
          <Button
            icon={spectatorsOpen ? MessageSquareOff : MessageSquare}
            busy={busy}
            onClick={() => act({ type: "set-spectators", open: !spectatorsOpen })}
          >
            {spectatorsOpen ? words.close : words.open}
          </Button>
        )}
        <RulesButton rules={room.rules} settings={room.terms.settings}>
          {words.rules}
        </RulesButton>
        {player !== null && (
          <Confirm
            variant="danger"
            icon={Trash2}
            disabled={offer !== null || Boolean(noDeletion)}
            warning={words.deleteWarning}
            action={{ type: "offer", moves, proposal: { type: "delete" } }}
            onDone={() => onPanel(undefined)}
          >
            {words.delete}
          </Confirm>
        )}
        {player !== null && noDeletion && <p className="muted">{noDeletion}</p>}
      </div>
    </div>
  );
}

/** A character's colour and icon are no part of the terms, and can change at any time. */
function OwnLook({ seat }: { readonly seat: number }) {
  const words = useWords(WORDS);
  const { room, act, busy } = useVisit();
  const [look, setLook] = useState<Look>();
  return (
    <>
      <LookPicker name={seatName(room, seat)} look={look ?? seatLook(room, seat)} onChange={setLook} />
      {look && (
        <Button
          variant="primary"
          busy={busy}
          onClick={() => act({ type: "set-look", seat, look }, () => setLook(undefined))}
        >
          {words.saveLook}
        </Button>
      )}
    </>
  );
}

function AgreementDialog({ match, panel, onClose }: { readonly match: Match; readonly panel: Panel; onClose(): void }) {
  const table = useRemoteTable(match);
  const { mySeats } = useVisit();
  const { AdjustmentForm } = useScreens(match.rules);
  return panel === "adjust" ? (
    <AdjustDialog table={table} AdjustmentForm={AdjustmentForm} onClose={onClose} />
  ) : (
    <EndDialog table={table} fighters={mySeats} onClose={onClose} />
  );
}

export function RoomMenu({ panel, onPanel }: MenuProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const { room, mySeats } = visit;
  const { match } = room;
  const close = () => onPanel(undefined);
  if (panel === "key") return <PrivateLinkDialog onClose={close} />;
  if (panel === "adjust" || panel === "end")
    return match && <AgreementDialog match={match} panel={panel} onClose={close} />;
  return (
    <Dialog key={panel} title={words.panels[panel]} onClose={close}>
      {panel === "menu" && <Menu onPanel={onPanel} />}
      {panel === "organiser" && <OrganiserTools onClose={close} />}
      {panel === "dice" && <DiceCheck />}
      {panel === "exports" && match && <RoomExports match={match} />}
      {panel === "terms" && (
        <>
          <SeatList control={(seat) => mySeats.includes(seat) && <OwnLook seat={seat} />} />
          <TermsSheet />
          <Powers />
        </>
      )}
      {panel === "watch" && (
        <>
          <p>{words.watchAbout}</p>
          <SharedLink label={words.panels.watch} url={watchLink(visit)} message={roomTitle(room, language)} />
          <ReachWarning />
        </>
      )}
    </Dialog>
  );
}
