// The code inside trusts its types. A program's arguments are checked here, once, on their way in.

import * as z from "zod";
import { type Result, refuse } from "../rules/result.ts";
import { LANGUAGES, type Language } from "../text/language.ts";
import { type Problem, problem } from "../text/problem.ts";

export interface ArgumentRefusal extends Problem {
  readonly code: "bad-argument";
  /** Its name in docs/library.md. */
  readonly argument: string;
  readonly issues: readonly z.core.$ZodIssue[];
}

function badArgument(argument: string, issues: readonly z.core.$ZodIssue[]): ArgumentRefusal {
  const { path = [], message: detail = "" } = issues[0] ?? {};
  const place = [argument, ...path.map(String)].join(".");
  const { message } = problem(
    "bad-argument",
    `引数 ${place} が正しくありません（${detail}）`,
    `Bad ${place}: ${detail}`,
  );
  return { code: "bad-argument", argument, issues, message };
}

export const notA = (argument: string, expected: string): ArgumentRefusal =>
  badArgument(argument, [{ code: "custom", path: [], message: `expected ${expected}` }]);

export function checked<Value>(argument: string, schema: z.ZodType<Value>, value: unknown) {
  const { success, data, error } = schema.safeParse(value);
  const result = success ? { ok: true, value: data } : refuse(badArgument(argument, error.issues));
  return result as Result<Value, ArgumentRefusal>;
}

/** For a function whose result has no room for a refusal. */
export function throwRefusal(refusal: ArgumentRefusal): never {
  throw new TypeError(refusal.message.en, { cause: refusal });
}

export const orThrow = <Value>(result: Result<Value, ArgumentRefusal>): Value =>
  result.ok ? result.value : throwRefusal(result.refusal);

export const required = <Value>(argument: string, schema: z.ZodType<Value>, value: unknown): Value =>
  orThrow(checked(argument, schema, value));

/** Whether code that trusts its input gets through a value that no schema describes. */
export function passes(trial: () => unknown): boolean {
  try {
    return Boolean(trial());
  } catch {
    return false;
  }
}

export const textSchema = z.string();

export const languageSchema = z.enum(LANGUAGES).default("ja");

export const requiredLanguage = (value: unknown): Language => required("language", languageSchema, value);

export const limitSchema = z.union([z.number().positive(), z.literal(Infinity)], "expected a number above 0");

export const budgetSchema = z.object({ positions: limitSchema.or(z.literal(0)) }).optional();
