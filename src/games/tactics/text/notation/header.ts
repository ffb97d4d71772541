import { nameKey } from "../../../../rules/names.ts";
import { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { inBoth, type Language } from "../../../../text/language.ts";
import { type LineProblem, type Problem, problem, refuseAt } from "../../../../text/problem.ts";
import type { ScriptHeader } from "../../../../text/rule-text.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { wholeKeyword } from "../../../../text/script/setting.ts";
import { scriptLine } from "../../../../text/settings/write.ts";
import type { Tactics } from "../../engine/game.ts";
import {
  type Entrant,
  fieldOf,
  MIN_FIGHTERS,
  sideNumbers,
  type TacticsSettings,
  tacticsSettingsSchema,
} from "../../engine/model/settings.ts";
import { ROLE_NAMES, sideName } from "../field-names.ts";
import { missingStats, sheetFlags } from "../sheet/flags.ts";
import { readKey } from "../sheet/keys.ts";
import { type Remark, readSheetLines } from "../sheet/reading.ts";
import { isFigure, statTokens } from "../sheet/stat-tokens.ts";
import { detailLines, sheetLines } from "../sheet/write.ts";
import { START_SETTINGS } from "./keys.ts";
import { sortHeader } from "./sections.ts";
import { type HouseRules, readSettings, writeSettings } from "./settings.ts";
import { readTacticsStart, writeTacticsStart } from "./start.ts";

interface Entry {
  readonly entrant: Entrant;
  readonly sideLine: number;
  readonly notices: readonly LineProblem[];
}

const byLine = (one: LineProblem, other: LineProblem) => one.line - other.line;

function readEntry(lines: readonly Line[], rules: HouseRules, earlier: readonly Entry[]): Result<Entry, LineProblem> {
  const field = fieldOf(rules);
  const { understood: sheet, side, missing, problems, unread, notices } = readSheetLines(lines);
  const first = lines[0]?.number ?? 1;
  const placed = (remark: Remark): LineProblem => ({ line: first, ...remark });
  // A table may have columns of its own among the stats. Any other text that is not understood is an error.
  const tables = new Set(lines.filter((line) => statTokens(line).some(isFigure)).map(({ number }) => number));
  const isColumn = ({ code, line = 0 }: Remark) => code === "unknown-stat" && tables.has(line);
  const [error] = [...problems, ...unread.filter((remark) => !isColumn(remark))].map(placed).sort(byLine);
  if (earlier.some(({ entrant }) => nameKey(entrant.name) === nameKey(sheet.name))) return refuseAt(first, SAME_NAMES);
  if (error) return refuse(error);

  const sideLine = lines.find(({ text }) => readKey(text)?.key === "side")?.number ?? first;
  const role = field.effects.includes("objective") ? wholeKeyword(Phrase.of(side ?? ""), ROLE_NAMES) : side;
  if (role === undefined) return refuseAt(sideLine, NEEDS_ROLE);
  const about = ({ code, message }: Problem): Problem => ({
    code,
    message: inBoth((language) => `${sheet.name}${language === "ja" ? "：" : ": "}${message[language]}`),
  });
  const flags = [...(missing.length > 0 ? [missingStats(missing)] : []), ...sheetFlags(sheet, field, rules)].map(about);
  return accept({
    entrant: { ...sheet, side: role },
    sideLine,
    notices: [...flags, ...unread, ...notices].map(placed),
  });
}

export function readHeader(lines: readonly Line[], rulesLine: number): Result<ScriptHeader<Tactics>, LineProblem> {
  const sections = sortHeader(lines);
  if (!sections.ok) return sections;
  const { settings, drawing, sheets, length } = sections.value;
  const read = readSettings(settings, drawing);
  if (!read.ok) return read;
  const { rules, omittedDice } = read.value;
  const entries: Entry[] = [];
  for (const sheet of sheets) {
    const entry = readEntry(sheet, rules, entries);
    if (!entry.ok) return entry;
    entries.push(entry.value);
  }
  const fighters = entries.map(({ entrant }) => entrant);
  if (fighters.length < MIN_FIGHTERS) return refuseAt(lines[length]?.number ?? rulesLine, TOO_FEW);
  if (!sideNumbers(fighters).includes(1)) return refuseAt(entries.at(-1)?.sideLine ?? rulesLine, ONE_SIDE);
  const notices = entries.flatMap((entry) => entry.notices).sort(byLine);
  const startLines = settings.filter(({ key }) => key in START_SETTINGS);
  const started = readTacticsStart(tacticsSettingsSchema.parse({ ...rules, fighters }), startLines);
  return started.ok ? accept({ settings: started.value, length, notices, omittedDice }) : started;
}

/** In an opening post, a link to a screenshot stands in for the written sheet. */
export function writeHeader(settings: TacticsSettings, language: Language, linksStandIn = false): string[] {
  const hasRoles = fieldOf(settings).effects.includes("objective");
  const sheets = settings.fighters.flatMap((fighter) => {
    const sheet = { ...fighter, side: hasRoles && fighter.side ? sideName(fighter.side, language) : fighter.side };
    return ["", ...(linksStandIn && sheet.screenshot ? detailLines : sheetLines)(sheet, language)];
  });
  return [...writeSettings(settings, language), ...writeTacticsStart(settings, language, scriptLine), ...sheets];
}

const SAME_NAMES = problem(
  "same-names",
  "同じ名前のキャラがすでにいます。別々の名前を付けてください。",
  "Another fighter has this name. Each needs a different one.",
);
const TOO_FEW = problem(
  "too-few-fighters",
  "行動より前に、「キャラ: 名前」で始まるシートが2人分以上必要です。",
  'Before the actions, at least two sheets are needed, each beginning "Character: name".',
);
const ONE_SIDE = problem(
  "one-side",
  "全員が同じ陣営です。陣営は2つ以上必要です。",
  "Everyone is on one side. A match needs at least two.",
);
const NEEDS_ROLE = problem(
  "needs-role",
  "ターゲットのある戦場では、全員に「陣営: 破壊者」か「陣営: 守護者」が必要です。",
  'On a field with a target, every sheet needs "Side: Destroyers" or "Side: Guardians".',
);
