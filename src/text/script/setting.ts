import type { Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { excerpt, type Problem, problem } from "../problem.ts";
import { Cursor, type Keywords } from "./cursor.ts";

interface KeyAndValue<Key extends string> {
  readonly key: Key;
  readonly value: Phrase;
}

/** Reads `key: value`. An equals sign or a space serves as the colon, and a number needs none. */
export function readSetting<Key extends string>(line: Phrase, keys: Keywords<Key>): KeyAndValue<Key> | undefined {
  const cursor = new Cursor(line);
  const key = cursor.keyword(keys);
  const gap = /^ ?[:=]|^[ ,;]|^(?=\d)/.exec(line.folded.slice(cursor.at));
  return key && gap ? { key, value: line.slice(cursor.at + gap[0].length).trim() } : undefined;
}

/** Whether a line begins with one of these keys and a colon. */
export function hasKey(line: Phrase, keys: Keywords): boolean {
  const cursor = new Cursor(line);
  return cursor.keyword(keys) !== undefined && /^ ?:/.test(line.folded.slice(cursor.at));
}

/** A whole value that is one of some keywords. */
export function wholeKeyword<Key extends string>(value: Phrase, keywords: Keywords<Key>): Key | undefined {
  const cursor = new Cursor(value);
  const key = cursor.keyword(keywords);
  return cursor.done ? key : undefined;
}

/** A whole value that is one number, with or without its counter word. */
export function readCount(value: Phrase, min: number, max: number): Result<number, Problem> {
  const digits = /^(\d+) ?(?:回|点|ターン|turns?|times?)?(?:まで)?$/.exec(value.folded)?.[1];
  if (digits !== undefined && Number(digits) >= min && Number(digits) <= max) return accept(Number(digits));
  const shown = excerpt(value.raw);
  return refuse(
    problem(
      "bad-number",
      `「${shown}」は使えません。${min}〜${max}の整数で書いてください。`,
      `"${shown}" is not a whole number from ${min} to ${max}.`,
    ),
  );
}

export const repeatedSetting = (line: Phrase): Problem =>
  problem(
    "repeated-setting",
    `「${excerpt(line.raw)}」と同じ設定が、すでに上の行にあります。`,
    `"${excerpt(line.raw)}" repeats a setting from an earlier line.`,
  );
