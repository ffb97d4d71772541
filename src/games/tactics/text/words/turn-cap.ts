import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { hpShares } from "../../engine/steps/turn-cap.ts";

const WORDS = bilingual({ lead: "残りHPの割合：", and: "・" }, { lead: "Share of HP left: ", and: " and " });

/** The result's line, with the shares behind it where they decided the match. */
export function withShares(result: string, state: TacticsState, language: Language): string | [string, string] {
  if (state.outcome?.cause !== "turn-cap" || state.settings.capResult !== "hp-share") return result;
  const { lead, and } = WORDS[language];
  const shares = hpShares(state).map(({ fighters, left, max }) => {
    const names = fighters.map((fighter) => nameOf(state, fighter)).join(and);
    return `${names} ${left}/${max}=${((100 * left) / max).toFixed(1)}%`;
  });
  return [result, lead + listed(shares, language)];
}
