import { Gem } from "lucide-react";
import { lookOf, type Table } from "../../../../web/match/table.ts";
import { initialOf, lookStyle } from "../../../../web/ui/look.tsx";
import type { Tactics } from "../../engine/game.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { isStanding, sheetOf, sideOf } from "../../engine/model/roster.ts";
import styles from "./Token.module.css";

const SIDE_SHAPES = 6;

/** A unit's marker, `--token` wide. Allies share a shape and a rim. Decorative: the name is said elsewhere. */
export function Token({ table, unit }: { readonly table: Table<Tactics>; readonly unit: Unit }) {
  const { state } = table.match;
  if (unit === OBJECTIVE) {
    return (
      <span className={styles.objective} aria-hidden>
        <Gem />
      </span>
    );
  }
  const look = lookOf(table, unit);
  const { name, side } = sheetOf(state, unit);
  return (
    <span
      className={styles.token}
      style={lookStyle(look)}
      data-side={side === null ? undefined : sideOf(state, unit) % SIDE_SHAPES}
      data-out={!isStanding(state, unit)}
      data-initial={look.icon ? undefined : initialOf(name)}
      aria-hidden
    >
      {look.icon && <img src={look.icon} alt="" />}
    </span>
  );
}
