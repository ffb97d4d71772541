import type { FighterId, Step } from "../../../../rules/rule-set.ts";
import type { Cell } from "../board/cell.ts";
import type { Tactics } from "../game.ts";
import { areaOf } from "../legality/area.ts";
import { actionFor, releases, startsCharge } from "../legality/economy.ts";
import { moveBudget, moveCost } from "../legality/movement.ts";
import { metBy } from "../model/boons.ts";
import { type AimedCommand, OBJECTIVE, type Stance, type TacticsCommand } from "../model/commands.ts";
import type { Spent } from "../model/events.ts";
import { lookupsOf } from "../model/lookups.ts";
import { fighterAt, placeOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { advance } from "./agenda.ts";
import { launch } from "./attack.ts";
import { loseCharge } from "./conditions.ts";
import { push } from "./hit.ts";
import { relocate } from "./holds.ts";
import { emit, type Scratch, schedule, scratchOf, update, updateSlot } from "./scratch.ts";
import { beginSlot } from "./slot.ts";
import { attackOf } from "./strike.ts";
import { wait } from "./turn.ts";

/** Carries out a command that `commandRefusal` has passed. */
export function perform(state: TacticsState, fighter: FighterId, command: TacticsCommand): Step<Tactics> {
  const scratch = scratchOf(state);
  const task = scratch.agenda.pop();
  if (task?.type === "act") {
    const spent = actionFor(state, command);
    if (spent) {
      spend(scratch, spent);
      schedule(scratch, task);
      act(scratch, state, fighter, command, spent);
    }
  } else if (command.type === "place") {
    emit(scratch, { type: "placed", fighter, cell: command.cell });
    relocate(scratch, fighter, command.cell);
  } else if (command.type === "begin") beginSlot(scratch, fighter);
  else if (command.type === "wait") wait(scratch, fighter);
  else if (command.type === "push" && task?.type === "push") push(scratch, task.defender, command.cell);
  return advance(scratch);
}

function spend(scratch: Scratch, spent: NonNullable<Spent>): void {
  const { mains, instants = 0 } = slotOf(scratch);
  updateSlot(scratch, { sub: { sub: false }, main: { mains: mains - 1 }, instant: { instants: instants + 1 } }[spent]);
}

function act(scratch: Scratch, before: TacticsState, fighter: FighterId, command: TacticsCommand, spent: Spent): void {
  switch (command.type) {
    case "move":
    case "full-move":
      move(scratch, before, fighter, command.cell, command.type);
      break;
    case "focus-attack":
    case "focus-defense":
    case "full-defense":
      takeStance(scratch, fighter, command.type);
      break;
    case "charge":
      beginCharge(scratch, fighter, command.skill);
      break;
    case "attack":
    case "full-attack":
    case "use":
      if (command.type === "full-attack") takeStance(scratch, fighter, command.type);
      if (command.skill !== undefined && startsCharge(scratch, fighter, command.skill)) {
        beginCharge(scratch, fighter, command.skill);
        break;
      }
      if (command.type !== "use" && command.move) move(scratch, before, fighter, command.move, "advance");
      declare(scratch, fighter, command, spent);
      break;
    case "mark":
    case "block": {
      const { type: kind, target, exit = null } = command;
      if (target === OBJECTIVE) break;
      scratch.holds = [...scratch.holds, { kind, holder: fighter, target, exit }];
      emit(scratch, { type: "held", fighter, kind, target, exit });
      break;
    }
    case "cover":
      scratch.covers = [...scratch.covers, { coverer: fighter, target: command.target }];
      emit(scratch, { type: "covering", fighter, target: command.target });
  }
}

function move(
  scratch: Scratch,
  before: TacticsState,
  fighter: FighterId,
  to: Cell,
  how: "move" | "full-move" | "advance",
): void {
  const full = how === "full-move";
  const budget = moveBudget(before, fighter, full);
  const cost = moveCost(before, fighter, to, full) ?? budget;
  const moved = { type: "moved", fighter, full, from: placeOf(scratch, fighter), to, cost, budget } as const;
  emit(scratch, how === "advance" ? { ...moved, advance: true } : moved);
  relocate(scratch, fighter, to);
}

function takeStance(scratch: Scratch, fighter: FighterId, stance: Stance): void {
  const { stances } = fighterAt(scratch, fighter);
  if (!stances.includes(stance)) update(scratch, fighter, { stances: [...stances, stance] });
  emit(scratch, { type: "stance-taken", fighter, stance, modifiers: lookupsOf(scratch).stances[stance] });
}

function pay(scratch: Scratch, fighter: FighterId, cost: number): { cost: number; ap: number } {
  const ap = fighterAt(scratch, fighter).ap - cost;
  update(scratch, fighter, { ap });
  return { cost, ap };
}

function beginCharge(scratch: Scratch, fighter: FighterId, skill: number): void {
  const { ap, charge = 0 } = techniqueOf(scratch, fighter, skill);
  const turn = scratch.turn + charge;
  loseCharge(scratch, fighter, "unreleased");
  update(scratch, fighter, { charge: { skill, turn } });
  updateSlot(scratch, { mains: 0 });
  emit(scratch, { type: "charge-began", fighter, skill, ...pay(scratch, fighter, ap), turn });
}

/** Everything is judged before the AP is paid, which a condition may depend on. */
function declare(scratch: Scratch, fighter: FighterId, command: AimedCommand, spent: Spent): void {
  const released = releases(scratch, fighter, command.skill);
  if (released) update(scratch, fighter, { charge: null });
  const cost = released ? 0 : techniqueOf(scratch, fighter, command.skill).ap;
  const { cells, targets } = areaOf(scratch, fighter, command);
  const declared = () => ({ fighter, aim: command.aim, cells, spent, ...pay(scratch, fighter, cost), released });
  if (command.type === "use") {
    const { skill } = command;
    const helped = targets.filter((unit) => unit !== OBJECTIVE);
    const met = metBy(scratch, fighter, skill);
    emit(scratch, { type: "skill-declared", ...declared(), skill, targets: helped });
    schedule(scratch, { type: "activation", fighter, skill, targets: helped, ...(met && { met }) }, { type: "judge" });
    return;
  }
  const attack = attackOf(scratch, fighter, command);
  const { skill, modifiers } = attack;
  const full = command.type === "full-attack";
  emit(scratch, { type: "attack-declared", ...declared(), skill, full, modifiers, targets, compelledBy: null });
  launch(scratch, attack);
}
