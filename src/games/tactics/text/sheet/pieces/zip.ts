import { concatBytes } from "@noble/hashes/utils.js";
import { Unzip, UnzipInflate } from "fflate";
import { accept, type Result, refuse } from "../../../../../rules/result.ts";
import { type Problem, problem } from "../../../../../text/problem.ts";

export const MAX_UNPACKED_BYTES = 20_000_000;
export const MAX_ZIPPED_FILES = 200;
/** Small enough that one step cannot unpack to much more than the limit. */
const STEP_BYTES = 8_192;

const DAMAGED = problem(
  "bad-zip",
  "zipを開けません。壊れているか、パスワードが付いています。保存し直してください。",
  "The zip cannot be opened: it is damaged, or has a password. Save it again.",
);
const TOO_LARGE = problem(
  "zip-too-large",
  `zipの中身が大きすぎます（上限：${MAX_ZIPPED_FILES}ファイル、展開して${MAX_UNPACKED_BYTES}バイト）。`,
  `The zip holds more than ${MAX_ZIPPED_FILES} files, or unpacks to more than ${MAX_UNPACKED_BYTES} bytes.`,
);

/** Each file by its path. The bytes are counted as they come, since the sizes that a zip states may be false. */
export function unzip(bytes: Uint8Array): Result<Map<string, Uint8Array>, Problem> {
  const files = new Map<string, Uint8Array>();
  let [count, size] = [0, 0];
  const unzipper = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    count++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      if (isLast) files.set(file.name, concatBytes(...chunks));
    };
    file.start();
  });
  unzipper.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      unzipper.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
      if (size > MAX_UNPACKED_BYTES || count > MAX_ZIPPED_FILES) return refuse(TOO_LARGE);
    }
  } catch {
    return refuse(DAMAGED);
  }
  return accept(files);
}
