import type { Match } from "../../match/match.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { nameOf, textOf } from "../rule-text.ts";
import type { Figure } from "./post-reader.ts";

/** A figure that a poster states of their own fighter. */
export interface Claim {
  readonly stat: string;
  readonly value: number;
  readonly line: number;
}

export interface Dispute extends Claim, Figure {
  readonly fighter: FighterId;
}

const NUMBER = /[-−ー]?\d{1,6}(?: ?\/ ?\d+)?/.source;
const SUM = `${NUMBER}(?: ?(?:[-−ー+=>→⇒]|[-=]>) ?${NUMBER})*`;

/** The figure that folded text begins with: 18 in 18/35, in 23→18 and in 23-5=18. A bare -5 is a change. */
export function leadingFigure(text: string): number | undefined {
  const sum = new RegExp(`^[ :=]*(${SUM})`).exec(text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, ""))?.[1];
  const steps = sum?.split(/[=>→⇒] ?/) ?? [];
  const last = steps.at(-1);
  if (steps.length === 1 && /^[-−ー]/.test(last ?? "")) return undefined;
  return last ? Number.parseInt(last.replace(/^[−ー]/, "-"), 10) : undefined;
}

/** The figure that follows a stat's name in a folded tag. */
export function figureOf(tag: string, stat: string): number | undefined {
  const found = new RegExp(`(?<![a-z])${stat.toLowerCase()}(?: left|残り?|は)?(?![a-z])`).exec(tag);
  return found ? leadingFigure(tag.slice(found.index + found[0].length)) : undefined;
}

/** Undefined if the claim is right at any of these moments. */
export function disputeOf<G extends Game>(
  claim: Claim,
  fighter: FighterId,
  moments: readonly Match<G>[],
): Dispute | undefined {
  const figures = moments.map((match) => textOf(match.rules).posts.figure(match, fighter, claim.stat));
  const isRight = ({ computed, due, alsoRight = [] }: Figure) => [computed, due, ...alsoRight].includes(claim.value);
  const [first] = figures;
  return first && !figures.some(isRight) ? { ...claim, ...first, fighter } : undefined;
}

const WORDS = bilingual(
  {
    figure: ({ computed, due }: Figure) =>
      due === undefined ? `${computed}` : `${computed}（このターンのダメージ込みで${due}）`,
    differs: ({ stat, value }: Claim, name: string, figure: string) =>
      `${name}の申告は${stat}${value}、計算では${figure}です。`,
    query: ({ stat, value }: Claim, name: string, figure: string) =>
      `すみません、${name}さんの${stat}ですが、こちらの計算では${value}ではなく${figure}になりました。念のためご確認いただけますか？`,
  },
  {
    figure: ({ computed, due }) => (due === undefined ? `${computed}` : `${computed} (${due} with this turn's damage)`),
    differs: ({ stat, value }, name, figure) => `${name} states ${stat} ${value}, but it works out to ${figure}.`,
    query: ({ stat, value }, name, figure) =>
      `Sorry, ${name}, I make your ${stat} ${figure} rather than ${value}. Could you check it when you have a moment?`,
  },
);

export const describeDispute = (dispute: Dispute, state: Game["state"], language: Language): string =>
  WORDS[language].differs(dispute, nameOf(state, dispute.fighter), WORDS[language].figure(dispute));

/** A polite line to post. */
export const writeQuery = (dispute: Dispute, state: Game["state"], language: Language): string =>
  WORDS[language].query(dispute, nameOf(state, dispute.fighter), WORDS[language].figure(dispute));
