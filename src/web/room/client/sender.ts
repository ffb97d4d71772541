import { useRef, useState } from "react";
import type { Action, JoinRequest } from "../../../room/actions.ts";
import { INVITE_HEADER, type Receipt } from "../../../room/wire.ts";
import { useTapGuard } from "../../match/table.ts";
import { randomHex } from "../../ui/random.ts";
import { toast } from "../../ui/toast.tsx";
import { call, type Failure, persist, type Reply } from "./api.ts";
import { keepDice, newDiceValue, owesDiceValue } from "./kept-dice.ts";
import type { LiveRoom } from "./live-room.ts";
import { membershipOf } from "./memberships.ts";

export const newRequestId = (): string => randomHex(12);

interface SendOptions {
  /** For an action that a reload or another tab may send again. */
  readonly id?: string;
  /** Says nothing of a refusal. */
  readonly quiet?: boolean;
}

/** Each promise says whether the server accepted, and waits until the room shows the result. */
export interface Sender {
  /** Tries again under one id until the server answers, and tells the player of a refusal. */
  send(action: Action, options?: SendOptions): Promise<boolean>;
  join(character: Pick<JoinRequest, "fighter" | "look">): Promise<boolean>;
  /** One guard for the whole room, since a second tap lands on whatever button took the first one's place. */
  guard(act: () => unknown): Promise<void>;
  /** `send`, under the guard. */
  act(action: Action, onAccepted?: () => void): void;
  readonly busy: boolean;
  /** Why something has not been sent yet. */
  readonly trouble?: Failure;
}

export function useSender(id: string, live: LiveRoom, lifetime: () => AbortSignal): Sender {
  const [busy, guard] = useTapGuard();
  const [trouble, setTrouble] = useState<Failure>();
  const underWay = useRef(0);

  async function deliver<Value>(path: string, body: object, headers?: Record<string, string>): Promise<Reply<Value>> {
    const sending = { method: "POST", token: membershipOf(id)?.token, headers, body } as const;
    underWay.current++;
    const reply = await persist(() => call<Value>(`rooms/${id}/${path}`, sending), lifetime(), setTrouble);
    if (--underWay.current === 0) setTrouble(undefined);
    return reply;
  }

  async function send(action: Action, options: SendOptions = {}): Promise<boolean> {
    const room = live.snapshot().loaded?.room;
    // The server would pass over a new value under an id that it has seen.
    const value = room && options.id === undefined && owesDiceValue(room) ? newDiceValue() : undefined;
    const reply = await deliver<Receipt>("actions", { id: options.id ?? newRequestId(), action, value });
    if (!reply.ok && !options.quiet) toast(reply.refusal.message, "error");
    if (reply.ok && room && value) keepDice(room, value);
    if (reply.ok) await live.reach(reply.value.number, lifetime());
    return reply.ok;
  }

  async function join(character: Pick<JoinRequest, "fighter" | "look">): Promise<boolean> {
    const room = live.snapshot().loaded?.room;
    const invite = membershipOf(id)?.invite;
    if (!room || !invite) return false;
    const value = newDiceValue();
    const reply = await deliver("join", { id: newRequestId(), value, ...character }, { [INVITE_HEADER]: invite });
    if (!reply.ok) toast(reply.refusal.message, "error");
    if (reply.ok) keepDice(room, value);
    if (reply.ok) await live.reach(room.length, lifetime());
    return reply.ok;
  }

  const act = (action: Action, onAccepted?: () => void) => guard(async () => (await send(action)) && onAccepted?.());
  return { send, join, guard, act, busy, trouble };
}
