import { readRecord } from "../match/import.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { problem } from "./problem.ts";
import { readScript, type ScriptReading, type ScriptRefusal } from "./script/read.ts";

/** A JSON export holds every event, so it is many times the size of its script. */
export const MAX_MATCH_FILE_BYTES = 64_000_000;

const PROBLEMS = {
  "damaged-record": problem(
    "damaged-record",
    "Mogisenの対戦記録（JSON）として読めません。ファイルが壊れているか、書き換えられています。",
    "This is not a whole Mogisen match record: the JSON is damaged, or has been edited.",
  ),
  "newer-record": problem(
    "newer-record",
    "新しい版のMogisenで書き出された記録です。更新してから開いてください。",
    "This record is from a newer Mogisen. Update, then open it again.",
  ),
};

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Reads a match from a script or from a JSON export. */
export function readMatch(ruleSets: readonly RuleSet[], text: string): Result<ScriptReading, ScriptRefusal> {
  if (!/^\s*\{\s*"/.test(text)) return readScript(ruleSets, text);
  const read = readRecord(ruleSets, parseJson(text));
  return read.ok ? accept({ match: read.value, notices: [] }) : refuse({ ...PROBLEMS[read.refusal.code], line: 1 });
}
