import type { Entry } from "./entries.ts";
import { Remarks } from "./remarks.ts";
import type { Figure } from "./stat-tokens.ts";

export type Detail = "name" | "nickname" | "side" | "screenshot";

/** What has been found of one sheet, in any format, before it is checked. */
export class Draft {
  readonly remarks = new Remarks();
  readonly details = new Map<Detail, { readonly line: number; readonly value: string }>();
  readonly figures = new Map<Figure, { readonly line: number; readonly value: number }>();
  readonly entries: Entry[] = [];
  unequipped = false;
}
