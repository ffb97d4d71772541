import { Command } from "commander";
import { RULE_SETS } from "../../games/index.ts";
import { MAX_ROOM_SIZE } from "../../room/limits.ts";
import type { VerifyRefusal } from "../../room/refusals.ts";
import type { Result } from "../../rules/result.ts";
import { describeVerifiedEvent } from "../../text/event/verdict.ts";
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

function passed<Value>(verdict: Result<Value, VerifyRefusal>): Value {
  if (verdict.ok) return verdict.value;
  const { refusal } = verdict;
  throw new Failure({ code: refusal.code, message: inBoth((language) => describeVerifyRefusal(refusal, language)) });
}

export const verify = new Command("verify")
  .description("replay an exported room or event, and check every roll against its commitment")
  .argument("[file]", "the JSON export (default: standard input)")
  .option("--commitment <hash>", "a commitment that you noted during the match, which must be in it", hex)
  .option("--value <hex>", "a value that your browser added, which must be in it", hex)
  .option("--json", "print the counts as JSON")
  .action(async (file: string | undefined, options: Options, command: Command) => {
    const { verifyRoom } = await import("../../room/verify.ts");
    const { isEventExport, verifyEvent } = await import("../../event/verify.ts");
    const exported = parseJson(await readText(file, MAX_EXPORT_BYTES));
    if (isEventExport(exported)) {
      const verified = passed(verifyEvent(exported, options));
      if (options.json) printJson({ ...verified, event: verified.event.id });
      else console.log(describeVerifiedEvent(verified, languageOf(command)).join("\n"));
      return;
    }
    const verified = passed(verifyRoom(RULE_SETS, exported, [options]));
    const { room, ...counts } = verified;
    if (options.json) printJson({ room: room.id, moves: room.moves, ...counts });
    else console.log(describeVerified(verified, languageOf(command)).join("\n"));
    // Nothing is wrong yet, but a script must not take it for a pass.
    if (counts.unchecked > 0) process.exitCode = 2;
  });
