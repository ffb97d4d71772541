import { isLongerThan } from "../../../../rules/characters.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { problem } from "../../../../text/problem.ts";
import { decodeUtf8 } from "../../../../text/utf8.ts";
import { LOOKS_LIKE, mediaTypeOf, notASheet } from "./pieces/other-files.ts";
import { readUdonarium } from "./pieces/udonarium.ts";
import { unzip } from "./pieces/zip.ts";
import { MAX_SHEET_LENGTH, readSheets, SHEET_TOO_LONG } from "./read.ts";
import type { Remark, SheetReading } from "./reading.ts";

export const MAX_SHEET_FILE_BYTES = 10_000_000;

export interface SheetFile {
  readonly readings: SheetReading[];
  /** What `readSheets` gives the same readings for. A zip of several characters has none. */
  readonly text?: string;
  /** From a zip of one character, as it was stored. */
  readonly picture?: { readonly bytes: Uint8Array; readonly mediaType: string };
}

const TOO_LARGE = problem(
  "file-too-large",
  `ファイルが大きすぎます（上限${MAX_SHEET_FILE_BYTES}バイト）。`,
  `The file is over ${MAX_SHEET_FILE_BYTES} bytes.`,
);

function pictureIn(files: ReadonlyMap<string, Uint8Array>, id: string): SheetFile["picture"] {
  const [, bytes] = [...files].find(([path]) => path.replace(/^.*\/|\.\w+$/g, "") === id) ?? [];
  const mediaType = bytes && mediaTypeOf(bytes);
  return bytes && mediaType?.startsWith("image/") ? { bytes, mediaType } : undefined;
}

function readZip(zip: Uint8Array): Result<SheetFile, Remark> {
  const unzipped = unzip(zip);
  if (!unzipped.ok) return unzipped;
  const files = unzipped.value;
  if (files.has("[Content_Types].xml")) return refuse(notASheet(LOOKS_LIKE.office));
  if (files.has("__data.json")) return refuse(notASheet(LOOKS_LIKE.ccfoliaRoom));
  const characters = [];
  let [other, allText]: [Remark | undefined, string] = [undefined, ""];
  for (const [path, bytes] of files) {
    // macOS adds a hidden twin of each file.
    if (!/\.xml$/i.test(path) || path.startsWith("__MACOSX/")) continue;
    const text = decodeUtf8(bytes);
    if (!text.ok) return text;
    allText += text.value;
    if (isLongerThan(allText, MAX_SHEET_LENGTH)) return refuse(SHEET_TOO_LONG);
    const read = readUdonarium(text.value);
    if (read.ok) characters.push({ ...read.value, text: text.value });
    else if (read.refusal.code === "not-a-sheet") other ??= read.refusal;
    else return read;
  }
  const [first, second] = characters;
  if (!first) return refuse(other ?? notASheet(LOOKS_LIKE.zip));
  const readings = characters.map(({ reading }) => reading);
  const picture = pictureIn(files, first.pictureId);
  return accept(second ? { readings } : { readings, text: first.text, ...(picture && { picture }) });
}

/** Reads anything that `readSheets` does, or the zip that Udonarium saves a character as. */
export function readSheetFile(bytes: Uint8Array): Result<SheetFile, Remark> {
  if (bytes.length > MAX_SHEET_FILE_BYTES) return refuse(TOO_LARGE);
  const mediaType = mediaTypeOf(bytes);
  if (mediaType === "application/zip") return readZip(bytes);
  if (mediaType) return refuse(notASheet(mediaType === "application/pdf" ? LOOKS_LIKE.pdf : LOOKS_LIKE.picture));
  const text = decodeUtf8(bytes);
  if (!text.ok) return text;
  const read = readSheets(text.value);
  return read.ok ? accept({ readings: read.value, text: text.value }) : read;
}
