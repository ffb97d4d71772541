import * as z from "zod";

export const MAX_NAME_LENGTH = 40;
export const MAX_REASON_LENGTH = 200;

/** Text that must fit on one line of a script or a post. */
export const oneLine = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, "one-line");

/** Text of several lines. Leading space stays, since Japanese prose indents with it. */
export const prose = (maxLength: number) =>
  z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, "\n").trimEnd())
    .max(maxLength)
    .regex(/^(?:[\n\t]|[^\p{Cc}\p{Cs}])*$/u, "plain-text");

export const nameSchema = oneLine(MAX_NAME_LENGTH).min(1);

/** Two names are the same if they differ only in width, letter case or spacing. */
export const nameKey = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

export const haveDistinctNames = (named: readonly { readonly name: string }[]): boolean =>
  new Set(named.map(({ name }) => nameKey(name))).size === named.length;
