import { Phrase } from "../../../../../rules/phrase.ts";
import { excerpt, problem } from "../../../../../text/problem.ts";
import type { Draft } from "../draft.ts";
import * as say from "../remarks.ts";
import { type Figure, figureNamed, statTokens, withoutBonuses } from "../stat-tokens.ts";
import { amountFault } from "../stats.ts";

/** A labelled value of a piece. A gauge also has a maximum. */
export interface Field {
  readonly label: string;
  readonly value: string;
  readonly max?: string;
}

const disagrees = (text: string, other: number) =>
  problem(
    "given-twice",
    `「${excerpt(text)}」は、同じ能力値のもう1つの値（${other}）と食い違います。どちらかにしてください。`,
    `"${excerpt(text)}" disagrees with another value of that stat (${other}). Keep one of them.`,
  );

const isGauge = (figure: Figure): boolean => figure === "hp" || figure === "ap";

/** A piece's value goes into a roll as it is written, so `45+15` is 60. */
const SUM = /^\d+(?: ?\+ ?\d+)+$/;

/** The one number that a cell holds, a sum, or the maximum of a gauge's `800/1000`. NaN for anything else. */
function amountIn(cell: string, figure: Figure): number {
  const text = withoutBonuses(Phrase.of(cell).trim());
  if (SUM.test(text.folded)) return text.folded.split("+").reduce((sum, part) => sum + Number(part), 0);
  const tokens = statTokens({ number: 1, text, source: cell }, figure === "normalRange");
  const isPair = isGauge(figure) && tokens.length === 2 && tokens[1]?.gap.trim() === "/";
  const amount = tokens.length === 1 ? tokens[0] : isPair && tokens[0]?.type === "amount" ? tokens[1] : undefined;
  return amount?.type === "amount" && !/[-−{]/.test(amount.gap) ? amount.value : Number.NaN;
}

/** Tools write 0 for a gauge with no maximum. */
const hasMaximum = ({ max = "" }: Field): boolean => !/^0*$/.test(max.normalize("NFKC").trim());

function readField({ figures, remarks }: Draft, field: Field): void {
  const { label, value } = field;
  const figure = figureNamed(Phrase.of(label));
  // On any stat but HP and AP, a maximum is only the end of a slider.
  const usesMaximum = hasMaximum(field) && (value.trim() === "" || (figure !== undefined && isGauge(figure)));
  const cell = usesMaximum ? (field.max ?? "") : value;
  const text = `${label} ${cell}`.trim();
  if (cell.trim() === "" || (label.trim() === "" && Number(cell) === 0)) return;
  const amount = figure ? amountIn(cell, figure) : Number.NaN;
  const fault = figure && amountFault(figure, amount, text);
  const earlier = figure && figures.get(figure);
  const isCurrent = figure && isGauge(figure) && field.max !== undefined && !usesMaximum;
  if (!figure) remarks.add("unread", 1, say.unknownStat(text));
  else if (earlier && isCurrent) return;
  else if (fault) remarks.add(isGauge(figure) || !Number.isNaN(amount) ? "problems" : "unread", 1, fault);
  else if (earlier && earlier.value !== amount) remarks.add("problems", 1, disagrees(text, earlier.value));
  else {
    figures.set(figure, { line: 1, value: amount });
    const differs = usesMaximum && value.trim() !== "" && amountIn(value, figure) !== amount;
    if (differs) remarks.add("notices", 1, say.tookMaximum(`${label} ${value}/${cell}`, amount));
  }
}

/** A gauge with no maximum comes last, since its value may only be the current one. */
export function readFields(draft: Draft, fields: readonly Field[]): void {
  const isOpenGauge = (field: Field) => Number(field.max !== undefined && !hasMaximum(field));
  for (const field of fields.toSorted((one, other) => isOpenGauge(one) - isOpenGauge(other))) readField(draft, field);
}
