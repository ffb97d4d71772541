import type { SettingTable } from "../../rules/setting.ts";
import type { Keywords } from "../script/cursor.ts";

export const SWITCH = {
  on: ["あり", "on", "有り", "有", "yes", "無制限", "unlimited"],
  off: ["なし", "off", "無し", "無", "no", "none", "特になし", "-", "ー"],
} as const satisfies Keywords;

/** The key of the line that switches a setting off. */
export const switchKey = (key: string): string => `${key}:switch`;

/** The keys of a table's lines, for `readSetting`. */
export const settingKeywords = (table: SettingTable): Keywords =>
  Object.fromEntries(
    Object.entries(table).flatMap(([key, setting]) => {
      if (setting.kind === "count" && setting.sharesLine) return [];
      const switches = setting.kind === "switched-count" ? [[switchKey(key), setting.switch.name]] : [];
      return [[key, setting.name], ...switches];
    }),
  );
