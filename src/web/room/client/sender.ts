import type { Action, JoinRequest } from "../../../room/actions.ts";
import { INVITE_HEADER, type Receipt } from "../../../room/wire.ts";
import { randomHex } from "../../ui/random.ts";
import type { Reply } from "./api.ts";
import type { Parcel } from "./deliver.ts";
import { diceToKeep, newDiceValue, owesDiceValue } from "./kept-dice.ts";
import type { LiveRoom } from "./live-room.ts";
import type { Outbox } from "./outbox.ts";

export const newRequestId = (): string => randomHex(12);

export type Character = Pick<JoinRequest, "fighter" | "look">;

/** Acts in a room. A request is tried again under one id until the server answers, and resolves once the room shows it. */
export class RoomSender {
  readonly #live: LiveRoom;
  readonly #outbox: Outbox;

  constructor(live: LiveRoom, outbox: Outbox) {
    this.#live = live;
    this.#outbox = outbox;
  }

  /** Give an `id` to an action that a reload or another tab may send again. Only the `seated` add to the dice. */
  send(token: string | undefined, action: Action, id?: string, seated = true): Promise<Reply<Receipt>> {
    const room = this.#live.snapshot().loaded?.room;
    // The server would pass over a new value under an id that it has seen.
    const owing = room && seated && id === undefined && owesDiceValue(this.#live.device, room);
    const dice = owing ? diceToKeep(room, newDiceValue()) : undefined;
    const body = { id: id ?? newRequestId(), action, value: dice?.value };
    return this.#deliver<Receipt>({ room: this.#live.id, path: "actions", token, body, dice }, ({ number }) => number);
  }

  join(token: string, invite: string, character: Character): Promise<Reply<unknown>> {
    const room = this.#live.snapshot().loaded?.room;
    if (!room) throw new Error("A room is loaded before it is joined.");
    const body = { id: newRequestId(), value: newDiceValue(), ...character };
    const [headers, dice] = [{ [INVITE_HEADER]: invite }, diceToKeep(room, body.value)];
    return this.#deliver({ room: this.#live.id, path: "join", token, headers, body, dice }, () => room.length);
  }

  #deliver<Value>(parcel: Parcel, entryOf: (answer: Value) => number): Promise<Reply<Value>> {
    const live = this.#live;
    return live.awaitEntry(
      this.#outbox.send<Value>(parcel, () => live.isInView),
      entryOf,
    );
  }
}
