import type { Problem } from "../../../../text/problem.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { MAX_RANGE } from "../../engine/sheet/skill.ts";
import { MAX_AMOUNT } from "../../engine/sheet/stats.ts";
import { MINUS } from "../../engine/words/lexicon.ts";
import type { Draft } from "./draft.ts";
import * as say from "./remarks.ts";
import { type Amount, type Figure, isFigure, type Label, statTokens } from "./stat-tokens.ts";

/** A number, or the maximum of a pair like `800/1000`. */
type Value = Amount & { readonly current?: number };

const LOWEST: Partial<Record<Figure, number>> = { hp: 1, ap: 0, normalRange: 0 };
const LOOSE_DASH = new RegExp(`(?<!${MINUS})${MINUS} $`);

export function amountFault(figure: Figure, amount: number, text: string): Problem | undefined {
  const min = LOWEST[figure] ?? -MAX_AMOUNT;
  const max = figure === "normalRange" ? MAX_RANGE : MAX_AMOUNT;
  return amount >= min && amount <= max ? undefined : say.badAmount(text, `${min}~${max}`);
}

export const isUnknown = (token: Label | Amount): boolean => token.type === "label" && token.figure === "unknown";

const shown = (tokens: readonly (Label | Amount)[]): string =>
  tokens
    .slice(0, 30)
    .map(({ raw }) => raw)
    .join(" ");

function withMaximums(labels: readonly Label[], amounts: readonly Amount[]): Value[] {
  const values: Value[] = [];
  for (const amount of amounts) {
    const last = values.at(-1);
    const figure = labels[values.length - 1]?.figure;
    const isMaximum = amount.gap.trim() === "/" && last?.line === amount.line && last.value <= amount.value;
    if (isMaximum && last.current === undefined && (figure === "hp" || figure === "ap")) {
      values[values.length - 1] = { ...amount, gap: last.gap, raw: `${last.raw}/${amount.raw}`, current: last.value };
    } else values.push(amount);
  }
  return values;
}

/** Under a row of labels with commas between them, `900,200` can only be two cells. */
const asCells = (labels: readonly Label[], amounts: readonly Amount[]): Value[] =>
  labels.length > 1 && labels.slice(1).every(({ gap }) => gap.includes(","))
    ? amounts.flatMap((amount) =>
        amount.raw.split(/[,，]/).map((raw) => ({ ...amount, raw, value: Number(raw.normalize("NFKC")) })),
      )
    : [...amounts];

const valuesFor = (labels: readonly Label[], amounts: readonly Amount[]): readonly Value[] | undefined =>
  [amounts, withMaximums(labels, amounts), asCells(labels, amounts)].find(({ length }) => length === labels.length);

/**
 * Pairs labels with numbers, across lines: each run of labels takes the run of numbers after it, and the two must
 * be equally long. That covers `HP1000`, a value on the line below its label, and a row of labels above a row of values.
 */
export class StatReader {
  readonly #figures: Draft["figures"];
  readonly #taken = new Map<Figure, Value>();
  readonly #remarks: say.Remarks;
  #labels: Label[] = [];
  #amounts: Amount[] = [];
  /** Where 通常レンジ is among the labels. */
  #rangeAt = -1;

  constructor({ figures, remarks }: Draft) {
    this.#figures = figures;
    this.#remarks = remarks;
  }

  /** Whether a label is waiting for its value. */
  get isOpen(): boolean {
    const last = this.#labels.at(-1);
    return this.#amounts.length === 0 && last !== undefined && last.figure !== "unknown";
  }

  /** The labels and numbers that are not settled yet. */
  get pending(): { readonly labels: readonly Label[]; readonly amounts: readonly Amount[] } {
    return { labels: this.#labels, amounts: this.#amounts };
  }

  /** Whether a word such as 近 would be a value. */
  get awaitsRange(): boolean {
    const at = this.#rangeAt;
    return at >= 0 && (at >= this.#amounts.length || at === this.#labels.length - 1);
  }

  read(line: Line): void {
    const tokens = statTokens(line, this.awaitsRange);
    const [first] = tokens;
    if (first && tokens.every(isUnknown)) {
      this.#push([{ ...first, raw: line.text.raw }]);
      return;
    }
    // Among numbers, an unknown word with none of its own begins prose, whose stats are not the sheet's.
    const hasNumbers = tokens.some(({ type }) => type === "amount");
    const from = tokens.findIndex((token, at) => hasNumbers && isUnknown(token) && tokens[at + 1]?.type !== "amount");
    this.#push(from < 0 ? tokens : tokens.slice(0, from));
    if (from < 0) return;
    this.flush();
    this.leaveUnread(tokens.slice(from), from === 0 ? line.text.raw : undefined);
  }

  #push(tokens: readonly (Label | Amount)[]): void {
    for (const token of tokens) {
      if (token.type === "amount") this.#amounts.push(token);
      else {
        if (this.#amounts.length > 0) this.flush();
        // 物理攻撃力（物攻） is one label.
        const repeats = isFigure(token) && token.gap.includes("(") && this.#labels.at(-1)?.figure === token.figure;
        if (!repeats) this.#labels.push(token);
        if (token.figure === "normalRange") this.#rangeAt = this.#labels.length - 1;
      }
    }
  }

  /** Settles the labels and numbers read so far. Call it whenever a line of another kind comes. */
  flush(): void {
    const [all, amounts] = [this.#labels, this.#amounts];
    [this.#labels, this.#amounts, this.#rangeAt] = [[], [], -1];
    // Lines of prose may stand above the first label.
    const firstLine = (all.find(({ figure }) => figure !== "unknown") ?? (amounts[0] && all.at(-1)))?.line ?? Infinity;
    const labels = valuesFor(all, amounts) ? all : all.filter(({ line }) => line >= firstLine);
    for (const { line, raw } of all.slice(0, all.length - labels.length)) {
      this.#remarks.add("unread", line, say.unreadText(raw));
    }
    const values = valuesFor(labels, amounts);
    if (!values) this.#refuse(labels, amounts);
    for (const [index, value] of values?.entries() ?? []) {
      const label = labels[index];
      if (label) this.#take(label, value);
    }
  }

  /** `命中 - 5` is 5 only on a sheet that also says `HP - 1000`. */
  checkDashes(): void {
    if (LOOSE_DASH.test(this.#taken.get("hp")?.gap ?? "")) return;
    for (const { gap, line, raw } of this.#taken.values()) {
      if (LOOSE_DASH.test(gap)) this.#remarks.add("problems", line, say.looseDash(`- ${raw}`));
    }
  }

  leaveUnread(tokens: readonly (Label | Amount)[], text = shown(tokens), otherwise = 1): void {
    const { line = otherwise } = tokens.find(isFigure) ?? tokens[0] ?? {};
    this.#remarks.add("unread", line, say.unreadText(text));
    const holdsHp = tokens.some((token) => isFigure(token) && token.figure === "hp");
    if (holdsHp) this.#remarks.unreadHp ??= { ...say.hpAmongProse(text), line };
  }

  #refuse(labels: readonly Label[], amounts: readonly Amount[]): void {
    const { line = 1 } = labels.find(isFigure) ?? labels[0] ?? amounts[0] ?? {};
    if (labels.length === 0) this.#remarks.add("problems", line, say.noLabel(shown(amounts)));
    else if (labels.every(({ figure }) => figure === "unused")) {
      this.#remarks.add("notices", line, say.unusedText(shown([...labels, ...amounts])));
    } else if (!labels.some(isFigure) || labels.some((label) => label.figure === "unknown" && label.line === line)) {
      this.leaveUnread([...labels, ...amounts]);
    } else if (amounts.length === 0) this.#remarks.add("problems", line, say.noValue(shown(labels)));
    else this.#remarks.add("problems", line, say.unpaired(shown(labels), shown(amounts)));
  }

  #take(label: Label, value: Value): void {
    const text = `${label.raw} ${value.raw}`;
    if (!isFigure(label)) {
      if (label.figure === "unused") this.#remarks.add("notices", label.line, say.unusedText(text));
      else this.#remarks.add("unread", label.line, say.unknownStat(text));
      return;
    }
    const fault = amountFault(label.figure, value.value, text);
    const earlier = this.#figures.get(label.figure);
    if (fault) this.#remarks.add("problems", value.line, fault);
    else if (earlier && earlier.value !== value.value) {
      this.#remarks.add("problems", value.line, say.givenTwice(text, earlier.line));
    } else {
      this.#figures.set(label.figure, value);
      this.#taken.set(label.figure, value);
      const isHurt = value.current !== undefined && value.current !== value.value;
      if (isHurt) this.#remarks.add("notices", value.line, say.tookMaximum(text, value.value));
    }
  }
}
