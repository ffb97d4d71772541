import type { Game, RuleSet } from "../rules/rule-set.ts";
import { bilingual, type Language } from "./language.ts";
import { isWhole } from "./packing.ts";
import { wordsOf } from "./rule-text.ts";

// A house rule as text, for a forum that takes no links: its words for people, and its code for the page.

const MAX_PASTED_RULE_LENGTH = 200_000;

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

const LINK = new RegExp(`${[..."#/house-rule/"].join(" ?")}([\\w. -]*)`);
/** No forum wraps a line shorter than this. */
const LEAST_WIDTH = 20;

/** A link has no mark at its end, so the checksum tells its last line from the words after it. */
function linkedCode(spaced: string): string | undefined {
  const pieces = LINK.exec(spaced)?.[1]?.trim().split(" ");
  if (!pieces) return undefined;
  const short = pieces.findIndex((piece, at) => at > 0 && piece.length < LEAST_WIDTH);
  const most = short < 0 ? pieces.length : short + 1;
  const codes = [most, most - 1, 1].map((count) => pieces.slice(0, count).join(""));
  return codes.find(isWhole) ?? codes[0];
}

/** The code in a pasted text or link, even one that a forum has wrapped, quoted or widened. Undefined if it has none. */
export function codeIn(pasted: string): string | undefined {
  const text = pasted.slice(0, MAX_PASTED_RULE_LENGTH).normalize("NFKC");
  const spaced = text.replace(/\p{Cf}/gu, "").replace(/[\s>]+/g, " ");
  const joined = spaced.replaceAll(" ", "");
  // The last, since a note above it may quote another rule's.
  const written = [...joined.matchAll(/mogisen-rule:([\w.-]*)/gi)].at(-1)?.[1];
  return written ?? linkedCode(spaced) ?? /^\d+\.[\w-]+$/.exec(joined)?.[0];
}
