import { bilingual } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { type Cell, formatCell, includesCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { type Aim, isCell } from "../../engine/model/commands.ts";
import { unitName } from "../../text/working.ts";
import { altitudeMark, sameSquare } from "../board/squares.ts";
import { Token } from "../board/Token.tsx";
import styles from "./Controls.module.css";
import { type Options, type Plan, sameAim } from "./plan.ts";
import type { Planner } from "./planner.ts";
import { pickFurther } from "./tap.ts";

const WORDS = bilingual({ options: "候補", altitude: "高度" }, { options: "Options", altitude: "Altitude" });

/** More cells than a cell has neighbours are left to the board. */
const MOST_CELLS = 6;

function worthListing(
  { type, aim, cells }: Plan,
  { aims, further }: Options,
): { aims: readonly Aim[]; stacked?: true } {
  const offered: readonly Aim[] = further.length > 0 ? further : aims;
  if (!offered.every(isCell)) return { aims: offered.length > 1 || aim === undefined ? offered : [] };
  if ((further.length > 0 || type === "push") && offered.length <= MOST_CELLS) return { aims: offered };
  const last = cells.at(-1) ?? aim;
  const stack = offered.filter((cell) => last !== undefined && isCell(last) && sameSquare(cell, last));
  return { aims: stack.length > 1 ? stack : [], stacked: true };
}

interface OptionListProps {
  readonly table: Table<Tactics>;
  readonly planner: Planner;
  readonly plan: Plan;
}

/** The options as buttons, for those that one square can hide: fighters in a crowd, and altitudes. */
export function OptionList({ table, planner, plan }: OptionListProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { state } = table.match;
  const { aims, stacked } = worthListing(plan, planner.options);
  if (aims.length === 0) return null;
  const isFurther = (aim: Aim): aim is Cell => planner.options.further.length > 0 && isCell(aim);
  const option = (aim: Aim) => ({
    size: "small" as const,
    "aria-pressed": isFurther(aim) ? includesCell(plan.cells, aim) : sameAim(plan.aim, aim),
    onClick: () => planner.take(isFurther(aim) ? pickFurther(state, plan, aim) : { plan: { ...plan, aim, cells: [] } }),
  });
  return (
    <fieldset className={styles.options} aria-label={stacked ? words.altitude : words.options}>
      {stacked && (
        <span className="muted" aria-hidden>
          {words.altitude}
        </span>
      )}
      {aims.map((aim) =>
        isCell(aim) ? (
          <Button key={formatCell(aim)} aria-label={formatCell(aim)} {...option(aim)}>
            {stacked ? altitudeMark(aim.altitude) : formatCell(aim)}
          </Button>
        ) : (
          <Button key={aim} {...option(aim)}>
            <Token table={table} unit={aim} />
            {unitName(state, aim, language)}
          </Button>
        ),
      )}
    </fieldset>
  );
}
