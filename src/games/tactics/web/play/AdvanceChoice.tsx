import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { formatCell } from "../../engine/board/cell.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { withMove } from "./advance.ts";
import styles from "./Controls.module.css";
import type { Plan } from "./plan.ts";
import type { Planner } from "./planner.ts";

const WORDS = bilingual(
  { label: "【移】", stay: "移動しない", pick: "移動先を選ぶ", to: (cell: string) => `${cell}へ移動（変更）` },
  { label: "Advance", stay: "Stay", pick: "Pick a cell", to: (cell) => `Move to ${cell} (change)` },
);

interface AdvanceChoiceProps {
  readonly state: TacticsState;
  readonly planner: Planner;
  readonly plan: Plan;
}

/** Whether an attack with 移 moves first, and where to. */
export function AdvanceChoice({ state, planner, plan }: AdvanceChoiceProps) {
  const words = useWords(WORDS);
  const { move, picksMove = false } = plan;
  const moving = move !== undefined || picksMove;
  return (
    <fieldset className={styles.options} aria-label={words.label}>
      <span className="muted" aria-hidden>
        {words.label}
      </span>
      <Button
        size="small"
        aria-pressed={!moving}
        onClick={() => planner.take({ plan: withMove(state, plan, undefined) })}
      >
        {words.stay}
      </Button>
      <Button
        size="small"
        aria-pressed={moving}
        onClick={() => planner.take({ plan: { ...plan, picksMove: !picksMove } })}
      >
        {move && !picksMove ? words.to(formatCell(move)) : words.pick}
      </Button>
    </fieldset>
  );
}
