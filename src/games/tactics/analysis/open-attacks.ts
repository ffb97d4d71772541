import { portion, type Work } from "../../../analysis/work.ts";
import { unwrap } from "../../../rules/result.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { areaOf } from "../engine/legality/area.ts";
import type { TacticsChoice } from "../engine/legality/choices.ts";
import type { AttackCommand } from "../engine/model/commands.ts";
import { areAllies } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { tacticsRules } from "../engine/rules.ts";
import { decisionOf } from "../engine/steps/agenda.ts";
import { type AttackOdds, workOutOdds } from "./odds.ts";

export interface OpenAttack extends AttackOdds {
  readonly fighter: FighterId;
  readonly command: AttackCommand;
}

const isAttack = (action: { type: string } | undefined): action is AttackCommand =>
  action?.type === "attack" || action?.type === "full-attack";

/** Each aim with no further cells, or with each direction where it needs one. */
function commandsOf(state: TacticsState, { command, draft }: TacticsChoice): AttackCommand[] {
  if (command) return isAttack(command) ? [command] : [];
  return isAttack(draft) ? tacticsRules.choices(state, draft).flatMap((next) => commandsOf(state, next)) : [];
}

/** Begins a slot that is about to begin, with its opening checks (EXA, 自然回復) taken as failed. */
function withSlotBegun(from: TacticsState): TacticsState {
  const decision = decisionOf(from);
  if (decision?.kind !== "open") return from;
  let { state } = unwrap(tacticsRules.command(from, decision.fighter, { type: "begin" }));
  for (;;) {
    const [request] = tacticsRules.requests(state);
    if (!request || !isRoll(request) || !request.skippable || request.fighter !== decision.fighter) return state;
    state = tacticsRules.roll(state, request, null).state;
  }
}

/**
 * The attacks on an enemy that the fighter whose slot it is can make from where they stand, the most damaging
 * first. Aims that catch the same units are given once.
 */
export function* openAttacks(from: TacticsState): Work<OpenAttack[]> {
  const state = withSlotBegun(from);
  const decision = decisionOf(state);
  if (decision?.kind !== "act") return [];
  const { fighter } = decision;

  const distinct = new Map<string, AttackCommand>();
  for (const command of tacticsRules.choices(state).flatMap((choice) => commandsOf(state, choice))) {
    const { targets } = areaOf(state, fighter, command);
    const key = `${command.type} ${command.skill} ${targets}`;
    if (!distinct.has(key) && targets.some((unit) => !areAllies(state, fighter, unit))) distinct.set(key, command);
  }
  const attacks: OpenAttack[] = [];
  for (const command of distinct.values()) {
    const done = attacks.length;
    const odds = yield* portion(workOutOdds(state, command), done / distinct.size, (done + 1) / distinct.size);
    attacks.push({ fighter, command, ...odds });
  }
  const harm = ({ targets }: OpenAttack) =>
    targets.reduce(
      (sum, { unit, meanDamage }) => sum + (areAllies(state, fighter, unit) ? -meanDamage : meanDamage),
      0,
    );
  return attacks.sort((one, other) => harm(other) - harm(one));
}
