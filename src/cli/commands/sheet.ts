import { Command, Option } from "commander";
import { writeCcfolia } from "../../games/tactics/text/sheet/ccfolia.ts";
import { CHARACTERS } from "../../games/tactics/text/sheet/characters.ts";
import { missingStats } from "../../games/tactics/text/sheet/flags.ts";
import { readSheets } from "../../games/tactics/text/sheet/read.ts";
import type { SheetReading } from "../../games/tactics/text/sheet/reading.ts";
import { summarizeReading, writeReading } from "../../games/tactics/text/sheet/report.ts";
import { writeSheet } from "../../games/tactics/text/sheet/write.ts";
import type { Language } from "../../text/language.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readText } from "../input.ts";

const WRITERS = { text: writeSheet, ccfolia: writeCcfolia };

interface Options {
  readonly json?: boolean;
  readonly to?: keyof typeof WRITERS;
  readonly character?: string;
}

/** The converted sheets go to standard output, and whatever was left out of them to standard error. */
function convert(readings: readonly SheetReading[], to: keyof typeof WRITERS, language: Language): void {
  const [problem] = readings.flatMap(({ problems }) => problems);
  if (problem) throw new Failure(problem);
  for (const { understood, side, missing, unread, notices } of readings) {
    const zeros = missing.length > 0 ? [missingStats(missing)] : [];
    for (const remark of [...zeros, ...unread, ...notices]) console.error(located(remark, language));
    console.log(WRITERS[to]({ ...understood, side }, language));
  }
}

export const sheet = new Command("sheet")
  .description("show how a tactics character sheet is read, or convert it")
  .argument("[file]", "the sheet, as text or as CCFOLIA's clipboard JSON (default: standard input)")
  .option("--json", "print the reading as JSON")
  .addOption(
    new Option("--to <format>", "print the sheet itself, in a clean form")
      .choices(Object.keys(WRITERS))
      .conflicts("json"),
  )
  .addOption(
    new Option("--character <id>", "take a ready-made character, not a file").choices(CHARACTERS.map(({ id }) => id)),
  )
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    const readyMade = CHARACTERS.find(({ id }) => id === options.character);
    if (readyMade && file !== undefined) command.error("error: name either a file or a --character, not both");
    const read = readSheets(readyMade ? writeSheet(readyMade.sheet[language], language) : await readText(file));
    if (!read.ok) throw new Failure(read.refusal);
    if (options.to) return convert(read.value, options.to, language);
    if (options.json) printJson({ sheets: read.value.map((reading) => summarizeReading(reading, language)) });
    else console.log(read.value.map((reading) => writeReading(reading, language)).join("\n\n"));
    if (read.value.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
  });
