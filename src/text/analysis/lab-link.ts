import { type LabRun, labRunSchema, readLabRun } from "../../analysis/lab-run.ts";
import { knownRules } from "../../match/import.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { DAMAGED_LINK, NEWER_LINK, pack, unpack } from "../packing.ts";
import { type Problem, problem } from "../problem.ts";

// The figures travel with the settings, so that opening a link plays no match.
const PACKING = { format: 1, schema: labRunSchema, maxLength: 100_000, maxUnpackedBytes: 2_000_000 };

const TOO_LARGE = problem(
  "link-too-large",
  "この設定は、リンクに収まる大きさを超えています。結果は文章で渡してください。",
  "These settings are too large for a link. Pass the result on as text.",
);
const FAULTS = { damaged: DAMAGED_LINK, newer: NEWER_LINK, "too-large": TOO_LARGE };

/** `page` is the address of the app. */
export function labLink(run: LabRun, page: string): Result<string, Problem> {
  const packed = pack(PACKING, run);
  return packed ? accept(`${page.replace(/#.*/s, "")}#/lab/${run.rules.id}/${packed}`) : refuse(TOO_LARGE);
}

export function unpackLabRun(
  ruleSets: readonly RuleSet[],
  packed: string,
): Result<{ readonly rules: RuleSet; readonly run: LabRun }, Problem> {
  const unpacked = unpack(PACKING, packed);
  if (!unpacked.ok) return refuse(FAULTS[unpacked.refusal]);
  const rules = knownRules(ruleSets, unpacked.value.content.rules);
  if (!rules.ok) return refuse(NEWER_LINK);
  const run = readLabRun(rules.value, unpacked.value.content);
  return run ? accept({ rules: rules.value, run }) : refuse(DAMAGED_LINK);
}
