import { percent } from "../../../../text/analysis/figures.ts";
import { section } from "../../../../text/analysis/section.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import type { AttackOnly } from "../../analysis/attack-only.ts";

export const ATTACK_ONLY_WORDS = bilingual(
  {
    attackOnly: "能力の相性（厳密値）",
    attackOnlyAbout: (one: string) => `どちらも能力を変えずに攻撃し続けた場合の、${one}から見た結果です。`,
    columns: { abilities: "能力", win: "勝ち", draw: "引き分け", loss: "負け", turns: "平均ターン" },
  },
  {
    attackOnly: "Ability against ability (exact)",
    attackOnlyAbout: (one) => `For ${one}, if both only attack and never change ability.`,
    columns: { abilities: "Abilities", win: "Win", draw: "Draw", loss: "Loss", turns: "Mean turns" },
  },
);

export const meanTurns = (turns: number, digits: number): string =>
  Number.isFinite(turns) ? turns.toFixed(digits) : "∞";

export function writeAttackOnly(rows: readonly AttackOnly[], firstName: string, language: Language): string {
  const { attackOnly, attackOnlyAbout, columns } = ATTACK_ONLY_WORDS[language];
  const lines = rows.map((row) => {
    const results = (["win", "draw", "loss"] as const).map(
      (result) => `${columns[result]} ${percent(row[result]).padStart(5)}`,
    );
    return [row.abilities.join(" vs "), ...results, `${columns.turns} ${meanTurns(row.turns, 2)}`].join("  ");
  });
  return section(attackOnly, [attackOnlyAbout(firstName), ...lines]).join("\n");
}
