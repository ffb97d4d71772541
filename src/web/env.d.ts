/** False in the static build, which has no server to hold rooms. */
declare const HAS_ROOMS: boolean;
