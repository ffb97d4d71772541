import * as z from "zod";
import { type EventEntry, eventEntrySchema } from "../../event/entries.ts";
import { openEvent } from "../../event/fold.ts";
import { sameJson } from "../../match/patch.ts";
import { identityFrom } from "../../match/tag.ts";
import { bilingual } from "../../text/language.ts";
import type { Collection, Fate } from "../characters/merge.ts";
import { LOCAL_ID_PREFIX, localEvents, reviseLocalEvent } from "./keeper/local-store.ts";
import { type EventMemberships, rolesOf } from "./memberships.ts";

// What a backup file holds of events, and how that is added to this browser's.

export const LOCAL_EVENTS = bilingual("大会", "Events");

const keptEventSchema = z.object({ id: z.string().startsWith(LOCAL_ID_PREFIX), entries: z.array(eventEntrySchema) });

/** Without their secrets, since lots may be drawn with one after the file is saved. */
export const eventsToKeep = async () => (await localEvents()).map(({ id, entries }) => ({ id, entries }));

const renamed = (entries: readonly EventEntry[], event: string): EventEntry[] =>
  entries.map((entry) => ({
    ...entry,
    facts: entry.facts.map((fact) => (fact.type === "created" ? { ...fact, event } : fact)),
  }));

const beginsWith = (longer: readonly EventEntry[], shorter: readonly EventEntry[]): boolean =>
  shorter.every((entry, number) => sameJson(entry, longer[number] ?? {}));

/** A log only grows, so the longer of two copies wins. Where both went their own way, both are kept. */
async function restoreEvent(id: string, arrived: readonly EventEntry[], asNew: Fate = "added"): Promise<Fate> {
  const write = { id, entries: renamed(arrived, id), secret: "" };
  const fate = await reviseLocalEvent<Fate | undefined>(id, (here) => {
    if (!here) return { write, answer: asNew };
    if (beginsWith(here.entries, write.entries))
      return { answer: here.entries.length > arrived.length ? "kept" : "same" };
    return beginsWith(write.entries, here.entries) ? { write, answer: "updated" } : { answer: undefined };
  });
  // The copy's id is not random, so that the same file makes no second one.
  return fate ?? restoreEvent(LOCAL_ID_PREFIX + identityFrom(`copy of ${id}`), arrived, "copied");
}

export async function restoreEvents(arrived: readonly unknown[]): Promise<Fate[]> {
  const restore = async (unchecked: unknown) => {
    const { id, entries } = keptEventSchema.parse(unchecked);
    openEvent(entries);
    return restoreEvent(id, entries);
  };
  const fates: Fate[] = [];
  for (const event of arrived) fates.push(await restore(event).catch(() => "failed" as const));
  return fates;
}

export const eventLinks: Collection<EventMemberships> = {
  key: "events",
  name: bilingual("大会のリンク", "Event links"),
  merge(here = {}, arrived) {
    const value = new Map(Object.entries(here));
    const fates = Object.entries(arrived).map(([event, membership]): Fate => {
      const own = value.get(event);
      const held = own ? rolesOf(own) : [];
      // A push endpoint belongs to the browser that subscribed.
      const brought = rolesOf(membership)
        .filter(({ token }) => !held.some((role) => role.token === token))
        .map(({ push: _, ...role }) => role);
      if (own && brought.length === 0) return "same";
      const [role, ...others] = [...held, ...brought];
      value.set(event, { ...(own ?? membership), push: undefined, ...role, others });
      return own ? "updated" : "added";
    });
    return { value: Object.fromEntries(value), fates };
  },
};
