import * as z from "zod";

/** Several times what the deepest sheet needs, and far too little to exhaust the stack. */
export const MAX_NESTING = 32;

const TOO_DEEP: z.core.$ZodIssue = { code: "too_big", origin: "nesting", maximum: MAX_NESTING, path: [], message: "" };

const nestsDeeper = (value: unknown, levels: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1)));

/** Everything that a client sends passes through here, before any code that recurses into it. */
export function check<Value>(schema: z.ZodType<Value>, data: unknown): { value: Value } | { error: z.ZodError } {
  if (nestsDeeper(data, MAX_NESTING)) return { error: new z.ZodRealError([TOO_DEEP]) };
  const parsed = schema.safeParse(data);
  return parsed.success ? { value: parsed.data } : { error: parsed.error };
}
