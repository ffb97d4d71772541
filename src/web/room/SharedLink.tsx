import { Share2 } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { TextField } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { reachOf } from "./browser/links.ts";
import styles from "./SharedLink.module.css";
import { useVisit, type Visit } from "./visit.ts";

const WORDS = bilingual(
  {
    copy: "コピー",
    copyOf: (what: string) => `${what}をコピー`,
    share: "送る",
    machine:
      "このリンクは、この端末でしか開けません。ほかの人を招くには、サーバーを --host と --public-url を付けて起動してください。",
    network: "このリンクは、同じネットワークの中でしか開けません。",
  },
  {
    copy: "Copy",
    copyOf: (what) => `Copy: ${what}`,
    share: "Send",
    machine:
      "This link works only on this machine. To invite other people, start the server with --host and --public-url.",
    network: "This link works only on the same network.",
  },
);

export const ReachWarning = () => <ServerReachWarning server={useVisit().server} />;

export function ServerReachWarning(place: Pick<Visit, "server">) {
  const words = useWords(WORDS);
  const reach = reachOf(place);
  return reach && <Notice tone={reach === "machine" ? "warning" : "info"}>{words[reach]}</Notice>;
}

interface ShareButtonProps extends ButtonProps {
  readonly text: string;
  readonly url: string;
  onShared?(): void;
}

/** Opens the device's share sheet, or where there is none, copies the message and its link. */
export function ShareButton({ text, url, onShared, ...button }: ShareButtonProps) {
  if (!navigator.share) return <CopyButton icon={Share2} {...button} text={`${text}\n${url}`} onCopied={onShared} />;
  // Closing the sheet rejects.
  return <Button icon={Share2} {...button} onClick={() => navigator.share({ text, url }).then(onShared, () => {})} />;
}

interface SharedLinkProps {
  readonly label: string;
  readonly url: string;
  /** Goes with the link, where the device can share. */
  readonly message?: string;
  /** The link has been copied, by the button or by hand, or shared. */
  onTaken?(): void;
}

export function SharedLink({ label, url, message, onTaken }: SharedLinkProps) {
  const words = useWords(WORDS);
  return (
    <div className={styles.link}>
      <TextField
        label={label}
        readOnly
        value={url}
        onChange={() => {}}
        onFocus={({ target }) => target.select()}
        onCopy={onTaken}
      />
      <CopyButton variant="primary" text={url} aria-label={words.copyOf(label)} onCopied={onTaken}>
        {words.copy}
      </CopyButton>
      {message && "share" in navigator && (
        <ShareButton text={message} url={url} onShared={onTaken} iconOnly>
          {words.share}
        </ShareButton>
      )}
    </div>
  );
}
