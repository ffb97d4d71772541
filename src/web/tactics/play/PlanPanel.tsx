import { Check, ChevronLeft, SlidersHorizontal } from "lucide-react";
import { type Ref, useState } from "react";
import { areaOf, techniqueOf } from "../../../tactics/area.ts";
import { formatCell, includesCell } from "../../../tactics/cell.ts";
import { type Aim, isCell } from "../../../tactics/commands.ts";
import type { Tactics } from "../../../tactics/game.ts";
import { bilingual, listed } from "../../../text/language.ts";
import { effectsByHand } from "../../../text/sheet/flags.ts";
import { writeModifiers } from "../../../text/sheet/write.ts";
import { unitName } from "../../../text/tactics/working.ts";
import type { Table } from "../../match/table.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { sameSquare } from "../board/squares.ts";
import { Token } from "../board/Token.tsx";
import { NAMES } from "../names.ts";
import { Caught } from "./Caught.tsx";
import styles from "./Controls.module.css";
import { describePlan } from "./describe-plan.ts";
import { OneOffDialog } from "./OneOffDialog.tsx";
import { commandOf, isAimedPlan, isAttackPlan, type Plan, sameAim } from "./plan.ts";
import type { Planner } from "./planner.ts";
import { pickFurther } from "./tap.ts";

const WORDS = bilingual(
  {
    back: "選び直す",
    full: "全力",
    oneOff: "追加補正",
    options: "候補",
    byHand: (effects: string) => `手動で適用：${effects}`,
  },
  {
    back: "Back",
    full: "Full",
    oneOff: "One-off modifiers",
    options: "Options",
    byHand: (effects) => `Apply by hand: ${effects}`,
  },
);

/** More cells than a cell has neighbours are left to the board. */
const MOST_LISTED = 6;

interface PlanPanelProps {
  readonly table: Table<Tactics>;
  readonly planner: Planner;
  readonly plan: Plan;
}

/** The options as buttons, for those that one square hides: a crowd, or several altitudes. */
function OptionList({ table, planner, plan }: PlanPanelProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { state } = table.match;
  const { aims, further } = planner.options;
  const offered: readonly Aim[] = further.length > 0 ? further : aims;
  const last = plan.cells.at(-1) ?? plan.aim;
  const few = offered.length <= MOST_LISTED && (further.length > 0 || plan.type === "push");
  const shown = offered.filter(
    (aim) => few || !isCell(aim) || (last !== undefined && isCell(last) && sameSquare(aim, last)),
  );
  if (shown.length < 2 && (few ? shown.length === 0 : last !== undefined || shown.length === 0)) return null;
  const pick = (aim: Aim) =>
    planner.take(
      further.length > 0 && isCell(aim) ? pickFurther(state, plan, aim) : { plan: { ...plan, aim, cells: [] } },
    );
  return (
    <fieldset className={styles.options} aria-label={words.options}>
      {shown.map((aim) => (
        <Button
          key={isCell(aim) ? formatCell(aim) : aim}
          size="small"
          aria-pressed={further.length > 0 && isCell(aim) ? includesCell(plan.cells, aim) : sameAim(plan.aim, aim)}
          onClick={() => pick(aim)}
        >
          {!isCell(aim) && <Token table={table} unit={aim} />}
          {isCell(aim) ? formatCell(aim) : unitName(state, aim, language)}
        </Button>
      ))}
    </fieldset>
  );
}

/** What the plan will do, and the button that declares it. */
export function PlanPanel({ confirm, ...props }: PlanPanelProps & { readonly confirm: Ref<HTMLButtonElement> }) {
  const { table, planner, plan } = props;
  const [words, names, language] = [useWords(WORDS), useWords(NAMES), useLanguage()];
  const [modifying, setModifying] = useState(false);
  const { state } = table.match;
  const { ready } = planner;
  const { title, about, hint, declaration } = describePlan(state, plan, planner.options, language);
  const command = commandOf(state, plan);
  const byHand = isAimedPlan(plan) ? effectsByHand(techniqueOf(state, plan.fighter, plan.skill), language) : [];
  const oneOff = writeModifiers(plan.modifiers ?? {}, language);
  const change = (changed: Partial<Plan>) => planner.take({ plan: { ...plan, ...changed } });
  return (
    <>
      <p className={styles.about}>
        {title && <b>{title}</b>} {about}
        {oneOff.length > 0 && <mark>{`${words.oneOff} ${listed(oneOff, language)}`}</mark>}
        {byHand.length > 0 && <mark>{words.byHand(listed(byHand, language))}</mark>}
      </p>
      {hint && !planner.objection && <p className={styles.hint}>{hint}</p>}
      <OptionList {...props} />
      {command && "aim" in command && (
        <Caught
          table={table}
          fighter={plan.fighter}
          units={areaOf(state, plan.fighter, command).targets}
          command={ready}
        />
      )}
      <div className={styles.declare}>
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
