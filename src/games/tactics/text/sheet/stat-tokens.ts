import { Phrase } from "../../../../rules/phrase.ts";
import type { Keywords } from "../../../../text/script/cursor.ts";
import type { Line } from "../../../../text/script/lines.ts";
import type { Stat } from "../../engine/sheet/stats.ts";
import { DIGITS, lexicon, MINUS, matchAt, numberOf, sticky, WORD_END } from "../../engine/words/lexicon.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { RANGE_NAMES } from "../vocabulary.ts";
import { perLine } from "./per-line.ts";

export type Figure = Stat | "normalRange";

export const FIGURE_NAMES: Keywords<Figure> = {
  ...STAT_NAMES,
  normalRange: ["通常レンジ", "Normal range", "通常攻撃レンジ", "通常射程"],
};

const LABELS = lexicon({
  ...FIGURE_NAMES,
  /** A game's sheet shows these beside the stats, but no rule here uses them. */
  unused: ["レベル", "Level", "Lv", "経験値", "フィジカル", "メンタル", "テクニック", "キャパシティ", "パンドラ"],
  heading: ["ステータス", "Stats", "能力値", "能力", "基礎能力", "戦闘能力", "項目", "値", "数値", "Stat", "Value"],
});
const RANGES = lexicon(RANGE_NAMES);

interface Placed {
  readonly line: number;
  readonly raw: string;
  /** What stands between it and the token before it. */
  readonly gap: string;
}

export interface Label extends Placed {
  readonly type: "label";
  readonly figure: Figure | "unused" | "unknown";
}

export interface Amount extends Placed {
  readonly type: "amount";
  /** NaN if it is no whole number in digits: `1.5`, `1万2000`. */
  readonly value: number;
}

const LABEL = sticky(LABELS.source + WORD_END);
const NUMBER = sticky(
  String.raw`([+±]|${MINUS})?(${DIGITS})((?:\.\d+)*(?:(?:万(?!能)|[千k](?!\p{L}))[\d千]*)?)(?: ?(?:%|点|マス))?`,
);
const RANGE = sticky(String.raw`r(\d+)|${RANGES.source}${WORD_END}`);
/** ▲ is a minus to some and a bullet to others, so before a digit it is never passed over. */
const UNKNOWN = sticky(String.raw`[▲△]\d+|(?!ー)[\p{L}\p{N}](?:(?!ー\d)[\p{L}\p{M}])*`);

type Unplaced = Pick<Label, "type" | "figure"> | Pick<Amount, "type" | "value"> | null;

function tokenAt(folded: string, at: number, afterRange: boolean): [found: string, token: Unplaced] | undefined {
  const label = matchAt(LABEL, folded, at)?.[0];
  const figure = LABELS.find(label);
  if (label && figure) return [label, figure === "heading" ? null : { type: "label", figure }];
  const [number, sign, digits, fraction = ""] = matchAt(NUMBER, folded, at) ?? [];
  if (number) return [number, { type: "amount", value: /^(\.00?)?$/.test(fraction) ? numberOf(sign, digits) : NaN }];
  const range = afterRange && matchAt(RANGE, folded, at);
  if (range) return [range[0], { type: "amount", value: Number(range[1] ?? RANGES.find(range[0])) }];
  const word = matchAt(UNKNOWN, folded, at)?.[0];
  return word ? [word, { type: "label", figure: "unknown" }] : undefined;
}

function scan({ number, text }: Line, rangeIsOpen: boolean): (Label | Amount)[] {
  const tokens: (Label | Amount)[] = [];
  let afterRange = rangeIsOpen;
  let gapFrom = 0;
  for (let at = 0; at < text.folded.length; ) {
    const [found, token] = tokenAt(text.folded, at, afterRange) ?? [];
    const end = at + (found?.length ?? 1);
    if (token) {
      const placed = { line: number, raw: text.slice(at, end).raw, gap: text.folded.slice(gapFrom, at) };
      // Several times faster than a spread.
      tokens.push(Object.assign(placed, token));
      afterRange ||= token.type === "label" && token.figure === "normalRange";
    }
    if (found) gapFrom = end;
    at = end;
  }
  return tokens;
}

const scanned = perLine((line) => scan(line, false));

/** The labels and numbers of a line. Anything that is neither a letter nor a digit separates them. */
export const statTokens = (line: Line, rangeIsOpen = false): readonly (Label | Amount)[] =>
  rangeIsOpen ? scan(line, true) : scanned(line);

/** The figure that a whole label names, as in `【HP】` or `物理攻撃力（物攻）`. */
export function figureNamed(label: Phrase): Figure | undefined {
  const tokens = statTokens({ number: 1, text: label, source: label.raw });
  const figures = new Set(tokens.map((token) => (isFigure(token) ? token.figure : undefined)));
  return figures.size === 1 ? [...figures][0] : undefined;
}

export const isFigure = (token: Label | Amount): token is Label & { figure: Figure } =>
  token.type === "label" && token.figure !== "unused" && token.figure !== "unknown";

const SIGNED = new RegExp(`^(?:[+±]|${MINUS})`);

/** Each stat that a line gives a number. */
export function numberedStats(line: Line): { figure: Figure; sign: string | undefined }[] {
  const tokens = statTokens(line);
  return tokens.flatMap((token, at) => {
    const next = tokens[at + 1];
    if (!isFigure(token) || next?.type !== "amount") return [];
    return { figure: token.figure, sign: SIGNED.exec(next.raw.normalize("NFKC"))?.[0] };
  });
}

export const hasModifier = (line: Line): boolean => numberedStats(line).some(({ sign }) => sign);

const WORKING = String.raw`[^()[\]]{0,30}(?:[+±]|${MINUS}) ?\d[^()[\]]{0,30}|[^()[\]\d]{0,10}(?:込み?|含む)`;
const BONUS = new RegExp(String.raw`(?<=\d%? ?)[([](?:${WORKING})[)\]]`, "g");

/** `1500(+200)`, `1500(1300+200)` and `1500(装備込み)` are totals, with their working in brackets. */
export function withoutBonuses(text: Phrase): Phrase {
  if (text.folded.search(BONUS) < 0) return text;
  const parts = text.split(BONUS).map(({ raw }) => raw);
  return Phrase.of(parts.join(" "));
}

/** Whether a line holds nothing but labels and numbers, or at least opens as stats do: `HP1000`. */
export function isStatLine(line: Line): boolean {
  const tokens = statTokens(line);
  const [first, second] = tokens;
  if (first && isFigure(first) && second?.type === "amount") return true;
  return tokens.every((token) => token.type === "amount" || token.figure !== "unknown");
}
