import type { Setting, SettingTable, SettingValues, Spellings } from "../../rules/setting.ts";
import { type Language, listed } from "../language.ts";
import { spell } from "../script/cursor.ts";
import { SWITCH } from "./keywords.ts";
import { secondOnLine } from "./shared-line.ts";

type Values = Readonly<Record<string, unknown>>;

export const scriptLine = (name: Spellings, value: string | number, language: Language): string =>
  `${spell(name, language)}: ${value}`;

/** A line of the summary of house rules. */
export const summaryLine = (name: Spellings, value: string | number, language: Language): string =>
  `${spell(name, language)}${language === "ja" ? "：" : ": "}${value}`;

function valueText(setting: Setting, value: unknown, language: Language): string {
  if (setting.kind === "toggle") return spell(value ? SWITCH.on : SWITCH.off, language);
  const option = setting.kind === "choice" && setting.options.find((each) => each.value === value);
  return option ? spell(option.name, language) : String(value);
}

/** The name and value of each line that a setting needs, which is none for its default. */
function linesOf(table: SettingTable, key: string, settings: Values, language: Language): [Spellings, string][] {
  const [setting, value] = [table[key], settings[key]];
  if (!setting || (setting.kind === "count" && setting.sharesLine)) return [];
  if (setting.kind === "notes") return (value as string[]).map((note) => [setting.name, note]);
  const [secondKey = "", second] = secondOnLine(table, key) ?? [];
  if (value === setting.default && (!second || settings[secondKey] === second.default)) return [];
  if (setting.kind === "switched-count" && value === null) return [[setting.switch.name, spell(SWITCH.off, language)]];
  const values = [valueText(setting, value, language), ...(second ? [String(settings[secondKey])] : [])];
  return [[setting.name, listed(values, language)]];
}

/** A script's lines for the settings that differ from their defaults. */
export const writeSettingLines = <Table extends SettingTable>(
  table: Table,
  settings: SettingValues<Table>,
  language: Language,
): string[] =>
  Object.keys(table)
    .flatMap((key) => linesOf(table, key, settings, language))
    .map(([name, value]) => scriptLine(name, value, language));

/** The summary of house rules, a line each. */
export function describeSettings<Table extends SettingTable>(
  table: Table,
  settings: SettingValues<Table>,
  language: Language,
): string[] {
  const place = ({ summaryPlace = Number.MAX_SAFE_INTEGER }: Setting) => summaryPlace;
  return Object.entries(table)
    .sort(([, one], [, other]) => place(one) - place(other))
    .flatMap(([key, setting]) => {
      if (!setting.summary) {
        return linesOf(table, key, settings, language).map(([name, value]) => summaryLine(name, value, language));
      }
      const line = setting.summary(settings[key] as never, settings);
      return line ? spell(line, language) : [];
    });
}
