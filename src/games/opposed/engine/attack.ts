import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { FighterId, Step } from "../../../rules/rule-set.ts";
import { clash, damageOf, type Roll, revives } from "./exchange.ts";
import type { EventOf, Opposed, OpposedCommand, OpposedEvent, OpposedRefusal } from "./game.ts";
import { combatant, inPhase, isStanding, maxHp, type OpposedState, standing, withCombatant } from "./state.ts";
import { nextAttacker, proceed, takeOut } from "./turn.ts";

interface Sides {
  readonly attacker: FighterId;
  readonly target: FighterId;
}

const SETTLED = { type: "settled" } as const;

const onlyOne = (targets: readonly FighterId[]) => (targets.length === 1 ? targets[0] : undefined);

export function declare(
  state: OpposedState,
  attacker: FighterId,
  command: OpposedCommand,
): Result<Step<Opposed>, OpposedRefusal> {
  const target = command.target ?? onlyOne(standing(state, attacker));
  if (target === undefined) return refuse({ code: "target-needed", targets: standing(state, attacker) });
  if (target === attacker || !isStanding(state, target))
    return refuse({ code: "bad-target", targets: standing(state, attacker) });
  return accept({
    state: inPhase(state, { type: "attack", attacker, target }),
    events: [{ type: "declared", fighter: attacker, target, code: command.code ?? null }],
  });
}

function heal(state: OpposedState, fighter: FighterId, offered: number, events: OpposedEvent[]): OpposedState {
  if (offered === 0) return state;
  const before = combatant(state, fighter).hp;
  const hp = Math.min(maxHp(state, fighter), before + offered);
  events.push({ type: "healed", fighter, offered, before, hp });
  return withCombatant(state, fighter, { hp });
}

function hurt(
  state: OpposedState,
  blow: Pick<EventOf<"damaged">, "fighter" | "cause" | "base" | "bonus">,
  events: OpposedEvent[],
): Step<Opposed> {
  const { fighter, cause, base, bonus } = blow;
  const amount = damageOf(base, bonus);
  const before = combatant(state, fighter).hp;
  const hp = Math.max(0, before - amount);
  events.push({ type: "damaged", fighter, cause, base, bonus, amount, before, hp });
  const after = withCombatant(state, fighter, { hp });
  return hp > 0 ? nextAttacker(after, events) : proceed(inPhase(after, SETTLED), events);
}

function resolve(
  before: OpposedState,
  { attacker, target }: Sides,
  attack: Roll,
  defense: Roll | null,
  events: OpposedEvent[],
): Step<Opposed> {
  const { hit, reason, base, bonus, counter, attackerHeal, defenderHeal } = clash(before.settings, attack, defense);
  events.push({ type: "judged", fighter: attacker, target, attack, defense, hit, reason });
  if (reason === "reroll") return { state: before, events };
  const state = heal(heal(before, attacker, attackerHeal, events), target, defenderHeal, events);
  if (base !== null) return hurt(state, { fighter: target, cause: "hit", base, bonus }, events);
  if (hit) return { state: inPhase(state, { type: "damage", attacker, target, bonus }), events };
  if (counter > 0) return hurt(state, { fighter: attacker, cause: "counter", base: counter, bonus: 0 }, events);
  return nextAttacker(state, events);
}

/** The attack, defence or damage roll that the phase waits for. */
export function rollInAttack(state: OpposedState, fighter: FighterId, roll: Roll): Step<Opposed> {
  const { phase } = state;
  if (phase.type !== "attack" && phase.type !== "defense" && phase.type !== "damage")
    throw new Error("No attack is under way.");
  const { attacker, target } = phase;
  const events: OpposedEvent[] = [{ type: "rolled", fighter, kind: phase.type, roll }];
  if (phase.type === "defense") return resolve(state, phase, phase.attack, roll, events);
  if (phase.type === "damage")
    return hurt(state, { fighter: target, cause: "hit", base: roll.value, bonus: phase.bonus }, events);
  if (!state.settings.defense) return resolve(state, phase, roll, null, events);
  return { state: inPhase(state, { type: "defense", attacker, target, attack: roll }), events };
}

export function rollRevival(before: OpposedState, fighter: FighterId, roll: Roll): Step<Opposed> {
  const revived = revives(before.settings, roll);
  const revivalsUsed = combatant(before, fighter).revivalsUsed + 1;
  const state = withCombatant(before, fighter, { hp: revived ? 1 : 0, revivalsUsed });
  const events: OpposedEvent[] = [{ type: "revival-rolled", fighter, roll, revived }];
  if (!revived) events.push({ type: "fell", fighter });
  return proceed(revived ? state : takeOut(state, [fighter]), events);
}
