import { nameSchema } from "../../../../../rules/names.ts";
import { Phrase } from "../../../../../rules/phrase.ts";
import { problem } from "../../../../../text/problem.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { SourceKind } from "../../../engine/sheet/sheet.ts";
import type { Draft } from "../draft.ts";
import { effectsIn, readSourceEntry } from "../entries.ts";
import { isSourceKind, readKey, SHEET_KEYS } from "../keys.ts";
import { PastedReader } from "../pasted/reader.ts";
import { readSkillLine } from "../pasted/skills.ts";
import * as say from "../remarks.ts";

/** A roll or a check of any game, a reference, a change of status, or a variable. */
const COMMAND = /^(?:(?:x|rep|repeat)\d+ )?(?:[:@&{]|\/\/|s?\d*d\d*(?![a-z])|s?choice|[a-z\d]+(?:[<>]=?|[([{@+]))\S*/;
/** A roll may pay for its skill too: `… :AP-30`. */
const PAYMENT = /(?:\s:[HA]P[-+]\S+)+$/i;
const HEADING = /^(?:#+|\/\/-+|[◆■]) ?/;

const skippedCommands = (count: number) =>
  problem(
    "dice-commands",
    `チャットパレットのコマンドや見出し${count}行は、シートの内容ではないため使っていません。`,
    `The chat palette's commands and headings (${count}) are no part of a sheet, and were not used.`,
  );

function isSkill({ text, number }: Line): boolean {
  const skill = readSkillLine(text, number, false);
  const isStated = /ap ?:? ?\d|[物神]\S{1,2}[単範域貫列扇特]/.test(skill?.rest.folded ?? "");
  return isStated && nameSchema.safeParse(skill?.name).success;
}

/** What is said after a roll. A palette writes a line break as `\n`. */
function commentOf(line: Line, command = ""): Line {
  const { raw } = line.text.slice(command.length);
  return { ...line, text: Phrase.of(raw.replace(PAYMENT, "").replaceAll("\\n", "、")).trim() };
}

/** More effects, which belong only to a line straight above them. */
function goesOn({ text }: Line): boolean {
  const key = readKey(text)?.key;
  if (key) return key === "effects" || key === "byHand";
  const [first] = effectsIn(text);
  return first?.type === "modifier" ? first.signed : first?.type === "status" || first?.type === "keyword";
}

function isLabelled({ text }: Line): boolean {
  const { key, value } = readKey(text) ?? {};
  if (!value?.folded || key === "name" || key === "profile") return false;
  return /[:】] ?$/.test(text.folded.slice(0, -value.folded.length));
}

function isSource({ text }: Line, kind: SourceKind): boolean {
  const { name, effects } = readSourceEntry(text, 1, kind);
  return nameSchema.safeParse(name).success && effects.some(({ type }) => type !== "unknown");
}

/** A chat palette holds anything, so only a line that is clearly a skill, a source or a detail is taken. */
export function readPalette(lines: readonly Line[]): Draft {
  const [taken, unread]: [Line[], Line[]] = [[], []];
  let section: SourceKind | undefined;
  let skipped = 0;
  for (const [at, line] of lines.entries()) {
    const { text } = line;
    const heading = HEADING.exec(text.folded)?.[0];
    const keyed = readKey(text.slice(heading?.length ?? 0));
    const command = COMMAND.exec(text.folded)?.[0];
    const comment = commentOf(line, command);
    const isUnderTaken = at > 0 && lines[at - 1]?.number === taken.at(-1)?.number;
    if (goesOn(line) && (keyed || !(command || section || isSkill(line)))) (isUnderTaken ? taken : unread).push(line);
    else if (isLabelled(line)) taken.push(line);
    else if (isSkill(comment)) taken.push(comment);
    else if (heading || keyed?.value.folded === "") {
      section = isSourceKind(keyed?.key) ? keyed.key : undefined;
      skipped++;
    } else if (command) skipped++;
    else if (section && isSource(line, section))
      taken.push({ ...line, text: Phrase.of(`${SHEET_KEYS[section][0]}: ${text.raw}`) });
    else unread.push(line);
  }
  const draft = new PastedReader(taken).read();
  for (const { number, text } of unread) draft.remarks.add("unread", number, say.unreadText(text.raw));
  if (skipped > 0) draft.remarks.add("notices", lines.length + 1, skippedCommands(skipped));
  return draft;
}
