import type { FighterId, Step } from "../../../../rules/rule-set.ts";
import type { Tactics } from "../game.ts";
import { areaOf, techniqueOf } from "../legality/area.ts";
import { actionFor, releases, startsCharge } from "../legality/economy.ts";
import { moveBudget, moveCost } from "../legality/movement.ts";
import { type AimedCommand, OBJECTIVE, type Stance, type TacticsCommand } from "../model/commands.ts";
import type { Spent } from "../model/events.ts";
import { fighterAt, placeOf, skillOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { termsOf } from "../model/terms.ts";
import { advance } from "./agenda.ts";
import { launch } from "./attack.ts";
import { loseCharge } from "./conditions.ts";
import { push } from "./hit.ts";
import { relocate } from "./holds.ts";
import { beginSlot } from "./slot.ts";
import { attackOf } from "./strike.ts";
import { wait } from "./turn.ts";
import { emit, schedule, update, updateSlot, type Work, workOn } from "./work.ts";

/** Carries out a command that `commandRefusal` has passed. */
export function perform(state: TacticsState, fighter: FighterId, command: TacticsCommand): Step<Tactics> {
  const work = workOn(state);
  const task = work.agenda.pop();
  if (task?.type === "act") {
    const spent = actionFor(state, command);
    if (spent) {
      updateSlot(work, spent === "sub" ? { sub: false } : { mains: slotOf(work).mains - 1 });
      schedule(work, task);
      act(work, state, fighter, command, spent);
    }
  } else if (command.type === "place") {
    emit(work, { type: "placed", fighter, cell: command.cell });
    relocate(work, fighter, command.cell);
  } else if (command.type === "begin") beginSlot(work, fighter);
  else if (command.type === "wait") wait(work, fighter);
  else if (command.type === "push" && task?.type === "push") push(work, task.defender, command.cell);
  return advance(work);
}

function act(work: Work, before: TacticsState, fighter: FighterId, command: TacticsCommand, spent: Spent): void {
  switch (command.type) {
    case "move":
    case "full-move": {
      const full = command.type === "full-move";
      const to = command.cell;
      const budget = moveBudget(before, fighter, full);
      const cost = moveCost(before, fighter, to, full) ?? budget;
      emit(work, { type: "moved", fighter, full, from: placeOf(work, fighter), to, cost, budget });
      relocate(work, fighter, to);
      break;
    }
    case "focus-attack":
    case "focus-defense":
    case "full-defense":
      takeStance(work, fighter, command.type);
      break;
    case "charge":
      beginCharge(work, fighter, command.skill);
      break;
    case "attack":
    case "full-attack":
    case "use":
      if (command.type === "full-attack") takeStance(work, fighter, command.type);
      if (command.skill !== undefined && startsCharge(work, fighter, command.skill)) {
        beginCharge(work, fighter, command.skill);
      } else declare(work, fighter, command, spent);
      break;
    case "mark":
    case "block": {
      const { type: kind, target, exit = null } = command;
      if (target === OBJECTIVE) break;
      work.holds = [...work.holds, { kind, holder: fighter, target, exit }];
      emit(work, { type: "held", fighter, kind, target, exit });
      break;
    }
    case "cover":
      work.covers = [...work.covers, { coverer: fighter, target: command.target }];
      emit(work, { type: "covering", fighter, target: command.target });
  }
}

function takeStance(work: Work, fighter: FighterId, stance: Stance): void {
  const { stances } = fighterAt(work, fighter);
  if (!stances.includes(stance)) update(work, fighter, { stances: [...stances, stance] });
  emit(work, { type: "stance-taken", fighter, stance, modifiers: termsOf(work).stances[stance] });
}

function pay(work: Work, fighter: FighterId, cost: number): { cost: number; ap: number } {
  const ap = fighterAt(work, fighter).ap - cost;
  update(work, fighter, { ap });
  return { cost, ap };
}

function beginCharge(work: Work, fighter: FighterId, skill: number): void {
  const { ap, charge = 0 } = skillOf(work, fighter, skill);
  const turn = work.turn + charge;
  loseCharge(work, fighter, "unreleased");
  update(work, fighter, { charge: { skill, turn } });
  updateSlot(work, { mains: 0 });
  emit(work, { type: "charge-began", fighter, skill, ...pay(work, fighter, ap), turn });
}

function declare(work: Work, fighter: FighterId, command: AimedCommand, spent: Spent): void {
  const released = releases(work, fighter, command.skill);
  if (released) update(work, fighter, { charge: null });
  const paid = pay(work, fighter, released ? 0 : techniqueOf(work, fighter, command.skill).ap);
  const { cells, targets } = areaOf(work, fighter, command);
  const declared = { fighter, aim: command.aim, cells, spent, ...paid, released };
  if (command.type === "use") {
    const { skill } = command;
    const helped = targets.filter((unit) => unit !== OBJECTIVE);
    emit(work, { type: "skill-declared", ...declared, skill, targets: helped });
    schedule(work, { type: "activation", fighter, skill, targets: helped }, { type: "judge" });
    return;
  }
  const attack = attackOf(work, fighter, command);
  const { skill, modifiers } = attack;
  const full = command.type === "full-attack";
  emit(work, { type: "attack-declared", ...declared, skill, full, modifiers, targets, compelledBy: null });
  launch(work, attack);
}
