import type { Bot, Budget } from "../analysis/bot.ts";
import type { Work } from "../analysis/work.ts";
import type { Match } from "../match/match.ts";
import type { Result } from "../rules/result.ts";
import type { Game } from "../rules/rule-set.ts";
import type { Language } from "../text/language.ts";
import type { Problem } from "../text/problem.ts";

/** What a rule set gives the `mogisen` command. It is pure: the command does all the reading and printing. */
export interface RuleTerminal<G extends Game = Game> {
  /** For `play`: asks the few questions that start a match. Undefined if the input ends first. */
  setUp(questions: Questions, language: Language): Promise<G["setup"] | undefined>;
  /** For `analyze`: the chances where the match stands. */
  analyze(match: Match<G>, options: AnalyzeOptions, language: Language): Work<Printout>;
  /** For `simulate`: what can be known of these settings without playing them. */
  study?(settings: G["settings"], bots: readonly Bot<G>[], language: Language): Work<Study>;
  /** For `simulate` with no file, which takes the first rule set that has these. */
  readonly houseRules?: HouseRules<G>;
  /** For `sheet`, which takes the first rule set that has these. */
  readonly sheets?: SheetTools;
}

/** Each answer is undefined if the input has ended. */
export interface Questions {
  text(title: string, suggestion: string): Promise<string | undefined>;
  choose<Item>(title: string, items: readonly Item[], label: (item: Item) => string): Promise<Item | undefined>;
  say(message: string): void;
}

export interface AnalyzeOptions {
  /** Whether to look back over a match that is still on. */
  readonly review: boolean;
  readonly budget: Budget;
}

export interface Printout {
  readonly text: string;
  /** Its own fields of `--json`. */
  readonly json: object;
}

export interface Study extends Printout {
  /** Worth knowing before the matches are played. */
  readonly warning?: string;
}

export interface HouseRules<G extends Game> {
  /** The first is the default. */
  readonly presets: Readonly<Record<string, G["setup"]>>;
  /** A script with these lines of settings and stand-in fighters. */
  script(settings: readonly string[]): string;
}

type SheetRemark = Problem & { readonly line?: number };

export interface ReadSheet extends Printout {
  readonly problems: readonly SheetRemark[];
  /** What a converted sheet leaves out, or takes for granted. */
  readonly losses: readonly SheetRemark[];
  convert(format: string): string;
}

export interface SheetTools {
  readonly formats: readonly string[];
  /** The ready-made characters' sheets, by id. */
  readonly characters: Readonly<Record<string, (language: Language) => string>>;
  read(file: Uint8Array, language: Language): Result<ReadSheet[], SheetRemark>;
}
