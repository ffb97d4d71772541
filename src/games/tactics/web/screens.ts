import { bilingual } from "../../../text/language.ts";
import type { RuleScreens } from "../../../web/match/screens.ts";
import type { Tactics } from "../engine/game.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/model/settings.ts";
import { sheetSchema } from "../engine/sheet/sheet.ts";
import { tactics } from "../index.ts";
import { AdjustmentForm } from "./AdjustmentForm.tsx";
import { collections } from "./collections.ts";
import { Stage } from "./Stage.tsx";
import { FighterForm, FighterSheet } from "./setup/FighterForm.tsx";
import { addFighter, fitFighters, initialLineup, removeFighter } from "./setup/lineup.ts";
import { RulesForm } from "./setup/RulesForm.tsx";
import { trial } from "./setup/trial.ts";
import { casting } from "./sheet/character.ts";
import { SheetPart, SheetPartSummary } from "./sheet/SheetPart.tsx";
import { SheetShelf } from "./sheet/SheetShelf.tsx";
import { WordsAdvice } from "./words/WordsAdvice.tsx";

const ISSUES = bilingual<Readonly<Record<string, string>>>(
  {
    "two-sides": "陣営は2つ以上に分けてください。",
    "objective-sides": "この戦場では、全員を破壊者か守護者にしてください。",
  },
  {
    "two-sides": "There must be at least two sides.",
    "objective-sides": "On this field, everyone must be a Destroyer or a Guardian.",
  },
);

export const screens: RuleScreens<Tactics> = {
  rules: tactics,
  initialLineup,
  trial,
  roster: { min: MIN_FIGHTERS, max: MAX_FIGHTERS, add: addFighter, remove: removeFighter },
  FighterForm,
  FighterSheet,
  character: { ...casting, schema: sheetSchema, Editor: SheetPart, Summary: SheetPartSummary, Shelf: SheetShelf },
  collections,
  RulesForm,
  fitFighters,
  Advice: WordsAdvice,
  settingsIssue: (message, language) => ISSUES[language][message],
  Stage,
  AdjustmentForm,
  hasMootRolls: true,
  hasTally: true,
};
