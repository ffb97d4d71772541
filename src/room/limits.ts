export const MAX_SEATS = 12;
export const MAX_POST_LENGTH = 4000;
export const MAX_STAGE_LENGTH = 1000;
export const MAX_ABSENCE_HOURS = 24 * 30;

/**
 * One fighter as JSON in UTF-8. The longest sheet that can be pasted fits, at four bytes a character. The limits of a
 * sheet's single fields would add up to 6 MB, and twelve of those to more than a room holds.
 */
export const MAX_SHEET_BYTES = 1_200_000;
/** Everything else that a request can carry: house rules, a field, a starting position, a look, a post. */
const BYTES_BESIDE_SHEETS = 300_000;
const BYTES_OF_A_LOOK = 250_000;
/** `set-terms` carries every sheet, and a new room every look as well. */
export const MAX_BODY_BYTES = MAX_SEATS * MAX_SHEET_BYTES + BYTES_BESIDE_SHEETS;
export const MAX_CREATION_BODY_BYTES = MAX_BODY_BYTES + MAX_SEATS * BYTES_OF_A_LOOK;

/** A room past either of these can still be ended and exported, but takes no more play or posts. */
export const MAX_ROOM_ENTRIES = 30_000;
export const MAX_ROOM_SIZE = 32_000_000;
/** How far past those limits the offers that end a room may go. */
export const CLOSING_ALLOWANCE = 1.01;

/** Anyone with the link can post as a spectator, so they get a share of the room that cannot crowd out play. */
export const MAX_SPECTATOR_POSTS = 2000;
export const MAX_SPECTATOR_POST_LENGTH = 1000;
