import type { FighterId } from "../../../../rules/rule-set.ts";
import type { EventOf, RestoreCause } from "../model/events.ts";
import { maxAp, maxHp, statOf, suffers } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import { fighterAt, grantOf } from "../model/roster.ts";
import type { Affliction, Buff, TacticsState } from "../model/state.ts";
import type { Status } from "../sheet/statuses.ts";
import { emit, type Scratch, update } from "./scratch.ts";

// What comes and goes on a fighter: statuses, buffs, a charge, and restored HP and AP.

/** Replaces the item that `same` finds, which keeps its place, or else adds one at the end. */
export const putting = <Item>(items: readonly Item[], item: Item, same: (item: Item) => boolean): Item[] =>
  items.some(same) ? items.map((each) => (same(each) ? item : each)) : [...items, item];

export const afflictionOf = (state: TacticsState, fighter: FighterId, status: Status): Affliction | undefined =>
  fighterAt(state, fighter).statuses.find((affliction) => affliction.status === status);

export function setAffliction(scratch: Scratch, fighter: FighterId, affliction: Affliction): void {
  const statuses = putting(
    fighterAt(scratch, fighter).statuses,
    affliction,
    ({ status }) => status === affliction.status,
  );
  update(scratch, fighter, { statuses });
}

export function inflict(scratch: Scratch, fighter: FighterId, status: Status, source: FighterId | null): void {
  setAffliction(scratch, fighter, { status, since: scratch.turn, checks: 0, source });
  loseSealedCharge(scratch, fighter);
}

export function removeStatus(scratch: Scratch, fighter: FighterId, status: Status): void {
  update(scratch, fighter, { statuses: fighterAt(scratch, fighter).statuses.filter((each) => each.status !== status) });
}

export function endStatus(
  scratch: Scratch,
  fighter: FighterId,
  status: Status,
  cause: EventOf<"status-ended">["cause"],
): void {
  removeStatus(scratch, fighter, status);
  emit(scratch, { type: "status-ended", fighter, status, cause });
}

export function loseCharge(scratch: Scratch, fighter: FighterId, cause: EventOf<"charge-lost">["cause"]): void {
  const { charge } = fighterAt(scratch, fighter);
  if (!charge) return;
  update(scratch, fighter, { charge: null });
  emit(scratch, { type: "charge-lost", fighter, skill: charge.skill, cause });
}

export function loseSealedCharge(scratch: Scratch, fighter: FighterId): void {
  if (suffers(scratch, fighter, "seal")) loseCharge(scratch, fighter, "sealed");
}

export function restore(
  scratch: Scratch,
  fighter: FighterId,
  stat: "hp" | "ap",
  offered: number,
  cause: RestoreCause,
): void {
  if (offered === 0) return;
  const before = fighterAt(scratch, fighter)[stat];
  const blocked = stat === "hp" && suffers(scratch, fighter, "mortal");
  const after = blocked ? before : Math.min(statOf(scratch, fighter, stat).total, before + offered);
  update(scratch, fighter, { [stat]: after });
  emit(scratch, { type: "restored", fighter, stat, cause, offered, amount: after - before, after, blocked });
}

/** A buff or an agreed modifier can lower a maximum as it comes or goes. */
export function keepWithinMaximums(scratch: Scratch, fighter: FighterId): void {
  const { hp, ap } = fighterAt(scratch, fighter);
  update(scratch, fighter, { hp: Math.min(hp, maxHp(scratch, fighter)), ap: Math.min(ap, maxAp(scratch, fighter)) });
}

export function grantBuff(scratch: Scratch, fighter: FighterId, cast: Omit<Buff, "turns">): void {
  const { caster, skill } = cast;
  const { buffs } = fighterAt(scratch, fighter);
  const turns = lookupsOf(scratch).numbers[grantOf(scratch, cast).powers.instant ? "instant.turns" : "buff.turns"];
  const same = (buff: Buff) => buff.caster === caster && buff.skill === skill;
  update(scratch, fighter, { buffs: putting(buffs, { ...cast, turns }, same) });
  emit(scratch, { type: "buffed", fighter, caster, skill, turns, renewed: buffs.some(same) });
  keepWithinMaximums(scratch, fighter);
}

export function stripBuffs(scratch: Scratch, fighter: FighterId): void {
  for (const { caster, skill } of fighterAt(scratch, fighter).buffs) {
    emit(scratch, { type: "buff-ended", fighter, caster, skill, cause: "broken" });
  }
  update(scratch, fighter, { buffs: [] });
  keepWithinMaximums(scratch, fighter);
}

const aged = <Timed extends { readonly turns: number }>(items: readonly Timed[]): Timed[] =>
  items.filter(({ turns }) => turns > 1).map((item) => ({ ...item, turns: item.turns - 1 }));

/** Takes a turn off each buff and agreed modifier. */
export function ageBuffs(scratch: Scratch, fighter: FighterId): void {
  const { buffs, modifiers, out } = fighterAt(scratch, fighter);
  if (buffs.length + modifiers.length === 0) return;
  for (const { caster, skill, turns } of buffs) {
    if (turns === 1 && !out) emit(scratch, { type: "buff-ended", fighter, caster, skill, cause: "expired" });
  }
  update(scratch, fighter, { buffs: aged(buffs), modifiers: aged(modifiers) });
  keepWithinMaximums(scratch, fighter);
}
