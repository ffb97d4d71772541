import { chacha8 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Dice, DiceShape } from "./dice.ts";

/** Gives an integer from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

const WORD_VALUES = 2 ** 32;
const BATCH_BYTES = 1024;

/** Turns a stream of 32-bit words into unbiased integers, by discarding the words of an incomplete last round. */
export function randomFromWords(nextWord: () => number): Random {
  return (bound) => {
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
}

/** The seed is hashed into a cipher key, so neighbouring seeds give unrelated streams. */
export function seededRandom(seed: string | number): Random {
  const key = sha256(utf8ToBytes(String(seed)));
  const nonce = new DataView(new ArrayBuffer(12));
  const zeros = new Uint8Array(BATCH_BYTES);
  const batch = new DataView(new ArrayBuffer(BATCH_BYTES));
  let offset = BATCH_BYTES;
  return randomFromWords(() => {
    if (offset === BATCH_BYTES) {
      chacha8(key, new Uint8Array(nonce.buffer), zeros, new Uint8Array(batch.buffer));
      nonce.setBigUint64(0, nonce.getBigUint64(0) + 1n);
      offset = 0;
    }
    offset += 4;
    return batch.getUint32(offset - 4);
  });
}

export function rollDice({ count, min, max }: DiceShape, random: Random): Dice {
  const dice: number[] = [];
  for (let die = 0; die < count; die++) dice.push(min + random(max - min + 1));
  return dice;
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new Error("There is nothing to pick from.");
  return items[random(items.length)] as Item;
}
