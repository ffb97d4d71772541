import type { RuleJobs } from "../../../analysis/rule-analysis.ts";
import type { Tactics } from "../engine/game.ts";
import type { AttackCommand } from "../engine/model/commands.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { workOutOdds } from "./odds.ts";

export const TACTICS_JOBS = {
  odds: (_rules, { state, command }: { state: TacticsState; command: AttackCommand }) => workOutOdds(state, command),
} satisfies RuleJobs<Tactics>;
