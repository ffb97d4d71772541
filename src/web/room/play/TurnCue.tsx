import { ArrowUp } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import styles from "./TurnCue.module.css";

/** So little of the card is as good as none. */
const SLIVER_PIXELS = 140;

/** Calls a player who has scrolled down to the threads back to the card that this is in. */
export function TurnCue({ children }: { readonly children: string }) {
  const marker = useRef<HTMLDivElement>(null);
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const card = marker.current?.closest("section");
    const observer = new IntersectionObserver(
      (changes) => setPassed((changes.at(-1)?.boundingClientRect.bottom ?? 0) < SLIVER_PIXELS),
      { rootMargin: `-${SLIVER_PIXELS}px 0px 0px` },
    );
    if (card) observer.observe(card);
    return () => observer.disconnect();
  }, []);
  const goBack = () => marker.current?.closest("section")?.scrollIntoView({ block: "end" });
  return (
    <div ref={marker} className={styles.cue}>
      {passed && (
        <Button size="small" variant="primary" icon={ArrowUp} onClick={goBack}>
          {children}
        </Button>
      )}
    </div>
  );
}
