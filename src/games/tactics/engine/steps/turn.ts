import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { objectiveCell } from "../effects/objective.ts";
import { OBJECTIVE } from "../model/commands.ts";
import { maxAp, maxHp, statOf } from "../model/fighter.ts";
import { cellOf, fighterAt, isStanding, representative, sideOf, standingFighters } from "../model/roster.ts";
import type { TacticsSettings } from "../model/settings.ts";
import type { Fighter, TacticsOutcome, TacticsState } from "../model/state.ts";
import type { Task } from "../model/tasks.ts";
import { termsOf } from "../model/terms.ts";
import { ageBuffs } from "./conditions.ts";
import { endHolds, relocate } from "./holds.ts";
import { closeSlot } from "./slot.ts";
import { askRoll, emit, type Procedures, schedule, update, type Work, workOn } from "./work.ts";

const NEW_TURN = { reaction: null, waited: false, stances: [], attacksTaken: 0 } as const;

const NEWCOMER: Fighter = {
  hp: 0,
  ap: 0,
  cell: null,
  out: null,
  statuses: [],
  buffs: [],
  modifiers: [],
  charge: null,
  slotsSubmerged: 0,
  ...NEW_TURN,
};

export function opening(settings: TacticsSettings): Work {
  const hasObjective = termsOf({ settings }).effects.some((effect) => effect.hasObjective);
  const work = workOn({
    settings,
    turn: 1,
    fighters: settings.fighters.map(() => NEWCOMER),
    order: [],
    position: 0,
    slot: null,
    holds: [],
    covers: [],
    objective: hasObjective ? { cell: null, destroyed: 0, attacksTaken: 0 } : null,
    attack: null,
    agenda: [],
    outcome: null,
  });
  for (const id of work.fighters.keys()) update(work, id, { hp: maxHp(work, id), ap: maxAp(work, id) });
  schedule(work, { type: "reactions" }, { type: "begin-turn" });
  return work;
}

export function endMatch(work: Work, outcome: TacticsOutcome): void {
  if (work.slot && (work.slot.lostTo || !isStanding(work, work.slot.fighter))) closeSlot(work);
  work.outcome = outcome;
  work.slot = null;
  work.attack = null;
  work.agenda.length = 0;
  emit(work, { type: "ended", outcome });
}

/** Ends the match unless two sides are still standing. */
export function judge(work: Work, cause: "knockout" | "concession"): void {
  const sides = new Set(standingFighters(work).map((fighter) => sideOf(work, fighter)));
  if (sides.size > 1) return;
  endMatch(work, { winners: [...work.fighters.keys()].filter((fighter) => sides.has(sideOf(work, fighter))), cause });
}

/** Those whose slots come after the one that is open. */
export const stillToAct = (state: TacticsState): FighterId[] =>
  state.order.slice(state.position + 1).filter((fighter) => isStanding(state, fighter));

export function wait(work: Work, fighter: FighterId): void {
  work.order = [...work.order.filter((other) => other !== fighter), fighter];
  update(work, fighter, { waited: true });
  emit(work, { type: "waited", fighter });
  schedule(work, { type: "open-slot" });
}

function outcomeAtTurnEnd(state: TacticsState): TacticsOutcome | null {
  const [byField] = termsOf(state).effects.flatMap((effect) => effect.outcomeAtTurnEnd?.(state) ?? []);
  return byField ?? (state.turn === state.settings.turnCap ? { winners: [], cause: "turn-cap" } : null);
}

type TurnTask = "begin-turn" | "place-objective" | "reactions" | "place" | "open-slot" | "next-slot" | "end-turn";

export const TURN_STEPS: Procedures<TurnTask | "judge"> = {
  "begin-turn": {
    run(work) {
      const { field, effects } = termsOf(work);
      emit(work, { type: "turn-began", turn: work.turn });
      work.events.push(...effects.flatMap((effect) => effect.announcement?.(field, work.turn) ?? []));
      // The first turn keeps the order of the 先制判定.
      const reactions: Task[] = work.turn === 1 ? [] : [{ type: "reactions" }];
      schedule(work, { type: "place-objective" }, ...reactions, { type: "open-slot" });
    },
  },

  "place-objective": {
    ask: (state) => state.objective && askRoll(state, representative(state), "objective"),
    roll(work, _task, die, fighter) {
      const cell = objectiveCell(termsOf(work).field, die);
      emit(work, { type: "objective-placed", fighter, die, from: cellOf(work, OBJECTIVE), cell });
      relocate(work, OBJECTIVE, cell);
    },
  },

  reactions: {
    ask: (state) =>
      standingFighters(state)
        .filter((fighter) => fighterAt(state, fighter).reaction === null)
        .map((fighter) => askRoll(state, fighter, "reaction", { stat: statOf(state, fighter, "reaction") })),
    roll(work, task, die, fighter) {
      const stat = statOf(work, fighter, "reaction");
      const total = die + stat.total;
      update(work, fighter, { reaction: { total, stat: stat.total } });
      emit(work, { type: "reaction-rolled", fighter, die, stat, total });
      schedule(work, task);
    },
    run(work) {
      const lead = (one: FighterId, other: FighterId, by: "total" | "stat") =>
        (fighterAt(work, other).reaction?.[by] ?? 0) - (fighterAt(work, one).reaction?.[by] ?? 0);
      const order = standingFighters(work).sort((one, other) => lead(one, other, "total") || lead(one, other, "stat"));
      work.order = order;
      emit(work, { type: "order-settled", order });
      if (work.turn === 1) schedule(work, ...order.map((fighter): Task => ({ type: "place", fighter })));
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
    run: (work) => schedule(work, { type: "next-slot" }),
  },

  "next-slot": {
    run(work) {
      const more = work.position + 1 < work.order.length;
      if (more) work.position++;
      schedule(work, { type: more ? "open-slot" : "end-turn" });
    },
  },

  "end-turn": {
    run(work) {
      const outcome = outcomeAtTurnEnd(work);
      if (outcome) return endMatch(work, outcome);
      endHolds(work, "expired", ({ kind }) => kind === "mark");
      for (const fighter of work.fighters.keys()) {
        update(work, fighter, NEW_TURN);
        ageBuffs(work, fighter);
      }
      work.objective &&= { ...work.objective, attacksTaken: 0 };
      work.turn++;
      work.order = [];
      work.position = 0;
      schedule(work, { type: "begin-turn" });
    },
  },

  judge: { run: (work) => judge(work, "knockout") },
};
