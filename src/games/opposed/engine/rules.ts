import type { DiceShape } from "../../../dice/dice.ts";
import { accept, refuse } from "../../../rules/result.ts";
import type { FighterId, RuleSet } from "../../../rules/rule-set.ts";
import { declare, rollInAttack, rollRevival } from "./attack.ts";
import { type RollKind, rollOf, shapeFor } from "./exchange.ts";
import {
  type Opposed,
  type OpposedEvent,
  type OpposedRequest,
  opposedAdjustmentSchema,
  opposedCommandSchema,
} from "./game.ts";
import { opposedSettingsSchema } from "./settings.ts";
import { combatant, isStanding, maxHp, type OpposedState, standing, withCombatant } from "./state.ts";
import { endMatch, proceed, rollInitiative, startOpposed, takeOut } from "./turn.ts";

const rollBy = (fighter: FighterId, kind: RollKind, shape: DiceShape): OpposedRequest => ({
  type: "roll",
  fighter,
  kind,
  shape,
});

const rollsBy = (fighters: readonly FighterId[], kind: RollKind, shape: DiceShape) =>
  fighters.map((fighter) => rollBy(fighter, kind, shape));

function requests({ phase, downed, settings }: OpposedState): OpposedRequest[] {
  const shape = shapeFor(settings);
  if (downed.length > 0) return rollsBy(downed, "revival", shape);
  switch (phase.type) {
    case "initiative":
      return rollsBy(phase.waiting, "initiative", shape);
    // Even with one target this is asked, since it is when its player writes.
    case "choice":
      return [{ type: "decision", fighter: phase.attacker, kind: "target" }];
    case "attack":
    case "damage":
      return [rollBy(phase.attacker, phase.type, shape)];
    case "defense":
      return [rollBy(phase.target, "defense", shape)];
    default:
      return [];
  }
}

export const opposedRules: RuleSet<Opposed> = {
  id: "opposed",
  version: 1,
  settingsSchema: opposedSettingsSchema,
  commandSchema: opposedCommandSchema,
  adjustmentSchema: opposedAdjustmentSchema,
  gauges: { hp: (state, fighter) => ({ value: combatant(state, fighter).hp, max: maxHp(state, fighter) }) },

  sides: ({ fighters }) => [...fighters.keys()],
  start: startOpposed,
  requests,

  choices(state) {
    if (state.phase.type !== "choice" || state.downed.length > 0) return [];
    return standing(state, state.phase.attacker).map((target) => ({ command: { type: "attack", target } }));
  },

  command: declare,

  roll(state, { fighter, kind }, dice) {
    const { phase } = state;
    const roll = rollOf(state.settings, kind, dice ?? []);
    if (kind === "revival") return rollRevival(state, fighter, roll);
    return phase.type === "initiative"
      ? rollInitiative(state, phase.waiting, fighter, roll)
      : rollInAttack(state, fighter, roll);
  },

  adjust(before, adjustment, reason, more = false) {
    const { fighter, value: hp } = adjustment;
    const [own, max] = [combatant(before, fighter), maxHp(before, fighter)];
    if (own.conceded) return refuse({ code: "already-out", fighter });
    if (hp > max) return refuse({ code: "hp-above-maximum", hp, max });
    const state = withCombatant(before, fighter, { hp, out: hp > 0 ? null : own.out });
    const events: OpposedEvent[] = [{ type: "adjusted", adjustment, before: own.hp, reason }];
    return accept(more ? { state, events } : proceed(state, events));
  },

  adjustmentsToward: (state, wanted) =>
    state.fighters
      .flatMap(({ hp, conceded }, fighter) => {
        const value = combatant(wanted, fighter).hp;
        return conceded || hp === value ? [] : { fighter, field: "hp" as const, value };
      })
      // A fall can end the match, so falls come last.
      .sort((one, other) => other.value - one.value),

  concede(state, fighter) {
    if (!isStanding(state, fighter)) return refuse({ code: "already-out", fighter });
    const left = takeOut(withCombatant(state, fighter, { conceded: true }), [fighter]);
    return accept(proceed(left, [{ type: "conceded", fighter }]));
  },

  draw: (state) => endMatch(state, "agreement", []),
};
