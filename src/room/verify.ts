import { commitmentTo, committedRoll } from "../dice/commitment.ts";
import type { Dice } from "../dice/dice.ts";
import { playInput, startMatch } from "../match/match.ts";
import { inputSchema } from "../rules/input.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { answers, isRoll } from "../rules/step.ts";
import { type Fact, type FactOf, ROOM_FORMAT, type RoomEntry, roomExportSchema } from "./entries.ts";
import { absorbEntry, openRoom } from "./fold.ts";
import type { Room } from "./room.ts";
import { sameJson } from "./same-json.ts";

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
  /** False for a match played under another version of the rules, of which only the dice can be checked. */
  readonly replayed: boolean;
}

export type VerifyRefusal = Readonly<
  | { code: "not-an-export" }
  | { code: "newer-export"; format: number }
  | { code: "damaged-export"; entry: number }
  | { code: "wrong-secret"; entry: number }
  | { code: "secret-withheld"; entry: number }
  | { code: "roll-out-of-order"; entry: number; roll: number }
  | { code: "wrong-dice"; entry: number; roll: number; fighter: string; dice: Dice; expected: Dice }
  | { code: "uncommitted-roll"; entry: number }
  | { code: "wrong-result"; entry: number; roll: number | null }
  | { code: "commitment-missing"; commitment: string }
  | { code: "value-missing"; value: string }
>;

/** Replays an exported room, and checks each of the server's rolls against its commitment. */
export function verifyRoom(exported: unknown, kept: readonly KeptDice[] = []): Result<Verified, VerifyRefusal> {
  const read = readExport(exported);
  if (!read.ok) return read;
  const entries = read.value;
  const facts = entries.flatMap((entry) => entry.facts);
  const audit = new Audit(facts, kept);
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
        room = room ? absorbEntry({ ...room, length: number }, single) : openRoom([single]);
      }
      number++;
    }
    if (room?.state?.outcome && room.dice.secret === null)
      return refuse({ code: "secret-withheld", entry: number - 1 });
    const missing = missingFrom(facts, kept);
    return missing ? refuse(missing) : accept({ room: openRoom(entries), ...audit.tally });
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

class Audit {
  readonly tally = { checked: 0, unchecked: 0, typed: 0, ownRolls: 0, replayed: true };
  readonly #secrets: ReadonlyMap<string, string>;
  readonly #ownValues: ReadonlySet<string | undefined>;
  #ownValueSeen = false;
  #inputs: ReturnType<typeof inputSchema> | undefined;

  constructor(facts: readonly Fact[], kept: readonly KeptDice[]) {
    const secrets = facts.flatMap((fact) => (fact.type === "revealed" ? [fact.secret] : []));
    this.#secrets = new Map(secrets.map((secret) => [commitmentTo(secret), secret]));
    this.#ownValues = new Set(kept.map(({ value }) => value));
  }

  check(room: Room, fact: Fact, entry: number): VerifyRefusal | undefined {
    const { dice } = room;
    switch (fact.type) {
      case "contributed":
        this.#ownValueSeen ||= this.#ownValues.has(fact.value);
        return;
      case "committed":
        return dice.commitment && dice.secret === null ? { code: "secret-withheld", entry } : undefined;
      case "revealed":
        return commitmentTo(fact.secret) === dice.commitment ? undefined : { code: "wrong-secret", entry };
      case "created":
      case "terms-set":
        return room.state || fact.type === "created" ? { code: "damaged-export", entry } : undefined;
      case "started":
        return room.state ? { code: "damaged-export", entry } : this.#checkStart(room, fact, entry);
      case "moved":
        return this.#checkDice(room, fact, entry) ?? this.#checkResult(room, fact, entry);
    }
  }

  #checkStart(
    { rules, terms }: Room,
    { version, opening }: FactOf<"started">,
    entry: number,
  ): VerifyRefusal | undefined {
    if (version > rules.version) return { code: "newer-export", format: ROOM_FORMAT };
    this.tally.replayed = version === rules.version;
    if (!this.tally.replayed) return;
    const match = startMatch(rules, terms.settings);
    const same = match.ok && sameJson(match.value.record.opening, opening);
    return same ? undefined : { code: "wrong-result", entry, roll: null };
  }

  #checkDice(room: Room, { move, roll }: FactOf<"moved">, entry: number): VerifyRefusal | undefined {
    if (move.type !== "roll") return roll === undefined ? undefined : { code: "damaged-export", entry };
    const { dice, rules, state, terms } = room;
    if (roll === undefined) {
      if (move.dice) this.tally.typed++;
      return terms.dice === "typed" ? undefined : { code: "uncommitted-roll", entry };
    }
    if (roll !== dice.rolls) return { code: "roll-out-of-order", entry, roll };
    if (!dice.commitment || dice.secret !== null) return { code: "uncommitted-roll", entry };
    if (this.#ownValueSeen) this.tally.ownRolls++;
    const secret = this.#secrets.get(dice.commitment);
    this.tally[secret ? "checked" : "unchecked"]++;
    if (!secret) return;
    const request = state && rules.requests(state).find((open) => answers(move, open));
    if (!request || !isRoll(request)) return { code: "wrong-result", entry, roll };
    const expected = committedRoll(secret, dice.mix, roll, request.shape);
    if (move.dice && sameJson(move.dice, expected)) return;
    const fighter = terms.settings.fighters[move.fighter]?.name ?? "";
    return { code: "wrong-dice", entry, roll, fighter, dice: [...(move.dice ?? [])], expected };
  }

  #checkResult(room: Room, { move, events, patch, roll }: FactOf<"moved">, entry: number): VerifyRefusal | undefined {
    if (move.type === "rewind" || !this.tally.replayed) return;
    this.#inputs ??= inputSchema(room.rules);
    const played = room.state && playInput(room.rules, room.state, this.#inputs.parse(move));
    const same = played?.ok && sameJson(played.value.entry, { move, events, patch });
    return same ? undefined : { code: "wrong-result", entry, roll: roll ?? null };
  }
}
