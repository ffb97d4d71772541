import { effectiveEntries } from "../../../match/history.ts";
import { stateAt } from "../../../match/moments.ts";
import { RewindDialog } from "../../match/RewindDialog.tsx";
import type { Table } from "../../match/table.ts";
import { useVisit } from "../visit.ts";

/** A move that is made unasked would at once be made again, so the rewind goes on to the choice before it. */
export function RewindToChoice({
  table,
  from,
  onClose,
}: {
  readonly table: Table;
  readonly from: number;
  onClose(): void;
}) {
  const { match } = table;
  const { threads } = useVisit().room;
  const typed = new Set(
    threads.referee.flatMap((line) => (line.type === "move" && line.roll === "typed" ? [line.index] : [])),
  );
  const choice = effectiveEntries(match, from + 1).findLast(({ move, index }) => {
    if (move.type === "roll") return index === from || typed.has(index);
    return move.type !== "command" || !match.rules.forced?.(stateAt(match, index));
  });
  const takesBackRewind = match.record.entries[from]?.move.type === "rewind";
  return <RewindDialog table={table} to={takesBackRewind ? from : (choice?.index ?? from)} onClose={onClose} />;
}
