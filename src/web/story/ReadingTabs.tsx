import { useState } from "react";
import { bilingual } from "../../text/language.ts";
import { MatchLog } from "../match/MatchLog.tsx";
import type { Table } from "../match/table.ts";
import { useWords } from "../ui/language.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { MatchTimeline } from "./MatchTimeline.tsx";
import { TIMELINE } from "./timeline.ts";

const WORDS = bilingual({ label: "記録", log: "ログ" }, { label: "The record", log: "Log" });

/** A match that is only read, as in a replay or from a link. */
export function ReadingTabs({ table }: { readonly table: Table }) {
  const words = useWords(WORDS);
  const tabs = [
    { key: "timeline", label: useWords(TIMELINE) },
    { key: "log", label: words.log },
  ];
  const [view, setView] = useState("timeline");
  return (
    <Tabs label={words.label} tabs={tabs} selected={view} onSelect={setView}>
      {view === "log" ? <MatchLog table={table} /> : <MatchTimeline table={table} />}
    </Tabs>
  );
}
