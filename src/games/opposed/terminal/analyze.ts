import type { Work } from "../../../analysis/work.ts";
import type { Match } from "../../../match/match.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import type { AnalyzeOptions, Printout } from "../../rule-terminal.ts";
import { attackOdds } from "../analysis/odds.ts";
import type { Opposed } from "../engine/game.ts";
import { standing } from "../engine/state.ts";
import { describeOdds } from "../text/odds.ts";

const NO_ATTACK = bilingual("今は、攻撃を選ぶ場面ではありません。", "No attack is open.");

export function* analyze({ state }: Match<Opposed>, _options: AnalyzeOptions, language: Language): Work<Printout> {
  const { phase } = state;
  const isOpen = "attacker" in phase && phase.type !== "damage" && state.downed.length === 0;
  const targets = isOpen ? ("target" in phase ? [phase.target] : standing(state, phase.attacker)) : [];
  const attacks = targets.flatMap((target) =>
    isOpen
      ? {
          attacker: nameOf(state, phase.attacker),
          target: nameOf(state, target),
          ...attackOdds(state, phase.attacker, target),
        }
      : [],
  );
  yield 1;
  const lines = attacks.map((odds) => `${odds.attacker} → ${odds.target}: ${describeOdds(odds, language)}`);
  return { text: lines.join("\n") || NO_ATTACK[language], json: { attacks } };
}
