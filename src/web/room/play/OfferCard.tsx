import { Check, X } from "lucide-react";
import { play } from "../../../match/match.ts";
import type { Proposal } from "../../../room/actions.ts";
import type { Offer } from "../../../room/room.ts";
import { adjusting } from "../../../rules/input.ts";
import { bilingual } from "../../../text/language.ts";
import { describeLatest } from "../../../text/log.ts";
import { LogLines } from "../../match/LogLines.tsx";
import { Undone } from "../../match/RewindDialog.tsx";
import type { Table } from "../../match/table.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { awaitedOf, playerName, seatNames } from "../names.ts";
import { Spotlight } from "../Spotlight.tsx";
import { PROPOSAL_NAMES, proposalDetail } from "../threads/notices.ts";
import { useVisit } from "../visit.ts";
import styles from "./OfferCard.module.css";
import { TurnCue } from "./TurnCue.tsx";
import { Waiting } from "./Waiting.tsx";

const WORDS = bilingual(
  {
    title: (who: string, what: string) => `${who}から${what}の提案`,
    rerolled: "巻き戻したあとのダイスは、新しく振り直されます。",
    draw: "同意すると、この模擬戦は引き分けで終わります。",
    delete:
      "同意すると、スレッドも記録もサーバーから消え、元に戻せません。残したいものは、先にメニューから書き出してください。",
    effect: "同意すると",
    roleplay: "同意されたら投稿されるロール（流れたら下書きに戻ります）",
    waiting: (names: string, inPlay: boolean) =>
      `${names}の返事を待っています。${inPlay ? "それまで対戦は止まります。" : ""}`,
    cue: "提案が届いています",
    agree: "同意する",
    decline: "断る",
    withdraw: "提案を取り下げる",
  },
  {
    title: (who, what) => `${who} offers ${what}`,
    rerolled: "Dice after the rewind are rolled anew.",
    draw: "If everyone agrees, the match ends in a draw.",
    delete:
      "If everyone agrees, the threads and the record leave the server for good. Export what you want to keep from the menu first.",
    effect: "If it is agreed",
    roleplay: "Role-play to be posted if it is agreed. Otherwise it goes back to its draft.",
    waiting: (names, inPlay) => `${inPlay ? "Play waits" : "Waiting"} for an answer from ${names}.`,
    cue: "An offer is waiting",
    agree: "Agree",
    decline: "Decline",
    withdraw: "Withdraw the offer",
  },
);

/** What an adjustment or a command would write in the log. */
function Effect({ table, proposal }: { table: Table; proposal: Extract<Proposal, { type: "adjust" | "command" }> }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const move = proposal.type === "command" ? proposal : adjusting(proposal.adjustments, proposal.reason);
  const played = play(table.match, move);
  const lines = played.ok ? describeLatest(played.value, language) : [];
  return (
    <div>
      {proposal.type === "command" && (
        <p>{proposalDetail(table.match, table.match.record.entries.length, proposal, language)}</p>
      )}
      {lines.length > 0 && <p className="muted">{words.effect}</p>}
      <LogLines lines={lines} table={table} />
    </div>
  );
}

/** Stands in the prompt's place until the offer is answered or withdrawn. */
export function OfferCard({ offer, table }: { readonly offer: Offer; readonly table?: Table }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, player, mySeats, act, busy } = useVisit();
  const { id, by, proposal } = offer;
  const awaited = awaitedOf(room);
  const asked = awaited.some((seat) => mySeats.includes(seat));
  const answer = (agree: boolean) => act({ type: "answer", offer: id, agree });
  return (
    <Spotlight
      title={words.title(playerName(room, by, language), PROPOSAL_NAMES[language][proposal.type])}
      idle={!asked}
    >
      {table && proposal.type === "rewind" && (
        <div className={styles.undone}>
          <p>{proposalDetail(table.match, room.moves, proposal, language)}</p>
          <Undone table={table} to={proposal.to} />
          {room.terms.dice === "server" && <p className="muted">{words.rerolled}</p>}
        </div>
      )}
      {table && (proposal.type === "adjust" || proposal.type === "command") && (
        <Effect table={table} proposal={proposal} />
      )}
      {offer.post && (
        <div className={styles.roleplay}>
          <p className="muted">{words.roleplay}</p>
          <p>{offer.post}</p>
        </div>
      )}
      {proposal.type === "draw" && <p>{words.draw}</p>}
      {proposal.type === "delete" && <Notice tone="warning">{words.delete}</Notice>}
      {asked && <TurnCue>{words.cue}</TurnCue>}
      {asked ? (
        <div className="columns">
          <Button icon={X} busy={busy} onClick={() => answer(false)}>
            {words.decline}
          </Button>
          <Button
            variant={proposal.type === "delete" ? "danger" : "primary"}
            icon={Check}
            busy={busy}
            onClick={() => answer(true)}
          >
            {words.agree}
          </Button>
        </div>
      ) : (
        <>
          <p className="muted">{words.waiting(seatNames(room, awaited, language), !room.state?.outcome)}</p>
          <Waiting />
        </>
      )}
      {player !== null && by === player && (
        <Button busy={busy} onClick={() => act({ type: "withdraw", offer: id })}>
          {words.withdraw}
        </Button>
      )}
    </Spotlight>
  );
}
