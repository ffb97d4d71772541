import { type Refused, refuse } from "../rules/result.ts";
import { type Bilingual, bilingual } from "./language.ts";

/** Something wrong with, or worth saying about, a text that was read. */
export interface Problem {
  readonly code: string;
  readonly message: Bilingual<string>;
}

export interface LineProblem extends Problem {
  /** From 1. */
  readonly line: number;
}

export const problem = (code: string, ja: string, en: string): Problem => ({ code, message: bilingual(ja, en) });

export const refuseAt = (line: number, why: Problem): Refused<LineProblem> => refuse({ ...why, line });

export const LINE_LABEL = bilingual(
  (line: number) => `${line}行目`,
  (line) => `Line ${line}`,
);

const EXCERPT_LENGTH = 30;

/** Enough of a user's text to recognise it in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, EXCERPT_LENGTH * 2 + 1).replace(/\p{Cc}/gu, " ")];
  return characters.slice(0, EXCERPT_LENGTH).join("") + (characters.length > EXCERPT_LENGTH ? "…" : "");
}
