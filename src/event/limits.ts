export const MAX_ENTRANTS = 64;
/** Everyone who ever signed up: those turned away and the reserves too. */
export const MAX_SIGN_UPS = 200;
export const MAX_EVENT_NAME_LENGTH = 80;
export const MAX_DESCRIPTION_LENGTH = 4_000;
export const MAX_NOTE_LENGTH = 300;
/** A companion link holds its whole match. */
export const MAX_ADDRESS_LENGTH = 101_000;
/** An entrant's fighter as JSON. Every spectator downloads them all. */
export const MAX_FIGHTER_LENGTH = 50_000;
/** A larger league opens each entrant's matches this many at a time, the earliest first. */
export const MAX_OPEN_MATCHES = 7;

export const MAX_CHARACTER_CHANGES = 20;
export const MAX_REISSUES = 20;
/** After so many results and rewinds from one room, its last result stands. */
export const MAX_REPORTS = 20;
/** Past either of these a match gets no room, and the organiser enters its result. */
export const MAX_ROOMS_OF_PAIRING = 10;
export const MAX_SPARE_ROOMS = 500;

/** An event past either of these can still be played out and deleted, and takes nothing else from people. */
export const MAX_EVENT_ENTRIES = 20_000;
export const MAX_EVENT_SIZE = 32_000_000;
/** Anyone may come by the sign-up link, so characters get a share that cannot crowd out the organiser. */
export const ENTRANTS_SHARE = 0.75;
/** How far past the limits a result without an address may go. */
export const RESULTS_ALLOWANCE = 1.2;
