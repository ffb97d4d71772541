// The public API, described in docs/library.md. Every name here is kept working in later releases.
// Each function comes by way of a `library` file, which checks its arguments.

export type { Bot } from "./analysis/bot.ts";
export type { Experiment, LabReport } from "./analysis/lab.ts";
export type { Work } from "./analysis/work.ts";
export type { Random } from "./dice/random.ts";
export type { PositionAnalysis } from "./games/duel/analysis/position.ts";
export type { DuelReview } from "./games/duel/analysis/review.ts";
export type { Duel } from "./games/duel/engine/game.ts";
export { duel } from "./games/duel/index.ts";
export { analyzeDuel, reviewDuel } from "./games/duel/library.ts";
export type { Opposed } from "./games/opposed/engine/game.ts";
export { opposed } from "./games/opposed/index.ts";
export type { AttackOdds } from "./games/tactics/analysis/odds.ts";
export type { Tactics } from "./games/tactics/engine/game.ts";
export type { Sheet } from "./games/tactics/engine/sheet/sheet.ts";
export { tactics } from "./games/tactics/index.ts";
export { attackOdds, readSheets, writeCcfolia, writeSheet } from "./games/tactics/library.ts";
export { CHARACTERS } from "./games/tactics/text/sheet/characters.ts";
export { findBot, finish, simulate } from "./library/analysis.ts";
export { seededRandom } from "./library/dice.ts";
export {
  isMatchOf,
  legalChoices,
  pendingRequests,
  play,
  roleplayOf,
  rollPending,
  startMatch,
} from "./library/matches.ts";
export { playLines, readMatch, verifyRoom } from "./library/readers.ts";
export { describeRefusal, summarize, writePost, writeReport, writeScript, writeThreads } from "./library/writers.ts";
export type { Match } from "./match/match.ts";
export type { MatchRecord, Move } from "./match/record.ts";
export type { Result } from "./rules/result.ts";
export type { Language } from "./text/language.ts";
export type { PostOptions } from "./text/post.ts";
export type { MatchSummary } from "./text/summary.ts";
