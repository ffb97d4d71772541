import { X } from "lucide-react";
import { type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "./Button.tsx";
import styles from "./Dialog.module.css";
import { closeOnBack } from "./dialog-history.ts";
import { useWords } from "./language.ts";

const CLOSE = bilingual("閉じる", "Close");

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  onClose(): void;
  readonly children: ReactNode;
}

/** A modal sheet, open for as long as it is mounted. The browser's Back closes it. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before it leaves the page hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => closeOnBack(() => close()), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button variant="quiet" icon={X} iconOnly onClick={onClose}>
          {useWords(CLOSE)}
        </Button>
      </div>
      <div className={`stack ${styles.body}`}>{children}</div>
    </dialog>
  );
}
