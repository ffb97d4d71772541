import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { base64urlnopad, hex, utf8 } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import type * as z from "zod";
import { accept, type Result, refuse } from "../rules/result.ts";
import { problem } from "./problem.ts";

// Whatever a link carries is FORMAT "." base64url(checksum, deflate(JSON)).
const CHECKSUM_BYTES = 4;
const INFLATE_CHUNK_BYTES = 512;

/** One kind of thing that links carry. */
export interface Packing<Content> {
  readonly format: number;
  readonly schema: z.ZodType<Content>;
  /** In characters, once packed. */
  readonly maxLength: number;
  readonly maxUnpackedBytes: number;
}

export type PackingFault = "damaged" | "newer" | "too-large";

export const DAMAGED_LINK = problem(
  "damaged-link",
  "リンクが壊れています。途中で切れていないか確かめて、もう一度送ってもらってください。",
  "The link is damaged. Check that it was not cut short, or ask for it again.",
);
export const NEWER_LINK = problem(
  "newer-link",
  "新しい版のMogisenで作られたリンクです。ページを最新にしてから開いてください。",
  "This link is from a newer Mogisen. Update the page, then open it again.",
);

const checksum = (bytes: Uint8Array) => sha256(bytes).subarray(0, CHECKSUM_BYTES);

/** Undefined if it would pass either limit. */
export function pack({ format, maxLength, maxUnpackedBytes }: Packing<unknown>, content: unknown): string | undefined {
  const json = utf8.decode(JSON.stringify(content));
  if (json.length > maxUnpackedBytes) return undefined;
  const deflated = deflateSync(json, { level: 9 });
  const packed = `${format}.${base64urlnopad.encode(concatBytes(checksum(deflated), deflated))}`;
  return packed.length > maxLength ? undefined : packed;
}

/** Stops as soon as the limit is passed, however much more the data would give. */
function inflateWithin(limit: number, deflated: Uint8Array): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < deflated.length; at += INFLATE_CHUNK_BYTES) {
    inflater.push(deflated.subarray(at, at + INFLATE_CHUNK_BYTES), at + INFLATE_CHUNK_BYTES >= deflated.length);
    if (size > limit) return undefined;
  }
  return concatBytes(...chunks);
}

/** The deflated content, if it is all there. */
function checked(data: string): Uint8Array | undefined {
  try {
    const bytes = base64urlnopad.decode(data);
    const deflated = bytes.subarray(CHECKSUM_BYTES);
    return hex.encode(bytes.subarray(0, CHECKSUM_BYTES)) === hex.encode(checksum(deflated)) ? deflated : undefined;
  } catch {
    return undefined;
  }
}

/** A forum may run the link into the punctuation after it. */
const PACKED = /^(\d+)\.([\w-]+)/;

export const isWhole = (packed: string): boolean => checked(PACKED.exec(packed)?.[2] ?? "") !== undefined;

/** `data` is the encoded content alone, the same whatever has been run into the link's end. */
export function unpack<Content>(
  packing: Packing<Content>,
  packed: string,
): Result<{ readonly content: Content; readonly data: string }, PackingFault> {
  if (packed.length > packing.maxLength) return refuse("too-large");
  const [, format, data = ""] = PACKED.exec(packed) ?? [];
  if (Number(format) > packing.format) return refuse("newer");
  const deflated = checked(data);
  if (!deflated) return refuse("damaged");
  try {
    const json = inflateWithin(packing.maxUnpackedBytes, deflated);
    return json ? accept({ content: packing.schema.parse(JSON.parse(utf8.encode(json))), data }) : refuse("too-large");
  } catch {
    return refuse("damaged");
  }
}
