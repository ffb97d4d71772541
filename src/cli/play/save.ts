import { renameSync, writeFileSync } from "node:fs";
import type { Match } from "../../match/match.ts";
import { type MatchTag, NO_TAG } from "../../match/tag.ts";
import type { Language } from "../../text/language.ts";
import { writeTag } from "../../text/script/tag.ts";
import { writeScript } from "../../text/script/write.ts";
import { PLAY_WORDS } from "./words.ts";

export interface Resumed {
  readonly match: Match;
  readonly tag: MatchTag;
}

/** Keeps a match in a script file. */
export class Saver {
  #file: string | undefined;
  #saved: Match | undefined;
  readonly #tag: MatchTag;
  readonly #language: Language;

  /** `resumed` is a match that is on disk already. */
  constructor(file: string | undefined, resumed: Resumed | undefined, language: Language) {
    this.#file = file;
    this.#saved = resumed?.match;
    this.#tag = resumed?.tag ?? NO_TAG;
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
      console.log(this.#script(match));
      process.exitCode = 1;
    }
  }

  #script(match: Match): string {
    return writeScript(match, this.#language) + writeTag(this.#tag);
  }

  #write(match: Match, file: string): boolean {
    try {
      // A write that fails midway leaves the last save whole.
      writeFileSync(`${file}.part`, this.#script(match));
      renameSync(`${file}.part`, file);
    } catch (error) {
      console.error(PLAY_WORDS[this.#language].unsaved(file, String((error as NodeJS.ErrnoException).code)));
      return false;
    }
    [this.#file, this.#saved] = [file, match];
    return true;
  }
}
