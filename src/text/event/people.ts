import { type ClubEvent, type EntrantId, entrantLook, entrantOf, holderOf } from "../../event/event.ts";
import type { Look } from "../../match/look.ts";

/** An entrant, as they are shown. */
export interface Person {
  readonly id: EntrantId;
  readonly name: string;
  readonly look: Look;
  readonly withdrawn: boolean;
  readonly organises: boolean;
}

export function personOf(event: ClubEvent, id: EntrantId): Person {
  const { fighter, status, organises } = entrantOf(event, id);
  return { id, name: fighter.name, look: entrantLook(event, id), withdrawn: status === "withdrawn", organises };
}

export const personAt = (event: ClubEvent, seed: number): Person => personOf(event, holderOf(event, seed).id);

/** Everyone who holds a place or played in one, and whose portrait has an artist to credit. */
export function creditsOf(event: ClubEvent): { readonly person: Person; readonly credit: string }[] {
  const shown = new Set([...event.seeds, ...event.matches.flatMap(({ entrants, voided }) => (voided ? [] : entrants))]);
  return [...shown].flatMap((id) => {
    const person = personOf(event, id);
    const { icon, credit } = person.look;
    return icon && credit ? { person, credit } : [];
  });
}
