import { SHAPE_IDS, type ShapeId, settingsOfShape } from "../../engine/presets.ts";
import { type OpposedSettings, opposedSettingsSchema } from "../../engine/settings.ts";

export interface EditorProps {
  readonly settings: OpposedSettings;
  onChange(settings: OpposedSettings): void;
}

/** The fighters, the notes and a starting position stay. */
export function withShape(settings: OpposedSettings, id: ShapeId): OpposedSettings {
  const { fighters, notes: _notes, start: _start, ...rules } = settingsOfShape(id, ["1", "2"]);
  const hp = fighters[0]?.hp ?? 1;
  return { ...settings, ...rules, fighters: settings.fighters.map((fighter) => ({ ...fighter, hp })) };
}

/** The rule alone, if it is valid, whatever is still wrong with the names or the starting position. */
export const bareRule = ({ fighters, start: _start, ...rules }: OpposedSettings): OpposedSettings | undefined =>
  opposedSettingsSchema.safeParse({
    ...rules,
    notes: [],
    fighters: fighters.map(({ hp }, index) => ({ name: `${index + 1}`, hp })),
  }).data;

export function shapeOf(settings: OpposedSettings): ShapeId | undefined {
  const own = JSON.stringify(bareRule(settings));
  return SHAPE_IDS.find((id) => JSON.stringify(bareRule(withShape(settings, id))) === own);
}
