import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { trimLinkPart } from "../room/browser/links.ts";
import { askForLastingStorage } from "../room/browser/memberships.ts";
import { type Failure, persist } from "../room/client/api.ts";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { rememberEvent, takeRole } from "./memberships.ts";
import { askAccess, playerIn } from "./use-event-access.ts";

const WORDS = bilingual(
  {
    title: "自分用リンク",
    checking: "リンクを確かめています…",
    nobody: "このリンクは、この大会の誰のものでもありません。途中で切れていないか確かめてください。",
    open: "このまま大会を開く",
  },
  {
    title: "Private link",
    checking: "Checking the link…",
    nobody: "This link belongs to nobody in the event. Check that it is whole.",
    open: "Open the event as I am",
  },
);

interface DoorProps {
  readonly event: string;
  readonly token: string;
}

function SignUpDoor({ event, token }: DoorProps) {
  const [, navigate] = useLocation();
  useEffect(() => {
    rememberEvent(event, { invite: token });
    navigate(`/event/${event}`, { replace: true });
  }, [event, token, navigate]);
  return null;
}

/** A link's token is taken up only once it is known to be someone's. */
function KeyDoor({ event, token }: DoorProps) {
  const words = useWords(WORDS);
  const [, navigate] = useLocation();
  const [trouble, setTrouble] = useState<Failure | "nobody">();
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    persist(() => askAccess(event, token, signal), signal, setTrouble).then((reply) => {
      if (signal.aborted) return;
      if (!reply.ok) return setTrouble(reply.refusal.code.includes("event") ? reply.refusal : "nobody");
      const player = playerIn(reply.value);
      if (player === undefined) return setTrouble("nobody");
      askForLastingStorage();
      takeRole(event, { token, player, linkKept: true });
      navigate(`/event/${event}`, { replace: true });
    });
    return () => stop.abort();
  }, [event, token, navigate]);
  if (trouble !== "nobody" && trouble?.passing === false) return <NotFound why={trouble.message} />;
  return (
    <Page title={words.title}>
      {trouble === "nobody" ? (
        <>
          <Notice tone="error">{words.nobody}</Notice>
          <LinkButton href={`/event/${event}`}>{words.open}</LinkButton>
        </>
      ) : (
        <Notice tone={trouble ? "warning" : "info"}>{trouble?.message ?? words.checking}</Notice>
      )}
    </Page>
  );
}

/** Takes the token out of a sign-up link or a private link, and so out of the address bar and the history. */
export default function EventDoor({ params }: { readonly params: { id: string; kind: string; token: string } }) {
  const door = { event: trimLinkPart(params.id), token: trimLinkPart(params.token) };
  if (!door.event || !door.token) return <NotFound />;
  if (params.kind === "join") return <SignUpDoor {...door} />;
  return params.kind === "key" ? <KeyDoor {...door} /> : <NotFound />;
}
