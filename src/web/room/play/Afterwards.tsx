import { Clapperboard, Download, Feather, Repeat, ShieldCheck } from "lucide-react";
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
    replay: "リプレイ",
    dice: "ダイスを検証",
    exports: "書き出す",
  },
  {
    closing: "To the closing words",
    rematch: "Rematch",
    toRematch: "Go to the rematch",
    replay: "Replay",
    dice: "Check the dice",
    exports: "Export",
  },
);

export function Afterwards({ onClosingWords, onPanel }: { onClosingWords(): void; onPanel(panel: Panel): void }) {
  const words = useWords(WORDS);
  const { room, mySeats, send, guard, busy, latest, stillHere } = useVisit();
  const { match } = room;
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
      {seated && (
        <Button variant="primary" icon={Feather} busy={busy} onClick={onClosingWords}>
          {words.closing}
        </Button>
      )}
      {match && <KeepsakeButton variant="primary" busy={busy} source={() => roomStory(room, match)} />}
      <div className={styles.choices}>
        {(seated || room.rematch) && (
          <Button variant={room.rematch ? "primary" : "plain"} icon={Repeat} busy={busy} onClick={() => guard(rematch)}>
            {room.rematch ? words.toRematch : words.rematch}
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
