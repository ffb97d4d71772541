import { type Cell, sameCell } from "../board/cell.ts";
import { OBJECTIVE, type Unit } from "../model/commands.ts";
import type { EventOf } from "../model/events.ts";
import { cellOf } from "../model/roster.ts";
import type { Hold } from "../model/state.ts";
import { emit, update, type Work } from "./work.ts";

export function endHolds(work: Work, cause: EventOf<"hold-ended">["cause"], ends: (hold: Hold) => boolean): void {
  const ended = work.holds.filter(ends);
  if (ended.length === 0) return;
  work.holds = work.holds.filter((hold) => !ended.includes(hold));
  for (const { holder, kind, target } of ended)
    emit(work, { type: "hold-ended", fighter: holder, kind, target, cause });
}

/** Every change of cell goes through here, since it ends the holds of those it parts. */
export function relocate(work: Work, unit: Unit, cell: Cell): void {
  if (unit !== OBJECTIVE) update(work, unit, { cell });
  else if (work.objective) work.objective = { ...work.objective, cell };
  endHolds(work, "parted", ({ holder, target }) => !sameCell(cellOf(work, holder), cellOf(work, target)));
}
