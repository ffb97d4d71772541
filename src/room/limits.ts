export const MAX_SEATS = 12;
export const MAX_POST_LENGTH = 4000;
export const MAX_STAGE_LENGTH = 1000;
export const MAX_ABSENCE_HOURS = 24 * 30;

/** A room past either of these can still be ended and exported, but takes no more play or posts. */
export const MAX_ROOM_ENTRIES = 30_000;
export const MAX_ROOM_SIZE = 32_000_000;
/** How far past those limits the offers that end a room may go. */
export const CLOSING_ALLOWANCE = 1.01;

/** Anyone with the link can post as a spectator, so they get a share of the room that cannot crowd out play. */
export const MAX_SPECTATOR_POSTS = 2000;
export const MAX_SPECTATOR_POST_LENGTH = 1000;
