import { Clapperboard, Download, Feather, Repeat, ShieldCheck, Trophy } from "lucide-react";
import { useLocation } from "wouter";
import { bilingual } from "../../../text/language.ts";
import { standingRuling } from "../../../text/room/organiser-log.ts";
import { roomStory } from "../../../text/story/room-story.ts";
import { KeepsakeButton } from "../../keepsake/KeepsakeButton.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { followRematch } from "../browser/memberships.ts";
import type { Panel } from "../menu/RoomMenu.tsx";
import { useVisit } from "../visit.ts";
import styles from "./Afterwards.module.css";

const WORDS = bilingual(
  {
    closing: "締めのロールへ",
    rematch: "再戦する",
    toRematch: "再戦の部屋へ",
    friendly: "大会とは別に再戦",
    toEvent: "大会のページへ",
    drawn: "引き分けです。再試合やダイス勝負になる場合は、大会のページに出ます。",
    replay: "リプレイ",
    dice: "ダイスを検証",
    exports: "書き出す",
  },
  {
    closing: "To the closing words",
    rematch: "Rematch",
    toRematch: "Go to the rematch",
    friendly: "Rematch outside the event",
    toEvent: "To the event's page",
    drawn: "It is a draw. If a rematch or a deciding roll follows, the event's page has it.",
    replay: "Replay",
    dice: "Check the dice",
    exports: "Export",
  },
);

export function Afterwards({ onClosingWords, onPanel }: { onClosingWords(): void; onPanel(panel: Panel): void }) {
  const words = useWords(WORDS);
  const { room, mySeats, send, guard, busy, latest, stillHere } = useVisit();
  const { match } = room;
  const event = room.organiser?.event;
  const seated = mySeats.length > 0;
  const ruling = standingRuling(room, useLanguage());
  const [, navigate] = useLocation();
  const rematch = async () => {
    if (!room.rematch) await send({ type: "rematch" });
    const next = latest().rematch;
    if (!next) return;
    if (seated) followRematch(room.id, next);
    if (stillHere()) navigate(`/room/${next}`);
  };
  return (
    <>
      {ruling && <Notice>{ruling}</Notice>}
      {event && room.state?.outcome?.winners.length === 0 && <Notice>{words.drawn}</Notice>}
      {event && (
        <LinkButton variant="primary" icon={Trophy} href={`/event/${event.id}`}>
          {words.toEvent}
        </LinkButton>
      )}
      {seated && (
        <Button variant="primary" icon={Feather} busy={busy} onClick={onClosingWords}>
          {words.closing}
        </Button>
      )}
      {match && <KeepsakeButton variant="primary" busy={busy} source={() => roomStory(room, match)} />}
      <div className={styles.choices}>
        {(seated || room.rematch) && (
          <Button
            variant={room.rematch && !event ? "primary" : "plain"}
            icon={Repeat}
            busy={busy}
            onClick={() => guard(rematch)}
          >
            {event ? words.friendly : room.rematch ? words.toRematch : words.rematch}
          </Button>
        )}
        <LinkButton icon={Clapperboard} href={`/room/${room.id}/replay`}>
          {words.replay}
        </LinkButton>
        <Button icon={ShieldCheck} busy={busy} onClick={() => onPanel("dice")}>
          {words.dice}
        </Button>
        <Button icon={Download} busy={busy} onClick={() => onPanel("exports")}>
          {words.exports}
        </Button>
      </div>
    </>
  );
}
