import type { Work } from "../../../analysis/work.ts";
import type { Match } from "../../../match/match.ts";
import type { Language } from "../../../text/language.ts";
import type { AnalyzeOptions, Printout } from "../../rule-terminal.ts";
import { openAttacks } from "../analysis/open-attacks.ts";
import type { Tactics } from "../engine/game.ts";
import { leftOutOf } from "../text/odds-caveats.ts";
import { attackLine, unitName, writeTacticsAnalysis } from "../text/odds-report.ts";

export function* analyze(match: Match<Tactics>, _options: AnalyzeOptions, language: Language): Work<Printout> {
  const { state } = match;
  const open = yield* openAttacks(state);
  const attacks = open.map((attack) => ({
    line: attackLine(state, attack, language),
    targets: attack.targets.map(({ unit, ...odds }) => ({ name: unitName(state, unit, language), ...odds })),
    tolerance: attack.tolerance,
    samples: attack.samples ?? null,
    leftOut: leftOutOf(state, attack, language),
  }));
  return { text: writeTacticsAnalysis(match, open, language), json: { attacks } };
}
