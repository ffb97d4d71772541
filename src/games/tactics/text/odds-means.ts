import { bilingual, type Language } from "../../../text/language.ts";
import type { TargetOdds } from "../analysis/odds.ts";

const LABELS = {
  meanApDamage: bilingual("AP減少", "AP taken"),
  meanHpDrain: bilingual("HP吸収", "HP drain"),
  meanApDrain: bilingual("AP吸収", "AP drain"),
};

/** The means of Mアタック and 吸収, for an attack that has any. */
export const sideMeans = (odds: TargetOdds, language: Language): { label: string; mean: number }[] =>
  (Object.keys(LABELS) as (keyof typeof LABELS)[])
    .filter((figure) => odds[figure] > 0)
    .map((figure) => ({ label: LABELS[figure][language], mean: odds[figure] }));
