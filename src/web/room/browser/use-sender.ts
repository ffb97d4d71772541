import { useMemo, useState } from "react";
import type { Action } from "../../../room/actions.ts";
import { useTapGuard } from "../../match/table.ts";
import { toast } from "../../ui/toast.tsx";
import type { Failure } from "../client/api.ts";
import type { LiveRoom } from "../client/live-room.ts";
import { type Character, RoomSender } from "../client/sender.ts";
import { membershipOf } from "./memberships.ts";

interface SendOptions {
  /** For an action that a reload or another tab may send again. */
  readonly id?: string;
  /** Says nothing of a refusal. */
  readonly quiet?: boolean;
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
  /** Why something has not been sent yet. */
  readonly trouble?: Failure;
}

export function useSender(id: string, live: LiveRoom): Sender {
  const [busy, guard] = useTapGuard();
  const [trouble, setTrouble] = useState<Failure>();
  const sender = useMemo(() => new RoomSender(live, setTrouble), [live]);

  async function send(action: Action, options: SendOptions = {}): Promise<boolean> {
    const reply = await sender.send(membershipOf(id)?.token, action, options.id);
    if (!reply.ok && !options.quiet) toast(reply.refusal.message, "error");
    return reply.ok;
  }

  async function join(character: Character): Promise<boolean> {
    const membership = membershipOf(id);
    if (!membership?.invite) return false;
    const reply = await sender.join(membership.token, membership.invite, character);
    if (!reply.ok) toast(reply.refusal.message, "error");
    return reply.ok;
  }

  const act = (action: Action, onAccepted?: () => void) => guard(async () => (await send(action)) && onAccepted?.());
  return { send, join, guard, act, busy, trouble };
}
