import { type Command, Option } from "commander";
import { type Bilingual, LANGUAGES, type Language } from "../text/language.ts";
import { LINE_LABEL, type Problem } from "../text/problem.ts";

/** Thrown by a command to end with a message and exit 1, with no stack trace. */
export class Failure extends Error {
  readonly problem: Problem & { readonly line?: number };

  constructor(problem: Problem & { readonly line?: number }) {
    super(problem.message.en);
    this.problem = problem;
  }
}

const localeLanguage = (): Language => (/^en/i.test(process.env.LC_ALL || process.env.LANG || "") ? "en" : "ja");

export const languageOption = (): Option =>
  new Option("--lang <language>", "the language of the output")
    .choices(LANGUAGES)
    .env("MOGISEN_LANG")
    .default(localeLanguage());

export const languageOf = (command: Command): Language => command.optsWithGlobals<{ lang: Language }>().lang;

export function located({ line, message }: { line?: number; message: Bilingual<string> }, language: Language): string {
  return line === undefined ? message[language] : `${LINE_LABEL[language](line)}: ${message[language]}`;
}

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

export function reportFailure({ problem }: Failure, command: Command): void {
  const language = languageOf(command);
  const { line = null, code, message } = problem;
  if (command.opts<{ json?: boolean }>().json) printJson({ error: { line, code, message: message[language] } });
  else console.error(located(problem, language));
  process.exitCode = 1;
}
