import type { Language } from "../../../text/language.ts";
import { facesOf } from "../analysis/outcomes.ts";
import type { RollKind } from "../engine/exchange.ts";
import type { Range } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { writeRange } from "./bands.ts";

/** A range in a sentence. */
export const describeRange = (range: Range, language: Language): string =>
  writeRange(range, language === "ja" ? "〜" : " to ");

/** The part of it that can be rolled, if any can: "9 or more" is stored as 9 to 100, and a red die stops at 10. */
export function describeFaces(range: Range, settings: OpposedSettings, kind: RollKind, language: Language): string {
  const faces = facesOf(settings, kind);
  const part = { from: Math.max(range.from, faces.from), to: Math.min(range.to, faces.to) };
  return describeRange(part.from <= part.to ? part : range, language);
}
