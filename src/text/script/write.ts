import { effectiveIndexes } from "../../match/history.ts";
import type { Match } from "../../match/match.ts";
import { isInput } from "../../match/record.ts";
import { passagesOf } from "../../match/roleplay.ts";
import type { Input } from "../../rules/input.ts";
import { itemAt } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual, type Language } from "../language.ts";
import { nameOf, textOf } from "../rule-text.ts";
import { writeActionLine } from "./action-line.ts";
import { spell } from "./cursor.ts";
import { ON_DEVICE, SCRIPT_SETTINGS } from "./keywords.ts";
import { escapeComments } from "./lines.ts";
import { writeRoleplay } from "./roleplay.ts";

const UNDONE = bilingual("巻き戻し済み", "undone");

export interface WrittenLine {
  /** Ready for a script. Role-play may run over several lines. */
  readonly text: string;
  /** The record's entry that the line begins with. */
  readonly index: number;
  readonly undone: boolean;
}

/** The record's entries from `from` on, as action lines. */
export function writeLines<G extends Game>(match: Match<G>, language: Language, from = 0): WrittenLine[] {
  const ruleText = textOf(match.rules);
  const effective = new Set(effectiveIndexes(match));
  const passages = passagesOf(match);
  const lines: WrittenLine[] = [];
  let previous: Input<G> | undefined;
  for (let index = from; index < match.record.entries.length; index++) {
    const { move } = itemAt(match.record.entries, index);
    const undone = !effective.has(index);
    if (!isInput(move)) {
      const passage = passages.get(index);
      if (passage) lines.push({ text: writeRoleplay(nameOf(match.state, passage.fighter), passage), index, undone });
      previous = undefined;
      continue;
    }
    const state = itemAt(match.states, index);
    const mark = move.type === "roll" && move.onDevice ? ` ${spell(ON_DEVICE.onDevice, language)}` : "";
    const last = lines.at(-1);
    const ownRoll = move.type === "roll" && previous?.type === "command" && previous.fighter === move.fighter;
    const dice = ownRoll ? ruleText.notation.writeAction(move, state, language) : "";
    if (dice.startsWith("[") && last?.undone === undone)
      lines[lines.length - 1] = { ...last, text: `${last.text} ${dice}${mark}` };
    else lines.push({ text: escapeComments(writeActionLine(ruleText, move, state, language)) + mark, index, undone });
    previous = move;
  }
  return lines;
}

function scriptOf<G extends Game>(match: Match<G>, lines: readonly WrittenLine[], language: Language): string {
  const { notation } = textOf(match.rules);
  const header = [
    `${spell(SCRIPT_SETTINGS.rules, language)}: ${spell(notation.name, language)}`,
    `${spell(SCRIPT_SETTINGS.version, language)}: ${match.record.rules.version}`,
    ...notation.writeHeader(match.state.settings, language),
  ];
  let turn = 0;
  const actions = lines.flatMap(({ text, index, undone }) => {
    const lastTurn = turn;
    turn = itemAt(match.states, index).turn;
    const line = undone ? text.replace(/^/gm, `# ${UNDONE[language]}: `) : text;
    return turn === lastTurn ? [line] : ["", line];
  });
  return `${[...header.map(escapeComments), ...actions].join("\n")}\n`;
}

/** A script that reads back to the same match. What a rewind undid stays visible, as comments. */
export const writeScript = <G extends Game>(match: Match<G>, language: Language = "ja"): string =>
  scriptOf(match, writeLines(match, language), language);

/** The same, with no trace of what was undone. */
export const writeEffectiveScript = (match: Match, language: Language): string =>
  scriptOf(
    match,
    writeLines(match, language).filter(({ undone }) => !undone),
    language,
  );
