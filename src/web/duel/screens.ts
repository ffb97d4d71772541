import type { Duel } from "../../duel/game.ts";
import { duel } from "../../duel/rules.ts";
import { duelSettingsSchema } from "../../duel/settings.ts";
import { SAMPLE_NAMES } from "../../text/duel/keywords.ts";
import type { RuleScreens } from "../match/screens.ts";
import { defaultLook } from "../ui/look.tsx";
import { AdjustmentForm } from "./AdjustmentForm.tsx";
import { FighterForm } from "./FighterForm.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { Stage } from "./Stage.tsx";

export const screens: RuleScreens<Duel> = {
  rules: duel,
  initialLineup: (language) => ({
    settings: duelSettingsSchema.parse({ fighters: SAMPLE_NAMES[language].map((name) => ({ name })) }),
    looks: [defaultLook(0), defaultLook(1)],
  }),
  FighterForm,
  RulesForm,
  Stage,
  AdjustmentForm,
  hasHints: true,
};
