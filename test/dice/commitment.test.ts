import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { commitmentTo, committedRoll, EMPTY_MIX, mixIn } from "../../src/dice/commitment.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const SECRET = sha256("secret");
const D100 = { count: 1, min: 1, max: 100 };

function wordsOf(mix, roll, blocks) {
  const block = (index) => createHmac("sha256", SECRET).update(`${mix}:${roll}:${index}`).digest("hex");
  const hex = Array.from({ length: blocks }, (_, index) => block(index)).join("");
  return hex.match(/.{8}/g).map((word) => Number.parseInt(word, 16));
}

test("the commitment and the mix are plain SHA-256 of text", () => {
  expect(commitmentTo(SECRET)).toBe(sha256(SECRET));
  expect(mixIn(mixIn(EMPTY_MIX, "aa"), "bb")).toBe(sha256(`${sha256(":aa")}:bb`));
});

test("dice are the HMAC's words, across blocks, less those that would bias them", () => {
  const faces = 2 ** 31 + 1;
  const words = wordsOf("mix", 7, 8);
  const fair = words.filter((word) => word < faces).slice(0, 20);
  expect(fair).not.toEqual(words.slice(0, 20));
  expect(committedRoll(SECRET, "mix", 7, { count: 20, min: 0, max: faces - 1 })).toEqual(fair);
  expect(committedRoll(SECRET, "mix", 7, D100)).toEqual([1 + (words[0] % 100)]);
});

test("every face is about as likely as every other", () => {
  const counts = Array(100).fill(0);
  for (let roll = 0; roll < 10_000; roll++) counts[committedRoll(SECRET, "mix", roll, D100)[0] - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // The 99.9th percentile for 99 degrees of freedom.
  expect(chiSquared).toBeLessThan(148.2);
});
