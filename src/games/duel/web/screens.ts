import { ownCharacters } from "../../../web/characters/store.ts";
import type { RuleScreens } from "../../../web/match/screens.ts";
import { defaultLook } from "../../../web/ui/look.tsx";
import { casualBot } from "../analysis/bots.ts";
import type { Duel } from "../engine/game.ts";
import { duelSettingsSchema } from "../engine/settings.ts";
import { duel } from "../index.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";
import { AdjustmentForm } from "./AdjustmentForm.tsx";
import { AttackOnlyTable } from "./analysis/AttackOnlyTable.tsx";
import { LengthNote } from "./analysis/ImpliedLength.tsx";
import { styleIn, stylePartSchema } from "./character.ts";
import { RolledDice } from "./Dice.tsx";
import { FighterForm } from "./FighterForm.tsx";
import { Picker } from "./Picker.tsx";
import { RuleExercise } from "./RuleExercise.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { Stage } from "./Stage.tsx";
import { StyleEditor, StyleSummary } from "./StyleEditor.tsx";

export const screens: RuleScreens<Duel> = {
  rules: duel,
  initialLineup: (language) => ({
    settings: duelSettingsSchema.parse({ fighters: SAMPLE_NAMES[language].map((name) => ({ name })) }),
    looks: [defaultLook(0), defaultLook(1)],
  }),
  trial: { bot: casualBot.id },
  FighterForm,
  character: { schema: stylePartSchema, Editor: StyleEditor, Summary: StyleSummary },
  RulesForm,
  LengthNote,
  LabFindings: AttackOnlyTable,
  RuleExercise,
  Stage,
  RolledDice,
  quickChoice: {
    usual: (state, fighter) =>
      state.phase.type === "ability"
        ? { type: "ability", ability: styleIn(ownCharacters(), state, fighter).ability ?? "POW" }
        : { type: "attack" },
    Picker,
  },
  AdjustmentForm,
  hasHints: true,
};
