import { type Ref, useSyncExternalStore } from "react";
import { THREADS, type Thread as ThreadName } from "../../../room/actions.ts";
import { bilingual } from "../../../text/language.ts";
import type { Table } from "../../match/table.ts";
import { useWords } from "../../ui/language.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { HoldPlace } from "./HoldPlace.tsx";
import { Thread } from "./Thread.tsx";
import styles from "./Threads.module.css";
import { useUnreadCount } from "./unread.ts";

const MOST_COUNTED = 99;

const WORDS = bilingual(
  { label: "スレッド", tabs: { referee: "判定", roleplay: "RP", spectators: "観戦" }, unread: "未読" },
  { label: "Threads", tabs: { referee: "Rolls", roleplay: "RP", spectators: "Spectators" }, unread: "unread" },
);

const WIDE = matchMedia("(width >= 76rem)");

function watchWidth(listener: () => void): () => void {
  WIDE.addEventListener("change", listener);
  return () => WIDE.removeEventListener("change", listener);
}

const useSideBySide = (): boolean => useSyncExternalStore(watchWidth, () => WIDE.matches);

function TabLabel({ thread, shown }: { readonly thread: ThreadName; readonly shown: boolean }) {
  const words = useWords(WORDS);
  const unread = useUnreadCount(thread);
  return (
    <>
      {words.tabs[thread]}
      {!shown && unread > 0 && (
        <span className={styles.unread}>
          <span className="visually-hidden">{words.unread}</span>
          {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
        </span>
      )}
    </>
  );
}

interface ThreadsProps {
  readonly table: Table;
  readonly selected: ThreadName;
  onSelect(thread: ThreadName): void;
  /** The RP thread's box. */
  readonly composer: Ref<HTMLTextAreaElement>;
}

/** 判定 and RP side by side where there is room for them, and otherwise as tabs. */
export function Threads({ table, selected, onSelect, composer }: ThreadsProps) {
  const words = useWords(WORDS);
  const sideBySide = useSideBySide();
  const shown = sideBySide && selected === "referee" ? "roleplay" : selected;
  const tabs = THREADS.filter((thread) => !sideBySide || thread !== "referee").map((key) => ({
    key,
    label: <TabLabel thread={key} shown={key === shown} />,
  }));
  return (
    <HoldPlace className={styles.threads}>
      {sideBySide && (
        <div className={`card ${styles.alone}`}>
          <p className={styles.name}>{words.tabs.referee}</p>
          <Thread thread="referee" table={table} />
        </div>
      )}
      <div className="card">
        <Tabs label={words.label} tabs={tabs} selected={shown} onSelect={onSelect}>
          <Thread key={shown} thread={shown} table={table} composer={shown === "roleplay" ? composer : undefined} />
        </Tabs>
      </div>
    </HoldPlace>
  );
}
