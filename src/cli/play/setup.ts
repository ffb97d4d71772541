import { duel } from "../../games/duel/index.ts";
import { SAMPLE_NAMES } from "../../games/duel/text/keywords.ts";
import { RULE_SETS } from "../../games/index.ts";
import { FIELD_IDS, FIELDS } from "../../games/tactics/engine/board/fields.ts";
import { DESTROYERS, GUARDIANS } from "../../games/tactics/engine/model/settings.ts";
import { tactics } from "../../games/tactics/index.ts";
import { fieldName } from "../../games/tactics/text/field-names.ts";
import { CHARACTERS } from "../../games/tactics/text/sheet/characters.ts";
import { type Match, startMatch } from "../../match/match.ts";
import { itemAt, unwrap } from "../../rules/result.ts";
import { bilingual, type Language } from "../../text/language.ts";
import { picked, printMenu, type Terminal } from "./terminal.ts";
import { PLAY_WORDS } from "./words.ts";

type Character = (typeof CHARACTERS)[number];

const BAD_NAMES = bilingual(
  "40文字までの、別々の名前にしてください。",
  "The names must differ, and have up to 40 characters.",
);

/** Asks the few questions that start a match. Undefined if the input ends first. */
export class Setup {
  readonly #terminal: Terminal;
  readonly #language: Language;

  constructor(terminal: Terminal, language: Language) {
    this.#terminal = terminal;
    this.#language = language;
  }

  async match(rulesId: string | undefined): Promise<Match | undefined> {
    const title = PLAY_WORDS[this.#language].rules;
    const id = rulesId ?? (await this.#choose(title, RULE_SETS, ({ text }) => text.words[this.#language].title))?.id;
    if (id === undefined) return undefined;
    return id === duel.id ? this.#duel() : this.#tactics();
  }

  async #duel(): Promise<Match | undefined> {
    const fighters = [];
    for (const [index, sample] of SAMPLE_NAMES[this.#language].entries()) {
      const name = await this.#terminal.ask(`${PLAY_WORDS[this.#language].name(index + 1)} [${sample}]> `);
      if (name === undefined) return undefined;
      fighters.push({ name: name || sample });
    }
    const started = startMatch(duel, { fighters: [itemAt(fighters, 0), itemAt(fighters, 1)] });
    if (started.ok) return started.value;
    console.log(BAD_NAMES[this.#language]);
    return this.#duel();
  }

  async #tactics(): Promise<Match | undefined> {
    const language = this.#language;
    const field = await this.#choose(PLAY_WORDS[language].field, FIELD_IDS, (id) => fieldName(id, language));
    if (!field) return undefined;
    const fighters = [];
    let left = CHARACTERS;
    for (const side of FIELDS[field].effects.includes("objective") ? [DESTROYERS, GUARDIANS] : [null, null]) {
      const character: Character | undefined = await this.#choose(
        PLAY_WORDS[language].fighter(fighters.length + 1),
        left,
        ({ sheet, description }) => `${sheet[language].name} - ${description[language]}`,
      );
      if (!character) return undefined;
      fighters.push({ ...character.sheet[language], side });
      left = left.filter((other) => other !== character);
    }
    return unwrap(startMatch(tactics, { field, fighters }));
  }

  async #choose<Item>(title: string, items: readonly Item[], label: (item: Item) => string): Promise<Item | undefined> {
    printMenu(items.map(label));
    for (;;) {
      const typed = await this.#terminal.ask(`${title} [1]> `);
      const item = typed === undefined ? undefined : picked(items, typed || "1");
      if (typed === undefined || item) return item;
      console.log(PLAY_WORDS[this.#language].pickNumber(items.length));
    }
  }
}
