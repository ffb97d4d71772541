import { useMemo } from "react";
import type { Action } from "../../../room/actions.ts";
import { isOrganiser, seatsOf } from "../../../room/seats.ts";
import { useTapGuard } from "../../match/table.ts";
import { toast } from "../../ui/toast.tsx";
import type { LiveRoom } from "../client/live-room.ts";
import type { Queued } from "../client/outbox.ts";
import { type Character, RoomSender } from "../client/sender.ts";
import { askForLastingStorage, membershipOf } from "./memberships.ts";
import { isUnanswered, outbox, useQueue } from "./use-outbox.ts";

interface SendOptions {
  /** For an action that a reload or another tab may send again. */
  readonly id?: string;
}

/** Each promise says whether the server accepted, and waits until the room shows the result. */
export interface Sender {
  /** Tells the player of a refusal. */
  send(action: Action, options?: SendOptions): Promise<boolean>;
  join(character: Character): Promise<boolean>;
  /** One guard for the whole room, since a second tap lands on whatever button took the first one's place. */
  guard(act: () => unknown): Promise<void>;
  /** `send`, under the guard. */
  act(action: Action, onAccepted?: () => void): void;
  readonly busy: boolean;
}

const isPost = ({ path, body }: Queued) => path === "actions" && body.action.type === "post";

export function useSender(id: string, live: LiveRoom): Sender {
  const [tapped, guardTap] = useTapGuard();
  // After a reload or a visit to another page, the move that is on its way must not be made again.
  const queued = useQueue().some((parcel) => parcel.room === id && isUnanswered(parcel) && !isPost(parcel));
  const guard = async (act: () => unknown) => (queued ? undefined : guardTap(() => live.holdFor(act)));
  const sender = useMemo(() => new RoomSender(live, outbox), [live]);

  async function send(action: Action, options: SendOptions = {}): Promise<boolean> {
    const { token, player } = membershipOf(id) ?? {};
    const room = live.snapshot().loaded?.room;
    const onlyOrganises =
      room && player !== undefined && isOrganiser(room, player) && seatsOf(room, player).length === 0;
    const reply = await sender.send(token, action, options.id, !onlyOrganises);
    if (!reply.ok && live.isInView) toast(reply.refusal.message, "error");
    return reply.ok;
  }

  async function join(character: Character): Promise<boolean> {
    const membership = membershipOf(id);
    if (!membership?.invite) return false;
    askForLastingStorage();
    const reply = await sender.join(membership.token, membership.invite, character);
    if (!reply.ok && live.isInView) toast(reply.refusal.message, "error");
    return reply.ok;
  }

  const act = (action: Action, onAccepted?: () => void) => guard(async () => (await send(action)) && onAccepted?.());
  return { send, join, guard, act, busy: tapped || queued };
}
