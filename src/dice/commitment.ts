import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Dice, DiceShape } from "./dice.ts";
import { randomFromWords, rollDice } from "./random.ts";

// Everything here is hashed as text, so that docs/dice.md can check a roll with sha256sum and openssl.

const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** What the server publishes in place of its secret. */
export const commitmentTo = (secret: string): string => hash(secret);

/** The mix before any player has added a value. */
export const EMPTY_MIX = "";

/** Folds one more player's value into all of the earlier ones. */
export const mixIn = (mix: string, value: string): string => hash(`${mix}:${value}`);

const WORDS_IN_BLOCK = 8;

/** HMAC-SHA256 of a text under a key. */
export type Hmac = (key: string, text: string) => Uint8Array;

const portableHmac: Hmac = (key, text) => hmac(sha256, utf8ToBytes(key), utf8ToBytes(text));

/** Roll number `roll` of a room. Nobody can tell it without the secret, and the secret's holder cannot choose it. */
export function committedRoll(secret: string, mix: string, roll: number, shape: DiceShape, sign = portableHmac): Dice {
  let drawn = 0;
  let block: DataView | undefined;
  const nextWord = () => {
    const place = drawn % WORDS_IN_BLOCK;
    if (!block || place === 0) {
      const bytes = sign(secret, `${mix}:${roll}:${drawn / WORDS_IN_BLOCK}`);
      block = new DataView(bytes.buffer, bytes.byteOffset);
    }
    drawn++;
    return block.getUint32(place * 4);
  };
  return rollDice(shape, randomFromWords(nextWord));
}
