import { useEffect, useState } from "react";
import { Redirect, useLocation } from "wouter";
import type { Access } from "../../room/wire.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { Button, LinkButton } from "../ui/Button.tsx";
import { CopyBlock } from "../ui/copy.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { trimLinkPart } from "./browser/links.ts";
import { askForLastingStorage, membershipOf, remember } from "./browser/memberships.ts";
import { thisBrowser } from "./browser/this-browser.ts";
import { call, type Failure, persist, type Reply } from "./client/api.ts";

const WORDS = bilingual(
  {
    title: "自分用リンク",
    checking: "席を確かめています…",
    noSeat: "このリンクの席はありません。リンクが途中で切れているか、席がほかの人に引き継がれています。",
    open: "このまま部屋を開く",
    other: "このブラウザは、同じ部屋の別の席を持っています。切り替える前に、今の席のリンクを控えてください。",
    present: "今の席の自分用リンク",
    change: "席を切り替える",
  },
  {
    title: "Private link",
    checking: "Looking for your seat…",
    noSeat: "This link holds no seat. It may have been cut short, or the seat may have gone to someone else.",
    open: "Open the room as I am",
    other: "This browser holds another seat in the same room. Keep that seat's link before you switch.",
    present: "The private link of the present seat",
    change: "Switch seats",
  },
);

interface DoorProps {
  readonly room: string;
  readonly token: string;
}

function InviteDoor({ room, token }: DoorProps) {
  const [, navigate] = useLocation();
  useEffect(() => {
    remember(room, { invite: token });
    navigate(`/room/${room}`, { replace: true });
  }, [room, token, navigate]);
  return null;
}

/** A link replaces the token that this browser has only once it is known to hold a seat. */
function KeyDoor({ room, token }: DoorProps) {
  const words = useWords(WORDS);
  const [held] = useState(() => membershipOf(room));
  const [reply, setReply] = useState<Reply<Access>>();
  const [trouble, setTrouble] = useState<Failure>();
  const [agreed, setAgreed] = useState(held?.player === undefined || held.token === token);
  const [, navigate] = useLocation();
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const ask = () => call<Access>(thisBrowser, `rooms/${room}/me`, { token, signal });
    persist(ask, signal, setTrouble).then((answer) => signal.aborted || setReply(answer));
    return () => stop.abort();
  }, [room, token]);
  const player = reply?.ok ? reply.value.player : null;
  useEffect(() => {
    if (player === null || !agreed) return;
    askForLastingStorage();
    remember(room, { token, player, linkKept: true, ...(held?.token !== token && { push: undefined }) });
    navigate(`/room/${room}`, { replace: true });
  }, [room, token, player, agreed, held, navigate]);

  if (reply && !reply.ok && !reply.refusal.passing && reply.refusal.code.includes("room")) {
    return <Redirect to={`/room/${room}`} replace />;
  }
  const asIAm = <LinkButton href={`/room/${room}`}>{words.open}</LinkButton>;
  const checking = !reply || (reply.ok ? player !== null && agreed : reply.refusal.passing);
  return (
    <Page title={words.title}>
      {checking ? (
        <Notice tone={trouble ? "warning" : "info"}>{trouble?.message ?? words.checking}</Notice>
      ) : player === null ? (
        <>
          <Notice tone="error">{words.noSeat}</Notice>
          {asIAm}
        </>
      ) : (
        <div className="card stack">
          <Notice tone="warning">{words.other}</Notice>
          <CopyBlock label={words.present} text={location.href.replace(/key\/.*$/, `key/${held?.token}`)} />
          <Button variant="primary" onClick={() => setAgreed(true)}>
            {words.change}
          </Button>
          {asIAm}
        </div>
      )}
    </Page>
  );
}

/** Takes the token out of an invite or a private link, and so out of the address bar and the history. */
export default function LinkDoor({ params }: { readonly params: { id: string; kind: string; token: string } }) {
  const door = { room: trimLinkPart(params.id), token: trimLinkPart(params.token) };
  if (!door.room || !door.token) return <NotFound />;
  if (params.kind === "invite") return <InviteDoor {...door} />;
  return params.kind === "key" ? <KeyDoor {...door} /> : <NotFound />;
}
