import type { EventEntry } from "../../../../event/entries.ts";
import type { ClubEvent } from "../../../../event/event.ts";
import { RULE_SETS } from "../../../../games/index.ts";
import { type EventKeepsake, writeEventKeepsake } from "../../../../text/event/keepsake/write.ts";
import type { Language } from "../../../../text/language.ts";
import { thisBrowser } from "../../../room/browser/this-browser.ts";
import { call } from "../../../room/client/api.ts";
import { pause, roomFetcher } from "./fetch-rooms.ts";

interface Gathering {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
  readonly language: Language;
  readonly signal: AbortSignal;
  onProgress(done: number, all: number): void;
}

export function gatherKeepsake({ signal, onProgress, ...kept }: Gathering): Promise<EventKeepsake> {
  const withYear = new Intl.DateTimeFormat(kept.language, { dateStyle: "medium", timeStyle: "short" });
  return writeEventKeepsake({
    ...kept,
    ruleSets: RULE_SETS,
    writeTime: (time) => withYear.format(time),
    fetchRoom: roomFetcher((room) => call(thisBrowser, `rooms/${encodeURIComponent(room)}/export`, { signal }), signal),
    async onProgress(done, all) {
      onProgress(done, all);
      await pause(0);
      signal.throwIfAborted();
    },
  });
}
