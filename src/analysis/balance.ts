import type { Findings } from "./findings.ts";
import { exactly, share, Z_95 } from "./statistics.ts";

/** How the matches that somebody won are shared out. `share` is that side's part of them. */
export type Balance = Readonly<
  | { kind: "no-wins" | "even" | "unclear" }
  | { kind: "slight" | "favoured" | "lopsided" | "handicapped"; side: number; share: number }
>;

/** Departures from an even share, as parts of it. Between two sides they are 51%, 55% and 65%. */
const [SLIGHT, FAVOURED, LOPSIDED] = [0.02, 0.1, 0.3];
/** No side's interval may reach further than this from an even share, for the sides to be called even. */
const EVEN_WITHIN = 0.06;
/** Of many sides, one will lead by luck. This keeps 95% for all of twelve at once. */
const Z_AMONG_MANY = 2.87;

export function balanceOf({ wins, played }: Findings): Balance {
  const decided = wins.reduce((sum, { value }) => sum + value, 0);
  if (decided === 0) return { kind: "no-wins" };
  const even = 1 / wins.length;
  const z = wins.length > 2 ? Z_AMONG_MANY : Z_95;
  const parts = wins.map(({ value }, side) => ({
    side,
    ...(played === null ? exactly(value / decided) : share(value * played, decided * played, z)),
  }));
  const best = parts.reduce((most, part) => (part.value > most.value ? part : most));
  const worst = parts.reduce((least, part) => (part.value < least.value ? part : least));
  const lead = best.low > even ? best.value / even - 1 : 0;
  const lag = worst.high < even ? 1 - worst.value / even : 0;
  if (wins.length > 2 && lag >= FAVOURED && lag > lead)
    return { kind: "handicapped", side: worst.side, share: worst.value };
  if (lead >= SLIGHT) {
    const kind = lead >= LOPSIDED ? "lopsided" : lead >= FAVOURED ? "favoured" : "slight";
    return { kind, side: best.side, share: best.value };
  }
  return { kind: best.high < even + EVEN_WITHIN && worst.low > even - EVEN_WITHIN ? "even" : "unclear" };
}

export const isUneven = ({ kind }: Balance): boolean =>
  kind === "favoured" || kind === "lopsided" || kind === "handicapped";
