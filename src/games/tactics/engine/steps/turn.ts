import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { objectiveCell } from "../effects/objective.ts";
import { OBJECTIVE } from "../model/commands.ts";
import { statOf } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsOutcome } from "../model/outcome.ts";
import { cellOf, fighterAt, isStanding, representative, sideOf, standingFighters } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { ageBuffs } from "./conditions.ts";
import { endHolds, relocate } from "./holds.ts";
import { askRoll, emit, type Procedures, type Scratch, schedule, update } from "./scratch.ts";
import { closeSlot } from "./slot.ts";
import { outcomeAtCap } from "./turn-cap.ts";

export const NEW_TURN = { reaction: null, waited: false, stances: [], attacksTaken: 0 } as const;

export function endMatch(scratch: Scratch, outcome: TacticsOutcome): void {
  if (scratch.slot && (scratch.slot.lostTo || !isStanding(scratch, scratch.slot.fighter))) closeSlot(scratch);
  scratch.outcome = outcome;
  scratch.slot = null;
  scratch.attack = null;
  scratch.agenda.length = 0;
  emit(scratch, { type: "ended", outcome });
}

/** Ends the match unless two sides are still standing. */
export function judge(scratch: Scratch, cause: "knockout" | "concession"): void {
  const sides = new Set(standingFighters(scratch).map((fighter) => sideOf(scratch, fighter)));
  if (sides.size > 1) return;
  endMatch(scratch, {
    winners: [...scratch.fighters.keys()].filter((fighter) => sides.has(sideOf(scratch, fighter))),
    cause,
  });
}

/** Those whose slots come after the one that is open. */
export const stillToAct = (state: TacticsState): FighterId[] =>
  state.order.slice(state.position + 1).filter((fighter) => isStanding(state, fighter));

export function wait(scratch: Scratch, fighter: FighterId): void {
  scratch.order = [...scratch.order.filter((other) => other !== fighter), fighter];
  update(scratch, fighter, { waited: true });
  emit(scratch, { type: "waited", fighter });
  schedule(scratch, { type: "open-slot" });
}

function outcomeAtTurnEnd(state: TacticsState): TacticsOutcome | null {
  const [byField] = lookupsOf(state).effects.flatMap((effect) => effect.outcomeAtTurnEnd?.(state) ?? []);
  return byField ?? (state.turn === state.settings.turnCap ? outcomeAtCap(state) : null);
}

type TurnTask = "begin-turn" | "place-objective" | "reactions" | "place" | "open-slot" | "next-slot" | "end-turn";

export const TURN_STEPS: Procedures<TurnTask | "judge"> = {
  "begin-turn": {
    run(scratch) {
      const { field, effects } = lookupsOf(scratch);
      emit(scratch, { type: "turn-began", turn: scratch.turn });
      scratch.events.push(...effects.flatMap((effect) => effect.announcement?.(field, scratch.turn) ?? []));
      // The starting turn keeps the order of the 先制判定.
      const reactions: Task[] = scratch.order.length > 0 ? [] : [{ type: "reactions" }];
      schedule(scratch, { type: "place-objective" }, ...reactions, { type: "open-slot" });
    },
  },

  "place-objective": {
    ask: (state) => state.objective && askRoll(state, representative(state), "objective"),
    roll(scratch, _task, die, fighter) {
      const cell = objectiveCell(lookupsOf(scratch).field, die);
      emit(scratch, { type: "objective-placed", fighter, die, from: cellOf(scratch, OBJECTIVE), cell });
      relocate(scratch, OBJECTIVE, cell);
    },
  },

  reactions: {
    ask: (state) =>
      standingFighters(state)
        .filter((fighter) => fighterAt(state, fighter).reaction === null)
        .map((fighter) => askRoll(state, fighter, "reaction", { stat: statOf(state, fighter, "reaction") })),
    roll(scratch, task, die, fighter) {
      const stat = statOf(scratch, fighter, "reaction");
      const total = die + stat.total;
      update(scratch, fighter, { reaction: { total, stat: stat.total } });
      emit(scratch, { type: "reaction-rolled", fighter, die, stat, total });
      schedule(scratch, task);
    },
    run(scratch) {
      const lead = (one: FighterId, other: FighterId, by: "total" | "stat") =>
        (fighterAt(scratch, other).reaction?.[by] ?? 0) - (fighterAt(scratch, one).reaction?.[by] ?? 0);
      const order = standingFighters(scratch).sort(
        (one, other) => lead(one, other, "total") || lead(one, other, "stat"),
      );
      scratch.order = order;
      emit(scratch, { type: "order-settled", order });
      const unplaced = order.filter((fighter) => fighterAt(scratch, fighter).cell === null);
      schedule(scratch, ...unplaced.map((fighter): Task => ({ type: "place", fighter })));
    },
  },

  place: {
    ask: (state, { fighter }) => (isStanding(state, fighter) ? { type: "decision", fighter, kind: "place" } : null),
  },

  "open-slot": {
    ask(state) {
      const fighter = itemAt(state.order, state.position);
      return isStanding(state, fighter) ? { type: "decision", fighter, kind: "open" } : null;
    },
    run: (scratch) => schedule(scratch, { type: "next-slot" }),
  },

  "next-slot": {
    run(scratch) {
      const more = scratch.position + 1 < scratch.order.length;
      if (more) scratch.position++;
      schedule(scratch, { type: more ? "open-slot" : "end-turn" });
    },
  },

  "end-turn": {
    run(scratch) {
      const outcome = outcomeAtTurnEnd(scratch);
      if (outcome) return endMatch(scratch, outcome);
      endHolds(scratch, "expired", ({ kind }) => kind === "mark");
      for (const fighter of scratch.fighters.keys()) {
        update(scratch, fighter, NEW_TURN);
        ageBuffs(scratch, fighter);
      }
      scratch.objective &&= { ...scratch.objective, attacksTaken: 0 };
      scratch.turn++;
      scratch.order = [];
      scratch.position = 0;
      schedule(scratch, { type: "begin-turn" });
    },
  },

  judge: { run: (scratch) => judge(scratch, "knockout") },
};
