import { isLongerThan } from "../../rules/characters.ts";
import { Phrase } from "../../rules/phrase.ts";
import { accept, type Result } from "../../rules/result.ts";
import { NOTES } from "../../rules/setting.ts";
import { type LineProblem, problem, refuseAt } from "../problem.ts";
import { START_TIME } from "../script/keywords.ts";
import { tooManyLines } from "../script/lines.ts";
import { hasKey } from "../script/setting.ts";

export const MAX_THREAD_LENGTH = 300_000;
const MAX_THREAD_LINES = 20_000;
const MAX_BYLINE_LENGTH = 200;

export interface PostLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface Byline {
  readonly name: string;
  /** With its title, which may be part of a fighter's name. */
  readonly titled: string;
}

export interface ForumPost {
  readonly line: number;
  /** Undefined for what stands above the first name and date. */
  readonly byline?: Byline;
  readonly body: readonly PostLine[];
}

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATES = [
  /(?:\d{4}|(?:令和|平成)(?:\d\d?|元)) ?年 ?\d\d? ?月 ?\d\d? ?日/.source,
  /\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\/\d\d?\/\d\d/.source,
  `${MONTH} \\d\\d?,? \\d{4}|\\d\\d?[ -]${MONTH}[ -]\\d{4}`,
];
const WEEKDAY = / ?\((?:[日月火水木金土](?:曜日?)?|[a-z]{3})\)/.source;
const TIME = /[ ,t]*\d\d?[:時]\d\d?分?(?::?\d\d(?:\.\d+)?秒?)?(?: ?[ap]m|z|[-+]\d\d:?\d\d)?/.source;
const ID = /\((?:id ?: ?)?[a-z]+\d[a-z\d]*\)|id ?: ?\S+/.source;
const DATED = new RegExp(
  `(?:^|[ ,、;|]+|(?=[[(])|(?<=[)】]))(?:投稿日時? ?: ?)?[[(]?(?:${DATES.join("|")})(?:${WEEKDAY})?(?:${TIME})?[\\])]?(?: ?(?:${ID}))?[ ,;]*$`,
);
const AFTER_NAME = new RegExp(`(?: ?(?:${ID}))?[ :|-]*$`);
const POST_NUMBER = /^(?:(?:no\. ?|#)\d+ ?:?|\d+ ?:) ?(?:名前 ?: ?)?(?=\S)/;
const TITLE = /^(?:【[^】]*】|『[^』]*』|\[[^\]]*\]) ?(?=\S)/;
const SENTENCE = /[。「」]|^\(.*\)$/;
/** Lines of an opening post that may end in a date. */
const DATED_SETTINGS = { ...START_TIME, notes: NOTES.name };

const after = (phrase: Phrase, start: RegExp): Phrase => phrase.slice(start.exec(phrase.folded)?.[0].length ?? 0);

function bylineOf(signature: Phrase): Byline | undefined {
  if (hasKey(signature, DATED_SETTINGS)) return undefined;
  const titled = after(signature.slice(0, signature.folded.search(AFTER_NAME)), POST_NUMBER);
  const name = after(titled, TITLE);
  return name.folded === "" || SENTENCE.test(name.folded) ? undefined : { name: name.raw, titled: titled.raw };
}

const shortPhrase = (text: string): Phrase => Phrase.of(isLongerThan(text, MAX_BYLINE_LENGTH) ? "" : text).trim();

const TOO_LONG = problem(
  "text-too-long",
  `長すぎます。スレッドは${MAX_THREAD_LENGTH}文字までです。`,
  `A thread takes up to ${MAX_THREAD_LENGTH} characters.`,
);

/** Cuts text at each line with a name and a date. The first post is what stands above them all, and may be empty. */
export function splitPosts(text: string): Result<[ForumPost, ...ForumPost[]], LineProblem> {
  if (isLongerThan(text, MAX_THREAD_LENGTH)) return refuseAt(1, TOO_LONG);
  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/);
  if (lines.length > MAX_THREAD_LINES) return refuseAt(1, tooManyLines("スレッド全体", "thread", MAX_THREAD_LINES));
  let body: PostLine[] = [];
  const posts: [ForumPost, ...ForumPost[]] = [{ line: 1, body }];
  for (const [index, line] of lines.entries()) {
    const phrase = shortPhrase(line);
    const dateAt = phrase.folded.search(DATED);
    // A page's name and date often come out as two lines.
    const above = dateAt === 0 ? body.at(-1) : undefined;
    const byline = dateAt >= 0 && bylineOf(above ? shortPhrase(above.text) : phrase.slice(0, dateAt));
    if (byline) {
      if (above) body.pop();
      body = [];
      posts.push({ line: above?.number ?? index + 1, byline, body });
    } else body.push({ number: index + 1, text: line });
  }
  return accept(posts);
}
