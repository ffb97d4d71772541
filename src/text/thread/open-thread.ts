import { type Match, startMatch } from "../../match/match.ts";
import { MAX_NAME_LENGTH, nameKey } from "../../rules/names.ts";
import { fold } from "../../rules/phrase.ts";
import { accept, type Result, refuse, unwrap } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { LANGUAGES, listed } from "../language.ts";
import { excerpt, type LineProblem, problem, refuseAt } from "../problem.ts";
import { textOf, wordsOf } from "../rule-text.ts";
import { SCRIPT_SETTINGS } from "../script/keywords.ts";
import { withoutComment } from "../script/lines.ts";
import { readScript } from "../script/read.ts";
import { readSetting } from "../script/setting.ts";
import { type ForumPost, type PostLine, splitPosts } from "./posts.ts";
import { PostScanner } from "./read-post.ts";
import { refereeThread } from "./referee-thread.ts";

export interface Thread {
  /** The match before the first post. */
  readonly start: Match;
  readonly posts: readonly ForumPost[];
  /** Everyone who posted, in the order that they first did. */
  readonly posters: readonly string[];
  readonly notices: readonly LineProblem[];
}

const MOST_OPENING_LINES = 80;
const NAMES_FIGHTERS = /^\P{L}*(?:対戦者|参加者|fighters?|players)[ \d]*[:=】\]]/u;

type Posted = Pick<Thread, "posts" | "posters">;
type Started = Result<Pick<Thread, "start" | "notices">, LineProblem>;

const namesRules = ({ body }: ForumPost): boolean =>
  body.some(({ text }) => readSetting(withoutComment(text).trim(), SCRIPT_SETTINGS)?.key === "rules");

/** Reads a post as a script, with its lines where they are in the thread. */
function readSettings(ruleSets: readonly RuleSet[], { body }: ForumPost): Started {
  const script = "\n".repeat((body[0]?.number ?? 1) - 1) + body.map(({ text }) => text).join("\n");
  const read = readScript(ruleSets, script);
  if (!read.ok) return refuseAt(read.refusal.line, { code: read.refusal.code, message: read.refusal.message });
  const { match: start, notices } = read.value;
  return textOf(start.rules).posts.threads ? accept({ start, notices }) : refuseAt(body[0]?.number ?? 1, ONLY_DUELS);
}

/** An opening post has talk among its settings, so lines that do not read are left out. Undefined if that won't do. */
function openingSettings(ruleSets: readonly RuleSet[], post: ForumPost): Started | undefined {
  const from = post.body.findIndex((line) => namesRules({ ...post, body: [line] }));
  let body = post.body.slice(from, from + MOST_OPENING_LINES);
  const leftOut = post.body.slice(0, from);
  for (;;) {
    const read = readSettings(ruleSets, { ...post, body });
    if (read.ok) return accept({ ...read.value, notices: unreadSettings(leftOut, read.value.start) });
    if (read.refusal.code === ONLY_DUELS.code) return read;
    const bad = body.slice(1).find(({ number, text }) => number === read.refusal.line && text !== "");
    if (!bad) return undefined;
    leftOut.push(bad);
    body = body.map((line) => (line === bad ? { ...line, text: "" } : line));
  }
}

/** Lines that look like settings, other than those that only say in words what the match has anyway. */
function unreadSettings(lines: readonly PostLine[], { rules, state }: Match): LineProblem[] {
  const agreed = LANGUAGES.flatMap((language) => wordsOf(rules, language).houseRules(state.settings));
  return lines
    .filter(({ text }) => /^[^【[]{1,30}[:：]/.test(text) && !agreed.includes(text.trim()))
    .slice(0, MOST_OPENING_LINES)
    .map(({ text, number }) => ({ ...unreadSetting(text), line: number }));
}

/** The posts in which these rules find an action. */
function actionsUnder(rules: RuleSet, posts: readonly ForumPost[]): ForumPost[] {
  const { threads, takesDie } = textOf(rules).posts;
  if (!threads) return [];
  const nobody = Array.from({ length: threads.fighters }, (_, fighter) => `\uFFFC${fighter}`);
  const scanner = new PostScanner(unwrap(startMatch(rules, threads.setup(nobody))));
  return posts.filter((post) => scanner.read(post, 0).declared.some(takesDie));
}

/** Rule sets share tags such as 【攻撃】, so a later one must read this many times as many actions to be preferred. */
const CLEARLY_MORE = 1.2;

/** The standard rules, between those who declare most. */
function standardStart(rules: RuleSet, { posts, posters }: Posted, actions: readonly ForumPost[]): Started {
  const { threads } = textOf(rules).posts;
  if (!threads) return refuseAt(1, ONLY_DUELS);
  if (posters.length < threads.fighters) return refuseAt(posts[0]?.line ?? 1, TOO_FEW_POSTERS);
  const acting = new Set(actions);
  const keyOf = ({ byline }: ForumPost) => nameKey(byline?.name ?? "");
  const weights = new Map<string, number>();
  // Any action outweighs any amount of talk.
  for (const post of posts)
    weights.set(keyOf(post), (weights.get(keyOf(post)) ?? 0) + (acting.has(post) ? posts.length : 1));
  const weightOf = (name: string) => weights.get(nameKey(name)) ?? 0;
  const count = Math.max(threads.fighters, Math.min(new Set(actions.map(keyOf)).size, threads.mostFighters ?? 0));
  const busiest = posters.toSorted((one, other) => weightOf(other) - weightOf(one)).slice(0, count);
  const started = startMatch(rules, threads.setup(posters.filter((name) => busiest.includes(name))));
  return started.ok ? accept({ start: started.value, notices: [] }) : refuseAt(1, BAD_NAMES);
}

/** A club's rule post names no fighters, so they are found as in a thread that has no settings. */
function openingForPosters(ruleSets: readonly RuleSet[], post: ForumPost, posted: Posted): Started | undefined {
  if (post.body.some(({ text }) => NAMES_FIGHTERS.test(fold(text)))) return undefined;
  for (const rules of ruleSets) {
    const standard = standardStart(rules, posted, actionsUnder(rules, posted.posts));
    if (!standard.ok) continue;
    const names = standard.value.start.state.settings.fighters.map(({ name }) => name);
    const added = { number: (post.body.at(-1)?.number ?? 0) + 1, text: `対戦者: ${listed(names, "ja")}` };
    const read = openingSettings(ruleSets, { ...post, body: [...post.body, added] });
    if (read?.ok && read.value.start.rules === rules)
      return accept({ ...read.value, notices: [{ ...postersFight(names), line: post.line }, ...read.value.notices] });
  }
  return undefined;
}

const reachesDecision = (started: Started, posts: readonly ForumPost[]): boolean =>
  started.ok &&
  refereeThread(started.value.start, posts).match.record.entries.some(({ move }) => move.type === "command");

/**
 * The rule set is the one that reads most actions. But an earlier one stays if the thread plays as far as a decision
 * under it, since what a later one reads besides may be role-play, as 【回避】 is in a duel.
 */
function inferred(ruleSets: readonly RuleSet[], posted: Posted): Started {
  return ruleSets
    .map((rules) => {
      const actions = actionsUnder(rules, posted.posts);
      return { read: actions.length, started: standardStart(rules, posted, actions) };
    })
    .reduce((best, each) =>
      each.read > CLEARLY_MORE * best.read && !reachesDecision(best.started, posted.posts) ? each : best,
    ).started;
}

/** Finds a thread's posts and its settings: those above the posts, or in the first post, or else inferred ones. */
export function openThread(ruleSets: readonly RuleSet[], text: string): Result<Thread, LineProblem> {
  const split = splitPosts(text);
  if (!split.ok) return split;
  const [above, ...posts] = split.value;
  const [first] = posts;
  const byKey = new Map(posts.toReversed().map(({ byline }) => [nameKey(byline?.name ?? ""), byline?.name ?? ""]));
  const posters = [...new Set(posts.map(({ byline }) => byKey.get(nameKey(byline?.name ?? "")) ?? ""))];
  const readable = ruleSets.filter((each) => textOf(each).posts.threads);
  const [rules] = readable;
  if (!rules) return refuseAt(1, ONLY_DUELS);
  const hasSettings =
    namesRules(above) ||
    above.body.some(({ number, text: source }) =>
      textOf(rules).notation.isSetting({ number, source, text: withoutComment(source).trim() }),
    );
  const header = hasSettings ? readSettings(ruleSets, above) : undefined;
  if (!first && !header?.ok) return refuse(header ? withBylineHint(header.refusal) : { ...NO_POSTS, line: 1 });
  const opening = first && !header && namesRules(first) ? first : undefined;
  const stated =
    header ??
    (opening && (openingSettings(ruleSets, opening) ?? openingForPosters(readable, opening, { posts, posters })));
  const started = stated ?? inferred(readable, { posts, posters });
  if (!started.ok) return started;
  const notices = stated ? started.value.notices : unreadSettings(opening?.body ?? [], started.value.start);
  return accept({ start: started.value.start, notices, posts, posters });
}

const NO_POSTS = problem(
  "no-posts",
  "投稿が見つかりません。各投稿は「アオイ 2019年3月23日」のような、名前と日付の行から始めてください。",
  'No post was found. Each begins at a line with a name and a date, such as "Aoi 2019-03-23".',
);

const withBylineHint = ({ line, message }: LineProblem): LineProblem => ({
  ...problem(NO_POSTS.code, `${NO_POSTS.message.ja}（${message.ja}）`, `${NO_POSTS.message.en} (${message.en})`),
  line,
});

const TOO_FEW_POSTERS = problem(
  "two-fighters",
  "投稿している人が1人だけです。相手の投稿も貼り付けるか、先頭に「ルール: 決闘」「対戦者: アオイ、レン」と書いてください。",
  'Only one person has posted. Paste their opponent\'s posts too, or begin with "Rules: duel" and "Fighters: Aoi, Ren".',
);
const BAD_NAMES = problem(
  "bad-name",
  `投稿者の名前を対戦者の名前にできません（${MAX_NAME_LENGTH}文字まで）。先頭に「ルール: 決闘」と、名前の一部を使った「対戦者:」を書いてください。`,
  `A poster's name cannot be a fighter's (up to ${MAX_NAME_LENGTH} characters). Begin with "Rules: duel", and "Fighters:" with a word of each name.`,
);
const ONLY_DUELS = problem(
  "no-threads",
  "このルールのスレッドは、まるごとは読めません。対戦を始めてから、投稿を1件ずつ貼り付けてください。",
  "This rule set's threads cannot be read whole. Start the match, and paste its posts one at a time.",
);
const postersFight = (names: readonly string[]) =>
  problem(
    "posters-fight",
    `「対戦者:」の行がないので、投稿した順に${listed(names, "ja")}を対戦者としました。`,
    `With no "Fighters:" line, the fighters are ${listed(names, "en")}, in the order that they posted.`,
  );
const unreadSetting = (text: string) =>
  problem(
    "unread-setting",
    `「${excerpt(text)}」は設定として読んでいません。ハウスルールなら、設定を確かめてください。`,
    `"${excerpt(text)}" was not read as a setting. If it is a house rule, check the settings.`,
  );
