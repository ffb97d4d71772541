import { accept } from "../../../rules/result.ts";
import type { Language } from "../../../text/language.ts";
import type { ReadSheet, SheetTools } from "../../rule-terminal.ts";
import { writeCcfolia } from "../text/sheet/ccfolia.ts";
import { CHARACTERS } from "../text/sheet/characters.ts";
import { readSheetFile } from "../text/sheet/file.ts";
import { missingStats } from "../text/sheet/flags.ts";
import type { SheetReading } from "../text/sheet/reading.ts";
import { summarizeReading, writeReading } from "../text/sheet/report.ts";
import { writeSheet } from "../text/sheet/write.ts";

const WRITERS = { text: writeSheet, ccfolia: writeCcfolia };

function present(reading: SheetReading, language: Language): ReadSheet {
  const { understood, side, problems, missing, unread, notices } = reading;
  return {
    text: writeReading(reading, language),
    json: summarizeReading(reading, language),
    problems,
    losses: [...(missing.length > 0 ? [missingStats(missing)] : []), ...unread, ...notices],
    convert: (format: keyof typeof WRITERS) => WRITERS[format]({ ...understood, side }, language),
  };
}

export const sheets: SheetTools = {
  formats: Object.keys(WRITERS),
  characters: Object.fromEntries(
    CHARACTERS.map(({ id, sheet }) => [id, (language: Language) => writeSheet(sheet[language], language)]),
  ),
  read(file, language) {
    const read = readSheetFile(file);
    return read.ok ? accept(read.value.readings.map((reading) => present(reading, language))) : read;
  },
};
