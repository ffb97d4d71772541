import { CircleAlert, Hourglass, Play, Scale } from "lucide-react";
import { type Ref, useState } from "react";
import { bilingual, listed } from "../../../../text/language.ts";
import { describeRefusal } from "../../../../text/refusals.ts";
import { AdjustDialog } from "../../../../web/match/AdjustDialog.tsx";
import type { Table } from "../../../../web/match/table.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Tactics } from "../../engine/game.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { enragedAt } from "../../engine/legality/rage.ts";
import type { TacticsCommand } from "../../engine/model/commands.ts";
import type { TacticsDecision } from "../../engine/model/requests.ts";
import type { Slot } from "../../engine/model/state.ts";
import { hpLoss } from "../../engine/steps/damage.ts";
import { skillIn } from "../../engine/steps/strike.ts";
import { effectsByHand } from "../../text/sheet/flags.ts";
import { unitName } from "../../text/working.ts";
import { AdjustmentForm } from "../AdjustmentForm.tsx";
import { NAMES } from "../names.ts";
import { ActionMenu } from "./ActionMenu.tsx";
import styles from "./Controls.module.css";
import { BY_HAND } from "./describe-plan.ts";
import { PlanPanel } from "./PlanPanel.tsx";
import type { Planner } from "./planner.ts";

const WORDS = bilingual(
  {
    begin: "手番を始める",
    waiting: "待機すると、このターンの最後に回ります。",
    "nobody-there": "そのマスには誰もいません。",
    "already-there": "今いるマスです。",
    paused: (name: string, damage: number) => `これから${name}に${damage}ダメージが入ります。`,

    adjust: "裁定する",
    pushing: (name: string) => `${name}に【飛】が入りました。`,
    sub: "副",
    main: "主",
    left: (sub: number, mains: number) => `残り：副行動${sub}、主行動${mains}`,
  },
  {
    begin: "Begin the slot",
    waiting: "Waiting moves you to the end of this turn.",
    "nobody-there": "Nobody is in that cell.",
    "already-there": "You are already there.",
    paused: (name, damage) => `${name} is about to take ${damage} damage.`,

    adjust: "Adjust",
    pushing: (name) => `${name} is knocked back.`,
    sub: "Sub",
    main: "Main",
    left: (sub, mains) => `Left: ${sub} sub, ${mains} main`,
  },
);

interface ControlsProps {
  readonly table: Table<Tactics>;
  readonly planner: Planner;
}

/** Plays a command that takes no choosing, or says why not. */
const attempt = ({ table, planner }: ControlsProps, command: TacticsCommand) => {
  const objection = commandRefusal(table.match.state, command);
  return objection ? planner.take({ objection }) : planner.play(command);
};

/** The actions left in the slot under way, and for its player the way to end it. */
export function SlotActions({ slot, ...props }: ControlsProps & { readonly slot: Slot }) {
  const [words, names] = [useWords(WORDS), useWords(NAMES)];
  const { decision, plan } = props.planner;
  return (
    <div className={styles.slot}>
      <span role="img" aria-label={words.left(Number(slot.sub), slot.mains)} className={styles.pips}>
        <span data-action="sub" data-spent={!slot.sub} data-text={`${words.sub} ${Number(slot.sub)}`} />
        <span data-action="main" data-spent={slot.mains === 0} data-text={`${words.main} ${slot.mains}`} />
      </span>
      {decision?.kind === "act" && !plan && (
        <Button size="small" busy={props.table.busy} onClick={() => attempt(props, { type: "end" })}>
          {names.action("end")}
        </Button>
      )}
    </div>
  );
}

function Opening(props: ControlsProps) {
  const [words, names] = [useWords(WORDS), useWords(NAMES)];
  const { busy } = props.table;
  return (
    <>
      <div className={styles.declare}>
        <Button size="large" icon={Hourglass} busy={busy} onClick={() => attempt(props, { type: "wait" })}>
          {names.action("wait")}
        </Button>
        <Button
          variant="primary"
          size="large"
          icon={Play}
          className={styles.confirm}
          busy={busy}
          onClick={() => attempt(props, { type: "begin" })}
        >
          {words.begin}
        </Button>
      </div>
      <p className="muted">{words.waiting}</p>
    </>
  );
}

function Pause({ table, planner, pause }: ControlsProps & { pause: Extract<TacticsDecision, { kind: "pause" }> }) {
  const [words, names, language] = [useWords(WORDS), useWords(NAMES), useLanguage()];
  const [adjusting, setAdjusting] = useState(false);
  const { state } = table.match;
  const effects = state.attack ? effectsByHand(skillIn(state, state.attack), language) : [];
  return (
    <>
      <p className={styles.moment}>
        {words.paused(unitName(state, pause.defender, language), hpLoss(state, pause.defender, pause.blow))}
        {effects.length > 0 && <mark>{BY_HAND[language](listed(effects, language))}</mark>}
      </p>
      <div className={styles.declare}>
        <Button icon={Scale} onClick={() => setAdjusting(true)}>
          {words.adjust}
        </Button>
        <Button
          variant="primary"
          icon={Play}
          className={styles.confirm}
          busy={table.busy}
          onClick={() => planner.play({ type: "resume" })}
        >
          {names.action("resume")}
        </Button>
      </div>
      {adjusting && <AdjustDialog table={table} AdjustmentForm={AdjustmentForm} onClose={() => setAdjusting(false)} />}
    </>
  );
}

/** The controls for the viewer's open decision. `confirm` is the button that declares a plan. */
export function Controls({ confirm, ...props }: ControlsProps & { readonly confirm: Ref<HTMLButtonElement> }) {
  const { table, planner } = props;
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { decision, plan, objection } = planner;
  const { match } = table;
  if (!decision) return null;
  const enraged = decision.kind === "act" && !plan && enragedAt(match.state, decision.fighter) !== null;
  const compulsion = enraged && !objection && commandRefusal(match.state, { type: "end" });
  const reason = objection && (
    <p role="alert" className={styles.objection}>
      <CircleAlert size={15} aria-hidden />
      {typeof objection === "string" ? words[objection] : describeRefusal(match, objection, language)}
    </p>
  );
  return (
    <div className={styles.controls} data-planning={!!plan}>
      {!plan && reason}
      {compulsion && <p className={styles.hint}>{describeRefusal(match, compulsion, language)}</p>}
      {decision.kind === "open" && <Opening {...props} />}
      {decision.kind === "pause" && <Pause {...props} pause={decision} />}
      {decision.kind === "push" && (
        <p className={styles.moment}>{words.pushing(unitName(match.state, decision.defender, language))}</p>
      )}
      {decision.kind === "act" && !plan && (
        <ActionMenu state={match.state} fighter={decision.fighter} planner={planner} />
      )}
      {plan && (
        <PlanPanel
          table={{ ...table, match: planner.match }}
          planner={planner}
          plan={plan}
          confirm={confirm}
          reason={reason}
        />
      )}
    </div>
  );
}
