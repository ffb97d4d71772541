import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, type Language, plural } from "../../../../text/language.ts";
import type { Problem } from "../../../../text/problem.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import { type Cursor, type Keywords, spell } from "../../../../text/script/cursor.ts";
import { formatCell } from "../../engine/board/cell.ts";
import type { TacticsAdjustment } from "../../engine/model/commands.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import type { Stat } from "../../engine/sheet/stats.ts";
import type { Status } from "../../engine/sheet/statuses.ts";
import { DIGITS, numberOf, sticky } from "../../engine/words/lexicon.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { writeModifiers } from "../sheet/write.ts";
import { GAUGE_NAMES } from "../vocabulary.ts";
import { statusKeywords, writeStatus } from "./glossary.ts";
import { readCell, readSigned } from "./parts.ts";

type Read = Result<TacticsAdjustment, Problem>;

const ADJUSTING = {
  cell: ["位置", "cell", "マス", "position"],
  on: ["付与", "on"],
  off: ["解除", "off"],
  from: ["付与者", "from"],
} as const satisfies Keywords;

const AMOUNT = sticky(DIGITS);
const TURNS = /(\d+) ?(?:ターン|turns?)/y;

const NEW_VALUE = bilingual("変更後の値", "the new value");

const isStat = (subject: string): subject is Stat => subject in STAT_NAMES;

function readStat(cursor: Cursor, fighter: FighterId, stat: Stat): Read {
  const isPool = stat === "hp" || stat === "ap";
  const value = isPool && cursor.pattern(AMOUNT, NEW_VALUE);
  if (value) return accept({ fighter, field: stat, value: numberOf("", value[0]) });
  const amount = readSigned(cursor);
  if (amount === undefined) return refuse(cursor.unexpected());
  const turns = cursor.pattern(TURNS, bilingual("期間（3ターンなど）", "a duration (3 turns)"))?.[1];
  // With no duration it changes the current value, not the maximum, and the shared notation reads it.
  if (isPool && !turns) return refuse(cursor.unexpected());
  return accept({ fighter, field: "modifier", stat, amount, turns: Number(turns ?? 1) });
}

function readStatus(cursor: Cursor, fighter: FighterId, status: Status, state: TacticsState): Read {
  const change = cursor.keyword({ on: ADJUSTING.on, off: ADJUSTING.off });
  if (!change) return refuse(cursor.unexpected());
  const adjustment = { fighter, field: "status", status, present: change === "on" } as const;
  if (!cursor.keyword({ from: ADJUSTING.from })) return accept(adjustment);
  const source = cursor.name(state.settings.fighters.map(({ name }) => name));
  return source === undefined ? refuse(cursor.unexpected()) : accept({ ...adjustment, source });
}

export function readAdjustment(cursor: Cursor, fighter: FighterId, state: TacticsState): Read {
  const subject = cursor.keyword({
    cell: ADJUSTING.cell,
    damage: GAUGE_NAMES.damage,
    ...STAT_NAMES,
    ...statusKeywords(state.settings),
  });
  if (!subject) return refuse(cursor.unexpected());
  if (isStat(subject)) return readStat(cursor, fighter, subject);
  if (subject === "damage") {
    const value = cursor.pattern(AMOUNT, NEW_VALUE);
    return value ? accept({ fighter, field: subject, value: numberOf("", value[0]) }) : refuse(cursor.unexpected());
  }
  if (subject !== "cell") return readStatus(cursor, fighter, subject, state);
  const value = readCell(cursor);
  return value ? accept({ fighter, field: "cell", value }) : refuse(cursor.unexpected());
}

export function writeAdjustment(adjustment: TacticsAdjustment, state: TacticsState, language: Language): string {
  const word = (key: keyof typeof ADJUSTING) => spell(ADJUSTING[key], language);
  switch (adjustment.field) {
    case "hp":
    case "ap":
    case "damage":
      return `${spell(GAUGE_NAMES[adjustment.field], language)} ${adjustment.value}`;
    case "cell":
      return `${word("cell")} ${formatCell(adjustment.value)}`;
    case "status": {
      const { status, present, source } = adjustment;
      const from = source === undefined ? "" : ` ${word("from")} ${nameOf(state, source)}`;
      return `${writeStatus(status, state.settings, { ...GAUGE_NAMES, ...ADJUSTING }, language)} ${word(present ? "on" : "off")}${from}`;
    }
    case "modifier": {
      const { stat, amount, turns } = adjustment;
      const duration = language === "ja" ? `${turns}ターン` : plural(turns, "turn");
      return `${writeModifiers({ [stat]: amount }, language)} ${duration}`;
    }
  }
}
