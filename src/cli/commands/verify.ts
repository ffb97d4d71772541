import { Command } from "commander";
import { RULE_SETS } from "../../games/index.ts";
import { MAX_ROOM_SIZE } from "../../room/limits.ts";
import { inBoth } from "../../text/language.ts";
import { describeVerified, describeVerifyRefusal } from "../../text/room/verdict.ts";
import { Failure, languageOf, printJson } from "../frame.ts";
import { readText } from "../input.ts";

/** A full room in UTF-8, and then indented by whoever saved it. */
const MAX_EXPORT_BYTES = 8 * MAX_ROOM_SIZE;

interface Options {
  readonly commitment?: string;
  readonly value?: string;
  readonly json?: boolean;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const hex = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

export const verify = new Command("verify")
  .description("replay an exported room, and check every roll against its commitment")
  .argument("[file]", "the room's JSON export (default: standard input)")
  .option("--commitment <hash>", "a commitment that you noted during the match, which must be in it", hex)
  .option("--value <hex>", "a value that your browser added, which must be in it", hex)
  .option("--json", "print the counts as JSON")
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const { verifyRoom } = await import("../../room/verify.ts");
    const verdict = verifyRoom(RULE_SETS, parseJson(await readText(file, MAX_EXPORT_BYTES)), [options]);
    if (!verdict.ok) {
      const { refusal } = verdict;
      throw new Failure({
        code: refusal.code,
        message: inBoth((language) => describeVerifyRefusal(refusal, language)),
      });
    }
    const { room, ...counts } = verdict.value;
    if (options.json) printJson({ room: room.id, moves: room.moves, ...counts });
    else console.log(describeVerified(verdict.value, languageOf(command)).join("\n"));
    // Nothing is wrong yet, but a script must not take it for a pass.
    if (counts.unchecked > 0) process.exitCode = 2;
  });
