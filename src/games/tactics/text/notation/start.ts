import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Spellings } from "../../../../rules/setting.ts";
import { bilingual, type Language, plural } from "../../../../text/language.ts";
import type { LineProblem, Problem } from "../../../../text/problem.ts";
import { type Cursor, type Keywords, spell } from "../../../../text/script/cursor.ts";
import { readCount } from "../../../../text/script/setting.ts";
import {
  amountPart,
  type LineWriter,
  partOf,
  readAmount,
  readName,
  readStart,
  type StartLine,
  writeName,
  writeStart,
} from "../../../../text/settings/start.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { OBJECTIVE } from "../../engine/model/commands.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import { type FighterStart, MAX_START_COUNT } from "../../engine/model/start.ts";
import type { Stat } from "../../engine/sheet/stats.ts";
import type { Status } from "../../engine/sheet/statuses.ts";
import { playableSettingsSchema } from "../../engine/steps/start-faults.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { ACTION_NAMES, UNIT_NAMES } from "../vocabulary.ts";
import { statusKeywords, writeStatus } from "./glossary.ts";
import { START_SETTINGS } from "./keys.ts";
import { OBJECTIVE_MARK, readCell, readSigned } from "./parts.ts";

type Read = Result<Record<string, unknown>, Problem>;

export const START_PARTS = {
  buff: ["付与", "buff"],
  charge: ACTION_NAMES.charge,
  submerged: ["潜水", "submerged"],
  block: ACTION_NAMES.block,
  cover: ACTION_NAMES.cover,
} as const satisfies Keywords;

export const START_DETAILS = {
  from: ["付与者", "from"],
  exit: ["出口", "exit"],
  due: ["発動", "due"],
} as const satisfies Keywords;

const namesIn = (named: readonly { readonly name: string }[] = []) => named.map(({ name }) => name);

function readTurns(cursor: Cursor): number | undefined {
  const found = cursor.pattern(/(\d+) ?(?:ターン|turns?)/y, bilingual("残り（3ターンなど）", "what is left (3 turns)"));
  return found && Number(found[1]);
}

/** One more item of a list, if all that it needs could be read. */
const itemOf = (cursor: Cursor, field: string, item: object, ...needed: unknown[]): Read =>
  partOf(cursor, field, needed.includes(undefined) ? undefined : [item]);

function readStat(cursor: Cursor, stat: Stat): Read {
  const pool = stat === "hp" || stat === "ap" ? readAmount(cursor) : undefined;
  if (pool !== undefined) return accept({ [stat]: pool });
  const amount = readSigned(cursor);
  const turns = amount === undefined ? undefined : readTurns(cursor);
  return itemOf(cursor, "modifiers", { stat, amount, turns }, turns);
}

function readStatus(cursor: Cursor, status: Status, names: readonly string[]): Read {
  const checks = Number(cursor.pattern(/\( ?(\d+) ?\)/y, bilingual("(判定済みの回数)", "(checks made)"))?.[1] ?? 0);
  if (!cursor.keyword({ from: START_DETAILS.from })) return accept({ statuses: [{ status, checks }] });
  const source = readName(cursor, names);
  return itemOf(cursor, "statuses", { status, checks, source }, source);
}

function readPart(cursor: Cursor, fighter: FighterId, settings: TacticsSettings): Read {
  const { fighters } = settings;
  const names = namesIn(fighters);
  const readSkill = (owner: FighterId | undefined) =>
    owner === undefined ? undefined : readName(cursor, namesIn(fighters[owner]?.skills));
  const subject = cursor.keyword({ ...STAT_NAMES, ...START_PARTS, ...statusKeywords(settings) });
  switch (subject) {
    case undefined:
      return partOf(cursor, "cell", readCell(cursor));
    case "submerged":
      return partOf(cursor, "slotsSubmerged", readAmount(cursor));
    case "buff": {
      const caster = readName(cursor, names);
      const skill = readSkill(caster);
      const turns = skill === undefined ? undefined : readTurns(cursor);
      return itemOf(cursor, "buffs", { caster, skill, turns }, turns);
    }
    case "charge": {
      const skill = readSkill(fighter);
      const turn = skill !== undefined && cursor.keyword({ due: START_DETAILS.due }) ? readAmount(cursor) : undefined;
      return partOf(cursor, "charge", turn === undefined ? undefined : { skill, turn });
    }
    case "block": {
      const target = readName(cursor, names);
      const hasExit = target !== undefined && cursor.keyword({ exit: START_DETAILS.exit });
      if (!hasExit) return itemOf(cursor, "blocks", { target }, target);
      const exit = readCell(cursor);
      return itemOf(cursor, "blocks", { target, exit }, exit);
    }
    case "cover": {
      const objective = () => cursor.keyword({ [OBJECTIVE]: [...UNIT_NAMES.objective, OBJECTIVE_MARK] });
      const target = readName(cursor, names) ?? objective();
      return target === undefined ? refuse(cursor.unexpected()) : accept({ covers: [target] });
    }
    default:
      return subject in STAT_NAMES ? readStat(cursor, subject as Stat) : readStatus(cursor, subject as Status, names);
  }
}

export const readTacticsStart = (
  settings: TacticsSettings,
  lines: readonly StartLine[],
): Result<TacticsSettings, LineProblem> =>
  readStart(playableSettingsSchema, settings, lines, {
    lines: { destroyed: (value) => readCount(value, 0, MAX_START_COUNT) },
    part: (cursor, fighter) => readPart(cursor, fighter, settings),
  });

/** What every fighter has comes on one line, and each rarer thing on a line of its own. */
function writeParts(state: FighterStart, fighter: FighterId, settings: TacticsSettings, language: Language) {
  const { fighters } = settings;
  const { statuses = [], modifiers = [], buffs = [], charge, blocks = [], covers = [] } = state;
  const names = namesIn(fighters);
  const word = (spellings: Spellings) => spell(spellings, language);
  const skillName = (owner: FighterId, skill: number) => writeName(namesIn(fighters[owner]?.skills), skill);
  const lasting = (turns: number) => (language === "ja" ? `${turns}ターン` : plural(turns, "turn"));
  const objective = names.some((name) => /^(?:ターゲット|target)/i.test(name.normalize("NFKC")))
    ? OBJECTIVE_MARK
    : word(UNIT_NAMES.objective);
  const basics = [
    ...amountPart(STAT_NAMES.hp, state.hp, language),
    ...amountPart(STAT_NAMES.ap, state.ap, language),
    ...(state.cell ? [formatCell(state.cell)] : []),
    ...statuses.map(({ status, checks, source }) => {
      const from = source === undefined ? "" : ` ${word(START_DETAILS.from)} ${writeName(names, source)}`;
      return `${writeStatus(status, settings, { ...START_PARTS, ...START_DETAILS }, language)}${checks > 0 ? `(${checks})` : ""}${from}`;
    }),
    ...amountPart(START_PARTS.submerged, state.slotsSubmerged, language),
  ];
  return [
    basics,
    ...modifiers.map(({ stat, amount, turns }) => [
      `${word(STAT_NAMES[stat])}${language === "ja" ? "" : " "}${amount < 0 ? "" : "+"}${amount}`,
      lasting(turns),
    ]),
    ...buffs.map(({ caster, skill, turns }) => [
      word(START_PARTS.buff),
      writeName(names, caster),
      skillName(caster, skill),
      lasting(turns),
    ]),
    charge
      ? [
          word(START_PARTS.charge),
          skillName(fighter, charge.skill),
          ...amountPart(START_DETAILS.due, charge.turn, language),
        ]
      : [],
    ...blocks.map(({ target, exit }) => [
      word(START_PARTS.block),
      writeName(names, target),
      ...(exit ? [word(START_DETAILS.exit), formatCell(exit)] : []),
    ]),
    ...covers.map((target) => [word(START_PARTS.cover), target === OBJECTIVE ? objective : writeName(names, target)]),
  ].map((parts) => parts.join(" "));
}

export function writeTacticsStart(settings: TacticsSettings, language: Language, line: LineWriter): string[] {
  const destroyed = settings.start?.destroyed;
  return writeStart(
    settings,
    language,
    line,
    destroyed === undefined ? [] : [line(START_SETTINGS.destroyed, destroyed, language)],
    (state, fighter) => writeParts(state, fighter, settings, language),
  );
}
