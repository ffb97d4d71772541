import type * as z from "zod";
import { fold, type Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import type { Spellings } from "../../rules/setting.ts";
import { MAX_START_TURN, type Start } from "../../rules/start.ts";
import { bilingual, inBoth, type Language } from "../language.ts";
import { excerpt, type LineProblem, type Problem, problem, refuseAt } from "../problem.ts";
import { describeIssues } from "../room/issues.ts";
import { Cursor, type Keywords } from "../script/cursor.ts";
import { readCount, repeatedSetting } from "../script/setting.ts";
import { causeOfIssue } from "./issue.ts";
import { mapped } from "./read.ts";

export const START_KEYS = {
  startTurn: ["開始ターン", "Starting turn", "Start turn"],
  startState: ["開始状態", "Starting state", "Start state"],
} as const satisfies Keywords;

export interface StartLine {
  readonly number: number;
  readonly text: Phrase;
  readonly key: string;
  readonly value: Phrase;
}

type Parts = Record<string, unknown>;

export interface StartReader {
  /** The rule set's own lines, by their key, which is also their field of `start`. */
  readonly lines: Partial<Record<string, (value: Phrase) => Result<unknown, Problem>>>;
  /** Reads one part of a fighter's state. Lists add up, and any other part may be given once. */
  part(cursor: Cursor, fighter: FighterId): Result<Parts, Problem>;
}

/** The index of the name that stands here, which may be quoted. */
export function readName(cursor: Cursor, names: readonly string[]): number | undefined {
  const [found] = cursor.mentions(names);
  if (found) cursor.at = found.end;
  return found?.index;
}

/** A line's value that is one name and nothing else. */
export function readLoneName(value: Phrase, names: readonly string[]): Result<number, Problem> {
  const cursor = new Cursor(value);
  const index = readName(cursor, names);
  return index !== undefined && cursor.done ? accept(index) : refuse(cursor.unexpected());
}

/** Quoted where, with the text after it, it could be read as another name. */
export function writeName(names: readonly string[], index: number): string {
  const name = names[index] ?? "";
  const startsAnother = names.some((other, at) => at !== index && fold(other).startsWith(fold(name)));
  return startsAnother || /^[「『【《"]/.test(fold(name)) ? `「${name}」` : name;
}

export const readAmount = (cursor: Cursor): number | undefined => {
  const digits = cursor.pattern(/\d+(?:,\d{3}(?!\d))*/y, bilingual("数値", "a number"))?.[0];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
};

/** A part that is one value, or the cursor's complaint if that could not be read. */
export const partOf = (cursor: Cursor, field: string, value: unknown): Result<Parts, Problem> =>
  value === undefined ? refuse(cursor.unexpected()) : accept({ [field]: value });

function addParts(parts: Parts, more: Parts, line: Phrase): Problem | undefined {
  for (const [field, value] of Object.entries(more)) {
    const earlier = parts[field];
    if (Array.isArray(earlier)) earlier.push(...(value as unknown[]));
    else if (earlier === undefined) parts[field] = value;
    else return repeatedPart(line);
  }
}

/** Adds a script's starting lines to settings that are otherwise whole. The schema judges the position. */
export function readStart<Settings extends { readonly fighters: readonly { readonly name: string }[] }>(
  schema: z.ZodType<Settings>,
  settings: Settings,
  lines: readonly StartLine[],
  reader: StartReader,
): Result<Settings, LineProblem> {
  const names = settings.fighters.map(({ name }) => name);
  const fighters = names.map((): Parts => ({}));
  const start: Parts = { fighters };
  /** By the path of what each line gave. */
  const sources = new Map<string, StartLine>();

  function readState(line: StartLine): Problem | undefined {
    const cursor = new Cursor(line.value);
    const fighter = readName(cursor, names) ?? -1;
    const parts = fighters[fighter];
    if (!parts) return cursor.unexpected();
    while (!cursor.done) {
      const read = reader.part(cursor, fighter);
      const fault = read.ok ? addParts(parts, read.value, line.text) : read.refusal;
      if (fault) return fault;
      for (const [field, value] of Object.entries(parts)) {
        const path = `fighters.${fighter}.${field}`;
        for (const each of Array.isArray(value) ? [path, `${path}.${value.length - 1}`] : [path]) {
          if (!sources.has(each)) sources.set(each, line);
        }
      }
    }
  }

  function readOther(line: StartLine): Problem | undefined {
    const own = reader.lines[line.key];
    const field = own ? line.key : "turn";
    if (field in start) return repeatedSetting(line.text);
    const read = own ? own(line.value) : readCount(line.value, 1, MAX_START_TURN);
    sources.set(field, line);
    const added = mapped(read, (value) => Object.assign(start, { [field]: value }));
    return added.ok ? undefined : added.refusal;
  }

  const [first] = lines;
  if (!first) return accept(settings);
  for (const line of lines) {
    const fault = line.key === "startState" ? readState(line) : readOther(line);
    if (fault) return refuseAt(line.number, fault);
  }
  const { data, error } = schema.safeParse({ ...settings, start });
  const [issue] = error?.issues ?? [];
  if (!issue) return accept(data as Settings);
  const line = [5, 4, 2].map((end) => sources.get(issue.path.slice(1, end).join("."))).find(Boolean) ?? first;
  return refuseAt(line.number, impossibleStart(issue, line.text));
}

/** Makes a line of a script, or of the summary. */
export type LineWriter = (name: Spellings, value: string | number, language: Language) => string;

/** `partsOf` gives a fighter's state, on as many lines as it needs. */
export function writeStart<Fighter>(
  { fighters, start }: { readonly fighters: readonly { readonly name: string }[]; readonly start?: Start<Fighter> },
  language: Language,
  line: LineWriter,
  ownLines: readonly string[],
  partsOf: (state: Fighter, fighter: FighterId) => string[],
): string[] {
  const names = fighters.map(({ name }) => name);
  return [
    ...(start?.turn === undefined ? [] : [line(START_KEYS.startTurn, start.turn, language)]),
    ...ownLines,
    ...(start?.fighters ?? []).flatMap((state, fighter) =>
      partsOf(state, fighter)
        .filter((parts) => parts !== "")
        .map((parts) => line(START_KEYS.startState, `${writeName(names, fighter)} ${parts}`, language)),
    ),
  ];
}

/** `HP20`, and in English `HP 20`. */
export const amountPart = ([ja, en]: Spellings, amount: number | undefined, language: Language): string[] =>
  amount === undefined ? [] : [language === "ja" ? `${ja}${amount}` : `${en} ${amount}`];

function impossibleStart(issue: z.core.$ZodIssue, line: Phrase): Problem {
  const bound = (language: Language) => describeIssues([issue], language)[0]?.message;
  const shown = excerpt(line.raw);
  const general = bilingual(
    `「${shown}」に使えない値があります（${bound("ja")}）。`,
    `"${shown}" has a value that ${bound("en")}.`,
  );
  return {
    code: issue.code === "custom" ? issue.message : "bad-number",
    message: inBoth((language) => causeOfIssue(issue, language) ?? general[language]),
  };
}

const repeatedPart = (line: Phrase): Problem =>
  problem(
    "repeated-setting",
    `「${excerpt(line.raw)}」：同じ対戦者の同じ項目が、2回書かれています。`,
    `"${excerpt(line.raw)}" gives a part of this fighter's state a second time.`,
  );
