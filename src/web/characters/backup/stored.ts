import { sameJson } from "../../../match/patch.ts";
import type { Template } from "../../../text/forum/template-link.ts";
import { type Bilingual, bilingual } from "../../../text/language.ts";
import { UNWRITTEN } from "../../companion/saves.ts";
import { eventLinks } from "../../event/backup.ts";
import { keptRules } from "../../house-rules/kept.ts";
import type { Membership } from "../../room/browser/memberships.ts";
import { type Collection, type Fate, mergeByKey } from "../merge.ts";
import { freshName } from "../names.ts";
import { BROWSER_KEY, IN_FLIGHT_KEY } from "../store.ts";

export interface Restored {
  readonly name: Bilingual<string>;
  readonly fates: readonly Fate[];
}

/** These are about this browser or this minute. An old outbox would act in its rooms again. */
const LEFT_OUT: readonly string[] = [BROWSER_KEY, IN_FLIGHT_KEY, "outbox", "event.attempt", "reloaded-at"];

export const isWorthKeeping = (key: string): boolean => !LEFT_OUT.includes(key) && !key.startsWith(UNWRITTEN);

export const isOfRooms = (key: string): boolean => /^(?:rooms$|room\.|events$|event\.(?!local-))/.test(key);

const rooms: Collection<Readonly<Record<string, Membership>>> = {
  key: "rooms",
  name: bilingual("部屋のリンク", "Room links"),
  merge(here = {}, arrived) {
    const value = new Map(Object.entries(here));
    // A push endpoint belongs to the browser that subscribed.
    const fates = Object.entries(arrived).map(([room, { push: _, ...membership }]): Fate => {
      const own = value.get(room);
      const bringsSeat = own?.player === undefined && membership.player !== undefined;
      if (own && !bringsSeat) return own.token === membership.token ? "same" : "kept";
      value.set(room, membership);
      return own ? "updated" : "added";
    });
    return { value: Object.fromEntries(value), fates };
  },
};

const templates: Collection<{ readonly chosen: string; readonly own: readonly Template[] }> = {
  key: "post-templates",
  name: bilingual("投稿の書式", "Templates"),
  merge(here, arrived) {
    if (!here) return { value: arrived, fates: arrived.own.map(() => "added") };
    const own = [...here.own];
    const fates = arrived.own.map(({ name, text }): Fate => {
      if (own.some((each) => each.text === text)) return "same";
      const free = freshName(name, own);
      own.push({ name: free, text });
      return free === name ? "added" : "copied";
    });
    return { value: { ...here, own }, fates };
  },
};

/** What either browser saw of a room's dice is evidence. */
const diceUnder = (key: string): Collection<readonly object[]> => ({
  key,
  merge: (here = [], arrived) => mergeByKey(here, arrived, (kept) => JSON.stringify(kept)),
});

const single = (key: string): Collection => ({
  key,
  merge: (here, arrived) =>
    here === undefined
      ? { value: arrived, fates: ["added"] }
      : { value: here, fates: [sameJson([here], [arrived]) ? "same" : "kept"] },
});

export const OTHER_THINGS = bilingual("設定と下書き", "Settings and drafts");

/** A key that nothing here knows is filled in if this browser lacks it, and otherwise left alone. */
export function collectionUnder(key: string, ofRuleSets: readonly Collection[]): Collection {
  const known = [rooms, eventLinks, templates, keptRules, ...ofRuleSets].find((each) => each.key === key);
  return known ?? (/^room\.[^.]+\.dice$/.test(key) ? diceUnder(key) : single(key));
}
