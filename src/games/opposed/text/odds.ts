import { percent } from "../../../text/analysis/figures.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import type { OpposedOdds } from "../analysis/odds.ts";

const ODDS_NAMES = bilingual(
  { hit: "命中", meanDamage: "平均ダメージ", knockout: "撃破", countered: "反撃される", counteredOut: "反撃で倒れる" },
  {
    hit: "hit",
    meanDamage: "mean damage",
    knockout: "knockout",
    countered: "countered",
    counteredOut: "out by a counter",
  },
);

/** What cannot happen is left out. */
export function describeOdds(odds: OpposedOdds, language: Language): string {
  const names = ODDS_NAMES[language];
  const risks = (["knockout", "countered", "counteredOut"] as const).filter((key) => odds[key] > 0);
  return listed(
    [
      `${names.hit} ${percent(odds.hit)}`,
      `${names.meanDamage} ${odds.meanDamage.toFixed(2)}`,
      ...risks.map((key) => `${names[key]} ${percent(odds[key])}`),
    ],
    language,
  );
}
