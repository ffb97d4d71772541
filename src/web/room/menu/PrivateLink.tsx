import { KeyRound } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { privateLink } from "../browser/links.ts";
import { remember } from "../browser/memberships.ts";
import { ReachWarning, SharedLink } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "自分用リンク",
    why: "あなたの席を覚えているのは、このブラウザだけです。",
    keep: "自分用リンクを控える",
    about:
      "このリンクを開けば、どの端末からでもあなたの席に戻れます。機種変更や履歴の削除に備えて、メモなどに貼っておいてください。",
    secret: "人には渡さないでください。持っている人は、あなたとして操作できます。",
    done: "控えました",
  },
  {
    title: "Private link",
    why: "Only this browser remembers your seat.",
    keep: "Keep my private link",
    about:
      "This link brings you back to your seat on any device. Paste it into your notes, in case you change phones or clear your history.",
    secret: "Give it to nobody. Whoever has it can act as you.",
    done: "I have kept it",
  },
);

export function PrivateLinkDialog({ onClose }: { onClose(): void }) {
  const words = useWords(WORDS);
  const visit = useVisit();
  const done = () => {
    remember(visit.room.id, { linkKept: true });
    onClose();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about}</p>
      <Notice tone="warning">{words.secret}</Notice>
      <SharedLink label={words.title} url={privateLink(visit, visit.membership?.token ?? "")} />
      <ReachWarning />
      <Button onClick={done}>{words.done}</Button>
    </Dialog>
  );
}

/** Asks a player to keep their private link, until they say that they have. */
export function KeepLinkNotice() {
  const words = useWords(WORDS);
  const { player, membership } = useVisit();
  const [open, setOpen] = useState(false);
  if (player === null || membership?.linkKept) return null;
  return (
    <>
      <Notice>
        {words.why}
        <Button size="small" icon={KeyRound} onClick={() => setOpen(true)}>
          {words.keep}
        </Button>
      </Notice>
      {open && <PrivateLinkDialog onClose={() => setOpen(false)} />}
    </>
  );
}
