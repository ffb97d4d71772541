import { Command } from "commander";
import { writeReport } from "../../text/report.ts";
import { summarize } from "../../text/summary.ts";
import { languageOf, located, printJson } from "../frame.ts";
import { readScriptFile } from "../input.ts";

export const referee = new Command("referee")
  .description("referee a match script, turn by turn")
  .argument("[file]", "the script (default: standard input)")
  .option("--json", "print how the match stands, as JSON")
  .action(async (file: string | undefined, options: { json?: boolean }, command: Command) => {
    const language = languageOf(command);
    const { match, notices } = await readScriptFile(file);
    if (options.json) {
      const said = notices.map(({ line, code, message }) => ({ line, code, message: message[language] }));
      return printJson({ ...summarize(match), notices: said });
    }
    for (const notice of notices) console.error(located(notice, language));
    console.log(writeReport(match, language));
  });
