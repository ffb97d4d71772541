import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { eventMembershipOf, rememberEvent } from "../../event/memberships.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { privateLink } from "../browser/links.ts";
import { remember } from "../browser/memberships.ts";
import { KEEP_LINK_WORDS, KeepLinkPrompt, LinkToKeep } from "../KeepLink.tsx";
import { roomTitle } from "../names.ts";
import { ReachWarning } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    why: "あなたの席を覚えているのは、このブラウザだけです。",
    whyOrganiser: "あなたが主催者だと覚えているのは、このブラウザだけです。",
    about: "このリンクがあれば、どの端末からでも戻れます。",
    first: "始める前に、自分用リンクを控えましょう",
    accept: "控えたので、同意する",
  },
  {
    why: "Only this browser remembers your seat.",
    whyOrganiser: "Only this browser remembers that you are the organiser.",
    about: "This link brings you back on any device.",
    first: "First, keep your private link",
    accept: "I have kept it: accept",
  },
);

interface PrivateLinkProps {
  /** Makes keeping the link the step before accepting the terms. */
  onAccept?(): void;
  onClose(): void;
}

export function PrivateLinkDialog({ onAccept, onClose }: PrivateLinkProps) {
  const [words, language] = [{ ...useWords(KEEP_LINK_WORDS), ...useWords(WORDS) }, useLanguage()];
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
      <LinkToKeep
        about={words.about}
        name={roomTitle(visit.room, language)}
        url={privateLink(visit, visit.membership?.token ?? "")}
        organises={visit.organises}
        onTaken={() => setTaken(true)}
      />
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

export function KeepLinkNotice() {
  const words = useWords(WORDS);
  const { player, organises, membership } = useVisit();
  const why = player !== null && !membership?.linkKept && (organises ? words.whyOrganiser : words.why);
  return <KeepLinkPrompt why={why} dialog={PrivateLinkDialog} />;
}
