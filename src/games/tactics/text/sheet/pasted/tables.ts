import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { SourceKind } from "../../../engine/sheet/sheet.ts";
import { lexicon } from "../../../engine/words/lexicon.ts";
import { type Effect, effectAt } from "../../../engine/words/read-effects.ts";
import type { Draft } from "../draft.ts";
import { type Entry, effectsIn, isNothing, nameIn, readSkillEntry } from "../entries.ts";
import { isSourceKind, readKey, SHEET_KEYS } from "../keys.ts";
import * as say from "../remarks.ts";
import { figureNamed, isFigure, isStatLine, statTokens } from "../stat-tokens.ts";
import { withPlainCost } from "./costs.ts";
import { isFurniture } from "./prose.ts";
import { readSkillLine, skillByHand } from "./skills.ts";

const COLUMNS = lexicon({
  name: ["名前", "Name", "名称", "スキル名", "スキル", "技名", "Skill", "装備名", "装備", "アイテム名", "Item"],
  kind: ["種別", "Kind", "種類", "分類", "タイプ", "属性", "Type"],
  range: ["射程", "Range", "レンジ"],
  area: ["範囲", "Area", "対象"],
  cost: ["AP", "Cost", "消費AP", "消費", "コスト", "AP cost"],
  effects: ["効果", "Effects", "Effect", "性能", "補正"],
  description: ["説明", "Description", "解説", "備考", "フレーバー", "Notes", "No", "No.", "Lv", "レベル"],
});
type Column = ReturnType<typeof COLUMNS.find>;

const SEPARATORS = [/\t/, /[|｜]/, /[,，](?=(?:[^"]*"[^"]*")*[^"]*$)/, /[;；]/, /[/／]/, /\s+/];
/** These two spare most lines the search for a separator. */
const NAME_COLUMN = /名|スキル|装備|キャラ|name|skill|item|character/;
const OTHER_COLUMN = /hp|種|分類|タイプ|属性|効果|性能|補正|kind|type|effect/;
const LONGEST_HEADER = 200;
const MOST_SPACES_IN_NAME = 4;

export interface Table {
  readonly separator: RegExp;
  readonly headings: readonly Phrase[];
  readonly columns: readonly Column[];
  /** Its row is a whole character, as a spreadsheet has one. */
  readonly ofStats: boolean;
}

const namesCharacter = (heading: Phrase): boolean => readKey(heading)?.key === "name";
const isKind = (cell: Phrase | undefined): boolean => cell !== undefined && readSkillLine(cell, 1, false)?.name === "";

/** Tabs before the first word are empty cells. */
function cellsOf({ text }: Line, separator: RegExp): Phrase[] {
  const written = separator === SEPARATORS[0] ? text.indent + text.raw : text.raw;
  return written.split(separator).map((cell) => Phrase.of(cell.trim().replace(/^"(.*)"$/, "$1")).trim());
}

/** A row such as `名前 種別 AP 効果`, in any order. */
export function readHeaderRow(line: Line): Table | undefined {
  const { folded } = line.text;
  if (folded.length > LONGEST_HEADER || /[\d:]/.test(folded) || !NAME_COLUMN.test(folded)) return undefined;
  if (!OTHER_COLUMN.test(folded)) return undefined;
  for (const separator of SEPARATORS) {
    const headings = cellsOf(line, separator);
    const columns = headings.map((heading) => COLUMNS.find(heading.folded));
    const ofEntries = columns.includes("kind") || columns.includes("effects");
    const ofStats = !ofEntries && headings.some((heading) => figureNamed(heading) === "hp");
    const hasName = columns.includes("name") || (ofStats && headings.some(namesCharacter));
    if (hasName && (ofEntries || ofStats)) return { separator, headings, columns, ofStats };
  }
  return undefined;
}

const joined = (cells: readonly Phrase[], from: number, extra: number, gap: string): Phrase[] =>
  cells.toSpliced(
    from,
    extra + 1,
    Phrase.of(
      cells
        .slice(from, from + extra + 1)
        .map(({ raw }) => raw)
        .join(gap),
    ),
  );

/** Where spaces part the cells, a name may hold some too, and only a kind or a cost tells a row from prose. */
function spacedRow(cells: readonly Phrase[], { columns }: Table): Phrase[] | undefined {
  const [name, effects] = [columns.indexOf("name"), columns.indexOf("effects")];
  const extra = cells.length - columns.length;
  if (extra < (effects < 0 ? 0 : -1)) return undefined;
  const rows = Array.from({ length: Math.min(Math.max(extra, 0), MOST_SPACES_IN_NAME) + 1 }, (_, inName) => {
    if (effects < 0) return joined(cells, name, extra, " ");
    return name < effects
      ? joined(joined(cells, name, inName, " "), effects, extra - inName, " ")
      : joined(joined(cells, effects, extra - inName, " "), name, inName, " ");
  });
  const hasCost = (row: Phrase[]) => /^(?:ap)?\d+$/.test(row[columns.indexOf("cost")]?.folded ?? "");
  const hasEffect = (row: Phrase[]) => row[effects] && effectAt(row[effects], 0) !== undefined;
  return rows.find((row) => isKind(row[columns.indexOf("kind")])) ?? rows.find(hasCost) ?? rows.find(hasEffect);
}

/** The effects may hold the separator themselves, so any cells too many are theirs. */
export function rowOf(line: Line, table: Table): Phrase[] | undefined {
  const { separator, columns } = table;
  const cells = cellsOf(line, separator);
  if (cells.length < 2) return undefined;
  if (separator === SEPARATORS.at(-1) && !table.ofStats) return spacedRow(cells, table);
  const filled = cells.findLastIndex(({ folded }) => folded !== "") + 1;
  const [at, extra] = [columns.indexOf("effects"), filled - columns.length];
  if (extra <= 0) return cells;
  return at < 0 ? undefined : joined(cells, at, extra, "、");
}

/** Whether a line that parts into these cells is a skill or an item, and not what follows the table. */
export function isEntryRow(line: Line, { columns }: Table, cells: readonly Phrase[]): boolean {
  const name = cells[columns.indexOf("name")];
  const isLabelled = readKey(line.text) && /^\S+ ?:|^[【[<《]/.test(line.text.folded);
  const isStats = isStatLine(line) && statTokens(line).every((token) => token.type === "amount" || isFigure(token));
  if (!name?.folded || isLabelled || isStats) return false;
  return !isStatLine({ ...line, text: name }) && !isFurniture(line.text);
}

/** A spreadsheet's row, as the labelled lines that say the same. */
export const statRowLines = (line: Line, { headings, columns }: Table, cells: readonly Phrase[]): Line[] =>
  headings.flatMap((heading, at) => {
    const label = columns[at] === "name" ? SHEET_KEYS.name[0] : heading.raw;
    return cells[at]?.folded ? { ...line, text: Phrase.of(`${label}：${cells[at].raw}`) } : [];
  });

function effectsOfCell(column: Column, heading: Phrase, cell: Phrase): Effect[] {
  if (column === "effects") return effectsIn(cell);
  if (column === "cost")
    return effectsIn(/^\d/.test(cell.folded) ? Phrase.of(`AP${cell.raw.replace(/ ?ap$/i, "")}`) : withPlainCost(cell));
  if (column !== undefined) return [];
  const sign = figureNamed(heading) && /^\d/.test(cell.folded) ? "+" : "";
  return effectsIn(Phrase.of(heading.raw + sign + cell.raw));
}

/** Under a heading such as 【装備】 a row is a source, unless it has a skill's kind. */
export function readRow(draft: Draft, line: number, table: Table, cells: readonly Phrase[], section?: SourceKind) {
  const filled = table.headings.flatMap((heading, at) => {
    const cell = cells[at];
    return cell && cell.folded !== "" && !isNothing(cell) ? { heading, column: table.columns[at], cell } : [];
  });
  const under = (...columns: Column[]) =>
    columns.flatMap((wanted) => filled.filter(({ column }) => column === wanted).map(({ cell }) => cell.raw));
  const name = nameIn(Phrase.of(under("name")[0] ?? ""));
  const effects = filled.flatMap(({ column, heading, cell }) => effectsOfCell(column, heading, cell));
  for (const text of under("description")) draft.remarks.add("notices", line, say.unusedText(text));
  const kind = under("kind", "range", "area").map((part, at) =>
    at === 1 && /^\p{Nd}+$/u.test(part) ? `R${part}` : part,
  );
  const skill = readSkillEntry(Phrase.of(kind.join(" ")), line, false);
  const isWhole = skill?.name === "" && (kind.length === 1 || skill.effects.length === 0);
  if (skill && isWhole) return { ...skill, name, effects: [...skill.effects, ...effects] } satisfies Entry;
  const named = [kind[0], table.headings[table.columns.indexOf("name")]?.raw.replace(/名$/, "")];
  const head = named.map((text = "") => readKey(Phrase.of(text))?.key).find(isSourceKind) ?? section;
  if (head) return { line, name, head, effects } satisfies Entry;
  return skillByHand(draft, line, name, [...kind, ...effects.map(({ raw }) => raw)].join("、"));
}

/** What a Markdown table has under its header. */
export const isTableRule = ({ text }: Line): boolean => /^[-|:+= ]+$/.test(text.folded);
