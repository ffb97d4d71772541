import type { Language } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { ROLL_NAMES } from "../vocabulary.ts";
import { FIGURE_NAMES } from "./stat-tokens.ts";
import { detailLines, effectLines } from "./write.ts";

/** The chat palette has the rolls, then the sheet's other lines, so that nothing is lost on the way back. */
export function writeCcfolia(sheet: Sheet & { readonly side?: string | null }, language: Language = "ja"): string {
  const { name, stats, normalRange } = sheet;
  const label = (stat: keyof typeof STAT_NAMES) => spell(STAT_NAMES[stat], language);
  const sums = (["reaction", "accuracy", "evasion"] as const).map((stat) => `1d100+{${label(stat)}} ${label(stat)}`);
  const checks = (["defense", "resistance", "exa", "exf"] as const).map(
    (stat) => `1d100>=(100-{${label(stat)}}) ${label(stat)}`,
  );
  const rolls = [...sums, `1d100 ${spell(ROLL_NAMES.grade, language)}`, ...checks];
  const params = STATS.filter((stat) => stat !== "hp" && stat !== "ap");
  return JSON.stringify({
    kind: "character",
    data: {
      name,
      initiative: stats.reaction,
      status: (["hp", "ap"] as const).map((stat) => ({ label: label(stat), value: stats[stat], max: stats[stat] })),
      params: [
        ...params.map((stat) => ({ label: label(stat), value: String(stats[stat]) })),
        { label: spell(FIGURE_NAMES.normalRange, language), value: String(normalRange) },
      ],
      commands: [...rolls, ...detailLines(sheet, language).slice(1), ...effectLines(sheet, language)].join("\n"),
    },
  });
}
