import { sha256 } from "@noble/hashes/sha2.js";
import { hex, utf8 } from "@scure/base";
import * as z from "zod";
import { lookSchema, withPortraits } from "./look.ts";

const IDENTITY_BYTES = 8;

export const identitySchema = z.string().regex(/^[0-9a-f]{16}$/);

/** Each part is optional, and one that is damaged is passed over: a match is worth opening without it. */
export const tagSchema = z.object({
  /** The same on every device that holds the match. */
  identity: identitySchema.optional().catch(undefined),
  looks: z.array(lookSchema.nullable().catch(null)).readonly().catch([]),
});

/** What links and files carry beside a match's record. No rule reads it. */
export type MatchTag = z.output<typeof tagSchema>;

export const NO_TAG: MatchTag = { looks: [] };

/** An identity for a match that was given none, from something that only that match has. It does not reveal `source`. */
export const identityFrom = (source: string): string =>
  hex.encode(sha256(utf8.decode(source)).subarray(0, IDENTITY_BYTES));

export const withoutIcons = (tag: MatchTag): MatchTag => ({
  ...tag,
  looks: tag.looks.map((look) => look && withPortraits(look, [])),
});
