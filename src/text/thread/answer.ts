import type { Match } from "../../match/match.ts";
import { entryCount } from "../../match/moments.ts";
import { pendingRequests } from "../../match/requests.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { isRoll } from "../../rules/step.ts";
import { type Language, listed } from "../language.ts";
import { excerpt, type LineProblem, problem, refuseAt } from "../problem.ts";
import { textOf } from "../rule-text.ts";
import { spell } from "../script/cursor.ts";
import { fighterFinder } from "./authors.ts";
import { type Overlap, overlapOf, withoutKnownRoleplay } from "./overlap.ts";
import { type PlayedPosts, type PlayOptions, playPosts } from "./play-posts.ts";
import { type ForumPost, splitPosts } from "./posts.ts";
import { type PostReading, PostScanner } from "./read-post.ts";

export interface Answer<G extends Game = Game> extends PlayedPosts<G> {
  /** How many of the fighters' posts were pasted. Those that the match already had are not in `posts`. */
  readonly pasted: number;
  /** Whether any of them declares or says something. */
  readonly hasContent: boolean;
  /** The name on a lone post, where it is no fighter's and the post was taken as the opponent's all the same. */
  readonly stranger?: string;
  /** The opponent's declarations that have to wait, as a post to read again when their moment comes. */
  readonly later: string;
}

/**
 * Reads what was pasted into an open match: one post, several, or the whole thread again. Only what the match does not
 * have yet is played. A post with no name on it is `fighter`'s.
 */
export function readAnswer<G extends Game>(
  match: Match<G>,
  text: string,
  fighter: FighterId,
  options: Omit<PlayOptions, "thread"> = {},
): Result<Answer<G>, LineProblem> {
  const split = splitPosts(text);
  if (!split.ok) return split;
  const [unsigned, ...signed] = split.value;
  const scanner = new PostScanner(match);
  const whose = fighterFinder(
    signed,
    match.state.settings.fighters.map(({ name }) => name),
  );
  const [lone] = signed.length === 1 ? signed.filter((post) => whose(post) === undefined) : [];
  const posts = signed.flatMap((post) => {
    const poster = post === lone ? fighter : whose(post);
    return poster === undefined ? [] : scanner.read(post, poster);
  });
  if (signed.length > 0 && posts.length === 0) return refuseAt(1, noFighters(signed));
  // Above named posts stands the page's own text, unless it declares something.
  const above = scanner.read(unsigned, fighter);
  const thread = signed.length === 0 || above.declared.length > 0 ? [above, ...posts] : posts;
  const played = playWhatIsNew(match, thread, options);
  if (!played.ok) return played;
  const later = writeLater(played.value, fighter, options.language ?? "ja");
  const hasContent = thread.some(({ declared, roleplay }) => declared.length > 0 || roleplay !== "");
  return accept({ ...played.value, pasted: thread.length, hasContent, stranger: lone?.byline?.name, later });
}

function playWhatIsNew<G extends Game>(
  match: Match<G>,
  thread: readonly PostReading[],
  options: PlayOptions,
): Result<PlayedPosts<G>, LineProblem> {
  const overlaps = match.state.settings.fighters.flatMap((_, fighter) => overlapOf(match, thread, fighter) ?? []);
  const [differs] = overlaps.flatMap((overlap) => overlap.differs ?? []).sort((one, other) => one.line - other.line);
  if (differs) return refuse(differs);
  const playAfter = (known: readonly Overlap[]) => {
    const from = Math.max(-1, ...known.map(({ through }) => thread.indexOf(through))) + 1;
    // Of two rolls that were open together, the match may have only the later post's.
    const isAwaited = (post: PostReading) =>
      post.declared.some(textOf(match.rules).posts.takesDie) &&
      pendingRequests(match).some((open) => isRoll(open) && open.fighter === post.fighter) &&
      !overlaps.some(({ through }) => through.fighter === post.fighter && through.line >= post.line);
    const fresh = thread.filter((post, at) => at >= from || isAwaited(post));
    const played = playPosts(match, withoutKnownRoleplay(match, fresh, thread.length === 1), { ...options, thread });
    return {
      ...played,
      posts: played.posts.filter((post) => post.to > post.from || post.early[0] || post.disputes[0]),
    };
  };
  const certain = overlaps.filter((overlap) => overlap.certain);
  // A lone post is more likely new than pasted twice. Several that begin with a known roll more likely overlap.
  const [likelier, other] = thread.length === 1 ? [certain, overlaps] : [overlaps, certain];
  const first = playAfter(likelier);
  if (!first.failure || certain.length === overlaps.length) return accept(first);
  const second = playAfter(other);
  return accept(second.failure ? first : second);
}

function writeLater({ match, posts }: PlayedPosts, fighter: FighterId, language: Language): string {
  const { notation, posts: reader } = textOf(match.rules);
  const own = posts.filter(({ reading, early }) => reading.fighter === fighter && early.length > 0);
  const waiting = own.filter(({ early }) => {
    const again = reader.play(match, { fighter, declared: early }, []);
    return again.ok && again.value.early.length > 0 && entryCount(again.value.match) === entryCount(match);
  });
  const lines = waiting.flatMap(({ reading: { dice }, early }) => [
    early.map((declared) => `【${spell(declared, language)}】`).join(""),
    ...(dice?.ok && early.some(reader.takesDie) ? [notation.writeDice(dice.value, match.state.settings)] : []),
  ]);
  return lines.map((line) => `${line}\n`).join("");
}

function noFighters(posts: readonly ForumPost[]) {
  const names = [...new Set(posts.map(({ byline }) => excerpt(byline?.name ?? "")))].slice(0, 4);
  return problem(
    "no-fighters-posts",
    `対戦者の投稿が見つかりません。投稿者は${listed(names, "ja")}で、この対戦の名前と違います。`,
    `No post is by a fighter. The posters are ${listed(names, "en")}, which are not this match's names.`,
  );
}
