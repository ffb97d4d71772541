import { Pencil, Undo2 } from "lucide-react";
import { useState } from "react";
import { entryAt } from "../../match/moments.ts";
import { passagesOf } from "../../match/roleplay.ts";
import { bilingual } from "../../text/language.ts";
import { MatchLog } from "../match/MatchLog.tsx";
import { RewindDialog } from "../match/RewindDialog.tsx";
import { MatchTimeline } from "../story/MatchTimeline.tsx";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { CorrectDialog } from "./CorrectDialog.tsx";
import type { LocalTable } from "./local-table.ts";
import { RoleplayDialog } from "./RoleplayDialog.tsx";

const WORDS = bilingual(
  { roll: "この出目を訂正", roleplay: "このロールを直す", other: "ここから巻き戻す" },
  { roll: "Correct this roll", roleplay: "Edit this role-play", other: "Rewind from here" },
);

/** The timeline or the log, with a way to put each entry right. */
export function LogPanel({ table, view }: { readonly table: LocalTable; readonly view: "timeline" | "log" }) {
  const words = useWords(WORDS);
  const [opened, setOpened] = useState<number>();
  const close = () => setOpened(undefined);
  const kindOf = (index: number) => {
    const { type } = entryAt(table.match, index).move;
    return type === "roll" || type === "roleplay" ? type : "other";
  };
  const dialogFor = (index: number) =>
    ({
      roll: <CorrectDialog table={table} index={index} onClose={close} />,
      roleplay: <RoleplayDialog table={table} passage={passagesOf(table.match).get(index)} onClose={close} />,
      other: <RewindDialog table={table} to={index} onClose={close} />,
    })[kindOf(index)];
  const Record = view === "log" ? MatchLog : MatchTimeline;
  return (
    <>
      <Record
        table={table}
        action={(index) => (
          <Button
            variant="quiet"
            size="small"
            icon={kindOf(index) === "other" ? Undo2 : Pencil}
            iconOnly
            onClick={() => setOpened(index)}
          >
            {words[kindOf(index)]}
          </Button>
        )}
      />
      {opened !== undefined && dialogFor(opened)}
    </>
  );
}
