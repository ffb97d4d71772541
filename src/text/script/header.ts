import { accept, type Result } from "../../rules/result.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { inBoth, listed } from "../language.ts";
import { excerpt, type LineProblem, problem, refuseAt } from "../problem.ts";
import type { RuleText, ScriptHeader } from "../rule-text.ts";
import { textOf } from "../rule-text.ts";
import { spell } from "./cursor.ts";
import { SCRIPT_SETTINGS, START_TIME } from "./keywords.ts";
import type { Line } from "./lines.ts";
import { hasKey, readCount, readSetting, repeatedSetting, wholeKeyword } from "./setting.ts";

const MOST_TITLE_LINES = 3;

export interface Opening extends ScriptHeader<Game> {
  readonly rules: RuleSet;
  /** The version of the rules that it was written under, and the line that says so. */
  readonly written: { readonly version: number; readonly line: number };
  readonly actions: readonly Line[];
}

/** Finds the rule set, and has it read its settings. */
export function readOpening(ruleSets: readonly RuleSet[], lines: readonly Line[]): Result<Opening, LineProblem> {
  const declared = lines.flatMap((line) => {
    const setting = /^(?:ルール|rule)/.test(line.text.folded) && readSetting(line.text, SCRIPT_SETTINGS);
    return setting ? [{ line, ...setting }] : [];
  });
  const ruleLines = declared.filter(({ key }) => key === "rules");
  const named = ruleLines.flatMap(({ line, value }) => {
    const rules = ruleSets.find((each) => wholeKeyword(value, { name: textOf(each).notation.name }));
    return rules ? [{ line, rules }] : [];
  });
  const [first, second] = named;
  if (!first)
    return refuseAt(ruleLines[0]?.line.number ?? lines[0]?.number ?? 1, noRules(ruleSets, ruleLines[0]?.value.raw));
  if (second) return refuseAt(second.line.number, repeatedSetting(second.line.text));

  const { rules } = first;
  const text = textOf(rules);
  const notices: LineProblem[] = [];
  const version = declared.find(({ key, value }) => key === "version" && /^\d+$/.test(value.folded));
  const written = version ? readCount(version.value, 1, rules.version) : accept(rules.version);
  const versionLine = (version ?? first).line.number;
  if (!written.ok) return refuseAt(versionLine, NEWER_RULES);

  const titles = lines.findIndex((line) => line === first.line || !isTitle(line, text));
  for (const [index, line] of lines.slice(0, Math.min(titles, MOST_TITLE_LINES)).entries()) {
    if (line !== version?.line && (index > 0 || line.text.folded.includes(":"))) notices.push(takenAsTitle(line));
  }
  const startTime = lines.find((line) => hasKey(line.text, START_TIME));
  const body = lines
    .slice(Math.min(titles, MOST_TITLE_LINES))
    .filter((line) => line !== first.line && line !== version?.line && line !== startTime);
  const header = text.notation.readHeader(body, first.line.number);
  if (!header.ok) return header;
  const actions = body.slice(header.value.length);
  return accept({
    ...header.value,
    notices: [...notices, ...header.value.notices],
    rules,
    written: { version: written.value, line: versionLine },
    actions,
  });
}

const isTitle = (line: Line, text: RuleText): boolean =>
  !text.notation.isSetting(line) && !/\[[\d, -]+\]$/.test(line.text.folded);

function noRules(ruleSets: readonly RuleSet[], found: string | undefined) {
  const names = inBoth((language) =>
    listed(
      ruleSets.map(
        (rules) => `${spell(SCRIPT_SETTINGS.rules, language)}: ${spell(textOf(rules).notation.name, language)}`,
      ),
      language,
    ),
  );
  return found === undefined
    ? problem(
        "missing-rules",
        `ルールの指定がありません。最初に書くもの：${names.ja}`,
        `No rule set is named. Begin with one of: ${names.en}`,
      )
    : problem(
        "unknown-rules",
        `「${excerpt(found)}」というルールはありません。書けるもの：${names.ja}`,
        `There is no rule set "${excerpt(found)}". Expected: ${names.en}`,
      );
}

const takenAsTitle = ({ number, text }: Line): LineProblem => ({
  ...problem(
    "title",
    `「${excerpt(text.raw)}」は題名として読み飛ばしました。`,
    `"${excerpt(text.raw)}" was taken as a title.`,
  ),
  line: number,
});

const NEWER_RULES = problem(
  "newer-rules",
  "このルール版には対応していません。Mogisenを更新してください。",
  "This rule version is not known here. Update Mogisen.",
);
