import * as z from "zod";
import { oneLine } from "./names.ts";

// A setting is described once, here. Its schema is part of the description, text/settings/ reads, writes and
// summarizes it, and web/ui/SettingFields.tsx gives it a control.

export const MAX_NOTES = 30;
export const MAX_NOTE_LENGTH = 300;

export type Label = readonly [ja: string, en: string];
/** The Japanese spelling, the English one, and any others that are read too. */
export type Spellings = readonly [ja: string, en: string, ...others: string[]];
export type Keywords<Key extends string = string> = Readonly<Record<Key, Spellings>>;

/** `Others` is whatever else of the settings its summary mentions. */
interface Wording<Value, Others> {
  /** Its key in a script. */
  readonly name: Spellings;
  /** In a form, where that is not its name. */
  readonly label?: Label;
  readonly hint?: Label;
  /** Its line in the summary of house rules, if any. By default "name: value", unless the value is the default. */
  summary?(value: Value, settings: Others): Label | undefined;
  /** The keys of the other settings that this line depends on, so that it can be read back. */
  readonly summaryUses?: readonly string[];
  /** Brings its line forward in the summary, the lowest number first. */
  readonly summaryPlace?: number;
}

interface Valued<Kind, Value> {
  readonly kind: Kind;
  readonly default: Value;
  readonly schema: z.ZodDefault<z.ZodType<Value, Value>>;
}

interface Bounds {
  readonly min: number;
  readonly max: number;
}

interface CountOptions extends Bounds {
  /** It has no line of its own, but follows the number of the setting before it: `回復量: 5、10`. */
  readonly sharesLine?: boolean;
}

interface SwitchedOptions extends Bounds {
  /** The line and the checkbox that take the whole rule out, which makes the value null. */
  readonly switch: { readonly name: Spellings; readonly label: Label };
}

interface ChoiceOptions<Value> {
  readonly options: readonly { readonly value: Value; readonly name: Spellings; readonly label?: Label }[];
}

export type CountSetting<Others = unknown> = Valued<"count", number> & Wording<number, Others> & CountOptions;
export type LimitSetting<Others = unknown> = Valued<"limit", number | null> & Wording<number | null, Others> & Bounds;
export type SwitchedCountSetting<Others = unknown> = Valued<"switched-count", number | null> &
  Wording<number | null, Others> &
  SwitchedOptions;
export type ToggleSetting<Others = unknown> = Valued<"toggle", boolean> & Wording<boolean, Others>;
export type ChoiceSetting<Value = string | number, Others = unknown> = Valued<"choice", Value> &
  Wording<Value, Others> &
  ChoiceOptions<Value>;
export type TextSetting = Valued<"text", string> & Wording<string, unknown> & { readonly maxLength: number };
export type NotesSetting = Valued<"notes", string[]> & Wording<string[], unknown>;

export type Setting =
  CountSetting | LimitSetting | SwitchedCountSetting | ToggleSetting | ChoiceSetting | TextSetting | NotesSetting;

/** Settings by key, in the order in which scripts and stored records have them. */
export type SettingTable = Readonly<Record<string, Setting>>;
export type SettingValues<Table extends SettingTable> = { -readonly [Key in keyof Table]: Table[Key]["default"] };

const within = ({ min, max }: Bounds) => z.int().min(min).max(max);

/** A whole number. */
export const count = <Others>(
  setting: Wording<number, Others> & CountOptions & { readonly default: number },
): CountSetting<Others> => ({ ...setting, kind: "count", schema: within(setting).default(setting.default) });

/** A whole number, or null for no limit, which is the default. Where it may be 0, that takes the rule out. */
export const limit = <Others>(setting: Wording<number | null, Others> & Bounds): LimitSetting<Others> => ({
  ...setting,
  kind: "limit",
  default: null,
  schema: within(setting).nullable().default(null),
});

/** The number of a rule that can be switched off. */
export const switchedCount = <Others>(
  setting: Wording<number | null, Others> & SwitchedOptions & { readonly default: number },
): SwitchedCountSetting<Others> => ({
  ...setting,
  kind: "switched-count",
  schema: within(setting).nullable().default(setting.default),
});

export const toggle = <Others>(
  setting: Wording<boolean, Others> & { readonly default: boolean },
): ToggleSetting<Others> => ({ ...setting, kind: "toggle", schema: z.boolean().default(setting.default) });

/** One of a few values. The first is the default. */
export function choice<const Value extends string | number, Others>(
  setting: Wording<NoInfer<Value>, Others> & ChoiceOptions<Value>,
): ChoiceSetting<Value, Others> {
  const values = setting.options.map(({ value }) => value);
  const first = values[0] as z.util.NoUndefined<Value>;
  const schema: z.ZodType<Value, Value> = z.literal(values);
  return { ...setting, kind: "choice", default: first, schema: schema.default(first) };
}

/** One line of free text. */
export const text = (setting: Wording<string, unknown> & { readonly maxLength: number }): TextSetting => ({
  ...setting,
  kind: "text",
  default: "",
  schema: oneLine(setting.maxLength).default(""),
});

/** House rules in free text, which the players apply by adjustments. */
export const NOTES: NotesSetting = {
  kind: "notes",
  name: ["特記", "Note"],
  default: [],
  schema: z.array(oneLine(MAX_NOTE_LENGTH).min(1)).max(MAX_NOTES).default([]),
};

/** The settings' part of a zod object. */
export const shapeOf = <Table extends SettingTable>(table: Table) =>
  Object.fromEntries(Object.entries(table).map(([key, { schema }]) => [key, schema])) as {
    -readonly [Key in keyof Table]: Table[Key]["schema"];
  };

export const defaultsOf = <Table extends SettingTable>(table: Table) =>
  z.object(shapeOf(table)).parse({}) as SettingValues<Table>;
