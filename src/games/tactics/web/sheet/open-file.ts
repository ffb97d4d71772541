import type { Language } from "../../../../text/language.ts";
import { type Problem, problem } from "../../../../text/problem.ts";
import { decodeUtf8 } from "../../../../text/utf8.ts";
import { drawIcon } from "../../../../web/ui/icon.ts";
import { MAX_SHEET_FILE_BYTES, readSheetFile, type SheetFile } from "../../text/sheet/file.ts";
import { mediaTypeOf } from "../../text/sheet/pieces/other-files.ts";
import type { SheetReading } from "../../text/sheet/reading.ts";
import { writeSheet } from "../../text/sheet/write.ts";
import { type Unpacked, unpack } from "./character-file.ts";

export interface OpenedFile {
  /** What goes in the paste box. Without it, the box stays as it was. */
  readonly contents?: Unpacked;
  readonly faults: readonly Problem[];
}

const UNOPENED = problem(
  "file-unopened",
  "ファイルを開けませんでした。もう一度選んでください。",
  "The file could not be opened. Choose it again.",
);
const BAD_PICTURE = problem(
  "bad-picture",
  "zipの中の画像は読めなかったため、アイコンなしで読み込みました。",
  "The picture in the zip could not be read, so there is no icon.",
);

const faultsOf = ({ understood: { name }, problems, unread }: SheetReading): Problem[] =>
  [...problems, ...unread].map(({ code, message }) =>
    problem(code, `${name}：${message.ja}`, `${name}: ${message.en}`),
  );

/** The box holds one piece's XML at most, so several are written out as sheets. */
function asSheets(readings: readonly SheetReading[], language: Language): OpenedFile {
  const text = readings
    .flatMap(({ sheet, side }) => (sheet ? writeSheet({ ...sheet, side }, language) : []))
    .join("\n");
  return { ...(text !== "" && { contents: { text, looks: [] } }), faults: readings.flatMap(faultsOf) };
}

async function withIcon(text: string, { readings: [reading], picture }: SheetFile): Promise<OpenedFile> {
  const icon = picture && (await drawIcon(new Blob([picture.bytes.slice()])).catch(() => undefined));
  const looks: Unpacked["looks"] = icon && reading ? [[reading.understood.name, { icon }]] : [];
  return { contents: { text, looks }, faults: picture && !icon ? [BAD_PICTURE] : [] };
}

export async function openSheetFile(file: Blob, language: Language): Promise<OpenedFile> {
  // One byte past the limit is enough to be refused.
  const buffer = await file
    .slice(0, MAX_SHEET_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return { faults: [UNOPENED] };
  const bytes = new Uint8Array(buffer);
  // Text goes to the box even if it is faulty, to be mended there. An export's icons do not count towards its length.
  const text = bytes.length <= MAX_SHEET_FILE_BYTES && !mediaTypeOf(bytes) ? decodeUtf8(bytes) : undefined;
  if (text?.ok && text.value.trim() !== "") return { contents: unpack(text.value), faults: [] };
  const read = readSheetFile(bytes);
  if (!read.ok) return { faults: [{ code: read.refusal.code, message: read.refusal.message }] };
  return read.value.text === undefined
    ? asSheets(read.value.readings, language)
    : withIcon(read.value.text, read.value);
}
