import type { FighterId } from "../../../../rules/rule-set.ts";
import { includesCell, sameCell } from "../board/cell.ts";
import type { TacticsCommand } from "../model/commands.ts";
import type { Spent } from "../model/events.ts";
import { activeStatuses } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { fighterAt, isStanding, kitOf, placeOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { dealsDamage, isAttack, type Skill, statedRange } from "../sheet/skill.ts";
import { aimedCell, inReach } from "./area.ts";
import { skillRefusal } from "./economy.ts";
import { approachCells } from "./movement.ts";

/** The enemy that 怒り binds this fighter to, if any. */
export function enragedAt(state: TacticsState, fighter: FighterId): FighterId | null {
  const enemy = activeStatuses(state, fighter).find(({ status }) => status === "rage")?.source ?? null;
  return enemy !== null && isStanding(state, enemy) ? enemy : null;
}

const hurts = (skill: Skill): boolean => isAttack(skill) && dealsDamage(skill);

function mustAttack(state: TacticsState, fighter: FighterId, enemy: FighterId): boolean {
  if (slotOf(state).mains === 0 || fighterAt(state, fighter).charge) return false;
  const { normalRange, skills } = kitOf(state, fighter);
  const forcible = skills
    .map(({ technique }) => technique)
    .filter(
      (skill, index) =>
        hurts(skill) && skill.area !== "special" && !skill.charge && !skillRefusal(state, fighter, index, false),
    );
  const range = Math.max(normalRange, ...forcible.map(statedRange));
  return inReach(lookupsOf(state).field, placeOf(state, fighter), placeOf(state, enemy), range);
}

function attacksEnemy(state: TacticsState, fighter: FighterId, enemy: FighterId, command: TacticsCommand): boolean {
  if (command.type !== "attack" && command.type !== "full-attack" && command.type !== "charge") return false;
  const skill = techniqueOf(state, fighter, command.skill);
  if (!hurts(skill)) return false;
  if (command.type === "charge" || command.aim === enemy) return true;
  return skill.area !== "single" && sameCell(aimedCell(state, command.aim), placeOf(state, enemy));
}

/** What 怒り has against a command of the slot under way. */
export function rageRefusal(state: TacticsState, command: TacticsCommand, action: Spent): TacticsRefusal | null {
  const { fighter, sub } = slotOf(state);
  const enemy = enragedAt(state, fighter);
  if (enemy === null) return null;

  const cells = sub ? approachCells(state, fighter, enemy, false) : [];
  if (command.type === "move" && includesCell(cells, command.cell)) return null;
  if (command.type === "move" || cells.length > 0) return { code: "rage-must-approach", enemy, cells };
  if ("move" in command && command.move && !sameCell(command.move, placeOf(state, fighter))) {
    const nearer = approachCells(state, fighter, enemy, false);
    if (!includesCell(nearer, command.move)) return { code: "rage-must-approach", enemy, cells: nearer };
  }
  if (action === "sub" || action === "instant" || attacksEnemy(state, fighter, enemy, command)) return null;
  if (mustAttack(state, fighter, enemy)) return { code: "rage-must-attack", enemy };
  if (command.type !== "full-move") return action === null ? null : { code: "rage-forbids", enemy };
  const nearer = approachCells(state, fighter, enemy, true);
  return includesCell(nearer, command.cell) ? null : { code: "rage-must-approach", enemy, cells: nearer };
}
