import type { FighterId } from "../../../../rules/rule-set.ts";
import type { EventOf, RestoreCause } from "../model/events.ts";
import { maxAp, maxHp, statOf, suffers } from "../model/fighter.ts";
import { fighterAt } from "../model/roster.ts";
import type { Affliction, Buff, TacticsState } from "../model/state.ts";
import { termsOf } from "../model/terms.ts";
import type { Status } from "../sheet/statuses.ts";
import { emit, update, type Work } from "./work.ts";

// What comes and goes on a fighter: statuses, buffs, a charge, and restored HP and AP.

/** Replaces the item that `same` finds, which keeps its place, or else adds one at the end. */
export const putting = <Item>(items: readonly Item[], item: Item, same: (item: Item) => boolean): Item[] =>
  items.some(same) ? items.map((each) => (same(each) ? item : each)) : [...items, item];

export const afflictionOf = (state: TacticsState, fighter: FighterId, status: Status): Affliction | undefined =>
  fighterAt(state, fighter).statuses.find((affliction) => affliction.status === status);

export function setAffliction(work: Work, fighter: FighterId, affliction: Affliction): void {
  const statuses = putting(fighterAt(work, fighter).statuses, affliction, ({ status }) => status === affliction.status);
  update(work, fighter, { statuses });
}

export function inflict(work: Work, fighter: FighterId, status: Status, source: FighterId | null): void {
  setAffliction(work, fighter, { status, since: work.turn, checks: 0, source });
  loseSealedCharge(work, fighter);
}

export function removeStatus(work: Work, fighter: FighterId, status: Status): void {
  update(work, fighter, { statuses: fighterAt(work, fighter).statuses.filter((each) => each.status !== status) });
}

export function endStatus(
  work: Work,
  fighter: FighterId,
  status: Status,
  cause: EventOf<"status-ended">["cause"],
): void {
  removeStatus(work, fighter, status);
  emit(work, { type: "status-ended", fighter, status, cause });
}

export function loseCharge(work: Work, fighter: FighterId, cause: EventOf<"charge-lost">["cause"]): void {
  const { charge } = fighterAt(work, fighter);
  if (!charge) return;
  update(work, fighter, { charge: null });
  emit(work, { type: "charge-lost", fighter, skill: charge.skill, cause });
}

export function loseSealedCharge(work: Work, fighter: FighterId): void {
  if (suffers(work, fighter, "seal")) loseCharge(work, fighter, "sealed");
}

export function restore(work: Work, fighter: FighterId, stat: "hp" | "ap", offered: number, cause: RestoreCause): void {
  if (offered === 0) return;
  const before = fighterAt(work, fighter)[stat];
  const blocked = stat === "hp" && suffers(work, fighter, "mortal");
  const after = blocked ? before : Math.min(statOf(work, fighter, stat).total, before + offered);
  update(work, fighter, { [stat]: after });
  emit(work, { type: "restored", fighter, stat, cause, offered, amount: after - before, after, blocked });
}

/** A buff or an agreed modifier can lower a maximum as it comes or goes. */
export function keepWithinMaximums(work: Work, fighter: FighterId): void {
  const { hp, ap } = fighterAt(work, fighter);
  update(work, fighter, { hp: Math.min(hp, maxHp(work, fighter)), ap: Math.min(ap, maxAp(work, fighter)) });
}

export function grantBuff(work: Work, fighter: FighterId, caster: FighterId, skill: number): void {
  const { buffs } = fighterAt(work, fighter);
  const turns = termsOf(work).numbers["buff.turns"];
  const same = (buff: Buff) => buff.caster === caster && buff.skill === skill;
  update(work, fighter, { buffs: putting(buffs, { caster, skill, turns }, same) });
  emit(work, { type: "buffed", fighter, caster, skill, turns, renewed: buffs.some(same) });
  keepWithinMaximums(work, fighter);
}

export function stripBuffs(work: Work, fighter: FighterId): void {
  for (const { caster, skill } of fighterAt(work, fighter).buffs) {
    emit(work, { type: "buff-ended", fighter, caster, skill, cause: "broken" });
  }
  update(work, fighter, { buffs: [] });
  keepWithinMaximums(work, fighter);
}

const aged = <Timed extends { readonly turns: number }>(items: readonly Timed[]): Timed[] =>
  items.filter(({ turns }) => turns > 1).map((item) => ({ ...item, turns: item.turns - 1 }));

/** Takes a turn off each buff and agreed modifier. */
export function ageBuffs(work: Work, fighter: FighterId): void {
  const { buffs, modifiers, out } = fighterAt(work, fighter);
  if (buffs.length + modifiers.length === 0) return;
  for (const { caster, skill, turns } of buffs) {
    if (turns === 1 && !out) emit(work, { type: "buff-ended", fighter, caster, skill, cause: "expired" });
  }
  update(work, fighter, { buffs: aged(buffs), modifiers: aged(modifiers) });
  keepWithinMaximums(work, fighter);
}
