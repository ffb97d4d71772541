import { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import { type Amount, isFigure, type Label, statTokens } from "../stat-tokens.ts";
import { isTableRule } from "./tables.ts";

const TOTAL = /^(?:合計|総計|計|最終|total)値?$/i;
const PART =
  /^(?:基本|基礎|初期|素|成長|装備|スキル|パッシブ|その他|補正|修正|ボーナス|base|bonus|gear)(?:補正|修正)?値?$/i;
const MENTIONS_TOTAL = /計|最終|total/;
const CELL_END = /("[^"]*")|[,，]/g;

const isNamed = (pattern: RegExp) => (token: Label | Amount) => pattern.test(token.raw.normalize("NFKC"));
const [isTotal, isPart] = [isNamed(TOTAL), isNamed(PART)];
const isAmount = (token: Label | Amount): token is Amount => token.type === "amount";

const rewritten = (line: Line, tokens: readonly (Label | Amount)[]): Line => ({
  ...line,
  text: Phrase.of(tokens.map(({ raw }) => raw).join(" ")),
});

interface Row {
  readonly line: Line;
  readonly label: Label;
  readonly amounts: readonly Amount[];
}

/** The rows of one label and its numbers. Under a header with commas, `800,200` is two numbers unless quoted. */
function rowsUnder(lines: readonly Line[], header: number, isLabel: (label: Label) => boolean): Row[] {
  const hasCommas = lines[header]?.text.folded.includes(",");
  const rows: Row[] = [];
  for (let at = header + 1, line = lines[at]; line; line = lines[++at]) {
    if (isTableRule(line)) continue;
    const cells = hasCommas ? { ...line, text: Phrase.of(line.text.raw.replace(CELL_END, "$1 ")) } : line;
    const [label, ...amounts] = statTokens(cells);
    if (label?.type !== "label" || !isLabel(label) || amounts.length === 0 || !amounts.every(isAmount)) break;
    rows.push({ line, label, amounts });
  }
  return rows;
}

/** Cells may be empty or hold working of their own, so a total is one only if the other numbers add up to it. */
function totalOf(amounts: readonly Amount[], column: number, columns: number): Amount | undefined {
  const isFull = amounts.length === columns;
  const total = amounts.at(isFull || column === 0 ? column : -1);
  const parts = amounts.reduce((sum, amount) => sum + (amount === total ? 0 : amount.value), 0);
  return total?.value === parts && (isFull || !/^[+＋]/.test(total.raw)) ? total : undefined;
}

/** A line, and what takes its place. */
type Change = readonly [Line, readonly Line[]];

/** Under `能力 基本 補正 合計`, each stat's row. */
function totalColumn(header: Line, at: number, lines: readonly Line[]): Change[] {
  const columns = statTokens(header);
  const [parts, column] = [columns.filter(isPart).length, columns.findIndex(isTotal)];
  if (parts === 0 || columns.length !== parts + 1 || column < 0) return [];
  const changes = rowsUnder(lines, at, () => true).flatMap(({ line, label, amounts }): Change[] => {
    const total = totalOf(amounts, column, columns.length);
    return total ? [[line, [rewritten(line, [label, total])]]] : [];
  });
  return changes.length > 0 ? [[header, []], ...changes] : [];
}

/** Under a row of stats' names, the rows `基本`, `補正` and `合計`. */
function totalRow(header: Line, at: number, lines: readonly Line[]): Change[] {
  const labels = statTokens(header);
  if (labels.some(isAmount) || !labels.some(isFigure)) return [];
  const rows = rowsUnder(lines, at, (label) => isTotal(label) || isPart(label));
  if (!rows.some(({ label }) => isTotal(label))) return [];
  return rows.map(({ line, label, amounts }) => [line, isTotal(label) ? [rewritten(line, amounts)] : []]);
}

/** Stats are totals, so of a table that shows their working, only the 合計 column or row is kept. */
export function withoutWorking(lines: readonly Line[]): readonly Line[] {
  if (!lines.some(({ text }) => MENTIONS_TOTAL.test(text.folded))) return lines;
  const changes = new Map([...lines.flatMap(totalColumn), ...lines.flatMap(totalRow)]);
  return lines.flatMap((line) => changes.get(line) ?? line);
}
