import { Command } from "commander";
import { writeHtml } from "../../text/html.ts";
import { writePlainStory } from "../../text/story/plain.ts";
import { type TellingOptions, tellStory } from "../../text/story/story.ts";
import { languageOf, located } from "../frame.ts";
import { matchIn, readText } from "../input.ts";

export const story = new Command("story")
  .description("print a match as a page to keep, with its role-play and portraits")
  .argument("[file]", "a script, a record or a room's export (default: standard input)")
  .option("--text", "print plain text instead of HTML")
  .option("--title <title>", 'a title in place of "A vs B"')
  .option("--stage <stage>", "where it was fought")
  .option("--undone", "keep undone moves and their role-play, marked")
  .option("--spectators", "keep a room's spectators' thread")
  .action(async (file: string | undefined, flags: TellingOptions & { text?: boolean }, command: Command) => {
    const language = languageOf(command);
    const { notices, ...source } = matchIn(await readText(file));
    const options = { ...flags, language };
    for (const notice of notices) console.error(located(notice, language));
    process.stdout.write(flags.text ? writePlainStory(tellStory(source, options)) : writeHtml(source, options));
  });
