import { useSyncExternalStore } from "react";
import { useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { eventMembershipOf } from "../event/memberships.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { CopyBlock } from "../ui/copy.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { membershipOf } from "./browser/memberships.ts";
import { isUnanswered, outbox, textIn, useOutboxUpkeep, useQueue } from "./browser/use-outbox.ts";
import type { Queued } from "./client/outbox.ts";
import styles from "./Unsent.module.css";

const WORDS = bilingual(
  {
    sending: "送信中…",
    retrying: (why: string) => `送信中… ${why}送れるまで、自動で送り直します。`,
    room: "対戦部屋",
    event: "大会",
    refused: (room: string, why: string) => `「${room}」で送信待ちだった操作は、受け付けられませんでした。${why}`,
    text: "送れなかった文章",
    open: { room: "部屋を開く", event: "大会のページへ" },
    dismiss: "確認しました",
  },
  {
    sending: "Sending…",
    retrying: (why) => `Sending… ${why} It is retried until it goes through.`,
    room: "a room",
    event: "an event",
    refused: (room, why) => `What was waiting to be sent in ${room} was refused. ${why}`,
    text: "The text that was not sent",
    open: { room: "Open the room", event: "Open the event" },
    dismiss: "Got it",
  },
);

function Refused({ queued }: { readonly queued: Queued }) {
  const words = useWords(WORDS);
  const [location] = useLocation();
  const kind = queued.path === "event-actions" || queued.path === "sign-up" ? "event" : "room";
  const [address, text] = [`/${kind}/${queued.room}`, textIn(queued)];
  const title = (kind === "event" ? eventMembershipOf : membershipOf)(queued.room)?.title;
  return (
    <div className="card stack">
      <Notice tone="error">{words.refused(title ?? words[kind], queued.refusal ?? "")}</Notice>
      {text && <CopyBlock label={words.text} text={text} />}
      <div className="row">
        {location !== address && (
          <LinkButton size="small" href={address}>
            {words.open[kind]}
          </LinkButton>
        )}
        <Button size="small" onClick={() => outbox.discard(({ body }) => body.id === queued.body.id)}>
          {words.dismiss}
        </Button>
      </div>
    </div>
  );
}

/** On every page: what is on its way to a room or an event, and what was refused while that was out of sight. */
export function Unsent() {
  const words = useWords(WORDS);
  const queue = useQueue();
  const trouble = useSyncExternalStore(outbox.subscribe, outbox.trouble);
  useOutboxUpkeep();
  const refused = queue.filter((queued) => !isUnanswered(queued));
  return (
    <>
      <div role="status" className={styles.status}>
        {queue.some(isUnanswered) && (
          <Notice tone={trouble ? "warning" : "info"}>
            {trouble ? words.retrying(trouble.message) : words.sending}
          </Notice>
        )}
      </div>
      {refused.length > 0 && (
        <aside className={styles.refused}>
          {refused.map((queued) => (
            <Refused key={queued.body.id} queued={queued} />
          ))}
        </aside>
      )}
    </>
  );
}
