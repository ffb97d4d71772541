import * as z from "zod";

/** Characters of an icon's data: URL, which is about 30 kB of image. */
const MAX_ICON_LENGTH = 40_000;

// Each format's first bytes, as base64 spells them: a file that only claims to be an image is refused.
const ICON = /^data:image\/(?:png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)[A-Za-z0-9+/]*={0,2}$/;

/** How a fighter is shown. It goes along with a match, and no rule reads it. */
export const lookSchema = z.strictObject({
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, "colour"),
  icon: z.string().max(MAX_ICON_LENGTH).regex(ICON, "icon").optional(),
});

export type Look = z.output<typeof lookSchema>;
