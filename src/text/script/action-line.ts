import { adjusting, adjustmentsOf, type Input, inputSchema, isAdjusting } from "../../rules/input.ts";
import { MAX_REASON_LENGTH } from "../../rules/names.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { FighterId, Game, RuleSet } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { type Problem, problem } from "../problem.ts";
import { nameOf, type RuleText, textOf } from "../rule-text.ts";
import { readAdjustments, writeAdjustments } from "./adjustments.ts";
import { Cursor, type Keywords, spell } from "./cursor.ts";
import { DRAW, ON_DEVICE, SHARED_VERBS } from "./keywords.ts";
import { wholeKeyword } from "./setting.ts";

type Read<G extends Game> = Result<readonly Input<G>[], Problem>;

/** Tells the first action from a setting: it has a declared name, then one of the rule set's verbs. */
export function startsAction(line: Phrase, names: readonly string[], verbs: Keywords): boolean {
  const cursor = new Cursor(line).allowTags();
  if (cursor.keyword(DRAW) && cursor.done) return true;
  cursor.at = 0;
  return cursor.candidates(names).some(({ end }) => {
    cursor.at = end;
    return cursor.keyword({ ...SHARED_VERBS, ...verbs }) !== undefined;
  });
}

export function readActionLine<G extends Game>(rules: RuleSet<G>, state: G["state"], cursor: Cursor): Read<G> {
  cursor.allowTags();
  let firstFailure: Read<G> | undefined;
  // One name may be the start of another, so each that fits is tried.
  for (const { index, end } of cursor.candidates(state.settings.fighters.map(({ name }) => name))) {
    cursor.at = end;
    const read = readAfterName(textOf(rules), state, cursor, index);
    if (read.ok && cursor.done) return withinLimits(rules, read.value);
    firstFailure ??= read.ok ? refuse(cursor.unexpected()) : read;
  }
  cursor.at = 0;
  if (cursor.keyword(DRAW) && cursor.done) return accept([{ type: "draw" }]);
  return firstFailure ?? refuse(cursor.unexpected());
}

function readAfterName<G extends Game>(
  { notation }: RuleText<G>,
  state: G["state"],
  cursor: Cursor,
  fighter: FighterId,
): Read<G> {
  const afterName = cursor.at;
  const own = markedOnDevice(notation.readAction(cursor, fighter, state), cursor);
  const afterAction = cursor.at;
  cursor.at = afterName;
  const verb = cursor.keyword(SHARED_VERBS);
  if (verb === "concede") return accept([{ type: "concede", fighter }]);
  if (verb === "adjust") {
    const adjustments = readAdjustments(notation, state, cursor, fighter);
    if (!adjustments.ok) return adjustments;
    const reason = cursor.quoted(bilingual("「理由」", 'a "reason"')) ?? "";
    return accept([adjusting(adjustments.value, reason)]);
  }
  cursor.at = afterAction;
  return own.ok || afterAction > afterName ? own : refuse(cursor.unexpected());
}

function markedOnDevice<G extends Game>(read: Read<G>, cursor: Cursor): Read<G> {
  if (!read.ok || cursor.done || read.value.at(-1)?.type !== "roll") return read;
  const { at } = cursor;
  // Any other text here is extra, and the mark is nothing to suggest in its place.
  if (!wholeKeyword(cursor.rest(), ON_DEVICE)) {
    cursor.at = at;
    return read;
  }
  return accept(read.value.map((input) => (input.type === "roll" ? { ...input, onDevice: true } : input)));
}

const schemas = new WeakMap<object, ReturnType<typeof inputSchema>>();

/** A line may only say what a stored record can hold. */
function withinLimits<G extends Game>(rules: RuleSet<G>, inputs: readonly Input<G>[]): Read<G> {
  const schema = schemas.get(rules) ?? inputSchema<Game>(rules);
  schemas.set(rules, schema);
  const [issue] = inputs.flatMap((input) => schema.safeParse(input).error?.issues ?? []);
  if (!issue) return accept(inputs);
  if (issue.code === "too_big" && issue.origin === "string") {
    const limit = issue.maximum ?? MAX_REASON_LENGTH;
    return refuse(
      problem("too-long", `「」の中は${limit}文字までです。`, `Quoted text is limited to ${limit} characters.`),
    );
  }
  const bound = issue.code === "too_big" ? ` (≤ ${issue.maximum})` : "";
  const floor = issue.code === "too_small" ? ` (≥ ${issue.minimum})` : bound;
  return refuse(problem("bad-value", `この行に使えない値があります${floor}。`, `A value here is not allowed${floor}.`));
}

export const quote = (words: string, language: Language): string => (language === "ja" ? `「${words}」` : `"${words}"`);

/** One input as a whole line, before any `#` in it is escaped. */
export function writeActionLine<G extends Game>(
  { notation }: RuleText<G>,
  input: Input<G>,
  state: G["state"],
  language: Language,
): string {
  if (input.type === "draw") return spell(DRAW.draw, language);
  if (input.type === "concede") return `${nameOf(state, input.fighter)} ${spell(SHARED_VERBS.concede, language)}`;
  if (!isAdjusting<G>(input)) return `${nameOf(state, input.fighter)} ${notation.writeAction(input, state, language)}`;
  const changes = writeAdjustments(notation, adjustmentsOf(input), state, language);
  return input.reason ? `${changes} ${quote(input.reason, language)}` : changes;
}
