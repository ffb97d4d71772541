import type { Game, RuleSet } from "../rules/rule-set.ts";
import { bilingual, type Language } from "./language.ts";
import { wordsOf } from "./rule-text.ts";

// A house rule as text, for a forum that takes no links: its words for people, and its code for the page.

export const MAX_PASTED_RULE_LENGTH = 200_000;

const WORDS = bilingual(
  {
    title: (name: string, rules: string) => `【${name}】（${rules}）`,
    how: "Mogisenに貼り付けると、次のコードからこのルールを取り込めます。",
  },
  {
    title: (name, rules) => `[${name}] (${rules})`,
    how: "Paste this into Mogisen, which takes the rule from the code below.",
  },
);

export function houseRulePost(
  rules: RuleSet,
  settings: Game["settings"],
  name: string,
  code: string,
  language: Language,
): string {
  const { title, houseRules } = wordsOf(rules, language);
  const words = WORDS[language];
  return [words.title(name, title), ...houseRules(settings), "", words.how, `[mogisen-rule:${code}]`].join("\n");
}

/** The code in a pasted text or link, even one that a forum has wrapped, quoted or widened. Undefined if it has none. */
export function codeIn(pasted: string): string | undefined {
  const text = pasted.slice(0, MAX_PASTED_RULE_LENGTH).normalize("NFKC");
  const joined = text.replace(/[\s>\p{Cf}]/gu, "");
  // The last, since a note above it may quote another rule's.
  const written = [...joined.matchAll(/mogisen-rule:([\w.-]*)/gi)].at(-1)?.[1];
  const link = /#\/house-rule\/([\w.-]*)/;
  // What follows a link on another line is the rest of it only if nothing else was pasted.
  const isLinkAlone = /^\s*\S+(?:\r?\n[\w-]+)*\s*$/.test(text);
  return written ?? link.exec(isLinkAlone ? joined : text)?.[1] ?? /^\d+\.[\w-]+$/.exec(joined)?.[0];
}
