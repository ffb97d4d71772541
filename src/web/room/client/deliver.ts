import type { EventActRequest, SignUpRequest } from "../../../event/actions.ts";
import type { ActRequest, JoinRequest } from "../../../room/actions.ts";
import { refuse } from "../../../rules/result.ts";
import { call, type Reply, replyOf, unreachable } from "./api.ts";
import { type Device, eventPath, roomPath } from "./device.ts";
import type { Kept } from "./kept-dice.ts";

/** A longer request would hold up the socket's pings on a slow network. */
const LONGEST_FRAME = 6000;
const PROBE_AFTER_MS = 1000;
/** For a socket that answers pings, and not the action. */
const ANSWER_MS = 15_000;

/** A request that changes a room or an event, with all that it takes to send it again. It is stored, so a field is never changed. */
export type Parcel = {
  /** Or the event. */
  readonly room: string;
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** To be kept once the server has taken the request. */
  readonly dice?: Kept;
} & (
  | { readonly path: "actions"; readonly body: ActRequest }
  | { readonly path: "join"; readonly body: JoinRequest }
  | { readonly path: "event-actions"; readonly body: EventActRequest }
  | { readonly path: "sign-up"; readonly body: SignUpRequest }
);

const ROUTES: Record<Parcel["path"], (id: string) => string> = {
  actions: (room) => `${roomPath(room)}/actions`,
  join: (room) => `${roomPath(room)}/join`,
  "event-actions": (event) => `${eventPath(event)}/actions`,
  "sign-up": (event) => `${eventPath(event)}/sign-up`,
};

function overSocket({ socket, language }: Device, room: string, token: string | undefined, request: ActRequest) {
  return new Promise<Reply<unknown>>((resolve) => {
    const finish = (reply: Reply<unknown> = refuse(unreachable(language()))) => {
      for (const timer of timers) clearTimeout(timer);
      end();
      resolve(reply);
    };
    const timers = [setTimeout(() => socket.probe(), PROBE_AFTER_MS), setTimeout(() => finish(), ANSWER_MS)];
    const end = socket.request({ type: "act", room, token, request, language: language() }, (frame) => {
      if (frame.type === "answer") finish(replyOf(frame.status, frame.body));
      else if (frame.type === "lost") finish();
    });
  });
}

/** One try: over the socket if that is open, and else by POST. */
export function deliver(device: Device, parcel: Parcel): Promise<Reply<unknown>> {
  const { room, token, headers, path, body } = parcel;
  if (path === "actions" && device.socket.isOpen && JSON.stringify(body).length <= LONGEST_FRAME) {
    return overSocket(device, room, token, body);
  }
  return call(device, ROUTES[path](room), { method: "POST", token, headers, body });
}
