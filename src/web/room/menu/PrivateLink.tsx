import { KeyRound } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { eventMembershipOf, rememberEvent } from "../../event/memberships.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { privateLink } from "../browser/links.ts";
import { remember } from "../browser/memberships.ts";
import { roomTitle } from "../names.ts";
import { ReachWarning, SharedLink } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "自分用リンク",
    why: "あなたの席を覚えているのは、このブラウザだけです。",
    whyOrganiser: "あなたが主催者だと覚えているのは、このブラウザだけです。",
    aboutOrganiser:
      "ブラウザは、あなたが主催者であることを忘れることがあります（Safariは1週間開かないと忘れます）。このリンクをコピーしてメモなどに貼っておけば、どの端末からでも戻れます。なくすと、再発行はできません。",
    keep: "自分用リンクを控える",
    about:
      "ブラウザは席を忘れることがあります（Safariは1週間開かないと忘れます）。このリンクをコピーしてメモなどに貼っておけば、どの端末からでも戻れます。",
    secret: "人には渡さないでください。持っている人は、あなたとして操作できます。",
    done: "控えました",
    first: "始める前に、自分用リンクを控えましょう",
    accept: "控えたので、同意する",
    note: (room: string) => `Mogisenの自分用リンク（${room}）※人には渡さない`,
  },
  {
    title: "Private link",
    why: "Only this browser remembers your seat.",
    whyOrganiser: "Only this browser remembers that you are the organiser.",
    aboutOrganiser:
      "A browser can forget that you are the organiser: Safari does after a week away. Copy this link into your notes, and it brings you back on any device. Nobody can reissue it.",
    keep: "Keep my private link",
    about:
      "A browser can forget your seat: Safari does after a week away. Copy this link into your notes, and it brings you back on any device.",
    secret: "Give it to nobody. Whoever has it can act as you.",
    done: "I have kept it",
    first: "First, keep your private link",
    accept: "I have kept it: accept",
    note: (room) => `My private Mogisen link (${room}). Not to be shared.`,
  },
);

interface PrivateLinkProps {
  /** Makes keeping the link the step before accepting the terms. */
  onAccept?(): void;
  onClose(): void;
}

export function PrivateLinkDialog({ onAccept, onClose }: PrivateLinkProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const [taken, setTaken] = useState(false);
  const done = () => {
    remember(visit.room.id, { linkKept: true });
    const event = visit.room.organiser?.event?.id;
    if (event && eventMembershipOf(event)?.token === visit.membership?.token) rememberEvent(event, { linkKept: true });
    onClose();
    onAccept?.();
  };
  return (
    <Dialog title={onAccept ? words.first : words.title} onClose={onClose}>
      <p>{visit.organises ? words.aboutOrganiser : words.about}</p>
      <SharedLink
        label={words.title}
        url={privateLink(visit, visit.membership?.token ?? "")}
        message={words.note(roomTitle(visit.room, language))}
        onTaken={() => setTaken(true)}
      />
      <Notice tone="warning">{words.secret}</Notice>
      {!onAccept && <ReachWarning />}
      <Button
        variant={taken ? "primary" : "plain"}
        disabled={onAccept && !taken}
        busy={onAccept && visit.busy}
        onClick={done}
      >
        {onAccept ? words.accept : words.done}
      </Button>
    </Dialog>
  );
}

/** Asks a player to keep their private link, until they say that they have. */
export function KeepLinkNotice() {
  const words = useWords(WORDS);
  const { player, organises, membership } = useVisit();
  const [open, setOpen] = useState(false);
  if (player === null || membership?.linkKept) return null;
  return (
    <>
      <Notice>
        {organises ? words.whyOrganiser : words.why}
        <Button size="small" icon={KeyRound} onClick={() => setOpen(true)}>
          {words.keep}
        </Button>
      </Notice>
      {open && <PrivateLinkDialog onClose={() => setOpen(false)} />}
    </>
  );
}
