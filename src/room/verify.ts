import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { Audit } from "./audit.ts";
import { type Fact, ROOM_FORMAT, type RoomEntry, roomExportSchema } from "./entries.ts";
import { absorbEntry, openRoom } from "./fold.ts";
import type { VerifyRefusal } from "./refusals.ts";
import type { Room } from "./room.ts";

/** What a browser noted while it played: each commitment that it saw, and the value that it added then, if any. */
export interface KeptDice {
  readonly commitment?: string;
  readonly value?: string;
}

export interface Verified {
  readonly room: Room;
  /** Server rolls that follow from a published secret. */
  readonly checked: number;
  /** Server rolls whose secret is not yet published. */
  readonly unchecked: number;
  readonly typed: number;
  /** Server rolls that one of the kept values went into. */
  readonly ownRolls: number;
  /** False for a match begun under older rules. Up to its upgrade, only the dice can be checked. */
  readonly replayed: boolean;
}

/** Replays an exported room, and checks each of the server's rolls against its commitment. */
export function verifyRoom(
  ruleSets: readonly RuleSet[],
  exported: unknown,
  kept: readonly KeptDice[] = [],
): Result<Verified, VerifyRefusal> {
  const read = readExport(exported);
  if (!read.ok) return read;
  const entries = read.value;
  const facts = entries.flatMap((entry) => entry.facts);
  const audit = new Audit(
    facts,
    kept.map(({ value }) => value),
  );
  let number = 0;
  try {
    let room: Room | undefined;
    for (const entry of entries) {
      if (entry.number !== number) return refuse({ code: "damaged-export", entry: number });
      // Folding fact by fact gives each check the room exactly as that fact found it.
      for (const fact of entry.facts) {
        const refusal = room && audit.check(room, fact, number);
        if (refusal) return refuse(refusal);
        const single = { ...entry, facts: [fact] };
        room = room ? absorbEntry({ ...room, length: number }, single) : openRoom(ruleSets, [single]);
      }
      number++;
    }
    if ((room?.state?.outcome || room?.calledOff) && room.dice.secret === null)
      return refuse({ code: "secret-withheld", entry: number - 1 });
    const missing = missingFrom(facts, kept);
    return missing ? refuse(missing) : accept({ room: openRoom(ruleSets, entries), ...audit.tally });
  } catch {
    // The fold and the rules take their input on trust, and a file from outside can be anything.
    return refuse({ code: "damaged-export", entry: number });
  }
}

function readExport(exported: unknown): Result<RoomEntry[], VerifyRefusal> {
  const parsed = roomExportSchema.safeParse(exported);
  if (parsed.success) return accept(parsed.data.entries);
  const { type, format } = Object(exported);
  if (type !== "mogisen-room") return refuse({ code: "not-an-export" });
  if (Number.isInteger(format) && format > ROOM_FORMAT) return refuse({ code: "newer-export", format });
  return refuse({ code: "damaged-export", entry: Number(parsed.error.issues[0]?.path[1] ?? 0) });
}

function missingFrom(facts: readonly Fact[], kept: readonly KeptDice[]): VerifyRefusal | undefined {
  for (const { commitment, value } of kept) {
    const committed = facts.findIndex((fact) => fact.type === "committed" && fact.hash === commitment);
    if (commitment && committed < 0) return { code: "commitment-missing", commitment };
    if (value && !facts.slice(committed + 1).some((fact) => fact.type === "contributed" && fact.value === value)) {
      return { code: "value-missing", value };
    }
  }
}
