import { type Cell, sameCell } from "../board/cell.ts";
import { OBJECTIVE, type Unit } from "../model/commands.ts";
import type { EventOf } from "../model/events.ts";
import { cellOf } from "../model/roster.ts";
import type { Hold } from "../model/state.ts";
import { emit, type Scratch, update } from "./scratch.ts";

export function endHolds(scratch: Scratch, cause: EventOf<"hold-ended">["cause"], ends: (hold: Hold) => boolean): void {
  const ended = scratch.holds.filter(ends);
  if (ended.length === 0) return;
  scratch.holds = scratch.holds.filter((hold) => !ended.includes(hold));
  for (const { holder, kind, target } of ended)
    emit(scratch, { type: "hold-ended", fighter: holder, kind, target, cause });
}

/** Every change of cell goes through here, since it ends the holds of those it parts. */
export function relocate(scratch: Scratch, unit: Unit, cell: Cell): void {
  if (unit !== OBJECTIVE) update(scratch, unit, { cell });
  else if (scratch.objective) scratch.objective = { ...scratch.objective, cell };
  endHolds(scratch, "parted", ({ holder, target }) => !sameCell(cellOf(scratch, holder), cellOf(scratch, target)));
}
