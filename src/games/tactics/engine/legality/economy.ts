import type { FighterId } from "../../../../rules/rule-set.ts";
import type { TacticsCommand } from "../model/commands.ts";
import type { Spent } from "../model/events.ts";
import { suffers } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { fighterAt, kitOf, slotOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { hasKeyword } from "../sheet/skill.ts";

/** Whether the fighter holds a charge that is not yet due, and so has no main action. */
export const isCharging = (state: TacticsState, fighter: FighterId): boolean =>
  (fighterAt(state, fighter).charge?.turn ?? 0) > state.turn;

/** Whether using this skill now releases its charge. */
export const releases = (state: TacticsState, fighter: FighterId, skill: number | undefined): boolean =>
  skill !== undefined && fighterAt(state, fighter).charge?.skill === skill && !isCharging(state, fighter);

/** Whether using this skill now only starts its charge. */
export const startsCharge = (state: TacticsState, fighter: FighterId, skill: number | undefined): boolean =>
  skill !== undefined &&
  kitOf(state, fighter).skills[skill]?.technique.charge !== undefined &&
  !releases(state, fighter, skill);

/** Which action a command of the slot under way takes. */
export function actionFor(state: TacticsState, command: TacticsCommand): Spent {
  const { fighter, sub } = slotOf(state);
  switch (command.type) {
    case "move":
    case "focus-attack":
    case "focus-defense":
    case "mark":
      return "sub";
    case "attack":
    case "use": {
      const skill = command.skill === undefined ? null : techniqueOf(state, fighter, command.skill);
      if (!skill || skill.charge !== undefined) return "main";
      if (skill.powers.instant) return "instant";
      return sub && hasKeyword(skill, "sub") ? "sub" : "main";
    }
    case "end":
    case "wait":
      return null;
    default:
      return "main";
  }
}

export function actionRefusal(state: TacticsState, action: Spent): TacticsRefusal | null {
  const { fighter, sub, mains, instants = 0 } = slotOf(state);
  const limit = lookupsOf(state).numbers["instant.uses"];
  if (action === "instant" && instants >= limit) return { code: "no-more-instants", limit };
  if (action === "sub" && !sub) return { code: "no-sub-action" };
  if (action !== "main") return null;
  const { charge } = fighterAt(state, fighter);
  if (charge && isCharging(state, fighter)) return { code: "charging", fighter, ...charge };
  return mains > 0 ? null : { code: "no-main-action" };
}

/** Why the fighter cannot use this skill of theirs now, whatever it is aimed at. */
export function skillRefusal(
  state: TacticsState,
  fighter: FighterId,
  skill: number,
  paid: boolean,
): TacticsRefusal | null {
  if (lookupsOf(state).effects.some(({ bans }) => bans === "skills")) return { code: "skills-banned" };
  if (suffers(state, fighter, "seal")) return { code: "sealed" };
  const cost = techniqueOf(state, fighter, skill).ap;
  const { ap } = fighterAt(state, fighter);
  return paid || cost <= ap ? null : { code: "not-enough-ap", fighter, skill, cost, ap };
}
