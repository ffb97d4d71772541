import * as z from "zod";
import { type Look, lookSchema } from "../../../../match/look.ts";
import type { Language } from "../../../../text/language.ts";
import { splitWritten } from "../../../../text/script/lines.ts";
import { readTag, withoutTag, writeTag } from "../../../../text/script/tag.ts";
import { writeCcfolia } from "../../text/sheet/ccfolia.ts";
import { readSheets, sheetStarts } from "../../text/sheet/read.ts";
import { writeSheet } from "../../text/sheet/write.ts";
import type { Character } from "./character.ts";

// A character as text: the sheet, and their look where a reader of sheets passes over it.

export const characterText = ({ sheet, look }: Character, language: Language): string =>
  writeSheet(sheet, language) + writeTag({ looks: [look] });

/** CCFOLIA has a colour of its own, but takes no picture from the clipboard. */
export function characterPiece({ sheet, look }: Character, language: Language): string {
  const piece = JSON.parse(writeCcfolia(sheet, language));
  return JSON.stringify({ ...piece, data: { ...piece.data, color: look.colour }, mogisenIcon: look.icon });
}

/** Each sheet's own part of a text, in the order of its readings. */
function sheetTexts(text: string): string[] {
  const lines = splitWritten(text);
  const starts = sheetStarts(text).map((line, index) => (index === 0 ? 0 : line - 1));
  return starts.map((from, index) => lines.slice(from, starts[index + 1]).join("\n"));
}

/** What is left of a text once some of its sheets have been used. */
export const textWithout = (text: string, used: readonly number[]): string =>
  sheetTexts(text)
    .filter((_, index) => !used.includes(index))
    .join("\n");

export interface Unpacked {
  /** Without the pictures, which nobody could edit. */
  readonly text: string;
  readonly looks: readonly (readonly [name: string, look: Partial<Look>])[];
}

export function nameIn(text: string): string | undefined {
  const read = readSheets(text);
  return read.ok ? read.value[0]?.understood.name : undefined;
}

const pieceLookSchema = z.object({
  data: z.object({ color: lookSchema.shape.colour.optional().catch(undefined) }),
  mogisenIcon: lookSchema.shape.icon.catch(undefined),
});

/** What CCFOLIA gives a piece whose colour nobody chose. */
const UNCHOSEN = "#888888";

function unpackPiece(text: string): Unpacked | undefined {
  try {
    const piece = JSON.parse(text);
    const { data, mogisenIcon: icon } = pieceLookSchema.parse(piece);
    const rest = icon ? JSON.stringify({ ...piece, mogisenIcon: undefined }) : text;
    const look = { ...(data.color && data.color !== UNCHOSEN && { colour: data.color }), ...(icon && { icon }) };
    return { text: rest, looks: [[nameIn(rest) ?? "", look]] };
  } catch {
    return undefined;
  }
}

/** Takes the looks out of exported text. */
export function unpack(text: string): Unpacked {
  const piece = unpackPiece(text);
  if (piece) return piece;
  const bare = withoutTag(text);
  if (bare === text) return { text, looks: [] };
  const looks = sheetTexts(text).flatMap((part) => {
    const [look] = readTag(part).looks;
    return look ? [[nameIn(withoutTag(part)) ?? "", look] as const] : [];
  });
  return { text: bare, looks };
}
