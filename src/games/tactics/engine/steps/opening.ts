import type { FighterId } from "../../../../rules/rule-set.ts";
import { metBy } from "../model/boons.ts";
import { maxAp, maxHp } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import { areAllies, fighterAt, standingFighters } from "../model/roster.ts";
import type { TacticsSettings } from "../model/settings.ts";
import type { FighterStart } from "../model/start.ts";
import type { Fighter, TacticsState } from "../model/state.ts";
import { type Scratch, schedule, scratchOf, update } from "./scratch.ts";
import { NEW_TURN } from "./turn.ts";

export const startOf = ({ start }: TacticsSettings, fighter: FighterId): FighterStart =>
  start?.fighters?.[fighter] ?? {};

/** The enemy named or, if only one is standing, that one. */
export function rageSource(state: TacticsState, fighter: FighterId, named: FighterId | undefined): FighterId | null {
  const enemies = standingFighters(state).filter(
    (other) => !areAllies(state, fighter, other) && (named === undefined || other === named),
  );
  return enemies.length === 1 ? (enemies[0] ?? null) : null;
}

const entering = (start: FighterStart): Fighter => ({
  hp: 0,
  ap: 0,
  cell: start.cell ?? null,
  out: start.hp === 0 ? "fallen" : null,
  statuses: [],
  buffs: start.buffs ?? [],
  modifiers: start.modifiers ?? [],
  charge: start.charge ?? null,
  slotsSubmerged: start.slotsSubmerged ?? 0,
  ...NEW_TURN,
});

/** The match before its first step: fresh, or as the settings' `start` has it. */
export function opening(settings: TacticsSettings): Scratch {
  const { turn = 1, destroyed = 0 } = settings.start ?? {};
  const starts = settings.fighters.map((_, fighter) => startOf(settings, fighter));
  const hasObjective = lookupsOf({ settings }).effects.some((effect) => effect.hasObjective);
  const scratch = scratchOf({
    settings,
    turn,
    fighters: starts.map(entering),
    order: [],
    position: 0,
    slot: null,
    holds: starts.flatMap(({ blocks = [] }, holder) =>
      blocks.map(({ target, exit = null }) => ({ kind: "block" as const, holder, target, exit })),
    ),
    covers: starts.flatMap(({ covers = [] }, coverer) => covers.map((target) => ({ coverer, target }))),
    objective: hasObjective ? { cell: null, destroyed, attacksTaken: 0 } : null,
    attack: null,
    agenda: [],
    outcome: null,
  });
  for (const [id, start] of starts.entries()) {
    const statuses = (start.statuses ?? []).map(({ status, checks, source }) => ({
      status,
      since: turn - checks,
      checks,
      source: source ?? (status === "rage" ? rageSource(scratch, id, undefined) : null),
    }));
    update(scratch, id, { statuses });
    update(scratch, id, { hp: start.hp ?? maxHp(scratch, id), ap: start.ap ?? maxAp(scratch, id) });
  }
  // A position does not say how things stood when a buff was cast, so its conditions are judged now.
  for (const [id, { buffs }] of scratch.fighters.entries()) {
    const judged = buffs.map((buff) => {
      const met = metBy(scratch, buff.caster, buff.skill);
      return met ? { ...buff, met } : buff;
    });
    update(scratch, id, { buffs: judged });
  }
  // The 先制判定 orders the placing, and then the turn. A later turn that needs no placing begins like any other.
  const places = turn === 1 || standingFighters(scratch).some((id) => fighterAt(scratch, id).cell === null);
  schedule(scratch, ...(places ? [{ type: "reactions" } as const] : []), { type: "begin-turn" });
  return scratch;
}
