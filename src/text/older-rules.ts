import { effectiveEntries } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { stateAt } from "../match/moments.ts";
import { type Problem, problem } from "./problem.ts";
import { textOf } from "./rule-text.ts";

const OLDER_RULES = problem(
  "older-rules",
  "古いルール版の記録です。現在の版で判定し直しました。",
  "This was written under an older rule version, and was refereed under the current one.",
);

/** What to say of a match that was written under `version` and has been refereed afresh. */
export function olderRulesNotices(match: Match, version: number): Problem[] {
  if (version >= match.rules.version) return [];
  const entries = effectiveEntries(match);
  const since = (textOf(match.rules).corrections ?? []).filter((correction) => correction.version > version);
  const changed = since.flatMap(({ change, altered }) => {
    const first = entries.find(({ events, index }) => events.some((event) => altered(event, stateAt(match, index))));
    if (!first) return [];
    const { turn } = stateAt(match, first.index);
    return problem(
      "result-changed",
      `ルールの修正により、第${turn}ターンから当時と結果が変わっています。${change.ja}`,
      `A corrected rule gives another result from turn ${turn} on. ${change.en}`,
    );
  });
  return [OLDER_RULES, ...changed];
}

export const movesLeftOut = (count: number): Problem =>
  problem(
    "moves-left-out",
    `この先の${count}件は現在のルールでは成り立たないため、その手前まで開きました。`,
    `It opens up to where the current rules no longer allow its moves. Moves left out: ${count}.`,
  );
