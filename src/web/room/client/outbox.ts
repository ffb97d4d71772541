import { refuse } from "../../../rules/result.ts";
import { type Failure, persist, type Reply } from "./api.ts";
import { deliver, type Parcel } from "./deliver.ts";
import type { Device } from "./device.ts";
import { keepDice } from "./kept-dice.ts";

export const OUTBOX_KEY = "outbox";

const SETTLED: Failure = { code: "settled-elsewhere", message: "", passing: false };

/** A parcel that the server has not answered, or whose refusal the player has yet to read. */
export type Queued = Parcel & { readonly refusal?: string };

/** Keeps each request on the device until the server answers it, and sends those of a room or an event in their order. */
export class Outbox {
  readonly #device: Device;
  readonly #listeners = new Set<() => void>();
  /** By request id. */
  readonly #underWay = new Map<string, Promise<Reply<unknown>>>();
  readonly #lastOfRoom = new Map<string, Promise<unknown>>();
  #trouble: Failure | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  /** Why something has not been sent yet. */
  readonly trouble = (): Failure | undefined => this.#trouble;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** A refusal is stored for later unless the sender is still `attending`, and can tell the player itself. */
  send<Value>(parcel: Parcel, attending: () => boolean): Promise<Reply<Value>> {
    const { id } = parcel.body;
    const underWay = this.#underWay.get(id);
    if (!underWay) this.#store([...this.#stored().filter(({ body }) => body.id !== id), parcel]);
    return (underWay ?? this.#start(parcel, attending)) as Promise<Reply<Value>>;
  }

  /** Takes up what an earlier visit or another tab left unanswered. `onAccepted` hears of each that goes through. */
  resume(onAccepted: (parcel: Parcel) => void): void {
    for (const parcel of this.#stored()) {
      if (parcel.refusal !== undefined || this.#underWay.has(parcel.body.id)) continue;
      this.#start(parcel).then(({ ok }) => ok && onAccepted(parcel));
    }
  }

  discard(test: (queued: Queued) => boolean): void {
    this.#store(this.#stored().filter((queued) => !test(queued)));
  }

  #stored(): readonly Queued[] {
    return this.#device.read(OUTBOX_KEY) ?? [];
  }

  #store(queue: readonly Queued[]): void {
    this.#device.write(OUTBOX_KEY, queue.length > 0 ? queue : undefined);
  }

  #start(parcel: Parcel, attending?: () => boolean): Promise<Reply<unknown>> {
    const before = this.#lastOfRoom.get(parcel.room) ?? Promise.resolve();
    const sending = before.then(() => this.#deliver(parcel, attending));
    this.#lastOfRoom.set(parcel.room, sending);
    this.#underWay.set(parcel.body.id, sending);
    return sending;
  }

  async #deliver(parcel: Parcel, attending?: () => boolean): Promise<Reply<unknown>> {
    const { id } = parcel.body;
    const isIt = ({ body }: Queued) => body.id === id;
    // Once another tab has had its answer, a parcel that was only taken up is left alone.
    const wanted = () => attending || this.#stored().some((queued) => isIt(queued) && queued.refusal === undefined);
    const reply = await persist(
      async () => (wanted() ? deliver(this.#device, parcel) : refuse(SETTLED)),
      undefined,
      (failure) => this.#setTrouble(failure),
    );
    this.#underWay.delete(id);
    this.#setTrouble(undefined);
    if (reply.ok && parcel.dice) keepDice(this.#device, parcel.room, parcel.dice);
    if (reply.ok || attending?.()) this.discard(isIt);
    else if (reply.refusal !== SETTLED) {
      this.#store(
        this.#stored().map((queued) => (isIt(queued) ? { ...queued, refusal: reply.refusal.message } : queued)),
      );
    }
    return reply;
  }

  #setTrouble(trouble: Failure | undefined): void {
    this.#trouble = trouble;
    for (const listener of this.#listeners) listener();
  }
}
