import { Feather } from "lucide-react";
import { type Ref, useSyncExternalStore } from "react";
import { THREADS, type Thread as ThreadName } from "../../../room/actions.ts";
import { bilingual } from "../../../text/language.ts";
import type { Table } from "../../match/table.ts";
import { TIMELINE } from "../../story/timeline.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { useVisit } from "../visit.ts";
import { HoldPlace } from "./HoldPlace.tsx";
import { Thread } from "./Thread.tsx";
import styles from "./Threads.module.css";
import { Timeline } from "./Timeline.tsx";
import { useUnreadCount } from "./unread.ts";

const MOST_COUNTED = 99;

const WORDS = bilingual(
  {
    label: "スレッド",
    tabs: { referee: "判定", roleplay: "RP", spectators: "観戦" },
    pair: "判定・RP",
    unread: "未読",
    write: "ロールを書く",
  },
  {
    label: "Threads",
    tabs: { referee: "Rolls", roleplay: "RP", spectators: "Spectators" },
    pair: "Rolls and RP",
    unread: "unread",
    write: "Write role-play",
  },
);

const WIDE = matchMedia("(width >= 76rem)");

function watchWidth(listener: () => void): () => void {
  WIDE.addEventListener("change", listener);
  return () => WIDE.removeEventListener("change", listener);
}

const useSideBySide = (): boolean => useSyncExternalStore(watchWidth, () => WIDE.matches);

function Unread({ count }: { readonly count: number }) {
  const words = useWords(WORDS);
  if (count === 0) return null;
  return (
    <span className={styles.unread}>
      <span className="visually-hidden">{words.unread}</span>
      {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
    </span>
  );
}

export type View = ThreadName | "timeline";

interface ThreadsProps {
  readonly table: Table;
  readonly selected: View;
  onSelect(view: View): void;
  /** The box for role-play. */
  readonly composer: Ref<HTMLTextAreaElement>;
  /** Brings the player to that box. */
  onWrite(): void;
}

/** The timeline, and the threads one tap away. Where there is room, 判定 and RP share a tab and stand side by side. */
export function Threads({ table, selected, onSelect, composer, onWrite }: ThreadsProps) {
  const [words, timeline] = [useWords(WORDS), useWords(TIMELINE)];
  const { mySeats } = useVisit();
  const sideBySide = useSideBySide();
  const unread = {
    referee: useUnreadCount("referee"),
    roleplay: useUnreadCount("roleplay"),
    spectators: useUnreadCount("spectators"),
  };
  const shown = sideBySide && selected === "roleplay" ? "referee" : selected;
  const isPair = (view: View) => sideBySide && view === "referee";
  const threadTabs = THREADS.filter((thread) => !sideBySide || thread !== "roleplay").map((key) => {
    const inSight = key === shown || (shown === "timeline" && key !== "spectators");
    return {
      key,
      label: (
        <>
          {isPair(key) ? words.pair : words.tabs[key]}
          <Unread count={inSight ? 0 : unread[key] + (isPair(key) ? unread.roleplay : 0)} />
        </>
      ),
    };
  });
  const thread = (name: ThreadName) => (
    <Thread key={name} thread={name} table={table} composer={name === "roleplay" ? composer : undefined} />
  );
  const hasBox = shown === "timeline" || shown === "roleplay" || isPair(shown);
  return (
    <HoldPlace className={`card ${styles.threads}`}>
      <Tabs<View>
        label={words.label}
        tabs={[{ key: "timeline", label: timeline }, ...threadTabs]}
        selected={shown}
        onSelect={onSelect}
      >
        {shown === "timeline" ? (
          <Timeline table={table} composer={composer} />
        ) : isPair(shown) ? (
          <div className={styles.pair}>{[thread("referee"), thread("roleplay")]}</div>
        ) : (
          thread(shown)
        )}
        {!hasBox && mySeats.length > 0 && (
          <Button variant="quiet" size="small" icon={Feather} onClick={onWrite}>
            {words.write}
          </Button>
        )}
      </Tabs>
    </HoldPlace>
  );
}
