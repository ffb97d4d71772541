import { RULE_SETS } from "../games/index.ts";
import { type KeptDice, verifyRoom as verifyRoomOf } from "../room/verify.ts";
import { readMatch as readMatchOf } from "../text/read-match.ts";

export const readMatch = (text: string) => readMatchOf(RULE_SETS, text);

export const verifyRoom = (exported: unknown, kept?: readonly KeptDice[]) => verifyRoomOf(RULE_SETS, exported, kept);
