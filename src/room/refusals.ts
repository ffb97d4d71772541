import type * as z from "zod";
import type { Dice } from "../dice/dice.ts";
import type { MatchRefusal, SettingsRefusal } from "../match/match.ts";
import type { Refusal } from "../rules/result.ts";

/** Why a room turned an action down. */
export type RoomRefusal = Readonly<
  | { code: "bad-request"; issues: readonly z.core.$ZodIssue[] }
  | { code: "unknown-rules"; rules: string }
  | { code: "unknown-bot"; bot: string }
  | { code: "not-a-player" }
  | { code: "no-such-seat"; seat: number }
  | { code: "not-your-seat"; seat: number }
  | { code: "seat-taken"; seat: number }
  | { code: "seat-retired"; seat: number }
  /** `from` is null while the room is not waiting for that seat. */
  | { code: "not-absent"; seat: number; from: number | null }
  | { code: "player-retired" }
  /** Someone who played holds no seat any more, and so cannot agree. */
  | { code: "player-replaced" }
  | { code: "delete-after-result" }
  | { code: "seats-final" }
  | { code: "sheet-too-large"; name: string; limit: number }
  | { code: "player-needed" }
  | { code: "bad-seats" }
  | { code: "bad-invite" }
  | { code: "stale-terms" }
  | { code: "already-accepted" }
  | { code: "terms-frozen" }
  | { code: "not-started" }
  | { code: "not-finished" }
  | { code: "stale-request" }
  | { code: "server-dice" }
  | { code: "offer-pending" }
  | { code: "stale-offer" }
  | { code: "not-your-offer" }
  | { code: "not-asked" }
  | { code: "thread-not-open" }
  | { code: "spectators-closed" }
  | { code: "spectator-post-too-long"; limit: number }
  | { code: "spectators-full"; limit: number }
  | { code: "not-your-post" }
  | { code: "rematch-exists"; room: string }
  | { code: "not-the-organiser" }
  | { code: "seat-needed" }
  | { code: "terms-locked" }
  | { code: "terms-of-event" }
  | { code: "not-accepted"; seats: readonly number[] }
  | { code: "too-few-seated" }
  | { code: "start-needs-everyone" }
  | { code: "winner-is-out"; seat: number }
  | { code: "called-off" }
  | { code: "room-full" }
>;

/** Why the server turned a request down before any room saw it. */
export type ServerRefusal = Readonly<
  | { code: "not-found" }
  | { code: "bad-body" }
  | { code: "body-too-large"; limit: number }
  | { code: "token-needed" }
  | { code: "id-reused" }
  | { code: "no-such-room" }
  | { code: "room-deleted" }
  | { code: "room-damaged" }
  | { code: "no-such-event" }
  | { code: "event-deleted" }
  | { code: "event-damaged" }
  | { code: "too-many-events"; seconds: number }
  | { code: "unknown-push-service" }
  | { code: "too-many-requests"; seconds: number }
  | { code: "too-many-rooms"; seconds: number }
  | { code: "too-many-streams"; limit: number }
  | { code: "storage-full" }
  | { code: "storage-unavailable" }
  | { code: "internal-error" }
>;

/** The rule set's own refusals pass through a room unchanged. */
export type ActionRefusal = RoomRefusal | MatchRefusal | SettingsRefusal | Refusal;

/** Why an export fails its check. */
export type VerifyRefusal = Readonly<
  | { code: "not-an-export" }
  | { code: "newer-export"; format: number }
  | { code: "damaged-export"; entry: number }
  | { code: "wrong-secret"; entry: number }
  | { code: "secret-withheld"; entry: number }
  | { code: "roll-out-of-order"; entry: number; roll: number }
  | { code: "wrong-dice"; entry: number; roll: number; fighter: string; dice: Dice; expected: Dice }
  | { code: "wrong-lots"; entry: number }
  | { code: "uncommitted-roll"; entry: number }
  | { code: "wrong-result"; entry: number; roll: number | null }
  | { code: "commitment-missing"; commitment: string }
  | { code: "value-missing"; value: string }
>;
