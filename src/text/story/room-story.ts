import type { Match } from "../../match/match.ts";
import type { MatchTag } from "../../match/tag.ts";
import type { Room } from "../../room/room.ts";
import { roomTag } from "../../room/tag.ts";
import { inBoth } from "../language.ts";
import { standingRuling } from "../room/organiser-log.ts";
import { roomPosts } from "./room-posts.ts";
import type { StorySource } from "./story.ts";

/** A room's match, with what its record does not hold. */
export const roomStory = (room: Room, match: Match): StorySource & { readonly tag: MatchTag } => ({
  match,
  tag: roomTag(room),
  posts: roomPosts(room),
  stage: room.terms.stage,
  ruling: inBoth((language) => standingRuling(room, language)),
});
