import { commitmentTo, committedRoll } from "../dice/commitment.ts";
import { isOutdated, play, startMatch } from "../match/match.ts";
import { entryAt, entryCount, withEntry } from "../match/moments.ts";
import { patchBetween, sameJson } from "../match/patch.ts";
import { moveSchema } from "../match/record.ts";
import { answers, isRoll } from "../rules/step.ts";
import { type Fact, type FactOf, ROOM_FORMAT } from "./entries.ts";
import type { VerifyRefusal } from "./refusals.ts";
import type { Room } from "./room.ts";

/** Checks a room's facts in order, each against the room as it then stood, and counts the rolls. */
export class Audit {
  readonly tally = { checked: 0, unchecked: 0, typed: 0, ownRolls: 0, replayed: true };
  readonly #secrets: ReadonlyMap<string, string>;
  readonly #ownValues: ReadonlySet<string | undefined>;
  #ownValueSeen = false;
  #moves: ReturnType<typeof moveSchema> | undefined;

  constructor(facts: readonly Fact[], ownValues: readonly (string | undefined)[]) {
    const secrets = facts.flatMap((fact) => (fact.type === "revealed" ? [fact.secret] : []));
    this.#secrets = new Map(secrets.map((secret) => [commitmentTo(secret), secret]));
    this.#ownValues = new Set(ownValues);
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

  #checkResult({ match, rules }: Room, fact: FactOf<"moved">, entry: number): VerifyRefusal | undefined {
    const { move, events, roll } = fact;
    if (!match) return { code: "damaged-export", entry };
    if (move.type === "upgrade" && move.version > rules.version) return { code: "newer-export", format: ROOM_FORMAT };
    const underOlderRules = move.type === "upgrade" ? move.version < rules.version : isOutdated(match);
    if (move.type === "rewind" || underOlderRules) return;
    this.#moves ??= moveSchema(rules);
    const played = play(match, this.#moves.parse(move));
    // The states are compared and not the patches, which may list the same changes in another order.
    const same =
      played.ok &&
      sameJson(entryAt(played.value, entryCount(match)).events, events) &&
      patchBetween(withEntry(match, fact).state, played.value.state).length === 0;
    return same ? undefined : { code: "wrong-result", entry, roll: roll ?? null };
  }
}
