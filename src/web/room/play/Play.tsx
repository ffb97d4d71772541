import { useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Match } from "../../../match/match.ts";
import { pendingRequests } from "../../../match/requests.ts";
import { MAX_POST_LENGTH } from "../../../room/limits.ts";
import { bilingual } from "../../../text/language.ts";
import { MatchLayout } from "../../match/MatchLayout.tsx";
import { PromptExtras } from "../../match/Prompt.tsx";
import { PortraitPicker } from "../../story/PortraitPicker.tsx";
import { useWords } from "../../ui/language.ts";
import { useStored } from "../../ui/stored.ts";
import { ACTION_DRAFT, settleActionDraft, useDraft } from "../browser/drafts.ts";
import { useRemoteTable } from "../browser/remote-table.ts";
import { roomKey } from "../client/device.ts";
import { KeepLinkNotice } from "../menu/PrivateLink.tsx";
import type { Panel } from "../menu/RoomMenu.tsx";
import { seatLook } from "../names.ts";
import { CalledOff, RoleStrip } from "../organiser/RoleStrip.tsx";
import { PostBox } from "../threads/PostBox.tsx";
import { Threads, type View } from "../threads/Threads.tsx";
import { useVisit } from "../visit.ts";
import { Afterwards } from "./Afterwards.tsx";
import { LastWords } from "./LastWords.tsx";
import { OfferCard } from "./OfferCard.tsx";
import { TurnCue } from "./TurnCue.tsx";
import { Waiting } from "./Waiting.tsx";

const WORDS = bilingual(
  { roleplay: "ロール（行動と一緒に投稿されます）", cue: "あなたの番です" },
  { roleplay: "Role-play, posted with your action", cue: "Your move" },
);

function Acting({ match }: { readonly match: Match }) {
  const words = useWords(WORDS);
  const { room, mySeats } = useVisit();
  const [{ text, portrait }, edit] = useDraft(room, ACTION_DRAFT);
  const seat = pendingRequests(match).find(({ fighter }) => mySeats.includes(fighter))?.fighter;
  return (
    <>
      <LastWords />
      {seat !== undefined && (
        <PortraitPicker look={seatLook(room, seat)} value={portrait} onChange={(portrait) => edit({ portrait })} />
      )}
      <PostBox label={words.roleplay} text={text} limit={MAX_POST_LENGTH} onChange={(text) => edit({ text })} />
      <TurnCue>{words.cue}</TurnCue>
    </>
  );
}

export function Play({ match, onPanel }: { readonly match: Match; onPanel(panel: Panel): void }) {
  const { room, player } = useVisit();
  // Before the paint, so that role-play that has been posted is never seen in the next action's box.
  useLayoutEffect(() => settleActionDraft(room, player), [room, player]);
  const table = useRemoteTable(match);
  const [view, setView] = useStored<View>(roomKey(room.id, "thread"), "timeline");
  const composer = useRef<HTMLTextAreaElement>(null);
  const writeRoleplay = () => {
    // A phone opens its keyboard only for a focus that comes within the tap.
    if (!composer.current) flushSync(() => setView("timeline"));
    composer.current?.focus();
  };
  const extras = {
    acting: <Acting match={match} />,
    waiting: <Waiting />,
    over: <Afterwards onClosingWords={writeRoleplay} onPanel={onPanel} />,
    instead: room.calledOff && !room.offer ? <CalledOff /> : undefined,
    interruption: room.offer && <OfferCard offer={room.offer} table={table} />,
    writeRoleplay,
  };
  return (
    <PromptExtras value={extras}>
      <MatchLayout table={table}>
        <RoleStrip onTools={() => onPanel("organiser")} />
        <Threads table={table} selected={view} onSelect={setView} composer={composer} onWrite={writeRoleplay} />
        <KeepLinkNotice />
      </MatchLayout>
    </PromptExtras>
  );
}
