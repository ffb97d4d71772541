import * as z from "zod";
import { RULE_SETS } from "../games/index.ts";
import * as rooms from "../room/verify.ts";
import { refuseAt } from "../text/problem.ts";
import * as matches from "../text/read-match.ts";
import * as scripts from "../text/script/read.ts";
import { checked, textSchema } from "./arguments.ts";
import { checkedMatch } from "./recognize.ts";

export function readMatch(text: string): ReturnType<typeof matches.readMatch> {
  const read = checked("text", textSchema, text);
  return read.ok ? matches.readMatch(RULE_SETS, text) : refuseAt(1, read.refusal);
}

export const playLines: typeof scripts.playLines = (match, text) => {
  const known = checkedMatch(match);
  const read = known.ok ? checked("text", textSchema, text) : known;
  return read.ok ? scripts.playLines(match, text) : refuseAt(1, read.refusal);
};

const keptSchema = z.array(z.object({ commitment: z.string().optional(), value: z.string().optional() })).optional();

export function verifyRoom(exported: unknown, kept?: readonly rooms.KeptDice[]) {
  const read = checked("kept", keptSchema, kept);
  return read.ok ? rooms.verifyRoom(RULE_SETS, exported, kept) : read;
}
