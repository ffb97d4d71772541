import { type Log, safely } from "../log.ts";
import { MESSAGE_LIFE, type Message, type PushClient, type Reply } from "./push-client.ts";

const MAX_TRIES = 5;
/** Doubled after each failure, when the service names no time. */
const FIRST_PAUSE = 30_000;
const GONE = [404, 410];
/** Windows throttles with 406. */
const THROTTLED = [406, 429];
const UNAVAILABLE = 503;

export interface Delivery extends Message {
  /** Asked before a message that had to wait is sent. */
  isWanted(): Promise<boolean>;
  /** Called when the service no longer knows the device. */
  forgetDevice(): Promise<unknown>;
}

interface Waiting {
  readonly key: string;
  readonly delivery: Delivery;
  readonly expiresAt: number;
  tries: number;
  underWay: boolean;
}

const serviceOf = ({ device }: Message): string => new URL(device.endpoint).origin;

/** Sends each message when its service will take it. What waits is kept in memory only. */
export class PushOutbox {
  readonly #client: PushClient;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #signal: AbortSignal;
  /** The latest message for each device and topic. */
  readonly #waiting = new Map<string, Waiting>();
  /** When a device's endpoint, or a whole service's origin, may be sent to again. */
  readonly #pauses = new Map<string, number>();

  constructor(client: PushClient, log: Log, now: () => number, signal: AbortSignal) {
    this.#client = client;
    this.#log = log;
    this.#now = now;
    this.#signal = signal;
  }

  /** Never rejects. */
  async send(delivery: Delivery): Promise<void> {
    const key = `${delivery.topic} ${delivery.device.endpoint}`;
    const waiting = { key, delivery, expiresAt: this.#now() + MESSAGE_LIFE, tries: 0, underWay: false };
    this.#waiting.set(key, waiting);
    if (!this.#isPaused(delivery)) await this.#attempt(waiting, () => this.#post(waiting));
  }

  /** One at a time, so that a service which has just come back is not flooded. */
  async sendDue(): Promise<void> {
    for (const [place, until] of this.#pauses) if (until <= this.#now()) this.#pauses.delete(place);
    for (const waiting of this.#waiting.values()) {
      if (this.#signal.aborted) return;
      if (waiting.expiresAt <= this.#now()) this.#drop(waiting);
      else if (!waiting.underWay && !this.#isPaused(waiting.delivery)) {
        await this.#attempt(waiting, async () => ((await waiting.delivery.isWanted()) ? this.#post(waiting) : "done"));
      }
    }
  }

  async #attempt(waiting: Waiting, post: () => Promise<"done" | "later">): Promise<void> {
    waiting.underWay = true;
    waiting.tries++;
    const outcome = await post().catch((error) => {
      const about = { service: serviceOf(waiting.delivery), error: safely(error.cause ?? error) };
      if (!this.#signal.aborted) this.#log.warn(about, "a push message was not sent");
      return this.#pause(waiting);
    });
    waiting.underWay = false;
    if (outcome === "done" || waiting.tries >= MAX_TRIES) this.#drop(waiting);
  }

  async #post(waiting: Waiting): Promise<"done" | "later"> {
    const { delivery } = waiting;
    const reply = await this.#client.post(delivery);
    const { status, reason } = reply;
    if (GONE.includes(status)) await delivery.forgetDevice();
    else if (status >= 300) {
      this.#log.warn({ service: serviceOf(delivery), status, reason }, "a push service refused a message");
    }
    return THROTTLED.includes(status) || status >= 500 ? this.#pause(waiting, reply) : "done";
  }

  /** A throttle is one device's, so that a busy room cannot silence the others. */
  #pause({ delivery, tries }: Waiting, reply?: Reply): "later" {
    const place = reply?.status === UNAVAILABLE && reply.retryAt ? serviceOf(delivery) : delivery.device.endpoint;
    const now = this.#now();
    const until = Math.min(reply?.retryAt ?? now + FIRST_PAUSE * 2 ** (tries - 1), now + MESSAGE_LIFE);
    this.#pauses.set(place, Math.max(until, this.#pauses.get(place) ?? 0));
    return "later";
  }

  #isPaused(message: Message): boolean {
    return [message.device.endpoint, serviceOf(message)].some((place) => (this.#pauses.get(place) ?? 0) > this.#now());
  }

  /** A newer message may have taken its place. */
  #drop(waiting: Waiting): void {
    if (this.#waiting.get(waiting.key) === waiting) this.#waiting.delete(waiting.key);
  }
}
