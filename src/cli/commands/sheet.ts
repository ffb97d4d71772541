import { Command, Option } from "commander";
import { firstWith } from "../../games/index.ts";
import type { ReadSheet } from "../../games/rule-terminal.ts";
import type { Language } from "../../text/language.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readBytes } from "../input.ts";

const [RULES, SHEETS] = firstWith(({ terminal }) => terminal.sheets);

interface Options {
  readonly json?: boolean;
  readonly to?: string;
  readonly character?: string;
}

/** The converted sheets go to standard output, and whatever was left out of them to standard error. */
function convert(readings: readonly ReadSheet[], to: string, language: Language): void {
  const [problem] = readings.flatMap(({ problems }) => problems);
  if (problem) throw new Failure(problem);
  for (const reading of readings) {
    for (const loss of reading.losses) console.error(located(loss, language));
    console.log(reading.convert(to));
  }
}

export const sheet = new Command("sheet")
  .description(`show how a ${RULES.id} character sheet is read, or convert it`)
  .argument("[file]", "the sheet, as text, CCFOLIA's JSON, or Udonarium's XML or zip (default: standard input)")
  .option("--json", "print the reading as JSON")
  .addOption(
    new Option("--to <format>", "print the sheet itself, in a clean form").choices(SHEETS.formats).conflicts("json"),
  )
  .addOption(
    new Option("--character <id>", "take a ready-made character, not a file").choices(Object.keys(SHEETS.characters)),
  )
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const language = languageOf(command);
    const readyMade = options.character && SHEETS.characters[options.character];
    if (readyMade && file !== undefined) command.error("error: name either a file or a --character, not both");
    const read = SHEETS.read(readyMade ? Buffer.from(readyMade(language)) : await readBytes(file), language);
    if (!read.ok) throw new Failure(read.refusal);
    if (options.to) return convert(read.value, options.to, language);
    if (options.json) printJson({ sheets: read.value.map(({ json }) => json) });
    else console.log(read.value.map(({ text }) => text).join("\n\n"));
    if (read.value.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
  });
