import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { inReach } from "../legality/area.ts";
import { areAllies, fighterAt, isStanding, placeOf, sheetOf, slotOf, standingFighters } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { termsOf } from "../model/terms.ts";
import { isMindStatus, type MindStatus } from "../sheet/statuses.ts";
import { launch } from "./attack.ts";
import { attackOf } from "./strike.ts";
import { askRoll, emit, type Procedures, type Work } from "./work.ts";

/** Whom 混乱 or 魅了 can turn the fighter on. Nobody, for any other status. */
function candidatesOf(state: TacticsState, fighter: FighterId): FighterId[] {
  const { lostTo } = slotOf(state);
  if ((lostTo !== "confusion" && lostTo !== "charm") || !isStanding(state, fighter)) return [];
  const range = sheetOf(state, fighter).normalRange;
  return standingFighters(state).filter(
    (other) =>
      other !== fighter &&
      (lostTo === "confusion" || areAllies(state, fighter, other)) &&
      inReach(termsOf(state).field, placeOf(state, fighter), placeOf(state, other), range),
  );
}

function compel(work: Work, fighter: FighterId, victim: FighterId, compelledBy: MindStatus): void {
  const targets = [victim];
  const attack = { ...attackOf(work, fighter, { type: "attack", aim: victim }), targets };
  emit(work, {
    type: "attack-declared",
    fighter,
    skill: null,
    aim: victim,
    cells: [placeOf(work, victim)],
    targets,
    full: false,
    modifiers: {},
    spent: null,
    cost: 0,
    ap: fighterAt(work, fighter).ap,
    released: false,
    compelledBy,
  });
  if (victim !== fighter) launch(work, attack);
  else launch(work, attack, { type: "land", hit: { defender: fighter, grade: "clean", defended: false } });
}

export const MIND_STEPS: Procedures<"victim"> = {
  victim: {
    ask: (state, { fighter }) => (candidatesOf(state, fighter).length > 0 ? askRoll(state, fighter, "victim") : null),
    roll(work, { fighter }, die) {
      const candidates = candidatesOf(work, fighter);
      const victim = itemAt(candidates, (die - 1 + candidates.length) % candidates.length);
      emit(work, { type: "victim-rolled", fighter, die, candidates, victim });
      const { lostTo } = slotOf(work);
      if (lostTo && isMindStatus(lostTo)) compel(work, fighter, victim, lostTo);
    },
    run(work, { fighter }) {
      const { lostTo: status } = slotOf(work);
      if (!status || !isStanding(work, fighter)) return;
      if (status === "madness") compel(work, fighter, fighter, status);
      else emit(work, { type: "actions-lost", fighter, status });
    },
  },
};
