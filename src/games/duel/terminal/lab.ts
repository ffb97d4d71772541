import type { Bot } from "../../../analysis/bot.ts";
import { portion, type Work } from "../../../analysis/work.ts";
import type { Language } from "../../../text/language.ts";
import type { HouseRules, Study } from "../../rule-terminal.ts";
import { attackOnlyTable } from "../analysis/attack-only.ts";
import { basisOf } from "../analysis/basis.ts";
import { perfectBot } from "../analysis/bots.ts";
import { endlessness } from "../analysis/endless.ts";
import { solutionFor } from "../analysis/solver/solutions.ts";
import type { Duel } from "../engine/game.ts";
import { DUEL_PRESET_IDS, withPreset } from "../engine/presets.ts";
import { type DuelSettings, STANDARD_DUEL } from "../engine/settings.ts";
import { writeAttackOnly } from "../text/analysis/attack-only.ts";
import { ENDLESS_WORDS } from "../text/analysis/words.ts";

const SOLVING = 0.9;

export const houseRules: HouseRules<Duel> = {
  presets: Object.fromEntries(DUEL_PRESET_IDS.map((id) => [id, withPreset(STANDARD_DUEL, id)])),
  script: (settings) => ["ルール: 決闘", ...settings, "対戦者: A、B"].join("\n"),
};

export function* study(settings: DuelSettings, bots: readonly Bot<Duel>[], language: Language): Work<Study> {
  // Whether best play stalls takes solving, which is only worth it if a bot needs that anyway.
  const endless = bots.includes(perfectBot)
    ? basisOf(settings, yield* portion(solutionFor(settings), 0, SOLVING)).endless
    : endlessness(settings, "solved");
  const attackOnly = yield* portion(attackOnlyTable(settings), SOLVING, 1);
  return {
    warning: endless ? ENDLESS_WORDS[language][endless] : undefined,
    text: writeAttackOnly(attackOnly, settings.fighters[0].name, language),
    json: { attackOnly, endless },
  };
}
