import { pendingRequests, requestId } from "../../match/requests.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { Game, Request } from "../../rules/rule-set.ts";
import type { ActionOf } from "../actions.ts";
import type { ActionRefusal } from "../refusals.ts";
import { because, checked, type Draft, type Objection } from "./draft.ts";
import { offer, type Roleplay } from "./offers.ts";

export function openRequest({ room }: Draft, id: string): Result<Request, ActionRefusal> {
  const { match } = room;
  if (!match) return refuse(because({ code: "not-started" }));
  const request = pendingRequests(match).find((open) => requestId(match, open) === id);
  if (!request) return refuse(because({ code: "stale-request" }));
  return room.offer ? refuse(because({ code: "offer-pending" })) : accept(request);
}

export function playCommand(
  draft: Draft,
  fighter: number,
  unchecked: Game["command"],
  roleplay: Roleplay = {},
): Objection {
  const { rules, state } = draft.room;
  const parsed = checked(rules.commandSchema, unchecked);
  if (!parsed.ok) return parsed.refusal;
  const input = { type: "command", fighter, command: parsed.value } as const;
  if (state && rules.needsConsent?.(state, input.command)) return offer(draft, input, roleplay);
  return postWith(draft, fighter, roleplay) ?? draft.play(input);
}

export function answerRequest(draft: Draft, action: ActionOf<"command" | "roll">): Objection {
  const request = openRequest(draft, action.request);
  if (!request.ok) return request.refusal;
  const { fighter, kind } = request.value;
  const objection = draft.requireSeat(fighter);
  if (objection) return objection;
  if (action.type === "command") return playCommand(draft, fighter, action.command, action);
  if (draft.room.terms.dice !== "typed") return because({ code: "server-dice" });
  return postWith(draft, fighter, action) ?? draft.play({ type: "roll", fighter, kind, dice: action.dice });
}

export function concede(draft: Draft, { seat, ...roleplay }: ActionOf<"concede">): Objection {
  return draft.requireSeat(seat) ?? postWith(draft, seat, roleplay) ?? draft.play({ type: "concede", fighter: seat });
}

function postWith(draft: Draft, seat: number, { post: text, portrait }: Roleplay): undefined {
  if (text) draft.add({ type: "posted", thread: "roleplay", seat, name: null, text, ...(portrait && { portrait }) });
}
