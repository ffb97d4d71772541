import { effectiveIndexes } from "../../match/history.ts";
import { entryAt, entryCount, type Match, stateAt } from "../../match/moments.ts";
import { isInput, type Move } from "../../match/record.ts";
import { passagesOf } from "../../match/roleplay.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { textOf } from "../rule-text.ts";

// A match as it reads. Dividing it uses no words, so that a page can lay out a long one and word only what it shows.

/** What someone wrote. */
export interface StoryPost {
  /** Its entry in the match's record or, in a room, in the room's log. */
  readonly id: number;
  /** How many entries of the match come before it. */
  readonly after: number;
  /** Null for a spectator, who may have given a `name`. */
  readonly fighter: FighterId | null;
  readonly name?: string;
  readonly byOrganiser?: true;
  readonly text: string;
  readonly portrait?: number;
  /** Role-play, a player's word in the 判定 thread, or talk among the spectators. */
  readonly thread: "roleplay" | "referee" | "spectators";
  readonly at?: number;
  readonly undone: boolean;
}

/** The entries from `from` up to `to`: one fighter's deed with all of its dice, or one other thing that happened. */
export interface Beat {
  readonly from: number;
  readonly to: number;
  /** Whose declaration it is. Null for rolls that nobody declared, an adjustment, a rewind or a draw. */
  readonly fighter: FighterId | null;
  readonly undone: boolean;
}

/** A post, a beat, or a fighter's post with the beat that it goes with. */
export interface Scene {
  /** It stays the same as the match goes on. */
  readonly key: string;
  readonly turn: number;
  readonly post?: StoryPost;
  readonly beat?: Beat;
}

export interface StoryOptions {
  /** Whether to keep what was undone, and the rewinds themselves. */
  readonly undone?: boolean;
  readonly spectators?: boolean;
}

/** The role-play that a match's own record holds. */
export function recordedPosts(match: Match): StoryPost[] {
  const effective = new Set(effectiveIndexes(match));
  return [...passagesOf(match).values()]
    .sort((one, other) => one.index - other.index)
    .map(({ index, ...passage }) => ({
      ...passage,
      id: index,
      after: index,
      thread: "roleplay",
      undone: !effective.has(index),
    }));
}

type Growing = { -readonly [Key in keyof Scene]: Scene[Key] } & { hasDeed?: boolean; closed?: boolean };

const isPlay = ({ type }: Move): boolean => type === "command" || type === "roll";

/** Whether the scene is role-play that still waits for its own fighter's move. */
const leadsTo = ({ post, beat }: Scene, move: Move, undone: boolean): boolean =>
  !beat && post?.thread === "roleplay" && post.undone === undone && "fighter" in move && move.fighter === post.fighter;

/** `posts` are in the order written. */
export function scenesOf(
  match: Match,
  posts: readonly StoryPost[] = recordedPosts(match),
  options: StoryOptions = {},
): Scene[] {
  const { story } = textOf(match.rules);
  const effective = new Set(effectiveIndexes(match));
  const shown = posts.filter(
    (post) => (options.undone || !post.undone) && (options.spectators || post.thread !== "spectators"),
  );
  const scenes: Growing[] = [];

  function addPost(post: StoryPost, turn: number): void {
    const last = scenes.at(-1);
    // A slot has often begun by the time that its player writes.
    const leadsIn = last?.beat?.fighter === post.fighter && !last.post && !last.hasDeed && !last.closed;
    if (leadsIn && post.thread === "roleplay" && last.beat?.undone === post.undone) last.post = post;
    else scenes.push({ key: `p${post.id}`, turn, post });
  }

  function joins({ beat, closed, hasDeed, turn }: Growing, move: Move, undone: boolean, now: number): boolean {
    if (!beat || closed || beat.undone !== undone || turn !== now || !isPlay(move)) return false;
    if (move.type !== "command") return true;
    return story.role(move.command) === "aside" || (!hasDeed && beat.fighter === move.fighter);
  }

  function addMove(move: Move, index: number, undone: boolean, turn: number): void {
    let scene = scenes.at(-1);
    if (scene?.beat && joins(scene, move, undone, turn)) scene.beat = { ...scene.beat, to: index + 1 };
    else {
      if (!scene || !leadsTo(scene, move, undone)) {
        scene = { key: `b${index}`, turn };
        scenes.push(scene);
      }
      const fighter = move.type === "command" || move.type === "concede" ? move.fighter : null;
      scene.beat = { from: index, to: index + 1, fighter, undone };
      scene.closed = !isPlay(move);
    }
    scene.hasDeed ||= move.type === "command" && story.role(move.command) === "deed";
  }

  let next = 0;
  for (let index = 0, count = entryCount(match); index <= count; index++) {
    const { turn } = stateAt(match, index);
    for (let post = shown[next]; post && (post.after <= index || index === count); post = shown[++next])
      addPost(post, turn);
    const move = index < count ? entryAt(match, index).move : undefined;
    if (!move || move.type === "roleplay" || move.type === "upgrade") continue;
    const undone = isInput(move) && !effective.has(index);
    if (options.undone || (isInput(move) && !undone)) addMove(move, index, undone, turn);
  }
  return scenes.map(({ key, turn, post, beat }) => ({ key, turn, post, beat }));
}
