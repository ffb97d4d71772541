import type { Match, MatchRefusal } from "../match/match.ts";
import type { Game } from "../rules/rule-set.ts";
import { bilingual, inBoth, type Language, listed } from "./language.ts";
import type { Problem } from "./problem.ts";
import { nameOf, wordsOf } from "./rule-text.ts";

type Messages = {
  [Why in MatchRefusal as Why["code"]]: (refusal: Why, awaited: string) => string;
};

const MESSAGES = bilingual<Messages>(
  {
    "match-over": () => "この模擬戦はすでに決着しています。",
    "no-such-fighter": () => "その対戦者はいません。",
    "not-awaited": (_, awaited) => `今はその順番ではありません。待っているのは${awaited}です。`,
    "bad-dice": ({ dice, shape }) =>
      `出目[${dice.join(",")}]は使えません。${shape.min}〜${shape.max}の出目が${shape.count}個必要です。`,
    "roll-required": () => "この判定は省略できません。出目を入れてください。",
    "no-such-roleplay": () => "直そうとしたロールが見つかりません。",
    "bad-rewind": () => "その位置には巻き戻せません。",
    "match-too-long": ({ limit }) => `記録が上限の${limit}件に達しました。`,
  },
  {
    "match-over": () => "The match is already over.",
    "no-such-fighter": () => "There is no such fighter.",
    "not-awaited": (_, awaited) => `That is out of turn. The match is waiting for ${awaited}.`,
    "bad-dice": ({ dice, shape }) =>
      `[${dice.join(",")}] does not fit: this roll takes ${shape.count} × ${shape.min} to ${shape.max}.`,
    "roll-required": () => "This roll cannot be left out.",
    "no-such-roleplay": () => "That entry is not this fighter's role-play.",
    "bad-rewind": () => "The match cannot be rewound to that point.",
    "match-too-long": ({ limit }) => `The record has reached its limit of ${limit} entries.`,
  },
);

/** Whose decision or rolls the match is waiting for: アオイの命中. */
export function describeAwaited(match: Match, language: Language): string {
  const { rules, state } = match;
  const each = rules.requests(state).map((request) => {
    const { name } = wordsOf(rules, language).request(request, state);
    return `${nameOf(state, request.fighter)}${language === "ja" ? "の" : "'s "}${name}`;
  });
  return listed(each, language);
}

/** Says why `match` refused a move. */
export function describeRefusal<G extends Game>(
  match: Match<G>,
  refusal: MatchRefusal | G["refusal"],
  language: Language,
): string {
  const shared = MESSAGES[language] as Record<string, ((refusal: never, awaited: string) => string) | undefined>;
  return (
    shared[refusal.code]?.(refusal as never, describeAwaited(match, language)) ??
    wordsOf(match.rules, language).refusal(refusal, match.state)
  );
}

export const refusalProblem = <G extends Game>(match: Match<G>, refusal: MatchRefusal | G["refusal"]): Problem => ({
  code: refusal.code,
  message: inBoth((language) => describeRefusal(match, refusal, language)),
});
