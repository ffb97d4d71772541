import { ArrowDown } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "./Button.tsx";
import styles from "./Feed.module.css";
import { useWords } from "./language.ts";

const PAGE = 120;
const NEAR_END_PIXELS = 40;

const WORDS = bilingual(
  { earlier: (count: number) => `前の記録を表示（残り${count}件）`, latest: "最新へ" },
  { earlier: (count) => `Show earlier (${count} more)`, latest: "To the latest" },
);

interface FeedProps<Item> {
  readonly label: string;
  /** Oldest first. */
  readonly items: readonly Item[];
  keyOf(item: Item): string | number;
  readonly empty?: string;
  /** How many are shown at first, and added each time. */
  readonly page?: number;
  /** The item to open at, if it is on the last page. */
  readonly startAt?: number;
  /**
   * What a new last item does. `hold` leaves the view where it is even at the end, `ease` follows only as far as keeps
   * the item that was last in view, and `jump` goes to the end from anywhere.
   */
  onArrival?(item: Item): "hold" | "ease" | "jump" | undefined;
  children(item: Item): ReactNode;
}

/** A log that shows its end, follows new items only while the reader is there, and loads its past in pages. */
export function Feed<Item>(props: FeedProps<Item>) {
  const { label, items, keyOf, empty, page = PAGE, startAt = -1, onArrival, children } = props;
  const words = useWords(WORDS);
  const scroller = useRef<HTMLDivElement>(null);
  const lastPage = Math.max(0, items.length - page);
  // Set while the reader is away from the end, so that nothing above them is dropped.
  const [heldFrom, setHeldFrom] = useState(startAt >= lastPage ? lastPage : undefined);
  const heightBelow = useRef<number>(undefined);
  const first = Math.min(heldFrom ?? lastPage, lastPage);
  const opensAt = useRef(startAt - lastPage);

  const [known, setKnown] = useState(items.length);
  const [easedTo, setEasedTo] = useState<{ readonly place: number }>();
  if (items.length !== known) {
    const last = items.at(-1);
    const arrival = last && items.length > known && onArrival?.(last);
    if (arrival) setHeldFrom(arrival === "jump" ? undefined : (heldFrom ?? Math.max(0, known - page)));
    if (arrival === "ease" && heldFrom === undefined) setEasedTo({ place: Math.min(known, page) - 1 });
    setKnown(items.length);
  }

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const kept = easedTo && element.querySelector("ol")?.children[easedTo.place];
    if (kept instanceof HTMLElement) element.scrollTop = Math.max(element.scrollTop, kept.offsetTop);
  }, [easedTo]);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const opening = element.querySelector("ol")?.children[opensAt.current];
    opensAt.current = -1;
    if (opening instanceof HTMLElement) element.scrollTop = opening.offsetTop;
    if (heightBelow.current !== undefined) element.scrollTop = element.scrollHeight - heightBelow.current;
    else if (heldFrom === undefined) element.scrollTop = element.scrollHeight;
    heightBelow.current = undefined;
    if (element.scrollHeight - element.scrollTop - element.clientHeight < 1) setHeldFrom(undefined);
  });

  const showEarlier = () => {
    const element = scroller.current as HTMLDivElement;
    heightBelow.current = element.scrollHeight - element.scrollTop;
    setHeldFrom(Math.max(0, first - page));
  };

  return (
    <div className={styles.frame}>
      <section
        ref={scroller}
        className={styles.feed}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          const from = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS ? undefined : first;
          // A needless update could be applied after an arrival's own, and undo it.
          if (from !== heldFrom) setHeldFrom(from);
        }}
      >
        {first > 0 && (
          <Button size="small" className={styles.earlier} onClick={showEarlier}>
            {words.earlier(first)}
          </Button>
        )}
        {items.length === 0 && <p className="muted">{empty}</p>}
        <ol className="plain-list">
          {items.slice(first).map((item) => (
            <li key={keyOf(item)}>{children(item)}</li>
          ))}
        </ol>
      </section>
      {heldFrom !== undefined && (
        <Button
          size="small"
          variant="primary"
          icon={ArrowDown}
          className={styles.latest}
          onClick={() => setHeldFrom(undefined)}
        >
          {words.latest}
        </Button>
      )}
    </div>
  );
}
