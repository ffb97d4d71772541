import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { picksFor } from "../../engine/legality/area.ts";
import { actionFor } from "../../engine/legality/economy.ts";
import { moveBudget, moveCost } from "../../engine/legality/movement.ts";
import { type CommandType, isCell, STANCES } from "../../engine/model/commands.ts";
import { statOf } from "../../engine/model/fighter.ts";
import { lookupsOf } from "../../engine/model/lookups.ts";
import { placeOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { capitalized } from "../../text/profile-labels.ts";
import { effectsByHand } from "../../text/sheet/flags.ts";
import { writeModifiers, writeSkillKind } from "../../text/sheet/write.ts";
import { skillName, unitName } from "../../text/working.ts";
import { zoneAt } from "../board/squares.ts";
import { NAMES } from "../names.ts";
import { effectsInPlay } from "./effects-in-play.ts";
import { foresee, isAimedPlan, isHoldPlan, type Options, type Plan } from "./plan.ts";

type ByAction = Partial<Record<CommandType, string>>;

export const BY_HAND = bilingual(
  (effects: string) => `手動で反映：${effects}`,
  (effects) => `Apply by hand: ${effects}`,
);

const WORDS = bilingual(
  {
    about: {
      mark: "ターン終了まで、敵の進路を1つに絞ります。",
      block: "次の手番まで、敵の進路を1つに絞ります。",
      cover: "同じマスの味方への攻撃を、自分の次の手番まで引き受けます。",
    } as ByAction,
    pickCell: { place: "開始位置を盤面で選んでください。", push: "押し出す先を選んでください。" } as ByAction,
    inZone: "ダメージゾーンの中です。",
    oneOff: (modifiers: string) => `追加補正：${modifiers}`,
    pickLit: "光っているマスから選んでください。",
    pickTarget: "対象を選んでください。",
    via: (cell: string, target: string) => `${cell}へ移動してから、${target}を攻撃します。`,
    pickMove: "移動先を、光っているマスから選んでください。",
    noAction: "行動を使いません",
    moveAnd: (action: string) => `移動して${action}`,
    closeIn: (action: string) => `近づいて${action}`,
    pickExit: "相手が抜けられる出口を1つ選んでください。",
    pickDirection: "貫く方向のマスを選んでください。",
    pickMore: (picked: number, limit: number) => `巻き込むマスを追加できます（${picked}/${limit}）。`,
    budget: (cost: number | undefined, budget: number) => `移動力 ${cost === undefined ? "" : `${cost} / `}${budget}`,
    stance: (modifiers: string) => `ターン終了まで ${modifiers}`,
    declare(type: CommandType, action: string, aim: string) {
      if (type === "push") return `${aim}へ飛ばす`;
      const particle = { move: "へ", "full-move": "へ", place: "に", use: "に" } as ByAction;
      return `${aim}${particle[type] ?? "を"}${action}`;
    },
  },
  {
    about: {
      mark: "Holds an enemy in this cell until the turn ends.",
      block: "Holds an enemy in this cell until your next slot.",
      cover: "Takes the attacks on an ally in this cell until your next slot.",
    },
    pickCell: { place: "Pick a starting cell on the board.", push: "Pick where the push goes." },
    inZone: "That is in the damage zone.",
    oneOff: (modifiers) => `One-off: ${modifiers}`,
    pickLit: "Pick one of the lit cells.",
    pickTarget: "Pick a target.",
    via: (cell, target) => `Moves to ${cell}, then attacks ${target}.`,
    pickMove: "Pick a lit cell to move to.",
    noAction: "Takes no action",
    moveAnd: (action) => `Move, ${action.toLowerCase()}`,
    closeIn: (action) => `Move, ${action.toLowerCase()}`,
    pickExit: "Pick the one exit that stays open to them.",
    pickDirection: "Pick the cell that it pierces toward.",
    pickMore: (picked, limit) => `You may add cells (${picked} of ${limit}).`,
    budget: (cost, budget) => `Movement ${cost === undefined ? "" : `${cost} of `}${budget}`,
    stance: (modifiers) => `Until the turn ends: ${modifiers}`,
    declare(type, action, aim) {
      const link: ByAction = { move: "to ", "full-move": "to ", push: "to ", place: "at ", use: "on " };
      return `${action} ${link[type] ?? ""}${aim}`;
    },
  },
);

/** What the air or the water at the destination does to the mover's stats. */
function changesOnArrival(state: TacticsState, plan: Plan, language: Language): string[] {
  const moved = foresee(state, plan) ?? state;
  return STATS.flatMap((stat) => {
    const [now, then] = [state, moved].map((each) => statOf(each, plan.fighter, stat).total);
    return now === then ? [] : `${NAMES[language].stat(stat)} ${now}→${then}`;
  });
}

function warningsOf(state: TacticsState, plan: Plan, language: Language): string[] {
  const { fighter, type, skill, aim, modifiers = {} } = plan;
  const words = WORDS[language];
  const to =
    (type === "move" || type === "full-move") && aim !== undefined && isCell(aim) ? aim : (plan.via ?? plan.move);
  const oneOff = writeModifiers(modifiers, language);
  const byHand = isAimedPlan(plan) ? effectsByHand(techniqueOf(state, fighter, skill), language) : [];
  return [
    ...(to && zoneAt(state, to) === "now" ? [words.inZone] : []),
    ...(oneOff.length > 0 ? [words.oneOff(listed(oneOff, language))] : []),
    ...(byHand.length > 0 ? [BY_HAND[language](listed(byHand, language))] : []),
  ];
}

function aboutOf(state: TacticsState, plan: Plan, language: Language): string {
  const { fighter, type, aim } = plan;
  const words = WORDS[language];
  const stance = STANCES.find((each) => each === type);
  const stanceText =
    stance && words.stance(listed(writeModifiers(lookupsOf(state).stances[stance], language), language));
  if (type === "move" || type === "full-move") {
    const full = type === "full-move";
    const cost = aim !== undefined && isCell(aim) ? moveCost(state, fighter, aim, full) : undefined;
    return [words.budget(cost, moveBudget(state, fighter, full)), ...changesOnArrival(state, plan, language)].join(
      " / ",
    );
  }
  if (!isAimedPlan(plan) && type !== "charge") return stanceText ?? words.about[type] ?? "";
  const skill = techniqueOf(state, fighter, plan.skill);
  const byHand = type === "charge" ? effectsByHand(skill, language) : [];
  const effects = [...effectsInPlay(skill, language), ...byHand];
  const isFree =
    type === "use" &&
    plan.skill !== undefined &&
    actionFor(state, { type, skill: plan.skill, aim: fighter }) === "instant";
  const parts = [writeSkillKind(skill, language), skill.ap > 0 && `AP${skill.ap}`, listed(effects, language)];
  return [parts.filter(Boolean).join(" "), stanceText, isFree && words.noAction].filter(Boolean).join(" / ");
}

function hintOf(state: TacticsState, plan: Plan, { aims, further }: Options, language: Language): string | undefined {
  const { fighter, aim, cells } = plan;
  const words = WORDS[language];
  if (plan.picksMove) return words.pickMove;
  if (aim === undefined) {
    if (aims.length === 0) return undefined;
    return words.pickCell[plan.type] ?? (aims.every(isCell) ? words.pickLit : words.pickTarget);
  }
  if (plan.via && !isCell(aim)) return words.via(formatCell(plan.via), unitName(state, aim, language));
  if (further.length === 0) return undefined;
  if (isHoldPlan(plan) || !isCell(aim)) return words.pickExit;
  const skill = techniqueOf(state, fighter, plan.skill);
  if (skill.area === "pierce") return words.pickDirection;
  return words.pickMore(
    cells.length,
    picksFor(lookupsOf(state).field, plan.move ?? placeOf(state, fighter), aim, skill).limit,
  );
}

/** The plan's name, what it does, what is still to pick, and the words on the button that declares it. */
export function describePlan(state: TacticsState, plan: Plan, options: Options, language: Language) {
  const { fighter, type, skill, aim } = plan;
  const action = NAMES[language].action(type);
  const skilled = isAimedPlan(plan) || type === "charge";
  const aimName = aim === undefined ? undefined : isCell(aim) ? formatCell(aim) : unitName(state, aim, language);
  const named = type === "place" || type === "push" ? undefined : action;
  const declaration = aimName === undefined ? action : WORDS[language].declare(type, action, aimName);
  return {
    title: skilled ? capitalized(skillName(state, fighter, skill ?? null, language)) : named,
    about: aboutOf(state, plan, language),
    warnings: warningsOf(state, plan, language),
    hint: hintOf(state, plan, options, language),
    declaration: plan.via ? WORDS[language].closeIn(action) : plan.move ? WORDS[language].moveAnd(action) : declaration,
  };
}
