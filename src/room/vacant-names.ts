import { nameKey } from "../rules/names.ts";
import type { FactOf } from "./entries.ts";
import type { RoomState } from "./room.ts";
import { isVacant } from "./seats.ts";

/**
 * Fighters need different names, but where strangers fill a room, a vacant seat must keep nobody from theirs. This
 * renames the vacant seat that has the name of the fighter who is coming to `seat`, if one does.
 */
export function freeingName(room: RoomState, seat: number, fighter: object): FactOf<"terms-set"> | undefined {
  if (!(room.organiser || room.recruiting) || !("name" in fighter) || typeof fighter.name !== "string") return;
  const { terms, seats } = room;
  const wanted = nameKey(fighter.name);
  const taken = terms.settings.fighters.map(({ name }) => nameKey(name));
  const clashing = seats.findIndex((held, index) => index !== seat && isVacant(held) && taken[index] === wanted);
  if (clashing < 0) return;
  let number = clashing + 1;
  while (taken.includes(`ゲスト${number}`)) number++;
  const fighters = terms.settings.fighters.map((old, index) =>
    index === clashing ? { ...old, name: `ゲスト${number}` } : old,
  );
  return {
    type: "terms-set",
    terms: { ...terms, settings: { ...terms.settings, fighters } },
    seats: [...seats.keys()],
    seat: clashing,
    keepsAcceptance: true,
  };
}
