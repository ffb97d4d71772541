import type { FighterId } from "../../../../rules/rule-set.ts";
import { OBJECTIVE_HP } from "../../engine/effects/objective.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { lowestSuccess, type Test } from "../../engine/model/dice.ts";
import { isImmune, maxAp, maxHp, suffers, testOf } from "../../engine/model/fighter.ts";
import { lookupsOf, statusRule } from "../../engine/model/lookups.ts";
import { fighterAt, sheetOf, skillOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { techniqueOf } from "../../engine/model/technique.ts";
import { hasKeyword, isBuff, statedRange } from "../../engine/sheet/skill.ts";
import { type Modifiers, STATS, type Stat } from "../../engine/sheet/stats.ts";
import type { Status } from "../../engine/sheet/statuses.ts";
import { traitAmount } from "../../engine/sheet/traits.ts";
import { afflictionOf } from "../../engine/steps/conditions.ts";
import {
  accuracyOf,
  allowsDefense,
  blowOf,
  defenderFor,
  defenseTest,
  evasionOf,
  reflectedPercent,
} from "../../engine/steps/strike.ts";
import { hpLossFrom } from "../../engine/steps/upkeep.ts";
import { chanceFrom, clashOf, LANDINGS } from "../clash.ts";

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

/** About what a fighter deals in a turn. */
export function punchOf(state: TacticsState, fighter: FighterId): number {
  const { physical, mystic } = sheetOf(state, fighter).stats;
  return Math.max(physical, mystic, 1);
}

export const knockoutWorth = (state: TacticsState, fighter: FighterId): number =>
  KNOCKOUT_SHARE_OF_HP * maxHp(state, fighter);

const passes = (state: TacticsState, test: Test): number => chanceFrom(state.settings, lowestSuccess(test));

function modifiersWorth(state: TacticsState, fighter: FighterId, modifiers: Modifiers): number {
  const shares = STATS.reduce((sum, stat) => sum + (modifiers[stat] ?? 0) * (STAT_SHARES[stat] ?? 0), 0);
  return shares * punchOf(state, fighter) + (modifiers[techniqueOf(state, fighter).kind] ?? 0);
}

function statusHarm(state: TacticsState, fighter: FighterId, status: Status): number {
  if (isImmune(state, fighter, status)) return 0;
  const { ap, chance, modifiers } = statusRule(state, status);
  const share = (chance ?? 0) / 100 + (STATUS_SHARES[status] ?? 0);
  const losses = hpLossFrom(state, fighter, status) + Math.min(ap, fighterAt(state, fighter).ap) * AP_WORTH;
  return STATUS_SLOTS * (losses + share * punchOf(state, fighter) - modifiersWorth(state, fighter, modifiers));
}

function buffWorth(state: TacticsState, fighter: FighterId, caster: FighterId, skill: number): number {
  const { modifiers, traits } = skillOf(state, caster, skill);
  const restored = traitAmount(traits, "regeneration") + traitAmount(traits, "recharge") * AP_WORTH;
  const others = traits.filter((trait) => !("amount" in trait)).length * 0.1 * punchOf(state, fighter);
  return BUFF_TURNS * (modifiersWorth(state, fighter, modifiers) + restored + others);
}

/** The good that a healing or buff skill does to one fighter. */
export function supportWorth(state: TacticsState, caster: FighterId, index: number, fighter: FighterId): number {
  const skill = skillOf(state, caster, index);
  const { hp, ap, statuses, buffs } = fighterAt(state, fighter);
  const max = maxHp(state, fighter);
  const healed = suffers(state, fighter, "mortal") ? 0 : Math.min(max - hp, skill.restoreHp ?? 0);
  const recharged = Math.min(maxAp(state, fighter) - ap, skill.restoreAp ?? 0);
  const ailing = statuses.reduce((sum, { status }) => sum + statusHarm(state, fighter, status), 0);
  const running = buffs.some((buff) => buff.caster === caster && buff.skill === index && buff.turns > 1);
  return (
    healed * (1.4 - hp / max) +
    recharged * AP_WORTH +
    (ailing * Math.min(100, skill.cure ?? 0)) / 100 / 2 +
    (isBuff(skill) && !running ? buffWorth(state, fighter, caster, index) : 0)
  );
}

export interface Harm {
  /** Who takes the strike, after かばう. */
  readonly defender: Unit;
  /** For the objective, the chance of destroying it. */
  readonly harm: number;
  readonly dealt: number;
  /** The damage that 反 and 棘 send back. */
  readonly reflected: number;
}

/** The harm to expect of one strike, at any distance. It is quicker than the exact odds, and rougher. */
export function strikeHarm(state: TacticsState, attacker: FighterId, index: number | undefined, target: Unit): Harm {
  const skill = techniqueOf(state, attacker, index);
  const distance = statedRange(skill);
  const attack = { attacker, skill: index ?? null, modifiers: {}, distance, targets: [target], pause: false };
  const { defender, evadable } = defenderFor(state, attack, target);
  const accuracy = accuracyOf(state, attack);
  const { overall } = clashOf(state.settings, accuracy, evasionOf(state, attack, defender), evadable);
  const hp = defender === OBJECTIVE ? OBJECTIVE_HP : fighterAt(state, defender).hp;
  const defends = passes(state, defenseTest(state, defender));
  const full = blowOf(state, attack, { defender, grade: "clean", defended: true });
  let dealt = 0;
  let lethal = 0;
  let clean = 0;
  for (const [place, { grade, decisive }] of LANDINGS.entries()) {
    const chance = overall[place] ?? 0;
    const blunted = allowsDefense(skill, decisive) ? defends : 0;
    const graded = full.nullified ? 0 : (full.power.total * lookupsOf(state).numbers[`${grade}.damage`]) / 100;
    for (const [share, percent] of [
      [blunted, full.reductionPercent],
      [1 - blunted, 0],
    ] as const) {
      const damage = Math.max(0, graded * (1 - percent / 100)) + full.hex;
      dealt += chance * share * Math.min(hp, damage);
      if (damage >= hp) lethal += chance * share;
      else if (grade !== "light") clean += chance * share;
    }
  }
  if (defender === OBJECTIVE) return { defender, harm: lethal, dealt, reflected: 0 };

  const falls = hasKeyword(skill, "fatal") ? 1 : 1 - passes(state, testOf(state, defender, "exf"));
  const ailing = skill.statuses.reduce(
    (sum, status) => sum + statusHarm(state, defender, status) * (afflictionOf(state, defender, status) ? 0.3 : 1),
    0,
  );
  const broken = (hasKeyword(skill, "break") ? fighterAt(state, defender).buffs : []).reduce(
    (sum, buff) => sum + buffWorth(state, defender, buff.caster, buff.skill),
    0,
  );
  const inflicted = ailing && ailing * (1 - passes(state, testOf(state, defender, "resistance")));
  const repeats = hasKeyword(skill, "chain") ? 1 + chanceFrom(state.settings, accuracy.luck.criticalFrom) : 1;
  const harm = dealt + lethal * falls * knockoutWorth(state, defender) + clean * Math.min(hp / 2, inflicted + broken);
  return { defender, harm: harm * repeats, dealt, reflected: (dealt * reflectedPercent(state, defender)) / 100 };
}
