import type * as z from "zod";
import type { Language } from "../language.ts";

/** The sentence that a schema's issue brought with it, as an impossible start's does. */
export function causeOfIssue(issue: z.core.$ZodIssue, language: Language): string | undefined {
  const cause: unknown = issue.code === "custom" && issue.params?.[language];
  return typeof cause === "string" ? cause : undefined;
}
