import { undoneBy } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { entryAt, entryCount, momentOf, stateAt } from "../match/moments.ts";
import { isInput, type Move } from "../match/record.ts";
import type { Game } from "../rules/rule-set.ts";
import { bilingual, type Language, plural } from "./language.ts";
import type { LogLine } from "./rule-text.ts";
import { wordsOf } from "./rule-text.ts";

const WORDS = bilingual(
  {
    rewound: (count: number) => `巻き戻し：${count}件を取り消し`,
    upgraded: (version: number) => `ここからは、ルールの第${version}版で判定します`,
    onDevice: "（端末のダイス）",
    restored: "巻き戻しを取り消し",
    working: (working: string) => `（${working}）`,
  },
  {
    rewound: (count) => `Rewound: ${plural(count, "step")} undone`,
    upgraded: (version) => `From here on, version ${version} of the rules applies`,
    onDevice: " (rolled on a device)",
    restored: "Rewind taken back",
    working: (working) => ` (${working})`,
  },
);

function describeEvents<G extends Game>(
  match: Match<G>,
  events: readonly G["event"][],
  state: G["state"],
  language: Language,
): LogLine[] {
  const words = wordsOf(match.rules, language);
  return events.flatMap((event) => words.event(event, state) ?? []);
}

export const describeOpening = (match: Match, language: Language): LogLine[] =>
  describeEvents(match, match.record.opening.events, stateAt(match, 0), language);

/** Tells a roll that a player's device made from one that the forum showed to everyone. */
export const deviceMark = (move: Move, language: Language): string =>
  move.type === "roll" && move.onDevice ? WORDS[language].onDevice : "";

/** The log's lines for one entry of the record. Role-play has none: see `passagesOf`. */
export function describeEntry(match: Match, index: number, language: Language): LogLine[] {
  const { move, events } = entryAt(match, index);
  if (isInput(move)) {
    const [first, ...rest] = describeEvents(match, events, stateAt(match, index + 1), language);
    return first ? [{ ...first, text: first.text + deviceMark(move, language) }, ...rest] : [];
  }
  if (move.type === "roleplay") return [];
  if (move.type === "upgrade") {
    const isNew = move.version > momentOf(match, index).version;
    return isNew ? [{ kind: "detail", text: WORDS[language].upgraded(move.version) }] : [];
  }
  const { length } = undoneBy(match, move.to, index);
  return [{ kind: "result", text: length > 0 ? WORDS[language].rewound(length) : WORDS[language].restored }];
}

/** The log's lines for the move that was played last. */
export const describeLatest = (match: Match, language: Language): LogLine[] =>
  describeEntry(match, entryCount(match) - 1, language);

export const withWorking = ({ text, working }: LogLine, language: Language): string =>
  working ? text + WORDS[language].working(working) : text;
