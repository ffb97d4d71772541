import { useMemo } from "react";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual } from "../../../../text/language.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { type ActionOption, actionOptions } from "../../engine/legality/choices.ts";
import { releases } from "../../engine/legality/economy.ts";
import type { CommandType } from "../../engine/model/commands.ts";
import type { TacticsRefusal } from "../../engine/model/refusals.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import type { Technique } from "../../engine/sheet/blocks.ts";
import { hasKeyword } from "../../engine/sheet/skill.ts";
import { capitalized } from "../../text/profile-labels.ts";
import { writeSkillKind } from "../../text/sheet/write.ts";
import { skillName } from "../../text/working.ts";
import { NAMES } from "../names.ts";
import styles from "./ActionMenu.module.css";
import { canAdvance } from "./advance.ts";
import { approachNearest, canApproach } from "./approach.ts";
import { begunPlan, type Plan } from "./plan.ts";
import type { Planner } from "./planner.ts";

const WORDS = bilingual(
  {
    groups: { sub: "副行動", skills: "攻撃とスキル", main: "その他の主行動" },
    unavailable: "今は選べません",
    charged: "発動可",
    sub: "副",
    approach: "接近",
    advance: "移",
    instant: "行動不要",
  },
  {
    groups: { sub: "Sub actions", skills: "Attacks and skills", main: "Other main actions" },
    unavailable: "Not now",
    charged: "ready",
    sub: "sub",
    approach: "move",
    advance: "advance",
    instant: "free",
  },
);

type Group = keyof typeof WORDS.ja.groups;

/** 全力攻撃 is offered once an attack is picked, and 終了 stands apart. */
const GROUPS: Readonly<Record<Group, readonly CommandType[]>> = {
  sub: ["move", "focus-attack", "focus-defense", "mark"],
  skills: ["attack", "use", "charge"],
  main: ["full-move", "full-defense", "block", "cover"],
};

interface Entry {
  readonly plan: Plan;
  readonly refusal: TacticsRefusal | null;
}

function entryOf(state: TacticsState, fighter: FighterId, { choice, refusal }: ActionOption): Entry[] {
  const action = choice.command ?? choice.draft;
  if (!action) return [];
  const skill = "skill" in action ? action.skill : undefined;
  const plan = { fighter, type: action.type, skill, cells: [] };
  const approach = plan.type === "attack" && canApproach(state, plan) && approachNearest(state, plan);
  return [approach ? { plan: approach, refusal: null } : { plan, refusal }];
}

interface ActionMenuProps {
  readonly state: TacticsState;
  readonly fighter: FighterId;
  readonly planner: Planner;
}

/** Every action of the slot. One that cannot be taken stays in its place, and says why when pressed. */
export function ActionMenu({ state, fighter, planner }: ActionMenuProps) {
  const [words, names, language] = [useWords(WORDS), useWords(NAMES), useLanguage()];
  const entries = useMemo(
    () => actionOptions(state).flatMap((option) => entryOf(state, fighter, option)),
    [state, fighter],
  );

  const caption = (plan: Plan, skill: Technique) => {
    // English spells the kind out as a word of its own, for which there is no room here.
    const shape = writeSkillKind(skill, language).replace(/^\S+ /, "");
    const cost = releases(state, fighter, plan.skill) ? words.charged : skill.ap > 0 && `AP${skill.ap}`;
    return [shape, cost].filter(Boolean).join(" ");
  };

  const tagOf = (plan: Plan, skill: Technique) => {
    if (plan.type === "charge") return names.action("charge");
    if (plan.via) return words.approach;
    if (skill.powers.instant && skill.charge === undefined) return words.instant;
    return hasKeyword(skill, "sub") ? words.sub : canAdvance(state, plan) && words.advance;
  };

  const button = ({ plan, refusal }: Entry, group: Group) => {
    const skill = group === "skills" ? techniqueOf(state, fighter, plan.skill) : undefined;
    const tag = skill && tagOf(plan, skill);
    return (
      <button
        key={`${plan.type}${plan.skill}`}
        type="button"
        data-refused={refusal !== null}
        title={refusal ? words.unavailable : undefined}
        onClick={() =>
          planner.take(
            refusal ? { objection: refusal } : { plan: plan.aim !== undefined ? plan : begunPlan(state, plan) },
          )
        }
      >
        <b>{skill ? capitalized(skillName(state, fighter, plan.skill ?? null, language)) : names.action(plan.type)}</b>{" "}
        {skill && <small>{caption(plan, skill)}</small>} {tag && <i data-sub={plan.type !== "charge"}>{tag}</i>}
      </button>
    );
  };

  const row = (group: Group) => {
    const types = GROUPS[group];
    const own = entries.filter(({ plan }) => types.includes(plan.type));
    const place = ({ plan }: Entry) => (group === "skills" ? 0 : types.indexOf(plan.type));
    return (
      <fieldset className={styles.group} data-group={group} aria-label={words.groups[group]}>
        {own.toSorted((one, other) => place(one) - place(other)).map((entry) => button(entry, group))}
      </fieldset>
    );
  };

  return (
    <div className={styles.menu}>
      {row("sub")}
      {row("skills")}
      {row("main")}
    </div>
  );
}
