import type { Dice } from "../../dice/dice.ts";
import { type Match, play } from "../../match/match.ts";
import { entriesFrom, entryCount, matchAt } from "../../match/moments.ts";
import type { Move } from "../../match/record.ts";
import { pendingRequests } from "../../match/requests.ts";
import { passagesIn } from "../../match/roleplay.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import type { LineProblem, Problem } from "../problem.ts";
import { refusalProblem } from "../refusals.ts";
import { textOf } from "../rule-text.ts";
import { type Dispute, disputeOf } from "./claims.ts";
import type { Declared, PostedMove } from "./post-reader.ts";
import type { PostReading } from "./read-post.ts";

/** What came of one post. */
export interface PlayedPost {
  readonly reading: PostReading;
  /** It added the match's entries from `from` to `to`. */
  readonly from: number;
  readonly to: number;
  /** Its die, if that was a roll. */
  readonly rolled: Dice | undefined;
  readonly early: readonly Declared[];
  readonly disputes: readonly Dispute[];
}

export interface PlayedPosts<G extends Game = Game> {
  /** As far as the first post that fails. */
  readonly match: Match<G>;
  readonly posts: readonly PlayedPost[];
  readonly failure?: LineProblem;
}

export interface PlayOptions {
  /** Every post at hand, where only some are to be played. */
  readonly thread?: readonly PostReading[];
  /** The lines of the wrong claims to make right by an adjustment. */
  readonly adopted?: readonly number[];
  /** For those adjustments' reason. */
  readonly language?: Language;
}

const AS_STATED = bilingual("本人の申告に合わせる", "as its player stated");

export function playMoves<G extends Game>(from: Match<G>, moves: readonly Move<G>[]): Result<Match<G>, Problem> {
  let match = from;
  for (const move of moves) {
    const played = play(match, move);
    if (!played.ok) return refuse(refusalProblem(match, played.refusal));
    match = played.value;
  }
  return accept(match);
}

/** Plays what a post declares, and then its die as the roll of `action`, which must be due by then. */
export function playAction<G extends Game>(
  before: Match<G>,
  { fighter, dice }: PostedMove,
  action: string,
  inputs: readonly Move<G>[],
): Result<Match<G>, Problem> {
  if (action === "concede") return playMoves(before, [{ type: action, fighter }]);
  const declared = playMoves(before, inputs);
  if (!declared.ok) return declared;
  const awaited = pendingRequests(declared.value);
  if (!awaited.some((request) => request.fighter === fighter && request.kind === action)) {
    const refusal =
      awaited.length > 0 ? ({ code: "not-awaited", fighter, awaited } as const) : { code: "match-over" as const };
    return refuse(refusalProblem(declared.value, refusal));
  }
  if (!dice) return declared;
  return dice.ok ? playMoves(declared.value, [{ type: "roll", fighter, kind: action, dice: dice.value }]) : dice;
}

function playPost<G extends Game>(
  before: Match<G>,
  reading: PostReading,
  thread: readonly PostReading[],
): Result<{ match: Match<G>; post: PlayedPost }, Problem> {
  const { fighter, roleplay, claims } = reading;
  const written = playMoves(
    before,
    passagesIn(roleplay).map((text) => ({ type: "roleplay", fighter, text })),
  );
  const played = written.ok ? textOf(before.rules).posts.play(written.value, reading, thread) : written;
  if (!played.ok) return played;
  const { match, early } = played.value;
  const [from, to] = [entryCount(before), entryCount(match)];
  const dice = entriesFrom(match, from).map(({ move }) => (move.type === "roll" ? move.dice : null));
  const rollAt = dice.findIndex((faces) => faces !== null);
  // A figure is written before the post's die is seen, and may or may not count the cost of what it declares.
  const length = (rollAt < 0 ? dice.length : rollAt) + 1;
  const moments = Array.from({ length }, (_, offset) => matchAt(match, from + offset));
  // After a post that had to wait, the match is behind the thread.
  const isBehind = early.some(textOf(before.rules).posts.takesDie);
  const disputes = isBehind ? [] : claims.flatMap((claim) => disputeOf(claim, fighter, moments) ?? []);
  return accept({ match, post: { reading, from, to, rolled: dice[rollAt] ?? undefined, early, disputes } });
}

/** Plays each post whole, its role-play first, up to the first that breaks a rule. */
export function playPosts<G extends Game>(
  start: Match<G>,
  readings: readonly PostReading[],
  { thread = readings, adopted = [], language = "ja" }: PlayOptions = {},
): PlayedPosts<G> {
  const posts: PlayedPost[] = [];
  let match = start;
  for (const reading of readings) {
    let played = playPost(match, reading, thread);
    const conceded = played.ok ? played.value.post.disputes.filter(({ line }) => adopted.includes(line)) : [];
    if (conceded.length > 0) {
      const { state, rules } = match;
      const adjustments = conceded.map(({ fighter, stat, value }) =>
        textOf(rules).posts.adopt(state, fighter, stat, value),
      );
      const reason = AS_STATED[language];
      const adjusted = playMoves(
        match,
        adjustments.map((adjustment) => ({ type: "adjust", adjustment, reason })),
      );
      played = adjusted.ok ? playPost(adjusted.value, reading, thread) : adjusted;
    }
    if (!played.ok) return { match, posts, failure: { ...played.refusal, line: reading.line } };
    posts.push({ ...played.value.post, from: entryCount(match) });
    match = played.value.match;
  }
  return { match, posts };
}
