import { undoneBy } from "../match/history.ts";
import type { Match } from "../match/match.ts";
import { itemAt } from "../rules/result.ts";
import type { Game } from "../rules/rule-set.ts";
import { bilingual, type Language, plural } from "./language.ts";
import type { LogLine } from "./rule-text.ts";
import { wordsOf } from "./rule-text.ts";

const WORDS = bilingual(
  {
    rewound: (count: number) => `巻き戻し：${count}件を取り消し`,
    restored: "巻き戻しを取り消し",
    working: (working: string) => `（${working}）`,
  },
  {
    rewound: (count) => `Rewound: ${plural(count, "step")} undone`,
    restored: "Rewind taken back",
    working: (working) => ` (${working})`,
  },
);

export function describeEvents<G extends Game>(
  match: Match<G>,
  events: readonly G["event"][],
  state: G["state"],
  language: Language,
): LogLine[] {
  const words = wordsOf(match.rules, language);
  return events.flatMap((event) => words.event(event, state) ?? []);
}

export const describeOpening = (match: Match, language: Language): LogLine[] =>
  describeEvents(match, match.record.opening.events, itemAt(match.states, 0), language);

/** The log's lines for one entry of the record. */
export function describeEntry(match: Match, index: number, language: Language): LogLine[] {
  const { move, events } = itemAt(match.record.entries, index);
  if (move.type !== "rewind") return describeEvents(match, events, itemAt(match.states, index + 1), language);
  const { length } = undoneBy(match, move.to, index);
  return [{ kind: "result", text: length > 0 ? WORDS[language].rewound(length) : WORDS[language].restored }];
}

export const withWorking = ({ text, working }: LogLine, language: Language): string =>
  working ? text + WORDS[language].working(working) : text;
