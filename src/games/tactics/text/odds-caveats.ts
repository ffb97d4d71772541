import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import type { AttackOdds } from "../analysis/odds.ts";
import { type AttackCommand, OBJECTIVE } from "../engine/model/commands.ts";
import { fighterAt, grantOf, kitOf } from "../engine/model/roster.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { techniqueOf } from "../engine/model/technique.ts";
import { effectsByHand } from "./sheet/flags.ts";

const WORDS = bilingual(
  {
    owned: (owner: string, effects: string) => `${owner}の「${effects}」`,
    leftOut: (effects: string) => `手動で反映する効果は含みません：${effects}`,
    sampled: (samples: string, points: string) =>
      `展開が多すぎて数え切れないため、${samples}回ためした結果です。誤差は±${points}ポイント程度までです。`,
    pruned: (points: string) => `ごくまれな展開を省いています。誤差は最大${points}ポイントです。`,
  },
  {
    owned: (owner, effects) => `${owner}'s "${effects}"`,
    leftOut: (effects) => `These leave out what is applied by hand: ${effects}`,
    sampled: (samples, points) =>
      `There are too many ways to count, so these come from ${samples} play-outs, and are good to about ±${points} points.`,
    pruned: (points) => `The rarest ways are left out, so these may be off by up to ${points} points.`,
  },
);

/** What is by hand in a fighter's sources that work on this field, and in their buffs. */
const standingByHand = (state: TacticsState, fighter: FighterId): string[] => [
  ...kitOf(state, fighter).reminders.flatMap(({ effects }) => effects),
  ...fighterAt(state, fighter).buffs.flatMap((buff) => grantOf(state, buff).byHand),
];

export interface LeftOut {
  readonly name: string;
  readonly effects: readonly string[];
}

/** The effects by hand that may bear on an attack, by whose they are: the attacker's first, then those it may strike. */
export function leftOutOf(
  state: TacticsState,
  { fighter, command, targets }: { fighter: FighterId; command: AttackCommand } & Pick<AttackOdds, "targets">,
  language: Language,
): LeftOut[] {
  const ofSkill = effectsByHand(techniqueOf(state, fighter, command.skill), language);
  const owners = new Set([fighter, ...targets.map(({ unit }) => unit).filter((unit) => unit !== OBJECTIVE)]);
  return [...owners].flatMap((owner) => {
    const effects = [...new Set([...(owner === fighter ? ofSkill : []), ...standingByHand(state, owner)])];
    return effects.length > 0 ? { name: nameOf(state, owner), effects } : [];
  });
}

/** Why the odds are not exact, a sentence for each reason. None if they are. */
export function caveatsOf(
  { tolerance, samples }: AttackOdds,
  leftOut: readonly LeftOut[],
  language: Language,
): string[] {
  const words = WORDS[language];
  const owned = leftOut.map(({ name, effects }) => words.owned(name, listed(effects, language)));
  const points = (100 * tolerance).toFixed(1);
  const pruned = tolerance > 0 ? [words.pruned((Math.ceil(10_000 * tolerance) / 100).toFixed(2))] : [];
  return [
    ...(samples ? [words.sampled(samples.toLocaleString("en"), points)] : pruned),
    ...(owned.length > 0 ? [words.leftOut(listed(owned, language))] : []),
  ];
}
