import { base64urlnopad, utf8 } from "@scure/base";
import * as z from "zod";
import { nameSchema } from "../../rules/names.ts";
import { pack, unpack } from "../packing.ts";
import { MAX_TEMPLATE_LENGTH } from "./template.ts";

/** Room for the longest template, though every character were escaped. */
const MAX_PACKED_LENGTH = 10_000;

const templateSchema = z.object({ name: nameSchema, text: z.string().min(1).max(MAX_TEMPLATE_LENGTH) });

export type Template = z.output<typeof templateSchema>;

const TEMPLATE_LINK = {
  format: 1,
  schema: templateSchema,
  maxLength: MAX_PACKED_LENGTH,
  maxUnpackedBytes: MAX_PACKED_LENGTH,
};

/** The part of a link that holds a template. */
export const packTemplate = ({ name, text }: Template): string => pack(TEMPLATE_LINK, { name, text }) ?? "";

/** The first links had no format number, and were base64url(JSON). */
function unnumbered(packed: string): Template | undefined {
  try {
    return templateSchema.parse(JSON.parse(utf8.encode(base64urlnopad.decode(packed))));
  } catch {
    return undefined;
  }
}

export function unpackTemplate(packed: string): Template | undefined {
  const unpacked = unpack(TEMPLATE_LINK, packed);
  if (unpacked.ok) return unpacked.value.content;
  return unpacked.refusal === "damaged" ? unnumbered(packed) : undefined;
}
