import { effectiveEntries } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { pendingRequests } from "../match/requests.ts";
import { itemAt } from "../rules/result.ts";
import type { FighterId, Game } from "../rules/rule-set.ts";
import { bilingual, type Language } from "./language.ts";
import { describeEvents, withWorking } from "./log.ts";
import { nameOf, wordsOf } from "./rule-text.ts";

const WORDS = bilingual(
  {
    next: (name: string, what: string, needs?: string) => `【次】${name}の${what}${needs ? `（${needs}）` : ""}`,
    pass: "【パス】",
    heading: (text: string) => `■${text}`,
    title: (names: string[], thread: string) => `【模擬戦】${names.join("vs")}【${thread}】`,
    threads: { referee: "判定", roleplay: "ＲＰ" },
    rules: "ルール：",
    terms: "【取り決め】",
    bullet: "・",
  },
  {
    next: (name, what, needs) => `[Next] ${name}: ${what}${needs ? ` (${needs})` : ""}`,
    pass: "[Pass]",
    heading: (text) => `== ${text}`,
    title: (names, thread) => `[Mock battle] ${names.join(" vs ")} [${thread}]`,
    threads: { referee: "Rolls", roleplay: "RP" },
    rules: "Rules: ",
    terms: "[House rules]",
    bullet: "- ",
  },
);

export interface PostOptions {
  readonly language?: Language;
  /** The first entry to report. By default, where the last side to declare anything began. */
  readonly from?: number;
  /** Whose post it is, which decides 【パス】. By default, whoever made its first move. */
  readonly poster?: FighterId;
  /** Leaves out details and the working. */
  readonly short?: boolean;
  readonly board?: boolean;
}

const sideOf = (match: Match, fighter: FighterId): number => itemAt(match.rules.sides(match.state.settings), fighter);

/** The first of the latest run of commands by one side. */
export function lastPostStart(match: Match): number {
  let from = 0;
  let side: number | undefined;
  for (const { move, index } of effectiveEntries(match).reverse()) {
    if (move.type !== "command") continue;
    if (side !== undefined && sideOf(match, move.fighter) !== side) break;
    [from, side] = [index, sideOf(match, move.fighter)];
  }
  return from;
}

/** A 判定 post for the forum: what happened, how things stand, and what comes next. */
export function writePost<G extends Game>(match: Match<G>, options: PostOptions = {}): string {
  const { language = "ja", from = lastPostStart(match), short = false, board = false } = options;
  const [words, frame] = [wordsOf(match.rules, language), WORDS[language]];
  const entries = effectiveEntries(match).filter(({ index }) => index >= from);
  const report = entries
    .flatMap(({ events, index }) => describeEvents(match, events, itemAt(match.states, index + 1), language))
    .filter(({ kind }) => !short || kind !== "detail")
    .map((line) =>
      line.kind === "heading" ? frame.heading(line.text) : short ? line.text : withWorking(line, language),
    );
  const requests = pendingRequests(match);
  const next = requests.map((request) => {
    const { name, needs } = words.request(request, match.state);
    return frame.next(nameOf(match.state, request.fighter), name, short ? undefined : needs);
  });
  const poster = options.poster ?? entries.flatMap(({ move }) => ("fighter" in move ? [move.fighter] : []))[0];
  const isOtherSide = (fighter: FighterId) => poster !== undefined && sideOf(match, fighter) !== sideOf(match, poster);
  const otherSideIsNext = requests.length > 0 && requests.every(({ fighter }) => isOtherSide(fighter));
  const events = entries.flatMap((entry) => entry.events);
  return [
    ...report,
    ...words.tally(events, match.state),
    ...((board && words.board?.(match.state)) || []),
    ...next,
    ...(otherSideIsNext ? [frame.pass] : []),
  ].join("\n");
}

export interface ThreadOpening {
  readonly title: string;
  readonly post: string;
}

/** The titles and first posts of the 判定 thread and the RP thread. */
export function writeThreads(
  match: Match,
  language: Language = "ja",
): { readonly referee: ThreadOpening; readonly roleplay: ThreadOpening } {
  const [words, frame] = [wordsOf(match.rules, language), WORDS[language]];
  const names = words.sideNames(match.state.settings);
  const post = frame.rules + words.opening(match.state.settings).join("\n");
  return {
    referee: { title: frame.title(names, frame.threads.referee), post },
    roleplay: { title: frame.title(names, frame.threads.roleplay), post },
  };
}

/** The house rules, as a post. */
export function writeTerms(match: Match, language: Language): string {
  const frame = WORDS[language];
  const terms = wordsOf(match.rules, language).terms(match.state.settings);
  return [frame.terms, ...terms.map((term) => frame.bullet + term)].join("\n");
}
