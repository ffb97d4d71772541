import { KeyRound } from "lucide-react";
import { type ComponentType, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { SharedLink } from "./SharedLink.tsx";

// What a room and an event both show of a private link.

export const KEEP_LINK_WORDS = bilingual(
  {
    title: "自分用リンク",
    keep: "自分用リンクを控える",
    forgets:
      "ブラウザはデータを消すことがあるので（Safariは1週間開かないと消します）、コピーしてメモなどに貼っておいてください。",
    onlyOne: "主催者のリンクは、なくすと誰にも再発行できません。",
    secret: "人には渡さないでください。持っている人は、あなたとして操作できます。",
    done: "控えました",
    note: (name: string) => `Mogisenの自分用リンク（${name}）※人には渡さない`,
  },
  {
    title: "Private link",
    keep: "Keep my private link",
    forgets: " A browser can forget you, as Safari does after a week away, so copy it into your notes.",
    onlyOne: " If an organiser's link is lost, nobody can reissue it.",
    secret: "Give it to nobody. Whoever has it can act as you.",
    done: "I have kept it",
    note: (name) => `My private Mogisen link (${name}). Not to be shared.`,
  },
);

interface LinkToKeepProps {
  /** What the link opens. */
  readonly about: string;
  /** The room's or the event's. */
  readonly name: string;
  readonly url: string;
  readonly organises: boolean;
  onTaken?(): void;
}

export function LinkToKeep({ about, name, url, organises, onTaken }: LinkToKeepProps) {
  const words = useWords(KEEP_LINK_WORDS);
  return (
    <>
      <p>{about + words.forgets + (organises ? words.onlyOne : "")}</p>
      <SharedLink label={words.title} url={url} message={words.note(name)} onTaken={onTaken} />
      <Notice tone="warning">{words.secret}</Notice>
    </>
  );
}

interface KeepLinkPromptProps {
  /** False once there is nothing to ask. */
  readonly why: string | false;
  readonly dialog: ComponentType<{ onClose(): void }>;
}

/** Asks someone to keep their private link, until they say that they have. */
export function KeepLinkPrompt({ why, dialog: Dialog }: KeepLinkPromptProps) {
  const words = useWords(KEEP_LINK_WORDS);
  const [open, setOpen] = useState(false);
  return (
    <>
      {why && (
        <Notice>
          {why}
          <Button size="small" icon={KeyRound} onClick={() => setOpen(true)}>
            {words.keep}
          </Button>
        </Notice>
      )}
      {open && <Dialog onClose={() => setOpen(false)} />}
    </>
  );
}
