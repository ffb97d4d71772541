import { share } from "../src/analysis/statistics.ts";
import type { FieldId } from "../src/games/tactics/engine/board/fields.ts";
import {
  DESTROYERS,
  GUARDIANS,
  type TacticsSettings,
  tacticsSettingsSchema,
} from "../src/games/tactics/engine/model/settings.ts";
import { CHARACTERS } from "../src/games/tactics/text/sheet/characters.ts";
import { itemAt } from "../src/rules/result.ts";

/** Two parties of ready-made characters, by their places in the list. The sides' names suit every field. */
export function partiesOn(field: FieldId, one: readonly number[], other: readonly number[]): TacticsSettings {
  const party = (members: readonly number[], side: string) =>
    members.map((member) => {
      const { en: sheet } = itemAt(CHARACTERS, member).sheet;
      return { ...sheet, name: `${sheet.name} ${side}`, side };
    });
  return tacticsSettingsSchema.parse({ field, fighters: [...party(one, DESTROYERS), ...party(other, GUARDIANS)] });
}

/** A share of matches, with its 95% interval. */
export function shareFigure(count: number, matches: number): string {
  const { value, low, high } = share(count, matches);
  const percent = (part: number) => (100 * part).toFixed(1);
  return `${percent(value)}% of ${matches} (${percent(low)} to ${percent(high)})`;
}
