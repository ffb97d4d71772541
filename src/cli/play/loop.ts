import { type Match, play } from "../../match/match.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { Input } from "../../rules/input.ts";
import { fold, Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game as AnyGame, Choice, Request } from "../../rules/rule-set.ts";
import { answerRoll, isRoll } from "../../rules/step.ts";
import { looksLikeDice } from "../../text/dice/read-dice.ts";
import type { Language } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { writePost } from "../../text/post.ts";
import type { Problem } from "../../text/problem.ts";
import { describeAwaited, refusalProblem } from "../../text/refusals.ts";
import { plainLog, plainPosition } from "../../text/report.ts";
import { nameOf, wordsOf } from "../../text/rule-text.ts";
import { Cursor } from "../../text/script/cursor.ts";
import { completeLine, playLines } from "../../text/script/read.ts";
import { answerWithTyped } from "../../text/typed-dice.ts";
import type { Game } from "./game.ts";
import type { Saver } from "./save.ts";
import { picked, printMenu, type Terminal } from "./terminal.ts";
import { META_COMMANDS, PLAY_WORDS } from "./words.ts";

function playInput(match: Match, input: Input): Result<Match, Problem> {
  const played = play(match, input);
  return played.ok ? played : refuse(refusalProblem(match, played.refusal));
}

/** Dice for the open roll, or a line of script, with or without the acting fighter's name. */
function playTyped(match: Match, request: Request, typed: string): Result<Match, Problem> {
  const folded = fold(typed);
  if (isRoll(request) && /^\[?[-−ー]\]?$/.test(folded)) return playInput(match, answerRoll(request, null));
  if (isRoll(request) && (/^[[(]?\d/.test(folded) || looksLikeDice(folded))) {
    const rolls = answerWithTyped(match, typed, { skipMoot: true });
    return rolls.ok ? accept(rolls.value.match) : rolls;
  }
  const whole = playLines(match, typed);
  const named = match.state.settings.fighters.some(({ name }) => folded.startsWith(fold(name)));
  return whole.ok || named ? whole : playLines(match, `${nameOf(match.state, request.fighter)} ${typed}`);
}

/** Asks for each step of a match until its result, or until the player leaves. */
export class PlayLoop {
  readonly #game: Game;
  readonly #terminal: Terminal;
  readonly #saver: Saver;
  readonly #language: Language;
  #reported: number;
  #shownPosition = "";
  /** The stage of the menu that is on screen, or undefined if none is. */
  #menu: readonly Choice<AnyGame>[] | undefined;

  constructor(game: Game, from: number, terminal: Terminal, saver: Saver, language: Language) {
    this.#game = game;
    this.#reported = from;
    this.#terminal = terminal;
    this.#saver = saver;
    this.#language = language;
    terminal.complete = (typed) => completeLine(game.match, typed, language).map(({ line }) => line);
  }

  async run(): Promise<void> {
    console.log(PLAY_WORDS[this.#language].help);
    for (;;) {
      const { match } = this.#game;
      this.#saver.keep(match);
      this.#report();
      const [request] = pendingRequests(match);
      if (!request) this.#printPosition();
      const typed = request && (await this.#ask(request));
      if (!request || typed === undefined || this.#handle(request, typed) === "quit") return this.#saver.leave(match);
    }
  }

  #report(): void {
    const { match } = this.#game;
    for (; this.#reported < match.record.entries.length; this.#reported++) {
      for (const line of plainLog(describeEntry(match, this.#reported, this.#language), this.#language))
        console.log(line);
      this.#menu = undefined;
    }
  }

  #printPosition(evenIfShown = false): void {
    const position = plainPosition(this.#game.match, this.#language).join("\n");
    if (evenIfShown || position !== this.#shownPosition) console.log(`\n${position}`);
    this.#shownPosition = position;
  }

  #ask(request: Request): Promise<string | undefined> {
    const { match } = this.#game;
    const words = PLAY_WORDS[this.#language];
    if (isRoll(request)) {
      const { needs } = wordsOf(match.rules, this.#language).request(request, match.state);
      if (needs) console.log(`(${needs})`);
    } else if (!this.#menu) {
      this.#printPosition();
      this.#showMenu(match.rules.choices(match.state));
    }
    const wanted = isRoll(request) ? ` [${words.dice}${request.skippable ? words.orSkip : ""}]` : "";
    return this.#terminal.ask(`${describeAwaited(match, this.#language)}${wanted}> `);
  }

  #showMenu(choices: readonly Choice<AnyGame>[], soFar?: Choice<AnyGame>): void {
    const { rules, state } = this.#game.match;
    const label = (choice: Choice<AnyGame>) => wordsOf(rules, this.#language).choice(choice, state);
    const settled = soFar?.command ? [{ command: soFar.command }] : [];
    this.#menu = [...settled, ...choices];
    printMenu([...settled.map((choice) => PLAY_WORDS[this.#language].confirm(label(choice))), ...choices.map(label)]);
  }

  #handle(request: Request, typed: string): "quit" | undefined {
    const cursor = new Cursor(Phrase.of(typed));
    const meta = cursor.keyword(META_COMMANDS);
    if (meta === "save" && (cursor.done || fold(typed)[cursor.at] === " ")) {
      this.#saver.saveAs(this.#game.match, cursor.rest().raw || undefined);
    } else if (meta && cursor.done) return this.#runMeta(meta);
    else if (typed === "") this.#menu = undefined;
    else this.#answer(request, typed);
    return undefined;
  }

  #runMeta(meta: keyof typeof META_COMMANDS): "quit" | undefined {
    const words = PLAY_WORDS[this.#language];
    if (meta === "undo" && !this.#game.undo()) console.log(words.nothingToUndo);
    if (meta === "post") console.log(writePost(this.#game.match, { language: this.#language }));
    if (meta === "status") this.#printPosition(true);
    if (meta === "help") console.log(words.help);
    return meta === "quit" ? meta : undefined;
  }

  #answer(request: Request, typed: string): void {
    const { match } = this.#game;
    const menu = isRoll(request) ? undefined : this.#menu;
    const choice = menu && picked(menu, typed);
    const further = choice?.draft === undefined ? [] : match.rules.choices(match.state, choice.draft);
    if (further.length > 0) this.#showMenu(further, choice);
    else if (menu && !choice && /^\d+$/.test(fold(typed)))
      console.log(PLAY_WORDS[this.#language].pickNumber(menu.length));
    else this.#play(request, choice, typed);
  }

  #play(request: Request, choice: Choice<AnyGame> | undefined, typed: string): void {
    const { match } = this.#game;
    const played = choice?.command
      ? playInput(match, { type: "command", fighter: request.fighter, command: choice.command })
      : playTyped(match, request, typed);
    if (played.ok) this.#game.advance(played.value);
    else console.log(played.refusal.message[this.#language]);
  }
}
