import { KeyRound } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../text/language.ts";
import { SharedLink } from "../room/SharedLink.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Fold } from "../ui/Page.tsx";
import { QrButton } from "../ui/QrCode.tsx";
import { randomHex } from "../ui/random.ts";
import { toast } from "../ui/toast.tsx";
import { privateEventLink } from "./links.ts";
import { rememberEvent } from "./memberships.ts";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    title: "自分用リンク",
    why: "あなたのことを覚えているのは、このブラウザだけです。",
    keep: "自分用リンクを控える",
    about: "このリンク1つで、大会とあなたの試合すべてを、どの端末からでも開けます。",
    forgets:
      "ブラウザはデータを消すことがあるので（Safariは1週間開かないと消します）、メモなどに貼っておいてください。",
    secret: "人には渡さないでください。持っている人は、あなたとして操作できます。",
    onlyOne: "主催者のリンクは、なくすと再発行できません。",
    done: "控えました",
    note: (event: string) => `Mogisenの自分用リンク（${event}）※人には渡さない`,
    leaked: "人に知られてしまったら",
    renewing: "作り直すと、今のリンクは使えなくなります。ほかの端末では、新しいリンクを開いてください。",
    renew: "リンクを作り直す",
    renewed: "新しいリンクになりました。控え直してください。",
  },
  {
    title: "Private link",
    why: "Only this browser remembers who you are.",
    keep: "Keep my private link",
    about: "This one link opens the event and all of your matches, on any device. ",
    forgets: "A browser can forget you, as Safari does after a week away, so copy it into your notes.",
    secret: "Give it to nobody. Whoever has it can act as you. ",
    onlyOne: "An organiser's link cannot be reissued.",
    done: "I have kept it",
    note: (event) => `My private Mogisen link (${event}). Not to be shared.`,
    leaked: "If it has got out",
    renewing: "A new link ends the present one. Open the new one on your other devices.",
    renew: "Make a new link",
    renewed: "You have a new link. Keep this one instead.",
  },
);

export function PrivateLinkDialog({ onClose }: { onClose(): void }) {
  const words = useWords(WORDS);
  const { event, server, membership, me, isOrganiser, send, guard, busy } = useEventVisit();
  if (!server || !membership) return null;
  const url = privateEventLink(server, event.id, membership.token);
  const done = () => {
    rememberEvent(event.id, { linkKept: true });
    onClose();
  };
  const renew = async (entrant: number) => {
    const [token, { others = [] }] = [randomHex(16), membership];
    // If the answer is lost, the new token is still here to take over.
    rememberEvent(event.id, { others: [...others, { token, player: entrant }] });
    const reply = await send({ type: "reissue", entrant, token });
    if (reply.ok) rememberEvent(event.id, { token, linkKept: false, others });
    else if (!reply.refusal.passing) rememberEvent(event.id, { others });
    toast(reply.ok ? words.renewed : reply.refusal.message, reply.ok ? "info" : "error");
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about + words.forgets}</p>
      <SharedLink label={words.title} url={url} message={words.note(event.terms.name)} />
      <QrButton label={words.title} url={url} />
      <Notice tone="warning">{words.secret + (isOrganiser ? words.onlyOne : "")}</Notice>
      <Button variant="primary" onClick={done}>
        {words.done}
      </Button>
      {me && (
        <Fold title={words.leaked}>
          <p>{words.renewing}</p>
          <Button variant="danger" busy={busy} onClick={() => guard(() => renew(me.id))}>
            {words.renew}
          </Button>
        </Fold>
      )}
    </Dialog>
  );
}

/** Asks the organiser and each entrant to keep their private link, until they say that they have. */
export function KeepLinkNotice() {
  const words = useWords(WORDS);
  const { membership, me, isOrganiser } = useEventVisit();
  const [open, setOpen] = useState(false);
  const hasStake = isOrganiser || me?.status === "waiting" || me?.status === "admitted";
  return (
    <>
      {hasStake && membership && !membership.linkKept && (
        <Notice>
          {words.why}
          <Button size="small" icon={KeyRound} onClick={() => setOpen(true)}>
            {words.keep}
          </Button>
        </Notice>
      )}
      {open && <PrivateLinkDialog onClose={() => setOpen(false)} />}
    </>
  );
}
