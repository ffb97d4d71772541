import type { Dice, DiceShape } from "../dice/dice.ts";
import type { Match } from "../match/match.ts";
import type { CommandInput, Input, RollInput } from "../rules/input.ts";
import type { Result } from "../rules/result.ts";
import type { Choice, FighterId, Game, RuleSet } from "../rules/rule-set.ts";
import type { ForumWords } from "./forum/forum-words.ts";
import type { Bilingual, Language } from "./language.ts";
import type { LineProblem, Problem } from "./problem.ts";
import type { RuleSection } from "./rulebook.ts";
import type { Cursor, Keywords, Spellings } from "./script/cursor.ts";
import type { Line } from "./script/lines.ts";
import type { StoryText } from "./story/story-text.ts";
import type { PostReader } from "./thread/post-reader.ts";

/** Everything that puts one rule set into words, and reads it back. */
export interface RuleText<G extends Game = Game> {
  readonly notation: Notation<G>;
  readonly words: Bilingual<RuleWords<G>>;
  readonly forum: Bilingual<ForumWords<G>>;
  readonly story: StoryText<G>;
  readonly posts: PostReader<G>;
  readonly rulebook: Bilingual<readonly RuleSection[]>;
  /** For a rule set that is all settings: the same sections, saying what these settings make of them. */
  rulebookFor?(settings: G["settings"], language: Language): readonly RuleSection[];
  /** The same as plain text, for a club to pin. */
  rulePost?(settings: G["settings"], language: Language): string;
  /** By the bot's id. */
  readonly bots: Bilingual<Readonly<Record<string, Described>>>;
  readonly corrections?: readonly RuleCorrection<G>[];
  /** Its own fields of `mogisen referee --json`. */
  summary(state: G["state"]): { readonly fighters: readonly FighterSummary[] };
}

export interface Described {
  readonly name: string;
  readonly about: string;
}

/** A rule that a version corrected. Scripts and links hold no results, so only this can tell that one has changed. */
export interface RuleCorrection<G extends Game> {
  readonly version: number;
  /** What changed, as a sentence. */
  readonly change: Bilingual<string>;
  /** Whether this event would have come out otherwise before. */
  altered(event: G["event"], before: G["state"]): boolean;
}

export interface FighterSummary {
  readonly name: string;
  readonly hp: number;
}

export interface ScriptHeader<G extends Game> {
  readonly settings: G["settings"];
  /** How many of the lines were settings. The rest are actions. */
  readonly length: number;
  readonly notices: readonly LineProblem[];
  /** Stands in for every roll that the script leaves out. */
  readonly omittedDice?: Dice;
}

export interface Notation<G extends Game = Game> {
  /** What follows `ルール:`. */
  readonly name: Spellings;
  /** Tells a setting from a title, for lines above `ルール:`. */
  isSetting(line: Line): boolean;
  /** Gets every line but the title and `ルール:`. `rulesLine` is where to report something missing. */
  readHeader(lines: readonly Line[], rulesLine: number): Result<ScriptHeader<G>, LineProblem>;
  /** Users' text needs no escaping here, nor in the other writers. */
  writeHeader(settings: G["settings"], language: Language): string[];

  /** Reads what follows a fighter's name. The caller reports any text left over. */
  readAction(cursor: Cursor, fighter: FighterId, state: G["state"]): Result<readonly Input<G>[], Problem>;
  /** What follows the name. A roll written as bare dice joins the line of the command before it. */
  writeAction(input: CommandInput<G> | RollInput, state: G["state"], language: Language): string;
  /** The name of each of the rule set's gauges, which is all that signed adjustments need. */
  readonly gauges?: Keywords;
  /** One change, of those between `NAME 裁定` and the quoted reason. */
  readAdjustment(cursor: Cursor, fighter: FighterId, state: G["state"]): Result<G["adjustment"], Problem>;
  writeAdjustment(adjustment: G["adjustment"], state: G["state"], language: Language): string;

  /** What the forum rolls. Every way of writing those dice follows from it. */
  diceShape(settings: G["settings"]): DiceShape;
  /** One roll as the forum shows it, with no brackets. */
  writeDice(dice: Dice, settings: G["settings"]): string;

  /** An input that the notation lets a script leave out before `next`, which has already implied `earlier`. */
  implied?(match: Match<G>, next: Input<G>, earlier: readonly Input<G>[]): Input<G> | undefined;
  /** Whether `next` only repeats what has just happened by itself. One such line is passed over. */
  isRedundant?(match: Match<G>, next: Input<G>): boolean;
  /** Why `next` has just missed its moment, which says more than that it is out of turn. */
  tooLate?(match: Match<G>, next: Input<G>): Problem | undefined;
}

export interface LogLine {
  /** A short post keeps all but the details. */
  readonly kind: "heading" | "detail" | "result" | "outcome";
  readonly text: string;
  /** The arithmetic behind the text. */
  readonly working?: string;
  readonly fighter?: FighterId;
  /** The id of a section of the rules page. */
  readonly rule?: string;
}

export interface RuleWords<G extends Game = Game> {
  readonly title: string;
  /** Null for an event that needs no line. `state` is the one after the event's step. */
  event(event: G["event"], state: G["state"]): LogLine | null;
  refusal(refusal: G["refusal"], state: G["state"]): string;
  /** Its kind in a word or two (命中), and for a roll what it needs to succeed. */
  request(request: G["request"], state: G["state"]): { readonly name: string; readonly needs?: string };
  choice(choice: Choice<G>, state: G["state"]): string;
  /** The house rules, a line each. */
  houseRules(settings: G["settings"]): string[];
  /** How each fighter stands, a line each. */
  fighterLines(state: G["state"]): string[];
  /** A post's 【ダメージ】, 【残りHP】 and like lines, for the events since the last post. */
  tally(events: readonly G["event"][], state: G["state"]): string[];
  /** What follows `ルール：` in a thread's opening post, then the rest of that post. */
  opening(settings: G["settings"]): string[];
  /** The names in a thread's title, one for each side. */
  sideNames(settings: G["settings"]): string[];
  /** What each side is called, where the settings give sides names of their own. */
  sideTitles?(settings: G["settings"]): (string | null)[];
  /** The board as ■ text. */
  board?(state: G["state"]): string[];
}

export function textOf<G extends Game>(rules: RuleSet<G> & { readonly text?: RuleText<G> }): RuleText<G> {
  if (!rules.text) throw new Error(`The rule set ${rules.id} came without its words.`);
  return rules.text;
}

export const wordsOf = <G extends Game>(rules: RuleSet<G>, language: Language): RuleWords<G> =>
  textOf(rules).words[language];

export const nameOf = (state: Game["state"], fighter: FighterId): string =>
  state.settings.fighters[fighter]?.name ?? `#${fighter + 1}`;
