import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, includesCell, sameCell } from "../../engine/board/cell.ts";
import { aimedCell } from "../../engine/legality/area.ts";
import { choicesOf, type TacticsChoice } from "../../engine/legality/choices.ts";
import {
  type Aim,
  type AttackCommand,
  type CommandType,
  isCell,
  type TacticsCommand,
  type TacticsDraft,
} from "../../engine/model/commands.ts";
import { areAllies } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { tacticsRules } from "../../engine/rules.ts";
import { needsHand } from "../../engine/sheet/skill.ts";

/** A command as far as the player has put it together. What is legal is always the referee's to say. */
export interface Plan {
  readonly fighter: FighterId;
  readonly type: CommandType;
  readonly skill?: number;
  /** The destination, the target or the cell aimed at. */
  readonly aim?: Aim;
  /** The further cells of an area, or a hold's exit. */
  readonly cells: readonly Cell[];
  readonly modifiers?: AttackCommand["modifiers"];
  /** The cell that an attacker moves to first. The rest of the plan is then judged from there. */
  readonly via?: Cell;
  /** Where 移 takes the attacker, as a part of the attack itself. */
  readonly move?: Cell;
  /** The next tap on the board picks `move`. */
  readonly picksMove?: boolean;
}

export const isAttackPlan = ({ type }: Plan): boolean => type === "attack" || type === "full-attack";
export const isHoldPlan = ({ type }: Plan): boolean => type === "mark" || type === "block";
export const isAimedPlan = (plan: Plan): boolean => isAttackPlan(plan) || plan.type === "use";

export const sameAim = (one: Aim | undefined, other: Aim): boolean =>
  one !== undefined && isCell(one) && isCell(other) ? sameCell(one, other) : one === other;

/** Undefined while something that it must name is still to be picked. */
export function commandOf(state: TacticsState, plan: Plan): TacticsCommand | undefined {
  const { fighter, type, skill, aim, cells, move, modifiers = {} } = plan;
  const named = cells.length > 0 && { cells: [...cells] };
  switch (type) {
    case "place":
    case "push":
    case "move":
    case "full-move":
      return aim !== undefined && isCell(aim) ? { type, cell: aim } : undefined;
    case "attack":
    case "full-attack":
      if (aim === undefined) return undefined;
      return {
        type,
        aim,
        ...named,
        ...(skill !== undefined && { skill }),
        ...(move && { move }),
        ...(Object.keys(modifiers).length > 0 && { modifiers }),
        ...(needsHand(techniqueOf(state, fighter, skill)) && { pause: true }),
      };
    case "use":
      return aim === undefined || skill === undefined ? undefined : { type, skill, aim, ...named };
    case "charge":
      return skill === undefined ? undefined : { type, skill };
    case "mark":
    case "block":
      return aim === undefined || isCell(aim) ? undefined : { type, target: aim, ...(cells[0] && { exit: cells[0] }) };
    case "cover":
      return aim === undefined || isCell(aim) ? undefined : { type, target: aim };
    default:
      return { type };
  }
}

/** The state just after the plan is declared, if it can be. */
export function foresee(state: TacticsState, plan: Plan): TacticsState | undefined {
  const command = commandOf(state, plan);
  const played = command && tacticsRules.command(state, plan.fighter, command);
  return played?.ok ? played.value.state : undefined;
}

function firstChoices(state: TacticsState, { type, skill, move }: Plan): TacticsChoice[] {
  switch (type) {
    case "place":
    case "push":
      return choicesOf(state);
    case "attack":
    case "full-attack":
      return choicesOf(state, { type, skill, ...(move && { move }) });
    case "use":
      return skill === undefined ? [] : choicesOf(state, { type, skill });
    case "move":
    case "full-move":
    case "mark":
    case "block":
    case "cover":
      return choicesOf(state, { type });
    default:
      return [];
  }
}

function aimIn({ command, draft }: TacticsChoice): Aim | undefined {
  const made: TacticsCommand | TacticsDraft | undefined = command ?? draft;
  if (!made) return undefined;
  if ("cell" in made) return made.cell;
  return "target" in made ? made.target : "aim" in made ? made.aim : undefined;
}

function cellsIn({ command }: TacticsChoice): Cell[] {
  if (command && "exit" in command) return command.exit ? [command.exit] : [];
  return (command && "cells" in command && command.cells) || [];
}

export interface Options {
  readonly aims: readonly Aim[];
  /** What can follow the aim that was picked. While there are any, the board offers these. */
  readonly further: readonly Cell[];
}

export function optionsOf(state: TacticsState, plan: Plan): Options {
  const choices = firstChoices(state, plan);
  const picked = choices.find((choice) => plan.aim !== undefined && sameAim(aimIn(choice), plan.aim));
  return {
    aims: choices.flatMap((choice) => aimIn(choice) ?? []),
    further: picked?.draft ? choicesOf(state, picked.draft).flatMap(cellsIn) : [],
  };
}

/** Whether the plan is meant for this unit's side: a skill or かばう for an ally, anything else for an enemy. */
export const suits = (state: TacticsState, { type, fighter }: Plan, aim: Aim): boolean =>
  !isCell(aim) && areAllies(state, fighter, aim) === (type === "use" || type === "cover");

/** A plan that starts with its target picked, if only one makes sense. */
export function begunPlan(state: TacticsState, plan: Plan): Plan {
  const { aims } = optionsOf(state, plan);
  const [only, other] =
    aims.length === 1 && plan.type !== "attack" ? aims : aims.filter((aim) => suits(state, plan, aim));
  return only !== undefined && other === undefined ? { ...plan, aim: only } : plan;
}

/** Adds the cell, or takes it out again. Where only one can be named, it replaces the last. */
export function toggled(state: TacticsState, plan: Plan, cell: Cell): Plan {
  if (includesCell(plan.cells, cell)) return { ...plan, cells: plan.cells.filter((each) => !sameCell(each, cell)) };
  const single = isHoldPlan(plan) || techniqueOf(state, plan.fighter, plan.skill).area === "pierce";
  return { ...plan, cells: single ? [cell] : [...plan.cells, cell] };
}

export const cellsOf = (state: TacticsState, aims: readonly Aim[]): Cell[] => aims.map((aim) => aimedCell(state, aim));
