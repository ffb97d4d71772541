import type { FighterId } from "../../../../rules/rule-set.ts";
import { metBy } from "../../engine/model/boons.ts";
import { isImmune, maxAp, maxHp, suffers } from "../../engine/model/fighter.ts";
import { statusRule } from "../../engine/model/lookups.ts";
import { fighterAt, grantOf, sheetOf } from "../../engine/model/roster.ts";
import type { Buff, TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import type { Power } from "../../engine/sheet/blocks.ts";
import { isBuff, type Skill } from "../../engine/sheet/skill.ts";
import { type Modifiers, STATS, type Stat } from "../../engine/sheet/stats.ts";
import type { Status } from "../../engine/sheet/statuses.ts";
import { traitAmount } from "../../engine/sheet/traits.ts";
import { apLossFrom, hpLossFrom } from "../../engine/steps/upkeep.ts";

// What things are worth to the fighter they happen to, all in HP. The weights were set by play against the baselines.

export const AP_WORTH = 0.6;
const KNOCKOUT_SHARE_OF_HP = 0.35;
const STATUS_SLOTS = 2.3;
const BUFF_TURNS = 3;

/** A point of each stat for one turn, as a share of the fighter's punch. */
const STAT_SHARES: Partial<Record<Stat, number>> = {
  accuracy: 0.018,
  evasion: 0.018,
  defense: 0.004,
  resistance: 0.001,
  exa: 0.01,
  exf: 0.002,
  critical: 0.008,
  fumble: -0.012,
  reaction: 0.001,
  mobility: 0.04,
};

/** The statuses whose harm is in no number, for one slot, as a share of the fighter's punch. */
const STATUS_SHARES: Partial<Record<Status, number>> = {
  curse: 0.1,
  mortal: 0.05,
  seal: 0.3,
  rapture: 0.4,
  rage: 0.1,
  misfortune: 0.05,
  doom: 0.1,
};

/** What a buff's word is worth to its bearer for one turn, given its number and their punch. */
const POWER_WORTH: Record<Power, (amount: number, punch: number) => number> = {
  "sure-hit": (_, punch) => 0.15 * punch,
  strikes: (_, punch) => 0.1 * punch,
  vengeance: (amount) => 3 * amount,
  "fixed-damage": (amount) => 0.7 * amount,
  "ap-damage": (amount) => 0.7 * amount * AP_WORTH,
  "hp-drain": (amount, punch) => 0.005 * amount * punch,
  "ap-drain": (amount, punch) => 0.002 * amount * punch,
  "resistance-cut": (amount, punch) => 0.002 * Math.min(100, amount) * punch,
  "resistance-halved": (_, punch) => 0.03 * punch,
  "resistance-denied": (_, punch) => 0.08 * punch,
  advance: (_, punch) => 0.1 * punch,
  instant: () => 0,
  thrift: (amount) => 0.7 * amount * AP_WORTH,
  "bleed-immunity": (_, punch) => 0.1 * punch,
  "choke-immunity": (_, punch) => 0.1 * punch,
};

/** About what a fighter deals in a turn. */
export function punchOf(state: TacticsState, fighter: FighterId): number {
  const { physical, mystic } = sheetOf(state, fighter).stats;
  return Math.max(physical, mystic, 1);
}

export const knockoutWorth = (state: TacticsState, fighter: FighterId): number =>
  KNOCKOUT_SHARE_OF_HP * maxHp(state, fighter);

function modifiersWorth(state: TacticsState, fighter: FighterId, modifiers: Modifiers): number {
  const shares = STATS.reduce((sum, stat) => sum + (modifiers[stat] ?? 0) * (STAT_SHARES[stat] ?? 0), 0);
  return shares * punchOf(state, fighter) + (modifiers[techniqueOf(state, fighter).kind] ?? 0);
}

export function statusHarm(state: TacticsState, fighter: FighterId, status: Status): number {
  if (isImmune(state, fighter, status)) return 0;
  const { chance, modifiers } = statusRule(state, status);
  const share = (chance ?? 0) / 100 + (STATUS_SHARES[status] ?? 0);
  const ap = Math.min(apLossFrom(state, fighter, status), fighterAt(state, fighter).ap);
  const losses = hpLossFrom(state, fighter, status) + ap * AP_WORTH;
  return STATUS_SLOTS * (losses + share * punchOf(state, fighter) - modifiersWorth(state, fighter, modifiers));
}

export type Cast = Omit<Buff, "turns">;

/** The buff as it would be if declared now. */
export const castOf = (state: TacticsState, caster: FighterId, skill: number): Cast => ({
  caster,
  skill,
  met: metBy(state, caster, skill),
});

export function buffWorth(state: TacticsState, fighter: FighterId, cast: Cast): number {
  const { modifiers, traits, powers, lends } = grantOf(state, cast);
  const punch = punchOf(state, fighter);
  const restored = traitAmount(traits, "regeneration") + traitAmount(traits, "recharge") * AP_WORTH;
  const others = (traits.filter((trait) => !("amount" in trait)).length + lends.length) * 0.1 * punch;
  const words = (Object.keys(powers) as Power[]).reduce(
    (sum, power) => sum + POWER_WORTH[power](powers[power] ?? 0, punch),
    0,
  );
  return (powers.instant ? 1 : BUFF_TURNS) * (modifiersWorth(state, fighter, modifiers) + restored + others + words);
}

/** The good of the HP, AP and cure that a fighter is offered. */
export function reliefWorth(
  state: TacticsState,
  fighter: FighterId,
  { restoreHp = 0, restoreAp = 0, cure = 0 }: Pick<Skill, "restoreHp" | "restoreAp" | "cure">,
): number {
  const { hp, ap, statuses } = fighterAt(state, fighter);
  const max = maxHp(state, fighter);
  const healed = suffers(state, fighter, "mortal") ? 0 : Math.min(max - hp, restoreHp);
  const recharged = Math.min(maxAp(state, fighter) - ap, restoreAp);
  const ailing = cure && statuses.reduce((sum, { status }) => sum + statusHarm(state, fighter, status), 0);
  return healed * (1.4 - hp / max) + recharged * AP_WORTH + (ailing * Math.min(100, cure)) / 100 / 2;
}

/** The good that a healing or buff skill does to one fighter. */
export function supportWorth(state: TacticsState, caster: FighterId, index: number, fighter: FighterId): number {
  const cast = castOf(state, caster, index);
  const skill = grantOf(state, cast);
  const { buffs } = fighterAt(state, fighter);
  const running = buffs.some(
    (buff) => buff.caster === caster && buff.skill === index && (buff.turns > 1 || skill.powers.instant),
  );
  return reliefWorth(state, fighter, skill) + (isBuff(skill) && !running ? buffWorth(state, fighter, cast) : 0);
}
