import type { Estimate } from "../../analysis/statistics.ts";
import type { Language } from "../language.ts";

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;

/** A change in a share, in percentage points, always with its sign. */
export function points(change: number, digits = 1): string {
  const size = Math.abs(change * 100).toFixed(digits);
  return `${Number(size) === 0 ? "±" : change > 0 ? "+" : "−"}${size}`;
}

export const whole = (count: number): string => count.toLocaleString("en");

export const range = ({ low, high }: Estimate, write: (figure: number) => string, language: Language): string =>
  `${write(low)}${language === "ja" ? "〜" : " to "}${write(high)}`;

/** An exact figure alone, or a simulated one with its interval. */
export function estimated(estimate: Estimate, write: (figure: number) => string, language: Language): string {
  if (estimate.low === estimate.high) return write(estimate.value);
  const interval = range(estimate, write, language);
  return write(estimate.value) + (language === "ja" ? `（${interval}）` : ` (${interval})`);
}

export const tenths = (figure: number): string => figure.toFixed(1);

/** A share that is not nothing never reads as 0.0%. */
export const smallPercent = (share: number): string => (share > 0 && share < 0.0005 ? "<0.1%" : percent(share));
