import type { EventMatch } from "../../../event/event.ts";
import type { RoomEntry } from "../../../room/entries.ts";
import { openRoom } from "../../../room/fold.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { bilingual, type Language } from "../../language.ts";
import { unpackLink } from "../../link.ts";
import { roomStory } from "../../story/room-story.ts";
import type { StorySource } from "../../story/story.ts";
import { readAddress } from "../address.ts";
import { LOG_WORDS } from "../log-words.ts";

const UNREADABLE = bilingual("対戦部屋の記録を読めませんでした。", "The room's log could not be read.");

export interface Library {
  readonly ruleSets: readonly RuleSet[];
  readonly language: Language;
  /** A room's entries, or why they cannot be had. */
  fetchRoom(room: string): Promise<Result<readonly RoomEntry[], string>>;
}

/** A match's story, or why it cannot be had. */
export type Source = () => Promise<Result<StorySource, string>>;

function readRoom({ ruleSets, language }: Library, entries: readonly RoomEntry[]): Result<StorySource, string> {
  try {
    const room = openRoom(ruleSets, entries);
    return room.match ? accept(roomStory(room, room.match)) : refuse(UNREADABLE[language]);
  } catch {
    // A server may be newer than the page.
    return refuse(UNREADABLE[language]);
  }
}

/** None for a walkover or a thread. A companion link comes first, since it is what the organiser went by. */
export function sourceOf({ room, roomDeleted, begun, result }: EventMatch, library: Library): Source | undefined {
  const elsewhere = readAddress(result?.address);
  if (elsewhere?.type === "companion") {
    return async () => {
      const linked = unpackLink(library.ruleSets, elsewhere.packed);
      return linked.ok ? linked : refuse(linked.refusal.message[library.language]);
    };
  }
  if (roomDeleted && begun) return async () => refuse(LOG_WORDS[library.language].roomDeleted);
  if (!room || !begun) return undefined;
  return async () => {
    const fetched = await library.fetchRoom(room);
    return fetched.ok ? readRoom(library, fetched.value) : fetched;
  };
}
