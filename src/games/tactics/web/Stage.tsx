import { type KeyboardEvent, useContext, useEffect, useMemo, useRef, useState } from "react";
import { effectiveEntries } from "../../../match/history.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { Prompt, PromptExtras } from "../../../web/match/Prompt.tsx";
import type { Table } from "../../../web/match/table.ts";
import { useLanguage } from "../../../web/ui/language.ts";
import type { Cell } from "../engine/board/cell.ts";
import type { Tactics } from "../engine/game.ts";
import { OBJECTIVE } from "../engine/model/commands.ts";
import { cellOf } from "../engine/model/roster.ts";
import { decisionOf, requestsOf } from "../engine/steps/agenda.ts";
import { Board, type Lights } from "./board/Board.tsx";
import type { GridHandle } from "./board/CellGrid.tsx";
import { unitsIn } from "./board/squares.ts";
import { FieldStatus } from "./FieldStatus.tsx";
import { Controls, SlotActions } from "./play/Controls.tsx";
import { LatestResult } from "./play/LatestResult.tsx";
import { declarationIn, flashesOf, latestEntries } from "./play/latest.ts";
import { lightsOf } from "./play/lights.ts";
import { type Planner, usePlanner } from "./play/planner.ts";
import { Reminders, remindedOf } from "./play/Reminders.tsx";
import { FighterDialog } from "./roster/FighterDialog.tsx";
import { OrderStrip, Roster } from "./roster/Roster.tsx";
import styles from "./Stage.module.css";
import { TypedDice } from "./TypedDice.tsx";

/** Picking an action replaces the button that had the focus, so the focus goes to whatever is needed next. */
function useFollowingFocus({ plan, ready }: Planner) {
  const prompt = useRef<HTMLDivElement>(null);
  const grid = useRef<GridHandle>(null);
  const confirm = useRef<HTMLButtonElement>(null);
  const planning = plan !== undefined;
  const was = useRef(planning);
  useEffect(() => {
    const changed = was.current !== planning;
    was.current = planning;
    const focused = document.activeElement;
    const leftOnBoard = !planning && focused?.hasAttribute("data-square");
    if (!changed || !(focused === document.body || leftOnBoard)) return;
    if (!planning) prompt.current?.querySelector("h2")?.focus({ preventScroll: true });
    else if (ready) confirm.current?.focus({ preventScroll: true });
    else grid.current?.focus();
  }, [planning, ready]);
  return { prompt, grid, confirm };
}

export function Stage({ table }: { readonly table: Table<Tactics> }) {
  const language = useLanguage();
  const { match } = table;
  const { state } = match;
  const planner = usePlanner(table);
  const { decision, plan, options } = planner;
  const { prompt, grid, confirm } = useFollowingFocus(planner);
  const [opened, setOpened] = useState<readonly FighterId[]>([]);
  const latest = useMemo(() => latestEntries(effectiveEntries(match)), [match]);

  const acting = state.outcome ? undefined : (state.slot?.fighter ?? decisionOf(state)?.fighter);
  const centre = decision?.kind === "push" ? decision.defender : acting;
  const level = planner.level ?? (centre === undefined ? null : cellOf(state, centre))?.altitude ?? 0;
  const lights = useMemo((): Lights => {
    if (plan) return lightsOf(state, plan, options);
    const underWay = state.attack ? declarationIn(latest) : undefined;
    return { area: underWay?.cells, caught: underWay?.targets };
  }, [state, plan, options, latest]);

  const pick = (cell: Cell) => {
    if (!plan && planner.attack(cell)) return;
    const fighters = unitsIn(state, cell).filter((unit) => unit !== OBJECTIVE);
    if (!plan && fighters.length > 0) setOpened(fighters);
    else if (plan || decision?.kind === "act") planner.tap(cell);
  };
  const backOnEscape = ({ key, target }: KeyboardEvent) => {
    if (key === "Escape" && plan && !(target as Element).closest("dialog")) planner.back();
  };
  const roster = { table, acting, onOpen: (fighter: FighterId) => setOpened([fighter]) };
  const { previewing } = useContext(PromptExtras);
  const typing =
    previewing !== undefined ||
    (table.typedDice && requestsOf(state).some((open) => isRoll(open) && table.controls(open.fighter)));
  const choosing = plan !== undefined && decision?.kind === "act";
  const reminded = remindedOf(state, latest);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the Back button inside
    <div
      className={styles.stage}
      data-helping={plan?.type === "use"}
      data-typing={typing}
      data-reminding={reminded.length > 0}
      data-wide-stage
      onKeyDown={backOnEscape}
    >
      <div className={styles.play}>
        <FieldStatus state={state} />
        <div className={styles.order}>
          <OrderStrip {...roster} />
        </div>
        <div className={styles.board}>
          <Board
            ref={grid}
            table={table}
            acting={acting}
            lights={lights}
            flashes={choosing ? [] : flashesOf(latest, language)}
            level={level}
            onLevel={planner.turnTo}
            onPick={pick}
          />
        </div>
        {!choosing && <LatestResult table={table} entries={latest} />}
        <Reminders state={state} fighters={reminded} onOpen={setOpened} />
        <div ref={prompt} className={styles.prompt}>
          <Prompt
            table={table}
            TypedDice={TypedDice}
            aside={
              state.slot &&
              decisionOf(state)?.kind === "act" && <SlotActions table={table} planner={planner} slot={state.slot} />
            }
          >
            <Controls table={table} planner={planner} confirm={confirm} />
          </Prompt>
        </div>
      </div>
      <Roster {...roster} />
      {opened.length > 0 && <FighterDialog table={table} fighters={opened} onClose={() => setOpened([])} />}
    </div>
  );
}
