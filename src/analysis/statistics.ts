/** A figure with its 95% interval. An exact figure has all three the same. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

export const exactly = (value: number): Estimate => ({ value, low: value, high: value });

export const complement = ({ value, low, high }: Estimate): Estimate => ({
  value: 1 - value,
  low: 1 - high,
  high: 1 - low,
});

/** Wilson's interval, which stays sound near 0 and 1. Where draws count a half it errs on the wide side. */
export function share(total: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = total / trials;
  const spread = Z_95 ** 2 / trials;
  const centre = (value + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * (value * (1 - value) + spread / 4)) / (1 + spread);
  return {
    value,
    low: Math.max(0, Math.min(value, centre - reach)),
    high: Math.min(1, Math.max(value, centre + reach)),
  };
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

function histogram(sorted: Uint32Array): Lengths["histogram"] {
  const [shortest = 1, longest = 1] = [sorted[0], sorted.at(-1)];
  const width =
    BAR_WIDTHS.find((each) => longest - shortest < each * (MOST_BARS - 1)) ?? Math.ceil(longest / MOST_BARS);
  const bar = (turns: number) => Math.floor((turns - 1) / width);
  const counts = new Array<number>(bar(longest) - bar(shortest) + 1).fill(0);
  for (const turns of sorted) counts[bar(turns) - bar(shortest)] = (counts[bar(turns) - bar(shortest)] ?? 0) + 1;
  return counts.map((matches, index) => {
    const from = (bar(shortest) + index) * width + 1;
    return { from, to: from + width - 1, matches };
  });
}

export function lengthsOf(turns: readonly number[]): Lengths {
  const sorted = Uint32Array.from(turns).sort();
  const count = sorted.length;
  const quantile = (part: number) => sorted[Math.ceil(part * count) - 1] ?? 0;
  const value = turns.reduce((sum, each) => sum + each, 0) / count;
  const variance = turns.reduce((sum, each) => sum + (each - value) ** 2, 0) / Math.max(1, count - 1);
  const reach = Z_95 * Math.sqrt(variance / count);
  return {
    mean: { value, low: Math.max(1, value - reach), high: value + reach },
    median: quantile(0.5),
    p10: quantile(0.1),
    p90: quantile(0.9),
    longest: quantile(1),
    histogram: histogram(sorted),
  };
}
