import { QrCode as QrIcon } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { Button, type ButtonProps } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { useWords } from "./language.ts";
import styles from "./QrCode.module.css";

const QrPicture = lazy(() => import("./QrPicture.tsx"));

const WORDS = bilingual(
  { show: "QRコード", of: (label: string) => `${label}のQRコード`, hint: "スマートフォンのカメラで読み取れます。" },
  { show: "QR code", of: (label) => `QR code: ${label}`, hint: "Point a phone's camera at it." },
);

interface QrCodeProps {
  readonly url: string;
  /** What the link is. */
  readonly label: string;
}

export function QrCode({ url, label }: QrCodeProps) {
  const words = useWords(WORDS);
  return (
    <div className={styles.code}>
      <Suspense>
        <QrPicture text={url} label={words.of(label)} />
      </Suspense>
    </div>
  );
}

/** Opens a link's QR code, large enough to hold up to another phone. */
export function QrButton({ url, label, ...button }: QrCodeProps & ButtonProps) {
  const words = useWords(WORDS);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={QrIcon} {...button} onClick={() => setOpen(true)}>
        {words.show}
      </Button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <QrCode url={url} label={label} />
          <p className={styles.hint}>{words.hint}</p>
        </Dialog>
      )}
    </>
  );
}
