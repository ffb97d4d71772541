import type { RuleJobs } from "../../../analysis/rule-analysis.ts";
import { openRecord } from "../../../match/match.ts";
import type { MatchRecord } from "../../../match/record.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import type { Duel } from "../engine/game.ts";
import type { DuelSettings } from "../engine/settings.ts";
import type { DuelState } from "../engine/state.ts";
import { attackOnlyTable } from "./attack-only.ts";
import { bestPlayLength, ordinaryLength } from "./length.ts";
import { analyzeDuel } from "./position.ts";
import { reviewDuel } from "./review.ts";

export const DUEL_JOBS = {
  position: (_rules, state: DuelState) => analyzeDuel(state),
  review: (rules: RuleSet<Duel>, record: MatchRecord<Duel>) => reviewDuel(openRecord(rules, record)),
  attackOnly: (_rules, settings: DuelSettings) => attackOnlyTable(settings),
  ordinaryLength,
  bestPlayLength,
} satisfies RuleJobs<Duel>;
