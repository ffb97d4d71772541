import { Check, ChevronLeft, SlidersHorizontal } from "lucide-react";
import { type ReactNode, type Ref, useState } from "react";
import { bilingual } from "../../../../text/language.ts";
import type { Table } from "../../../../web/match/table.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Tactics } from "../../engine/game.ts";
import { areaOf } from "../../engine/legality/area.ts";
import { NAMES } from "../names.ts";
import { AdvanceChoice } from "./AdvanceChoice.tsx";
import { canAdvance } from "./advance.ts";
import { Caught } from "./Caught.tsx";
import styles from "./Controls.module.css";
import { describePlan } from "./describe-plan.ts";
import { OneOffDialog } from "./OneOffDialog.tsx";
import { OptionList } from "./OptionList.tsx";
import { commandOf, isAttackPlan, type Plan } from "./plan.ts";
import type { Planner } from "./planner.ts";

const WORDS = bilingual(
  {
    back: "選び直す",
    full: "全力",
    oneOff: "追加補正",
  },
  {
    back: "Back",
    full: "Full",
    oneOff: "One-off modifiers",
  },
);

interface PlanPanelProps {
  readonly table: Table<Tactics>;
  readonly planner: Planner;
  readonly plan: Plan;
  readonly confirm: Ref<HTMLButtonElement>;
  /** Why the last tap was refused. */
  readonly reason: ReactNode;
}

/** What the plan will do, and the button that declares it. */
export function PlanPanel({ table, planner, plan, confirm, reason }: PlanPanelProps) {
  const [words, names, language] = [useWords(WORDS), useWords(NAMES), useLanguage()];
  const [modifying, setModifying] = useState(false);
  const { state } = table.match;
  const { ready } = planner;
  const { title, about, warnings, hint, declaration } = describePlan(state, plan, planner.options, language);
  const command = commandOf(state, plan);

  const change = (changed: Partial<Plan>) => planner.take({ plan: { ...plan, ...changed } });
  return (
    <>
      {title && (
        <p className={styles.about}>
          <b>{title}</b> {about}
          {warnings.map((warning) => (
            <mark key={warning}>{warning}</mark>
          ))}
        </p>
      )}
      {hint && !planner.objection && <p className={styles.hint}>{hint}</p>}
      {canAdvance(state, plan) && <AdvanceChoice state={state} planner={planner} plan={plan} />}
      {!plan.picksMove && <OptionList table={table} planner={planner} plan={plan} />}
      {command && "aim" in command && (
        <Caught
          table={table}
          fighter={plan.fighter}
          units={areaOf(state, plan.fighter, command).targets}
          command={ready}
        />
      )}
      <div className={styles.declare}>
        {reason}
        {planner.decision?.kind === "act" && (
          <Button icon={ChevronLeft} iconOnly onClick={planner.back}>
            {words.back}
          </Button>
        )}
        {isAttackPlan(plan) && (
          <>
            <Button
              className={styles.full}
              title={names.action("full-attack")}
              aria-pressed={plan.type === "full-attack"}
              onClick={() => change({ type: plan.type === "attack" ? "full-attack" : "attack" })}
            >
              {words.full}
            </Button>
            <Button icon={SlidersHorizontal} iconOnly onClick={() => setModifying(true)}>
              {words.oneOff}
            </Button>
          </>
        )}
        <Button
          ref={confirm}
          variant="primary"
          icon={Check}
          className={styles.confirm}
          disabled={!ready}
          busy={table.busy}
          onClick={() => ready && planner.play(ready)}
        >
          {declaration}
        </Button>
      </div>
      {modifying && (
        <OneOffDialog
          title={words.oneOff}
          byAgreement={table.byAgreement}
          modifiers={plan.modifiers ?? {}}
          onChange={(modifiers) => change({ modifiers })}
          onClose={() => setModifying(false)}
        />
      )}
    </>
  );
}
