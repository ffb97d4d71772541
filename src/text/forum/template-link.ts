import { base64urlnopad, utf8 } from "@scure/base";
import * as z from "zod";
import { nameSchema } from "../../rules/names.ts";
import { MAX_TEMPLATE_LENGTH } from "./template.ts";

/** Room for the longest template, though every character were escaped. */
const MAX_PACKED_LENGTH = 10_000;

const templateSchema = z.object({ name: nameSchema, text: z.string().min(1).max(MAX_TEMPLATE_LENGTH) });

export type Template = z.output<typeof templateSchema>;

/** The part of a link that holds a template. */
export const packTemplate = ({ name, text }: Template): string =>
  base64urlnopad.encode(utf8.decode(JSON.stringify({ name, text })));

export function unpackTemplate(packed: string): Template | undefined {
  if (packed.length > MAX_PACKED_LENGTH) return undefined;
  try {
    return templateSchema.parse(JSON.parse(utf8.encode(base64urlnopad.decode(packed))));
  } catch {
    return undefined;
  }
}
