import { createReadStream } from "node:fs";
import { RULE_SETS } from "../games/index.ts";
import { type MatchTag, NO_TAG } from "../match/tag.ts";
import { problem } from "../text/problem.ts";
import { MAX_MATCH_FILE_BYTES, readTaggedMatch } from "../text/read-match.ts";
import type { ScriptReading } from "../text/script/read.ts";
import type { StorySource } from "../text/story/story.ts";
import { decodeUtf8 } from "../text/utf8.ts";
import { Failure } from "./frame.ts";

/** Reads a UTF-8 file, or standard input for `-` or no name. */
export async function readText(file: string | undefined, maxBytes = MAX_MATCH_FILE_BYTES): Promise<string> {
  const text = decodeUtf8(await readBytes(file, maxBytes));
  if (!text.ok) throw new Failure(text.refusal);
  return text.value;
}

export async function readBytes(file: string | undefined, maxBytes = MAX_MATCH_FILE_BYTES): Promise<Buffer> {
  const fromStdin = file === undefined || file === "-";
  if (file === undefined && process.stdin.isTTY) {
    throw new Failure(
      problem("no-input", "ファイル名を指定するか、標準入力で渡してください。", "Name a file, or pipe one in."),
    );
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of fromStdin ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      code === "ENOENT"
        ? problem("no-such-file", `${file} が見つかりません。`, `There is no file ${file}.`)
        : problem("unreadable-file", `${file} を開けません（${code}）。`, `Cannot open ${file} (${code}).`),
    );
  }
  if (size <= maxBytes) return Buffer.concat(chunks);
  throw new Failure(
    problem(
      "file-too-large",
      `ファイルが大きすぎます（上限${maxBytes}バイト）。`,
      `The file is over ${maxBytes} bytes.`,
    ),
  );
}

/** A script, or any export of a match or a room. */
export function matchIn(text: string): ScriptReading & StorySource & { readonly tag: MatchTag } {
  const read = readTaggedMatch(RULE_SETS, text);
  if (!read.ok) throw new Failure(read.refusal);
  return { ...read.value, tag: read.tag ?? NO_TAG, posts: read.posts, stage: read.stage };
}

export const readScriptFile = async (file: string | undefined): Promise<ScriptReading> => matchIn(await readText(file));
