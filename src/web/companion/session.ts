import { type Random, randomFromWords } from "../../dice/random.ts";
import { effectiveEntries } from "../../match/history.ts";
import type { Look } from "../../match/look.ts";
import { type Match, play } from "../../match/match.ts";
import { matchAt } from "../../match/moments.ts";
import { playUntilAsked } from "../../match/unasked.ts";
import { lastPostStart } from "../../text/post.ts";
import { writeLines } from "../../text/script/write.ts";

export interface Options {
  readonly looks: readonly Look[];
  /** For each fighter, the id of the bot that plays them, or null. */
  readonly bots: readonly (string | null)[];
  readonly typedDice: boolean;
  readonly skipMoot: boolean;
  readonly odds: boolean;
  /** Whose posts are being written. Null lets each post decide. */
  readonly poster: number | null;
}

/** A match on this device. */
export interface Session extends Options {
  /** What links and files call the match. Saving gives it one. */
  readonly identity?: string;
  readonly match: Match;
  /** Where undo and redo rewind to, as numbers of entries. The nearest is last. */
  readonly past: readonly number[];
  readonly future: readonly number[];
  /** The entries that the last copied post covered. */
  readonly posted: { readonly from: number; readonly to: number };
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
  return { ...DEFAULT_OPTIONS, ...options, match, past, future: [], posted: { from: 0, to: 0 } };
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

/** A post reports the last side's moves, less what an earlier post already did. */
export function postStart({ match, posted, past }: Session): number {
  if (posted.to === lengthOf(match)) return posted.from;
  const last = effectiveEntries(match).at(-1)?.index ?? -1;
  // One step can run on into the other side's slot, and must be reported whole.
  const step = past.at(-1) ?? -1;
  const isPlayed = (match.record.entries[step]?.move.type ?? "rewind") !== "rewind";
  return Math.max(lastPostStart(isPlayed ? matchAt(match, step + 1) : match), last >= posted.to ? posted.to : 0);
}

export const copiedPost = (session: Session): Session => ({
  ...session,
  posted: { from: postStart(session), to: lengthOf(session.match) },
});
