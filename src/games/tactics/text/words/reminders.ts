import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../../../../text/language.ts";
import { OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import { kitOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { sourceName, unitName } from "../working.ts";

const NOTE = bilingual(
  (name: string, effects: string) => `【${name}の手動の効果：${effects}】`,
  (name, effects) => `[${name}, by hand: ${effects}]`,
);

/** What the players must still apply of a fighter's passives, each with where it comes from. */
export const passivesByHand = (state: TacticsState, fighter: FighterId, language: Language): string[] =>
  kitOf(state, fighter).reminders.map(({ source, effects }) => {
    const name = sourceName(itemAt(kitOf(state, fighter).sources, source), language);
    return language === "ja" ? `${name}（${listed(effects, language)}）` : `${name} (${listed(effects, language)})`;
  });

/** For the log, as a slot begins and as an attack is declared on these. */
export const reminders = (state: TacticsState, units: readonly Unit[], language: Language): string[] =>
  units.flatMap((unit) => {
    const effects = unit === OBJECTIVE ? [] : passivesByHand(state, unit, language);
    return effects.length > 0 ? NOTE[language](unitName(state, unit, language), listed(effects, language)) : [];
  });
