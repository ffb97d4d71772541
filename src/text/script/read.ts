import { type Match, startMatch } from "../../match/match.ts";
import { accept, type Result, refuse, unwrap } from "../../rules/result.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../language.ts";
import { movesLeftOut, olderRulesNotices } from "../older-rules.ts";
import type { LineProblem } from "../problem.ts";
import { readActionLine } from "./action-line.ts";
import { Cursor } from "./cursor.ts";
import { readOpening } from "./header.ts";
import { splitLines, withoutComment } from "./lines.ts";
import { ScriptRunner } from "./runner.ts";

export interface ScriptReading {
  readonly match: Match;
  readonly notices: readonly LineProblem[];
}

export interface ScriptRefusal extends LineProblem {
  /** The match up to the bad line, if its settings could be read. */
  readonly match?: Match;
}

export function readScript(ruleSets: readonly RuleSet[], script: string): Result<ScriptReading, ScriptRefusal> {
  const lines = splitLines(script);
  if (!lines.ok) return lines;
  const opening = readOpening(ruleSets, lines.value);
  if (!opening.ok) return opening;
  const { rules, settings, omittedDice, actions, notices, written } = opening.value;
  const runner = new ScriptRunner(unwrap(startMatch(rules, settings)), omittedDice);
  const older = () =>
    olderRulesNotices(runner.match, written.version).map((notice) => ({ ...notice, line: written.line }));
  const stopped = runner.playLines(actions);
  if (stopped) {
    const [{ match }, { failure, left }] = [runner, stopped];
    if (written.version === rules.version) return refuse({ ...failure, match });
    return accept({ match, notices: [...notices, ...older(), failure, { ...movesLeftOut(left), line: failure.line }] });
  }
  runner.finish();
  return accept({ match: runner.match, notices: [...notices, ...older()] });
}

/** Carries a match on with more action lines. */
export function playLines<G extends Game>(match: Match<G>, script: string): Result<Match<G>, LineProblem> {
  const lines = splitLines(script);
  if (!lines.ok) return lines;
  const runner = new ScriptRunner(match);
  const stopped = runner.playLines(lines.value);
  return stopped ? refuse(stopped.failure) : accept(runner.match);
}

/** The ways to carry on a half-typed action line, each with the whole line that it would make. */
export function completeLine(match: Match, typed: string, language: Language): { word: string; line: string }[] {
  const cursor = new Cursor(withoutComment(typed));
  readActionLine(match.rules, match.state, cursor);
  const { before, words } = cursor.completions(language);
  return words.map((word) => ({ word, line: `${before.trimEnd()} ${word} `.trimStart() }));
}
