import { renameSync, writeFileSync } from "node:fs";
import type { Match } from "../../match/match.ts";
import type { Language } from "../../text/language.ts";
import { writeScript } from "../../text/script/write.ts";
import { PLAY_WORDS } from "./words.ts";

/** Keeps a match in a script file. */
export class Saver {
  #file: string | undefined;
  #saved: Match | undefined;
  readonly #language: Language;

  /** `saved` is a match that is on disk already. */
  constructor(file: string | undefined, saved: Match | undefined, language: Language) {
    this.#file = file;
    this.#saved = saved;
    this.#language = language;
  }

  /** Writes each step, once there is a file to write to. */
  keep(match: Match): void {
    if (this.#file && match !== this.#saved) this.#write(match, this.#file);
  }

  saveAs(
    match: Match,
    file = this.#file ?? `mogisen-${new Date().toISOString().replace(/\D/g, "").slice(0, -3)}.txt`,
  ): boolean {
    const written = this.#write(match, file);
    if (written) console.log(PLAY_WORDS[this.#language].saved(file));
    return written;
  }

  /** An unfinished match is never dropped: it goes to a file, or failing that to the screen. */
  leave(match: Match): void {
    const worthKeeping = this.#file !== undefined || (!match.state.outcome && match !== this.#saved);
    if (worthKeeping && !this.saveAs(match)) {
      console.log(writeScript(match, this.#language));
      process.exitCode = 1;
    }
  }

  #write(match: Match, file: string): boolean {
    try {
      // A write that fails midway leaves the last save whole.
      writeFileSync(`${file}.part`, writeScript(match, this.#language));
      renameSync(`${file}.part`, file);
    } catch (error) {
      console.error(PLAY_WORDS[this.#language].unsaved(file, String((error as NodeJS.ErrnoException).code)));
      return false;
    }
    [this.#file, this.#saved] = [file, match];
    return true;
  }
}
