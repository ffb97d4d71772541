import { accept, type Result } from "../../../../rules/result.ts";
import { listed } from "../../../../text/language.ts";
import { excerpt, type LineProblem, problem, refuseAt } from "../../../../text/problem.ts";
import { startsAction } from "../../../../text/script/action-line.ts";
import { Cursor } from "../../../../text/script/cursor.ts";
import { type Line, tooManyLines } from "../../../../text/script/lines.ts";
import { readSetting, repeatedSetting } from "../../../../text/script/setting.ts";
import { MAX_FIGHTERS } from "../../engine/model/settings.ts";
import { readKey } from "../sheet/keys.ts";
import { isStatLine } from "../sheet/stat-tokens.ts";
import { ACTION_NAMES, ROLL_NAMES } from "../vocabulary.ts";
import { drawingAt } from "./drawing.ts";
import type { SettingLine } from "./field.ts";
import { SETTING_KEYS } from "./keys.ts";

export const MAX_HEADER_LINES = 10_000;

export const VERBS = { ...ACTION_NAMES, ...ROLL_NAMES };

/** The lines before the first action, sorted by what they are. */
export interface Sections {
  readonly settings: SettingLine[];
  readonly sheets: Line[][];
  readonly drawing: Line[];
  length: number;
}

const hasKeyAndColon = ({ text }: Line): boolean => {
  const { value } = readKey(text) ?? readSetting(text, SETTING_KEYS) ?? {};
  return value !== undefined && text.folded.slice(0, text.folded.length - value.folded.length).includes(":");
};

export const isSetting = (line: Line): boolean => hasKeyAndColon(line) || drawingAt([line], 0).length > 0;

/** A declared name with a misspelt verb is an action too, whose error then lists the verbs. */
function isAction(line: Line, names: readonly string[]): boolean {
  const { folded } = line.text;
  if (hasKeyAndColon(line)) return false;
  if (startsAction(line.text, names, VERBS)) return true;
  const isNamed = new Cursor(line.text).candidates(names).some(({ end }) => folded[end] === " ");
  return isNamed && !folded.includes(":") && !isStatLine(line) && !drawingAt([line], 0).length;
}

/** Above the sheets, 効果 can only be the field's. */
function settingOf(line: Line, inSheet: boolean): SettingLine | undefined {
  const keyed = readKey(line.text);
  const setting =
    keyed?.key === "effects" && !inSheet
      ? { key: keyed.key, value: keyed.value }
      : readSetting(line.text, SETTING_KEYS);
  // In a sheet, a line with no colon after the word may be a skill called 壁.
  return setting && (!inSheet || hasKeyAndColon(line)) ? { ...line, ...setting } : undefined;
}

export function sortHeader(lines: readonly Line[]): Result<Sections, LineProblem> {
  const sections: Sections = { settings: [], sheets: [], drawing: [], length: 0 };
  const names: string[] = [];
  for (let line = lines[0]; line && !isAction(line, names); line = lines[sections.length]) {
    if (sections.length >= MAX_HEADER_LINES) return refuseAt(line.number, TOO_LONG);
    const sheet = sections.sheets.at(-1);
    const [keyed, setting] = [readKey(line.text), settingOf(line, sheet !== undefined)];
    const drawing = drawingAt(lines, sections.length);
    if (keyed?.key === "name") {
      if (sections.sheets.length === MAX_FIGHTERS) return refuseAt(line.number, TOO_MANY);
      sections.sheets.push([line]);
      names.push((keyed.value.folded === "" ? lines[sections.length + 1]?.text : keyed.value)?.raw ?? "");
    } else if (setting) sections.settings.push(setting);
    else if (drawing.length > 0) {
      if (sections.drawing.length > 0) return refuseAt(line.number, repeatedSetting(line.text));
      for (const drawn of drawing) sections.drawing.push(drawn);
    } else if (sheet) sheet.push(line);
    else return refuseAt(line.number, unknownSetting(line));
    sections.length += Math.max(1, drawing.length);
  }
  return accept(sections);
}

const TOO_LONG = tooManyLines("設定とシート", "part before the actions", MAX_HEADER_LINES);
const TOO_MANY = problem(
  "too-many-fighters",
  `参加できるのは${MAX_FIGHTERS}人までです。`,
  `A match has at most ${MAX_FIGHTERS} fighters.`,
);

function unknownSetting({ text }: Line) {
  const keys = Object.values(SETTING_KEYS);
  const [ja, en] = [
    listed(
      keys.map(([word]) => word),
      "ja",
    ),
    listed(
      keys.map(([, word]) => word),
      "en",
    ),
  ];
  return problem(
    "unknown-setting",
    `「${excerpt(text.raw)}」は設定として読み取れません。シートは「キャラ: 名前」で始めます。書ける設定：${ja}`,
    `"${excerpt(text.raw)}" is not a setting. A sheet begins with "Character: name". The settings are: ${en}`,
  );
}
