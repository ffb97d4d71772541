import * as z from "zod";
import * as dice from "../dice/random.ts";
import { notA, required, throwRefusal } from "./arguments.ts";

const MAX_BOUND = 2 ** 32;

export const seedSchema = z.union([z.string(), z.number()], "expected a string or a number");

export function seededRandom(seed: string | number): dice.Random {
  const random = dice.seededRandom(required("seed", seedSchema, seed));
  return (bound) =>
    Number.isInteger(bound) && bound >= 1 && bound <= MAX_BOUND
      ? random(bound)
      : throwRefusal(notA("bound", `an integer from 1 to ${MAX_BOUND}`));
}

/** `Math.random` is the likely mistake, and only what a function gives can show it. */
export function requiredRandom(random: dice.Random): dice.Random {
  const fail = () => throwRefusal(notA("random", "a function from a bound to an integer below it"));
  if (typeof random !== "function") fail();
  return (bound) => {
    const value = random(bound);
    return Number.isInteger(value) && value >= 0 && value < bound ? value : fail();
  };
}
