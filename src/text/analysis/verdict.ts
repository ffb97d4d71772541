import { balanceOf, isUneven } from "../../analysis/balance.ts";
import type { Findings } from "../../analysis/findings.ts";
import type { LabRun } from "../../analysis/lab-run.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { percent, points, smallPercent, tenths, whole } from "./figures.ts";
import { sideLabels } from "./names.ts";
import { LAB_WORDS } from "./words.ts";

const WORDS = bilingual(
  {
    "no-wins": "勝者が出ないので、公平かどうかは分かりません。",
    even: "互角です。",
    unclear: "この試合数では、有利・不利があるかどうか分かりません。試合数を増やしてください。",
    slight: (side: string) => `ほぼ互角ですが、わずかに${side}が有利です。`,
    favoured: (side: string) => `${side}が有利です。`,
    lopsided: (side: string) => `${side}が大きく有利です。`,
    handicapped: (side: string) => `${side}が不利です。`,
    wins: (share: string, even: string) => `勝負がついた試合の${share}で勝ちます（互角なら${even}）。`,
    edge: (helps: boolean, size: string) => `ただし、先攻を取ると${helps ? "有利" : "不利"}です（${size}ポイント）。`,
    noDraws: {
      played: "引き分けはありませんでした。",
      exact: "引き分けにはなりません。",
      stopped: "打ち切りまでは、引き分けになりません。",
    },
    draws: (share: string, oneIn: string) => `引き分けは${share}で、およそ${oneIn}試合に1回です。`,
    manyDraws: (share: string) => `引き分けが多く、${share}を占めます。`,
    length: (posts: string, turns: string) => `1試合は平均で約${posts}投稿（${turns}ターン）です。`,
    atLeast: (posts: string, turns: string) => `1試合は平均で少なくとも${posts}投稿（${turns}ターン）かかります。`,
    unfinished: (share: string, turns: string) => `${share}の試合は、${turns}ターンたっても決着しません。`,
    space: "",
  },
  {
    "no-wins": "Nobody wins, so there is no telling whether it is fair.",
    even: "The sides are even.",
    unclear: "This many matches can't tell whether the sides are even. Play more.",
    slight: (side) => `The sides are nearly even, with ${side} slightly ahead.`,
    favoured: (side) => `It favours ${side}.`,
    lopsided: (side) => `It strongly favours ${side}.`,
    handicapped: (side) => `It is hard on ${side}.`,
    wins: (share, even) => `They take ${share} of the wins, where ${even} would be even.`,
    edge: (helps, size) => `But moving first ${helps ? "helps" : "hurts"} (${size} points).`,
    noDraws: {
      played: "There were no draws.",
      exact: "It is never a draw.",
      stopped: "No match is drawn before it is stopped.",
    },
    draws: (share, oneIn) => `Draws are ${share}, or about one match in ${oneIn}.`,
    manyDraws: (share) => `Draws are common, at ${share}.`,
    length: (posts, turns) => `A match takes about ${posts} posts (${turns} turns) on average.`,
    atLeast: (posts, turns) => `A match takes at least ${posts} posts (${turns} turns) on average.`,
    unfinished: (share, turns) => `${share} of matches are not over after ${turns} turns.`,
    space: " ",
  },
);

/** A first mover's edge that the verdict mentions, and one that is as good as none. */
const [NOTABLE_EDGE, NO_EDGE] = [0.03, 0.005];
const MANY_DRAWS = 0.25;

function edgeKind({ firstMoverEdge: { low, high } }: Findings) {
  if (Math.max(-low, high) < NO_EDGE) return "none";
  return low > 0 ? "first" : high < 0 ? "second" : "unclear";
}

export function edgeVerdict(findings: Findings, language: Language): string[] {
  const words = LAB_WORDS[language];
  return [words.edgeIs[edgeKind(findings)], ...(isUneven(balanceOf(findings)) ? [words.notBalance] : [])];
}

function balanceSentences(findings: Findings, sides: readonly string[], language: Language): string[] {
  const [words, balance, edge] = [WORDS[language], balanceOf(findings), findings.firstMoverEdge.value];
  const said =
    "side" in balance
      ? [
          words[balance.kind](sides[balance.side] ?? ""),
          words.wins(percent(balance.share, 0), percent(1 / sides.length, 0)),
        ]
      : [words[balance.kind]];
  const isFair = balance.kind === "even" || balance.kind === "slight";
  const orderMatters = isFair && edgeKind(findings) !== "unclear" && Math.abs(edge) >= NOTABLE_EDGE;
  return orderMatters ? [...said, words.edge(edge > 0, points(edge))] : said;
}

function drawSentence({ draws: { value }, played, unfinished }: Findings, language: Language): string {
  const words = WORDS[language];
  if (value === 0) return words.noDraws[played !== null ? "played" : unfinished.value > 0 ? "stopped" : "exact"];
  if (value >= MANY_DRAWS) return words.manyDraws(percent(value));
  return words.draws(smallPercent(value), whole(Math.round(Number((1 / value).toPrecision(2)))));
}

function lengthSentences({ findings: { posts, turns, unfinished }, order }: LabRun, language: Language): string[] {
  const words = WORDS[language];
  if (unfinished.value === 0) return [words.length(whole(Math.round(posts.value)), tenths(turns.value))];
  return [
    words.atLeast(whole(Math.floor(posts.value)), tenths(turns.value)),
    words.unfinished(smallPercent(unfinished.value), whole(order.maxTurns)),
  ];
}

/** Is it fair, how often is it drawn, and how long will it take: a line each. */
export const verdictOf = (rules: RuleSet, run: LabRun, language: Language): string[] =>
  [
    balanceSentences(run.findings, sideLabels(rules, run.order.settings, language), language),
    [drawSentence(run.findings, language)],
    lengthSentences(run, language),
  ].map((sentences) => sentences.join(WORDS[language].space));
