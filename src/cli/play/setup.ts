import { RULE_SETS } from "../../games/index.ts";
import type { Questions } from "../../games/rule-terminal.ts";
import { type Match, startMatch } from "../../match/match.ts";
import { unwrap } from "../../rules/result.ts";
import type { Language } from "../../text/language.ts";
import { picked, printMenu, type Terminal } from "./terminal.ts";
import { PLAY_WORDS } from "./words.ts";

const questionsIn = (terminal: Terminal, language: Language): Questions => ({
  async text(title, suggestion) {
    const typed = await terminal.ask(`${title} [${suggestion}]> `);
    return typed === "" ? suggestion : typed;
  },
  async choose(title, items, label) {
    printMenu(items.map(label));
    for (;;) {
      const typed = await terminal.ask(`${title} [1]> `);
      const item = typed === undefined ? undefined : picked(items, typed || "1");
      if (typed === undefined || item) return item;
      console.log(PLAY_WORDS[language].pickNumber(items.length));
    }
  },
  say: console.log,
});

/** Asks the few questions that start a match. Undefined if the input ends first. */
export async function setUpMatch(
  rulesId: string | undefined,
  terminal: Terminal,
  language: Language,
): Promise<Match | undefined> {
  const questions = questionsIn(terminal, language);
  const rules =
    RULE_SETS.find(({ id }) => id === rulesId) ??
    (await questions.choose(PLAY_WORDS[language].rules, RULE_SETS, ({ text }) => text.words[language].title));
  const setup = await rules?.terminal.setUp(questions, language);
  return rules && setup !== undefined ? unwrap(startMatch(rules, setup)) : undefined;
}
