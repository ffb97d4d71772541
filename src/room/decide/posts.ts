import { isLongerThan } from "../../rules/characters.ts";
import type { ActionOf } from "../actions.ts";
import { MAX_SPECTATOR_POST_LENGTH, MAX_SPECTATOR_POSTS } from "../limits.ts";
import type { Line } from "../room.ts";
import { seatsOf } from "../seats.ts";
import { because, type Draft, type Objection } from "./draft.ts";

export function post(draft: Draft, action: ActionOf<"post">): Objection {
  const { room } = draft;
  const { thread, text, portrait } = action;
  if (thread === "spectators" && !room.spectatorsOpen) return because({ code: "spectators-closed" });
  const seat = action.seat ?? seatsOf(room, draft.stamp.by)[0];
  if (seat === undefined) return spectatorPost(draft, action);
  const objection = draft.requireSeat(seat);
  if (objection) return objection;
  // The terms are talked over in the spectators' thread, since the other two open with the match.
  if (thread !== "spectators" && !room.state) return because({ code: "thread-not-open" });
  return draft.add({ type: "posted", thread, seat, name: null, text, ...(portrait && { portrait }) });
}

function spectatorPost(draft: Draft, { thread, name, text }: ActionOf<"post">): Objection {
  if (thread !== "spectators") return because({ code: "not-a-player" });
  if (isLongerThan(text, MAX_SPECTATOR_POST_LENGTH)) {
    return because({ code: "spectator-post-too-long", limit: MAX_SPECTATOR_POST_LENGTH });
  }
  if (draft.room.spectatorPosts >= MAX_SPECTATOR_POSTS) {
    return because({ code: "spectators-full", limit: MAX_SPECTATOR_POSTS });
  }
  return draft.add({ type: "posted", thread, seat: null, name: name ?? null, text });
}

export function correct(draft: Draft, action: ActionOf<"correct">): Objection {
  const isTarget = (line: Line) => line.type === "post" && line.number === action.post && line.by === draft.stamp.by;
  const found = Object.values<readonly Line[]>(draft.room.threads).some((thread) => thread.findLast(isTarget));
  return found
    ? draft.add({ type: "corrected", post: action.post, text: action.text })
    : because({ code: "not-your-post" });
}
