import type { FighterId } from "../rules/rule-set.ts";
import { effectiveIndexes } from "./history.ts";
import { entryAt, entryCount, type Match } from "./moments.ts";
import { MAX_ROLEPLAY_LENGTH, type Roleplay } from "./record.ts";

export type RoleplayRefusal =
  | { readonly code: "no-such-fighter"; readonly fighter: FighterId }
  | { readonly code: "no-such-roleplay"; readonly entry: number };

export function roleplayRefusal(match: Match, { fighter, replaces }: Roleplay): RoleplayRefusal | undefined {
  if (!match.state.settings.fighters[fighter]) return { code: "no-such-fighter", fighter };
  if (replaces === undefined) return undefined;
  const original = replaces < entryCount(match) ? entryAt(match, replaces).move : undefined;
  const fits = original?.type === "roleplay" && original.fighter === fighter && original.replaces === undefined;
  return fits ? undefined : { code: "no-such-roleplay", entry: replaces };
}

/** A piece of role-play, as it reads now. */
export interface Passage {
  /** The entry that first wrote it. */
  readonly index: number;
  readonly fighter: FighterId;
  readonly text: string;
  readonly portrait?: number;
}

/** The move that writes it afresh. */
export const written = ({ fighter, text, portrait }: Omit<Passage, "index">): Roleplay => ({
  type: "roleplay",
  fighter,
  text,
  ...(portrait && { portrait }),
});

const PASSAGE = new RegExp(`[^]{1,${MAX_ROLEPLAY_LENGTH}}`, "gu");

/** Role-play that is too long for one passage becomes several. */
export const passagesIn = (roleplay: string): string[] =>
  (roleplay.match(PASSAGE) ?? []).map((passage) => passage.trimEnd()).filter((passage) => passage !== "");

/** Every passage by its entry, those that a rewind undid included. No rewind undoes an edit. */
export function passagesOf({ record }: Match): Map<number, Passage> {
  const passages = new Map<number, Passage>();
  for (const [own, { move }] of record.entries.entries()) {
    if (move.type !== "roleplay") continue;
    const { fighter, text, portrait, replaces: index = own } = move;
    if (text === "") passages.delete(index);
    else passages.set(index, { index, fighter, text, ...(portrait && { portrait }) });
  }
  return passages;
}

/** The role-play that no rewind undid, in order. */
export function roleplayOf(match: Match): Passage[] {
  const passages = passagesOf(match);
  return [...effectiveIndexes(match)].reverse().flatMap((index) => passages.get(index) ?? []);
}
