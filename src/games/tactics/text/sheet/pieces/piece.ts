import { isLongerThan } from "../../../../../rules/characters.ts";
import { nameKey, nameSchema } from "../../../../../rules/names.ts";
import { fold, Phrase } from "../../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../../rules/result.ts";
import { problem } from "../../../../../text/problem.ts";
import { type Line, MAX_LINE_LENGTH } from "../../../../../text/script/lines.ts";
import { Draft } from "../draft.ts";
import type { Entry } from "../entries.ts";
import { withHeadings, withoutMarkup } from "../pasted/markup.ts";
import { PastedReader } from "../pasted/reader.ts";
import { startsSheet } from "../pasted/sheet-name.ts";
import { type Remark, readingOf, type SheetReading } from "../reading.ts";
import * as say from "../remarks.ts";
import { amountFault } from "../stats.ts";
import { type Field, readFields } from "./fields.ts";
import { readPalette } from "./palette.ts";

/** A character as an online tabletop keeps it (コマ). */
export interface Piece {
  readonly name: string;
  readonly initiative?: string;
  readonly fields: readonly Field[];
  readonly palette: string;
  readonly memo: string;
}

const LONG_LINE = problem(
  "line-too-long",
  `長すぎます。1行で${MAX_LINE_LENGTH}文字までです。`,
  `A line is longer than ${MAX_LINE_LENGTH} characters.`,
);
const TOOK_INITIATIVE = problem(
  "took-initiative",
  "反応が書かれていないため、イニシアティブの値（小数点以下は切り捨て）を反応としました。",
  "No Reaction is given, so the initiative was taken for it, without any fraction.",
);
const READING = /\s*[(（][^()（）]*[)）]$/;

const splitText = (text: string): string[] => text.split(/\r\n|[\r\n]/);

const linesOf = (text: string): Line[] =>
  splitText(text)
    .map((source, index) => ({ number: index + 1, text: Phrase.of(source).trim(), source }))
    .filter((line) => line.text.folded !== "");

const outline = ({ name, head, effects }: Entry): string =>
  JSON.stringify([nameKey(name), head, effects.map(({ raw }) => fold(raw))]);

/** Text only fills in what is not known yet, and nothing in it keeps the piece from being used. */
function fillIn(draft: Draft, from: Draft): void {
  const { problems, unread, notices } = from.remarks;
  for (const remark of [...problems, ...unread]) draft.remarks.unread.push(remark);
  for (const remark of notices) draft.remarks.notices.push(remark);
  for (const [key, detail] of from.details) if (!draft.details.has(key)) draft.details.set(key, detail);
  for (const [figure, amount] of problems.length > 0 ? [] : from.figures) {
    if (!draft.figures.has(figure)) draft.figures.set(figure, amount);
  }
  draft.unequipped ||= from.unequipped;
  // A palette repeats a skill for each of its rolls, and a memo may list it again.
  const known = new Set(draft.entries.map(outline));
  const skills = new Set(draft.entries.flatMap(({ head, name }) => (typeof head === "string" ? [] : nameKey(name))));
  for (const entry of from.entries) {
    const isSkill = typeof entry.head !== "string";
    if (known.has(outline(entry))) continue;
    if (isSkill && skills.has(nameKey(entry.name))) draft.remarks.add("unread", 1, say.sameSkillName(entry.name));
    else draft.entries.push(entry);
    if (isSkill) known.add(outline(entry));
    if (isSkill) skills.add(nameKey(entry.name));
  }
}

function takeInitiative({ figures, remarks }: Draft, initiative = ""): void {
  const value = Math.trunc(Number(initiative.normalize("NFKC")));
  if (figures.has("reaction") || !value || amountFault("reaction", value, initiative)) return;
  figures.set("reaction", { line: 1, value });
  remarks.add("notices", 1, TOOK_INITIATIVE);
}

const unnumbered = (remarks: readonly Remark[]): Remark[] => remarks.map(({ code, message }) => ({ code, message }));

export function readPiece({ name, initiative, fields, palette, memo }: Piece): Result<SheetReading, Remark> {
  const written = [name, ...fields.flatMap((field) => Object.values(field)), ...[palette, memo].flatMap(splitText)];
  if (written.some((line) => isLongerThan(line, MAX_LINE_LENGTH))) return refuse(LONG_LINE);
  const draft = new Draft();
  const withoutReading = (text: string) => text.trim().replace(READING, "");
  const value = nameSchema.safeParse(name).success ? name : withoutReading(name);
  if (value !== "") draft.details.set("name", { line: 1, value });
  readFields(draft, fields);
  fillIn(draft, readPalette(linesOf(palette)));
  const ownKey = nameKey(withoutReading(name));
  const repeatsName = (line: Line) =>
    value !== "" && (startsSheet(line) || nameKey(withoutReading(line.text.raw)) === ownKey);
  fillIn(
    draft,
    new PastedReader(
      linesOf(withHeadings(memo))
        .map(withoutMarkup)
        .filter((line) => !repeatsName(line)),
    ).read(),
  );
  takeInitiative(draft, initiative);
  const { problems, unread, notices, ...reading } = readingOf(draft);
  return accept({
    ...reading,
    problems: unnumbered(problems),
    unread: unnumbered(unread),
    notices: unnumbered(notices),
  });
}
