import { type EffectiveEntry, effectiveEntries, lookBack } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { stateAt } from "../match/moments.ts";
import { pendingRequests } from "../match/requests.ts";
import { itemAt } from "../rules/result.ts";
import type { FighterId, Game } from "../rules/rule-set.ts";
import { bilingual, type Language } from "./language.ts";
import { deviceMark, withWorking } from "./log.ts";
import { nameOf, wordsOf } from "./rule-text.ts";

const WORDS = bilingual(
  {
    next: (name: string, what: string, needs?: string) => `【次】${name}の${what}${needs ? `（${needs}）` : ""}`,
    pass: "【パス】",
    heading: (text: string) => `■${text}`,
    title: (names: string[], thread: string) => `【模擬戦】${names.join("vs")}【${thread}】`,
    threads: { referee: "判定", roleplay: "ＲＰ" },
    rules: "ルール：",
    startsAt: "開始時刻：",
    houseRules: "【取り決め】",
    bullet: "・",
  },
  {
    next: (name, what, needs) => `[Next] ${name}: ${what}${needs ? ` (${needs})` : ""}`,
    pass: "[Pass]",
    heading: (text) => `== ${text}`,
    title: (names, thread) => `[Mock battle] ${names.join(" vs ")} [${thread}]`,
    threads: { referee: "Rolls", roleplay: "RP" },
    rules: "Rules: ",
    startsAt: "Starts: ",
    houseRules: "[House rules]",
    bullet: "- ",
  },
);

export interface PostOptions {
  readonly language?: Language;
  /** The first entry to report. By default, where the last side to declare anything began. */
  readonly from?: number;
  /** Whose post it is, which decides 【パス】. By default, whoever declared first in it. */
  readonly poster?: FighterId;
  /** Leaves out details and the working. */
  readonly short?: boolean;
  readonly board?: boolean;
}

const sideOf = (match: Match, fighter: FighterId): number => itemAt(match.rules.sides(match.state.settings), fighter);

/** The first of the latest run of commands by one side. The match's first post also reports all before it. */
export function lastPostStart(match: Match): number {
  let from = 0;
  let side: number | undefined;
  for (const { move, index } of lookBack(match)) {
    if (move.type !== "command") continue;
    if (side !== undefined && sideOf(match, move.fighter) !== side) return from;
    [from, side] = [index, sideOf(match, move.fighter)];
  }
  return 0;
}

/** What happened, with a tally for each turn, above the next turn's heading. */
export function workingLines<G extends Game>(
  match: Match<G>,
  entries: readonly EffectiveEntry<G>[],
  language: Language,
  short: boolean,
): string[] {
  const [words, frame] = [wordsOf(match.rules, language), WORDS[language]];
  const lines: string[] = [];
  let untallied: G["event"][] = [];
  let tallied = false;
  for (const { move, events, index } of entries) {
    const state = stateAt(match, index + 1);
    let mark = deviceMark(move, language);
    for (const event of events) {
      const line = words.event(event, state);
      if (line?.kind === "heading") {
        const endsTurn = untallied.length > 0 && state.turn > stateAt(match, 0).turn;
        tallied ||= endsTurn;
        lines.push(...(endsTurn ? words.tally(untallied, state) : []), frame.heading(line.text));
        untallied = [];
        continue;
      }
      untallied.push(event);
      if (!line || (short && line.kind === "detail")) continue;
      lines.push((short ? line.text : withWorking(line, language)) + mark);
      mark = "";
    }
  }
  return tallied && untallied.length === 0 ? lines : [...lines, ...words.tally(untallied, match.state)];
}

export const nextLines = (match: Match, language: Language, short: boolean): string[] =>
  pendingRequests(match).map((request) => {
    const { name, needs } = wordsOf(match.rules, language).request(request, match.state);
    return WORDS[language].next(nameOf(match.state, request.fighter), name, short ? undefined : needs);
  });

/** 【パス】, exactly when the match waits for nobody on the poster's side. */
export function passLine(match: Match, poster: FighterId | undefined, language: Language): string[] {
  const awaited = pendingRequests(match).map(({ fighter }) => sideOf(match, fighter));
  return poster !== undefined && awaited.length > 0 && !awaited.includes(sideOf(match, poster))
    ? [WORDS[language].pass]
    : [];
}

/** A post is its declarer's. A roll alone may be anyone's, so without a declaration it is whoever rolled last. */
export function likelyPoster(match: Match, entries: readonly EffectiveEntry[]): FighterId | undefined {
  const asked = entries.filter(
    ({ move, index }) => move.type !== "command" || !match.rules.forced?.(stateAt(match, index)),
  );
  const moves = asked.flatMap(({ move }) => ("fighter" in move ? [move] : []));
  return (moves.find(({ type }) => type === "command") ?? moves.at(-1))?.fighter;
}

/** A 判定 post for the forum: what happened, how things stand, and what comes next. */
export function writePost<G extends Game>(match: Match<G>, options: PostOptions = {}): string {
  const { language = "ja", from = lastPostStart(match), short = false, board = false } = options;
  const entries = effectiveEntries(match).filter(({ index }) => index >= from);
  return [
    ...workingLines(match, entries, language, short),
    ...((board && wordsOf(match.rules, language).board?.(match.state)) || []),
    ...nextLines(match, language, short),
    ...passLine(match, options.poster ?? likelyPoster(match, entries), language),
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
  { startsAt = "" }: { readonly startsAt?: string } = {},
): { readonly referee: ThreadOpening; readonly roleplay: ThreadOpening } {
  const [words, frame] = [wordsOf(match.rules, language), WORDS[language]];
  const names = words.sideNames(match.state.settings);
  const [rules, ...rest] = words.opening(match.state.settings);
  const post = frame.rules + [rules, ...(startsAt ? [frame.startsAt + startsAt] : []), ...rest].join("\n");
  return {
    referee: { title: frame.title(names, frame.threads.referee), post },
    roleplay: { title: frame.title(names, frame.threads.roleplay), post },
  };
}

/** The house rules, as a post. */
export function writeHouseRules(match: Match, language: Language): string {
  const frame = WORDS[language];
  const lines = wordsOf(match.rules, language).houseRules(match.state.settings);
  return [frame.houseRules, ...lines.map((line) => frame.bullet + line)].join("\n");
}
