import type { Action, JoinRequest } from "../../../room/actions.ts";
import { INVITE_HEADER, type Receipt } from "../../../room/wire.ts";
import { randomHex } from "../../ui/random.ts";
import { call, type Failure, persist, type Reply } from "./api.ts";
import { keepDice, newDiceValue, owesDiceValue } from "./kept-dice.ts";
import type { LiveRoom } from "./live-room.ts";

export const newRequestId = (): string => randomHex(12);

export type Character = Pick<JoinRequest, "fighter" | "look">;

/** Acts in a room. A request is tried again under one id until the server answers, and resolves once the room shows it. */
export class RoomSender {
  readonly #live: LiveRoom;
  readonly #onTrouble: (trouble: Failure | undefined) => void;
  #underWay = 0;

  /** `onTrouble` hears why something has not been sent yet, and undefined once all has been. */
  constructor(live: LiveRoom, onTrouble: (trouble: Failure | undefined) => void) {
    this.#live = live;
    this.#onTrouble = onTrouble;
  }

  /** Give an `id` to an action that a reload or another tab may send again. */
  async send(token: string | undefined, action: Action, id?: string): Promise<Reply<Receipt>> {
    const { device } = this.#live;
    const room = this.#live.snapshot().loaded?.room;
    // The server would pass over a new value under an id that it has seen.
    const value = room && id === undefined && owesDiceValue(device, room) ? newDiceValue() : undefined;
    const reply = await this.#deliver<Receipt>("actions", token, { id: id ?? newRequestId(), action, value });
    if (!reply.ok) return reply;
    if (room && value) keepDice(device, room, value);
    await this.#live.reach(reply.value.number);
    return reply;
  }

  async join(token: string, invite: string, character: Character): Promise<Reply<unknown>> {
    const room = this.#live.snapshot().loaded?.room;
    if (!room) throw new Error("A room is loaded before it is joined.");
    const value = newDiceValue();
    const body = { id: newRequestId(), value, ...character };
    const reply = await this.#deliver("join", token, body, { [INVITE_HEADER]: invite });
    if (!reply.ok) return reply;
    keepDice(this.#live.device, room, value);
    await this.#live.reach(room.length);
    return reply;
  }

  async #deliver<Value>(path: string, token: string | undefined, body: object, headers?: Record<string, string>) {
    const live = this.#live;
    const post = () => call<Value>(live.device, `${live.path}/${path}`, { method: "POST", token, headers, body });
    this.#underWay++;
    const reply = await persist(post, live.lifetime, this.#onTrouble);
    if (--this.#underWay === 0) this.#onTrouble(undefined);
    return reply;
  }
}
