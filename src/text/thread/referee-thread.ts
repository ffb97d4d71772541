import type { Match } from "../../match/match.ts";
import { fold } from "../../rules/phrase.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { readRoll } from "../dice/read-dice.ts";
import type { Language } from "../language.ts";
import { type LineProblem, problem } from "../problem.ts";
import { describeAwaited } from "../refusals.ts";
import { nameOf, textOf } from "../rule-text.ts";
import { diceShapeOf } from "../typed-dice.ts";
import { fighterFinder } from "./authors.ts";
import type { Claim, Dispute } from "./claims.ts";
import { type PlayedPost, playPosts } from "./play-posts.ts";
import type { Declared } from "./post-reader.ts";
import type { ForumPost } from "./posts.ts";
import { type PostReading, PostScanner } from "./read-post.ts";

/** How a player says that a post should have been read. */
export interface PostCorrection {
  /** Null leaves the post out. */
  readonly fighter: FighterId | null;
  readonly declared: readonly Declared[];
  /** As typed. Empty for none. */
  readonly dice: string;
  readonly claims: readonly Claim[];
}

export interface ThreadRow {
  readonly post: ForumPost;
  /** Undefined for a post that is no fighter's. */
  readonly reading?: PostReading;
  /** Undefined as well from the first post that breaks a rule on. */
  readonly played?: PlayedPost;
  readonly failure?: LineProblem;
}

export interface RefereedThread {
  /** As far as the first post that breaks a rule. */
  readonly match: Match;
  readonly rows: readonly ThreadRow[];
  readonly disputes: readonly Dispute[];
  readonly failure?: LineProblem;
  readonly notices: readonly LineProblem[];
}

export interface ThreadOptions {
  /** By the post's first line. */
  readonly corrections?: Readonly<Record<number, PostCorrection>>;
  readonly adopted?: readonly number[];
  readonly language?: Language;
}

export function refereeThread(
  start: Match,
  posts: readonly ForumPost[],
  { corrections = {}, ...options }: ThreadOptions = {},
): RefereedThread {
  const names = start.state.settings.fighters.map(({ name }) => name);
  const [scanner, whose] = [new PostScanner(start), fighterFinder(posts, names)];
  const read = (post: ForumPost): PostReading | undefined => {
    const correction = corrections[post.line];
    const fighter = correction ? (correction.fighter ?? undefined) : whose(post);
    if (fighter === undefined) return undefined;
    const reading = scanner.read(post, fighter);
    if (!correction) return reading;
    const dice = correction.dice.trim() === "" ? undefined : readRoll(fold(correction.dice), diceShapeOf(start));
    return { ...reading, declared: correction.declared, claims: correction.claims, dice };
  };
  const all = posts.map(read);
  const readings = all.filter((reading) => reading !== undefined);
  const { match, posts: played, failure } = playPosts(start, readings, options);
  const outcomes = new Map(played.map((post) => [post.reading, post]));
  const rows = posts.map((post, at) => {
    const reading = all[at];
    const isBroken = reading !== undefined && reading === readings[played.length];
    return { post, reading, played: reading && outcomes.get(reading), failure: isBroken ? failure : undefined };
  });
  const waiting = played.find(({ early }) => early.some(textOf(start.rules).posts.takesDie));
  const silent =
    posts.length > 0 ? [...names.keys()].filter((one) => !readings.some(({ fighter }) => fighter === one)) : [];
  const notices = [
    ...silent.map((fighter) => ({ ...noPostsBy(nameOf(start.state, fighter)), line: posts[0]?.line ?? 1 })),
    ...(waiting && !failure ? [{ ...waitsFor(match), line: waiting.reading.line }] : []),
  ];
  return { match, rows, disputes: played.flatMap(({ disputes }) => disputes), failure, notices };
}

const noPostsBy = (name: string) =>
  problem(
    "no-posts-by-fighter",
    `${name}の投稿がありません。名前がスレッドと同じか確かめてください。`,
    `No post is by ${name}. Check that the name is the thread's.`,
  );

const waitsFor = (match: Match) =>
  problem(
    "post-waiting",
    `${describeAwaited(match, "ja")}がまだないため、この投稿は判定していません。`,
    `This post is not refereed yet: the match is waiting for ${describeAwaited(match, "en")}.`,
  );
