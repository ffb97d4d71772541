import type { RuleSet } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { textOf } from "../rule-text.ts";
import type { Moment } from "./story-text.ts";

const NAMES = bilingual(
  { critical: "クリティカル", survival: "踏みとどまる", knockout: "戦闘不能" },
  { critical: "Critical", survival: "Still standing", knockout: "Knockout" },
);

export const momentName = (rules: RuleSet, kind: Moment["kind"], language: Language): string =>
  textOf(rules).story.momentNames?.[language][kind] ?? NAMES[language][kind];
