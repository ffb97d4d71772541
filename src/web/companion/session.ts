import { type Random, randomFromWords } from "../../dice/random.ts";
import type { Look } from "../../match/look.ts";
import { type Match, play } from "../../match/match.ts";
import { matchAt } from "../../match/moments.ts";
import { playUntilAsked } from "../../match/unasked.ts";
import type { ComposedPost } from "../../text/forum/compose.ts";
import { writePost } from "../../text/post.ts";
import { writeLines } from "../../text/script/write.ts";

export interface Options {
  readonly looks: readonly Look[];
  /** For each fighter, the id of the bot that plays them, or null. */
  readonly bots: readonly (string | null)[];
  readonly typedDice: boolean;
  readonly skipMoot: boolean;
  readonly odds: boolean;
  /** The player's own fighter. Null for someone who types in both sides. */
  readonly poster: number | null;
  /** Whether the player has said which that is. */
  readonly posterKnown?: boolean;
}

/** A post as it was copied. It reports the entries from `from` to `to`, and itself added those from `written`. */
export interface CopiedPost extends ComposedPost {
  readonly from: number;
  readonly written: number;
  readonly to: number;
}

/** A match on this device. */
export interface Session extends Options {
  /** What links and files call the match. Saving gives it one. */
  readonly identity?: string;
  readonly match: Match;
  /** Where undo and redo rewind to, as numbers of entries. The nearest is last. */
  readonly past: readonly number[];
  readonly future: readonly number[];
  readonly posts: readonly CopiedPost[];
  /** How many entries the match had when it came to this device. */
  readonly arrivedWith: number;
}

export const browserRandom: Random = randomFromWords(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

export const DEFAULT_OPTIONS: Options = {
  looks: [],
  bots: [],
  typedDice: true,
  skipMoot: true,
  odds: true,
  poster: null,
};

const lengthOf = (match: Match) => match.record.entries.length;

/** A match that comes with a past is undone a line of its script at a time. */
export function newSession(match: Match, options: Partial<Options>): Session {
  const past = writeLines(match, "ja").flatMap(({ index, undone }) => (undone ? [] : [index]));
  return { ...DEFAULT_OPTIONS, ...options, match, past, future: [], posts: [], arrivedWith: lengthOf(match) };
}

/** Format 1 kept only the entries that the last copied post covered. */
type Stored =
  | Omit<Session, "match">
  | (Omit<Session, "match" | "posts" | "arrivedWith"> & { readonly posted: Pick<CopiedPost, "from" | "to"> });

export function storedSession(match: Match, stored: Stored): Session {
  if (!("posted" in stored)) return { ...stored, match };
  const { posted, ...rest } = stored;
  const text = writePost(matchAt(match, posted.to), { from: posted.from, poster: rest.poster ?? undefined });
  const posts = posted.to > 0 ? [{ ...posted, written: posted.to, text, roleplay: "" }] : [];
  return { ...rest, match, posts, arrivedWith: lengthOf(match) };
}

/** Plays everything that needs nobody: the page's own dice, checks that cannot matter, and forced decisions. */
export const playUnasked = (from: Match, { typedDice, skipMoot }: Options): Match =>
  playUntilAsked(from, { dice: typedDice ? undefined : browserRandom, onDevice: true, skipMoot });

/** One step of the player's, which one undo takes back. */
export const stepped = (session: Session, match: Match): Session => ({
  ...session,
  match,
  past: [...session.past, lengthOf(session.match)],
  future: [],
});

function travel(session: Session, from: "past" | "future", onto: "past" | "future"): Session {
  const to = session[from].at(-1);
  const played = to === undefined ? undefined : play(session.match, { type: "rewind", to });
  if (!played?.ok) return session;
  const stacks = { [from]: session[from].slice(0, -1), [onto]: [...session[onto], lengthOf(session.match)] };
  return { ...session, ...stacks, match: played.value };
}

export const undone = (session: Session): Session => travel(session, "past", "future");
export const redone = (session: Session): Session => travel(session, "future", "past");
