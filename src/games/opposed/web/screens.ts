import type { RuleScreens } from "../../../web/match/screens.ts";
import { defaultLook } from "../../../web/ui/look.tsx";
import type { Opposed } from "../engine/game.ts";
import { MAX_FIGHTERS, MIN_FIGHTERS } from "../engine/house-rules.ts";
import { settingsOfShape } from "../engine/presets.ts";
import { standing } from "../engine/state.ts";
import { opposed } from "../index.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";
import { AdjustmentForm } from "./AdjustmentForm.tsx";
import { Picker } from "./Attack.tsx";
import { RolledDice } from "./Dice.tsx";
import { RulesForm } from "./editor/RulesForm.tsx";
import { RuleExercise } from "./editor/SampleExchange.tsx";
import { FighterForm } from "./FighterForm.tsx";
import { addFighter, removeFighter } from "./roster.ts";
import { Stage } from "./Stage.tsx";

export const screens: RuleScreens<Opposed> = {
  rules: opposed,
  initialLineup: (language) => ({
    settings: settingsOfShape("basic", SAMPLE_NAMES[language].slice(0, MIN_FIGHTERS)),
    looks: [defaultLook(0), defaultLook(1)],
  }),
  trial: { bot: "finisher" },
  roster: { min: MIN_FIGHTERS, max: MAX_FIGHTERS, add: addFighter, remove: removeFighter },
  FighterForm,
  RulesForm,
  RuleExercise,
  Stage,
  RolledDice,
  quickChoice: { usual: (state, fighter) => ({ type: "attack", target: standing(state, fighter)[0] }), Picker },
  AdjustmentForm,
};
