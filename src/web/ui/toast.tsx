import { useEffect, useRef, useState } from "react";
import { Notice, type Tone } from "./Notice.tsx";
import styles from "./toast.module.css";

interface Toast {
  readonly text: string;
  readonly tone: Tone;
}

const SHOWN_MS = { info: 4000, success: 2000, warning: 6000, error: 7000 };

let show: ((toast: Toast) => void) | undefined;

/** A passing message. Anything that a player must act on belongs in a Notice. */
export const toast = (text: string, tone: Tone = "success"): void => show?.({ text, tone });

export function Toasts() {
  const [shown, setShown] = useState<Toast>();
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    show = setShown;
    if (!shown) return;
    // A popover opened last lies above any open dialog.
    const element = layer.current;
    element?.showPopover();
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS[shown.tone]);
    return () => {
      clearTimeout(timer);
      element?.hidePopover();
    };
  }, [shown]);
  return (
    <div role="status">
      <div ref={layer} popover="manual" className={styles.toast}>
        {shown && <Notice tone={shown.tone}>{shown.text}</Notice>}
      </div>
    </div>
  );
}
