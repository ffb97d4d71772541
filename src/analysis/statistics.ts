/** A figure with its 95% interval. An exact figure has all three the same. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;

export const exactly = (value: number): Estimate => ({ value, low: value, high: value });

export const complement = ({ value, low, high }: Estimate): Estimate => ({
  value: 1 - value,
  low: 1 - high,
  high: 1 - low,
});

/** Wilson's interval, which stays sound near 0 and 1. Where draws count a half it errs on the wide side. */
export function share(total: number, trials: number, z = Z_95): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = total / trials;
  const spread = z ** 2 / trials;
  const centre = (value + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * (value * (1 - value) + spread / 4)) / (1 + spread);
  return {
    value,
    low: Math.max(0, Math.min(value, centre - reach)),
    high: Math.min(1, Math.max(value, centre + reach)),
  };
}

/** `after` less `before`, for figures that were found apart. It is Newcombe's interval, and holds for exact ones too. */
export function difference(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  };
}

/** The normal interval for a mean of counts that are each at least 1. */
export function meanOf(counts: readonly number[]): Estimate {
  const value = counts.reduce((sum, each) => sum + each, 0) / counts.length;
  const variance = counts.reduce((sum, each) => sum + (each - value) ** 2, 0) / Math.max(1, counts.length - 1);
  const reach = Z_95 * Math.sqrt(variance / counts.length);
  return { value, low: Math.max(1, value - reach), high: value + reach };
}

/** How long matches lasted, in turns. */
export interface Lengths {
  readonly mean: Estimate;
  readonly median: number;
  /** Eight matches in ten lasted from `p10` to `p90` turns. */
  readonly p10: number;
  readonly p90: number;
  readonly longest: number;
  /** Equal ranges of turns, from the shortest match to the longest. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly matches: number }[];
}

const MOST_BARS = 24;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500];

/** `weight` gives how many matches, or what share of them, lasted so many turns. */
export function barsOf(shortest: number, longest: number, weight: (turns: number) => number): Lengths["histogram"] {
  const width =
    BAR_WIDTHS.find((each) => longest - shortest < each * (MOST_BARS - 1)) ?? Math.ceil(longest / MOST_BARS);
  const bar = (turns: number) => Math.floor((turns - 1) / width);
  return Array.from({ length: bar(longest) - bar(shortest) + 1 }, (_, index) => {
    const from = (bar(shortest) + index) * width + 1;
    let matches = 0;
    for (let turns = from; turns < from + width; turns++) matches += weight(turns);
    return { from, to: from + width - 1, matches };
  });
}

export function lengthsOf(turns: readonly number[]): Lengths {
  const sorted = Uint32Array.from(turns).sort();
  const quantile = (part: number) => sorted[Math.ceil(part * sorted.length) - 1] ?? 0;
  const counts = new Map<number, number>();
  for (const each of sorted) counts.set(each, (counts.get(each) ?? 0) + 1);
  return {
    mean: meanOf(turns),
    median: quantile(0.5),
    p10: quantile(0.1),
    p90: quantile(0.9),
    longest: quantile(1),
    histogram: barsOf(sorted[0] ?? 1, sorted.at(-1) ?? 1, (each) => counts.get(each) ?? 0),
  };
}
