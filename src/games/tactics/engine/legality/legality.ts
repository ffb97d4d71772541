import type { FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, distance, includesCell } from "../board/cell.ts";
import { inSight, offFieldRefusal } from "../board/grid.ts";
import {
  type AimedCommand,
  type CommandOf,
  type CommandType,
  isCell,
  OBJECTIVE,
  type TacticsCommand,
  type Unit,
} from "../model/commands.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import type { DecisionKind } from "../model/requests.ts";
import { areAllies, fighterAt, isStanding, kitOf, placeOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { hasKeyword, isAttack, isSupport, type Skill, statedRange } from "../sheet/skill.ts";
import { decisionOf } from "../steps/agenda.ts";
import { stillToAct } from "../steps/turn.ts";
import { aimedCell, originOf, picksRefusal } from "./area.ts";
import { actionFor, actionRefusal, releases, skillRefusal, startsCharge } from "./economy.ts";
import { moveRefusal, possibleExits } from "./movement.ts";
import { enragedAt, rageRefusal } from "./rage.ts";

type Verdict = TacticsRefusal | null;

/** Any other command is an action of a slot. */
const MOMENTS: Partial<Record<CommandType, DecisionKind>> = {
  place: "place",
  begin: "open",
  wait: "open",
  push: "push",
  resume: "pause",
};

/** Why the open decision cannot be answered with this command, or null if it can. This is all there is to legality. */
export function commandRefusal(state: TacticsState, command: TacticsCommand): Verdict {
  const decision = decisionOf(state);
  if (!decision) throw new Error("No decision is open.");
  const { fighter, kind } = decision;
  // For an enraged fighter, the rule text calls doing nothing 待機.
  const idles = command.type === "wait" && kind === "act" && enragedAt(state, fighter) !== null;
  if ((MOMENTS[command.type] ?? "act") !== kind && !idles) {
    return { code: "wrong-moment", command: command.type, awaited: kind };
  }
  if (kind === "act") return slotRefusal(state, fighter, command);
  if (command.type === "place") return placementRefusal(state, command.cell);
  if (command.type === "wait") return waitRefusal(state, fighter);
  if (command.type === "push" && decision.kind === "push" && !includesCell(decision.cells, command.cell)) {
    return { code: "bad-push", cell: command.cell, cells: decision.cells };
  }
  return null;
}

const placementRefusal = (state: TacticsState, cell: Cell): Verdict =>
  cell.altitude === 0 ? offFieldRefusal(lookupsOf(state).field, cell) : { code: "start-on-ground", cell };

function waitRefusal(state: TacticsState, fighter: FighterId): Verdict {
  if (fighterAt(state, fighter).waited) return { code: "already-waited" };
  return stillToAct(state).length === 0 ? { code: "last-cannot-wait" } : null;
}

function slotRefusal(state: TacticsState, fighter: FighterId, command: TacticsCommand): Verdict {
  const unfit = skillFitRefusal(state, fighter, command);
  if (unfit) return unfit;
  const action = actionFor(state, command);
  const named = "target" in command ? command.target : "aim" in command ? command.aim : null;
  return (
    actionRefusal(state, action) ??
    (named === null || isCell(named) ? null : unitRefusal(state, named)) ??
    rageRefusal(state, command, action) ??
    detailRefusal(state, fighter, command)
  );
}

/** Whether the skill exists, and is of the kind that the command takes. */
function skillFitRefusal(state: TacticsState, fighter: FighterId, command: TacticsCommand): Verdict {
  const skill = "skill" in command ? command.skill : undefined;
  if (skill === undefined) return null;
  const data = kitOf(state, fighter).skills[skill]?.technique;
  if (!data) return { code: "no-such-skill", skill };
  if (command.type === "charge") return data.charge ? null : { code: "not-a-charge-skill", fighter, skill };
  if (command.type === "use") return isSupport(data) ? null : { code: "not-a-support-skill", fighter, skill };
  return isAttack(data) ? null : { code: "not-an-attack", fighter, skill };
}

function unitRefusal(state: TacticsState, target: Unit): Verdict {
  if (target === OBJECTIVE) return isStanding(state, target) ? null : { code: "no-such-target", target };
  if (!state.fighters[target]) return { code: "no-such-target", target };
  return isStanding(state, target) ? null : { code: "target-down", target };
}

function detailRefusal(state: TacticsState, fighter: FighterId, command: TacticsCommand): Verdict {
  switch (command.type) {
    case "move":
    case "full-move":
      return moveRefusal(state, fighter, command.cell, command.type === "full-move");
    case "charge":
      return skillRefusal(state, fighter, command.skill, false);
    case "attack":
    case "full-attack":
    case "use": {
      const { skill } = command;
      const unusable =
        skill === undefined ? null : skillRefusal(state, fighter, skill, releases(state, fighter, skill));
      return (
        unusable ??
        advanceRefusal(state, fighter, command) ??
        (startsCharge(state, fighter, skill) ? null : aimRefusal(state, fighter, command))
      );
    }
    case "mark":
    case "block":
      return holdRefusal(state, fighter, command);
    case "cover":
      if (command.target === fighter) return { code: "not-on-self" };
      if (!areAllies(state, fighter, command.target)) return { code: "not-an-ally", target: command.target };
      return apartRefusal(state, fighter, command.target);
    default:
      return null;
  }
}

function advanceRefusal(state: TacticsState, fighter: FighterId, command: AimedCommand): Verdict {
  if (command.type === "use" || !command.move) return null;
  const { skill = null, move } = command;
  if (!techniqueOf(state, fighter, skill).powers.advance) return { code: "cannot-advance", fighter, skill };
  if (startsCharge(state, fighter, command.skill)) return { code: "advance-while-charging", fighter, skill };
  return moveRefusal(state, fighter, move, false);
}

function singleTargetRefusal(fighter: FighterId, skill: Skill, { type, aim }: AimedCommand): Verdict {
  if (isCell(aim)) return { code: "needs-a-target" };
  if (type !== "use") return aim === fighter ? { code: "not-on-self" } : null;
  if (aim === OBJECTIVE) return { code: "not-on-objective" };
  return aim !== fighter && (skill.range === "self" || hasKeyword(skill, "self-buff"))
    ? { code: "only-on-self" }
    : null;
}

function aimRefusal(state: TacticsState, fighter: FighterId, command: AimedCommand): Verdict {
  const { field } = lookupsOf(state);
  const skill = techniqueOf(state, fighter, command.skill);
  const from = originOf(state, fighter, command);
  const cell = aimedCell(state, command.aim);
  const unfit =
    (skill.area === "single" && singleTargetRefusal(fighter, skill, command)) || offFieldRefusal(field, cell);
  if (unfit) return unfit;
  const range = statedRange(skill);
  const gap = distance(from, cell);
  if (gap > range) return { code: "out-of-range", cell, distance: gap, range, fighter, skill: command.skill ?? null };
  if (!inSight(field, from, cell)) return { code: "out-of-sight", from, cell };
  return picksRefusal(field, from, cell, skill, command.cells ?? []);
}

function apartRefusal(state: TacticsState, fighter: FighterId, target: Unit): Verdict {
  const gap = distance(placeOf(state, fighter), placeOf(state, target));
  return gap === 0 ? null : { code: "not-in-same-cell", target, distance: gap };
}

function holdRefusal(state: TacticsState, fighter: FighterId, { target, exit }: CommandOf<"mark">): Verdict {
  if (target === OBJECTIVE) return { code: "not-on-objective" };
  if (target === fighter) return { code: "not-on-self" };
  if (areAllies(state, fighter, target)) return { code: "not-an-enemy", target };
  const exits = possibleExits(state, target);
  const fits = exit ? includesCell(exits, exit) : exits.length === 0;
  return apartRefusal(state, fighter, target) ?? (fits ? null : { code: "bad-exit", exit: exit ?? null, exits });
}
