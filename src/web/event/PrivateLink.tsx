import { ORGANISER } from "../../event/event.ts";
import { bilingual } from "../../text/language.ts";
import { KEEP_LINK_WORDS, KeepLinkPrompt, LinkToKeep } from "../room/KeepLink.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import { QrButton } from "../ui/QrCode.tsx";
import { toast } from "../ui/toast.tsx";
import { privateEventLink } from "./links.ts";
import { rememberEvent, sendNewToken } from "./memberships.ts";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    why: "あなたのことを覚えているのは、このブラウザだけです。",
    about: "このリンク1つで、大会とあなたの試合すべてを、どの端末からでも開けます。",
    leaked: "人に知られてしまったら",
    renewing: "作り直すと、今のリンクは使えなくなります。ほかの端末では、新しいリンクを開いてください。",
    renew: "リンクを作り直す",
    renewed: "新しいリンクになりました。控え直してください。",
  },
  {
    why: "Only this browser remembers who you are.",
    about: "This one link opens the event and all of your matches, on any device.",
    leaked: "If it has got out",
    renewing: "A new link ends the present one. Open the new one on your other devices.",
    renew: "Make a new link",
    renewed: "You have a new link. Keep this one instead.",
  },
);

export function PrivateLinkDialog({ onClose }: { onClose(): void }) {
  const words = { ...useWords(KEEP_LINK_WORDS), ...useWords(WORDS) };
  const { event, server, membership, me, isOrganiser, send, guard, busy } = useEventVisit();
  if (!server || !membership) return null;
  const url = privateEventLink(server, event.id, membership.token);
  const done = () => {
    rememberEvent(event.id, { linkKept: true });
    onClose();
  };
  const renew = async (entrant: number) => {
    const reply = await sendNewToken(event.id, (token) => send({ type: "reissue", entrant, token }));
    toast(reply.ok ? words.renewed : reply.refusal.message, reply.ok ? "info" : "error");
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <LinkToKeep about={words.about} name={event.terms.name} url={url} organises={isOrganiser} />
      <QrButton label={words.title} url={url} />
      <Button variant="primary" onClick={done}>
        {words.done}
      </Button>
      <Fold title={words.leaked}>
        <p>{words.renewing}</p>
        <Button variant="danger" busy={busy} onClick={() => guard(() => renew(me?.id ?? ORGANISER))}>
          {words.renew}
        </Button>
      </Fold>
    </Dialog>
  );
}

export function KeepLinkNotice() {
  const words = useWords(WORDS);
  const { membership, me, isOrganiser } = useEventVisit();
  const hasStake = isOrganiser || me?.status === "waiting" || me?.status === "admitted";
  const why = hasStake && membership !== undefined && !membership.linkKept && words.why;
  return <KeepLinkPrompt why={why} dialog={PrivateLinkDialog} />;
}
