import { whole } from "../../../../text/analysis/figures.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import type { Basis } from "../../analysis/basis.ts";
import type { Endless } from "../../analysis/endless.ts";

export const ANALYSIS_WORDS = bilingual(
  {
    expectedScore: "期待勝率",
    scoreMeaning: "期待勝率は、ここから二人とも最善を尽くしたときの勝率です。引き分けは半分と数えます。",
    method: { exact: "厳密解", simulation: "シミュレーション" },
    choicesOf: (name: string) => `${name}の選択肢`,
    best: "最善",
    swings: "形勢の推移",
    ledger: (name: string) => `内訳（${name}の期待勝率）`,
    opening: "開始時",
    closing: "結果",
    soFar: "現在",
    items: {
      luck: (name: string) => `${name}の出目`,
      decision: (name: string) => `${name}の判断`,
      adjustment: () => "裁定",
      concession: () => "降参",
      draw: () => "合意の引き分け",
    },
    swingsFor: (name: string) => `形勢の推移（${name}の期待勝率）`,
    cause: { luck: "出目", decision: "判断", ruling: "裁定・降参" },
    inPoints: "＋と−は、期待勝率が何ポイント動いたかです。",
    biggestRolls: "勝負を動かした出目",
    costliestChoices: "別の選び方もあった場面",
    turn: (turn: number) => `第${turn}ターン`,
    better: (chosen: string, better: string) => `${chosen}（最善は${better}）`,
    notSeparated: "シミュレーションでは誤差が大きいため、運と判断には分けられません。",
  },
  {
    expectedScore: "Expected score",
    scoreMeaning: "The expected score is the chance to win if both sides play their best, with a draw counted as half.",
    method: { exact: "exact", simulation: "simulation" },
    choicesOf: (name) => `Choices for ${name}`,
    best: "best",
    swings: "How the match swung",
    ledger: (name) => `What moved ${name}'s expected score`,
    opening: "At the start",
    closing: "Result",
    soFar: "Now",
    items: {
      luck: (name) => `${name}'s dice`,
      decision: (name) => `${name}'s choices`,
      adjustment: () => "Adjustments",
      concession: () => "Concession",
      draw: () => "Agreed draw",
    },
    swingsFor: (name) => `How the match swung (${name}'s expected score)`,
    cause: { luck: "dice", decision: "choices", ruling: "rulings" },
    inPoints: "Changes are in points of expected score.",
    biggestRolls: "The rolls that mattered",
    costliestChoices: "The costliest choices",
    turn: (turn) => `Turn ${turn}`,
    better: (chosen, better) => `${chosen} (best: ${better})`,
    notSeparated: "A simulation is too noisy to tell luck from decisions.",
  },
);

export const ENDLESS_WORDS = bilingual<Readonly<Record<Endless, string>>>(
  {
    "unbeatable-healing": "決着しないことがあります：回復量が最大ダメージ以上なので、回復し続ければ倒れません。",
    harmless: "決着しません：ダメージ補正のため、どちらの攻撃もダメージになりません。",
    stalemate: "決着しないことがあります：双方が最善を尽くすと、回復で膠着します。",
    "healing-outpaces": "決着しないことがあります：回復量の平均が、どの能力の平均ダメージよりも大きくなっています。",
  },
  {
    "unbeatable-healing":
      "This duel may never end: healing covers the greatest damage, so a fighter who keeps healing cannot fall.",
    harmless: "This duel cannot end: with these damage modifiers, neither fighter can deal any damage.",
    stalemate: "This duel may never end: under best play, healing brings it to a stalemate.",
    "healing-outpaces": "This duel may never end: on average, healing outruns the damage of every ability.",
  },
);

const UNSOLVED = bilingual(
  {
    tooLarge: (limit: number) => `このルールは展開が多すぎて（${whole(limit)}通り超）、正確には計算できません。`,
    stalemate: "このルールでは勝負が長引きすぎて、正確には計算できません。",
    instead: "代わりに、CPUどうしを何度も戦わせた結果を、誤差の幅（95%区間）つきで示します。",
  },
  {
    tooLarge: (limit) => `These rules are too large to solve within the budget of ${whole(limit)} positions. `,
    stalemate: "Under these rules, best play lasts too long for exact values to be proven. ",
    instead: "The figures come from duels played by rules of thumb, with 95% intervals.",
  },
);

/** What a reader must know before trusting the figures, a sentence or two each. */
export function caveats({ unsolved, endless }: Basis, language: Language): string[] {
  const words = UNSOLVED[language];
  const why = unsolved && (unsolved.code === "too-large" ? words.tooLarge(unsolved.limit) : words.stalemate);
  return [...(why ? [why + words.instead] : []), ...(endless ? [ENDLESS_WORDS[language][endless]] : [])];
}
