import type { SettingsRefusal } from "../match/match.ts";
import type { RoomRefusal } from "../room/refusals.ts";

/** Why an event turned an action down. */
export type EventRefusal = Readonly<
  | { code: "not-the-organiser" }
  | { code: "not-in-event" }
  | { code: "not-your-character" }
  | { code: "bad-sign-up" }
  | { code: "already-signed-up" }
  | { code: "two-stand-ins" }
  | { code: "bad-format" }
  | { code: "name-taken"; name: string }
  | { code: "character-too-large"; limit: number }
  | { code: "too-many-sign-ups"; limit: number }
  | { code: "too-many-changes"; limit: number }
  | { code: "no-places-left"; limit: number }
  | { code: "no-such-entrant"; entrant: number }
  | { code: "entrant-not-waiting" | "entrant-not-playing"; name: string }
  | { code: "bad-seeding" }
  | { code: "too-few-entrants"; needed: number }
  | { code: "event-started" }
  | { code: "event-not-started" }
  | { code: "event-over" }
  | { code: "no-such-match"; match: number }
  | { code: "match-void" }
  | { code: "match-changed" }
  | { code: "no-such-round" }
  | { code: "deadline-not-passed" }
  | { code: "no-show-drawn" }
  | { code: "event-full" }
>;

export type EventObjection =
  EventRefusal | SettingsRefusal | Extract<RoomRefusal, { code: "unknown-rules" }> | undefined;
