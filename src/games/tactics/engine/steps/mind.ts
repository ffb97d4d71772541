import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { inReach } from "../legality/area.ts";
import { lookupsOf } from "../model/lookups.ts";
import { areAllies, fighterAt, isStanding, kitOf, placeOf, slotOf, standingFighters } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { isMindStatus, type MindStatus } from "../sheet/statuses.ts";
import { launch } from "./attack.ts";
import { askRoll, emit, type Procedures, type Scratch } from "./scratch.ts";
import { attackOf } from "./strike.ts";

/** Whom 混乱 or 魅了 can turn the fighter on. Nobody, for any other status. */
function candidatesOf(state: TacticsState, fighter: FighterId): FighterId[] {
  const { lostTo } = slotOf(state);
  if ((lostTo !== "confusion" && lostTo !== "charm") || !isStanding(state, fighter)) return [];
  const range = kitOf(state, fighter).normalRange;
  return standingFighters(state).filter(
    (other) =>
      other !== fighter &&
      (lostTo === "confusion" || areAllies(state, fighter, other)) &&
      inReach(lookupsOf(state).field, placeOf(state, fighter), placeOf(state, other), range),
  );
}

function compel(scratch: Scratch, fighter: FighterId, victim: FighterId, compelledBy: MindStatus): void {
  const targets = [victim];
  const attack = { ...attackOf(scratch, fighter, { type: "attack", aim: victim }), targets };
  emit(scratch, {
    type: "attack-declared",
    fighter,
    skill: null,
    aim: victim,
    cells: [placeOf(scratch, victim)],
    targets,
    full: false,
    modifiers: {},
    spent: null,
    cost: 0,
    ap: fighterAt(scratch, fighter).ap,
    released: false,
    compelledBy,
  });
  if (victim !== fighter) launch(scratch, attack);
  else {
    // One whole blow, with no rolls to split it over.
    const { strikes: _, ...whole } = attack;
    launch(scratch, whole, { type: "land", hit: { defender: fighter, grade: "clean", defended: false } });
  }
}

export const MIND_STEPS: Procedures<"victim"> = {
  victim: {
    ask: (state, { fighter }) => (candidatesOf(state, fighter).length > 0 ? askRoll(state, fighter, "victim") : null),
    roll(scratch, { fighter }, die) {
      const candidates = candidatesOf(scratch, fighter);
      const victim = itemAt(candidates, (die - 1 + candidates.length) % candidates.length);
      emit(scratch, { type: "victim-rolled", fighter, die, candidates, victim });
      const { lostTo } = slotOf(scratch);
      if (lostTo && isMindStatus(lostTo)) compel(scratch, fighter, victim, lostTo);
    },
    run(scratch, { fighter }) {
      const { lostTo: status } = slotOf(scratch);
      if (!status || !isStanding(scratch, fighter)) return;
      if (status === "madness") compel(scratch, fighter, fighter, status);
      else emit(scratch, { type: "actions-lost", fighter, status });
    },
  },
};
