import * as z from "zod";
import { MAX_NAME_LENGTH, oneLine } from "../rules/names.ts";

/** Characters of a picture's data: URL, which is about 30 kB of image. */
export const MAX_ICON_LENGTH = 40_000;
/** The icon included. A look with them all fits in one frame of a room's socket. */
export const MAX_PORTRAITS = 6;
export const MAX_CREDIT_LENGTH = 100;

// Each format's first bytes, as base64 spells them: a file that only claims to be an image is refused.
const ICON = /^data:image\/(?:png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)[A-Za-z0-9+/]*={0,2}$/;

const imageSchema = z.string().max(MAX_ICON_LENGTH).regex(ICON, "icon");
const creditSchema = oneLine(MAX_CREDIT_LENGTH).optional();
const portraitSchema = z.strictObject({ image: imageSchema, credit: creditSchema });

/** How a fighter is shown. It goes along with a match, and no rule reads it. */
export const lookSchema = z.strictObject({
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, "colour"),
  /** 称号 */
  title: oneLine(MAX_NAME_LENGTH).optional(),
  /** The usual portrait, and its artist's credit. */
  icon: imageSchema.optional(),
  credit: creditSchema,
  /** The others, which a post can pick. */
  portraits: z
    .array(portraitSchema)
    .max(MAX_PORTRAITS - 1)
    .optional(),
});

export type Look = z.output<typeof lookSchema>;
export type Portrait = z.output<typeof portraitSchema>;

/** A post's pick among `portraitsOf`. Left out, it is the first. */
export const portraitChoiceSchema = z
  .int()
  .min(0)
  .max(MAX_PORTRAITS - 1)
  .optional();

/** The icon first. */
export const portraitsOf = ({ icon, credit, portraits = [] }: Look): Portrait[] =>
  icon ? [{ image: icon, ...(credit && { credit }) }, ...portraits] : portraits;

/** The usual one stands in for a portrait that is gone, or that a link left out. */
export function portraitOf(look: Look, choice = 0): Portrait | undefined {
  const portraits = portraitsOf(look);
  return portraits[choice] ?? portraits[0];
}

export function withPortraits({ colour, title }: Look, [usual, ...others]: readonly Portrait[]): Look {
  return {
    colour,
    ...(title && { title }),
    ...(usual && { icon: usual.image }),
    ...(usual?.credit && { credit: usual.credit }),
    ...(others.length > 0 && { portraits: others }),
  };
}
