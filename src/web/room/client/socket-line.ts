import type { ClientFrame, ServerFrame } from "../../../room/socket.ts";
import { awaitAnswer, type Wait } from "./patience.ts";
import type { Attach, HubMessage, TabMessage } from "./socket-hub.ts";

type Request<Type> = Omit<Extract<ClientFrame, { type: Type }>, "ticket">;

/** Hears the frames of its ticket, and the pings. A socket that closes is heard as `lost`. */
type Listener = (frame: ServerFrame) => void;

interface Probe {
  readonly outcome: Promise<boolean>;
  readonly wait: Wait;
  settle(alive: boolean): void;
}

/** A tab's use of the browser's socket. */
export class SocketLine {
  readonly #hubs: Attach[];
  readonly #listeners = new Map<number, Listener>();
  #speak: ((message: TabMessage) => void) | undefined;
  #probe: Probe | undefined;
  #hubAnswered = false;
  #open = false;
  #tickets = 0;

  /** A hub that stops answering, as a worker that never loaded or was killed does, gives way to the next. */
  constructor(hubs: readonly Attach[]) {
    this.#hubs = [...hubs];
  }

  /** As far as is known. */
  get isOpen(): boolean {
    return this.#open;
  }

  /** Opens the socket if need be, and says whether the server answers on it. If not, every request on it is lost. */
  probe(): Promise<boolean> {
    if (this.#probe) return this.#probe.outcome;
    let settle: Probe["settle"] = () => {};
    const outcome = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    this.#probe = { outcome, settle, wait: awaitAnswer(() => this.#giveUp()) };
    this.#hubAnswered = false;
    this.#say({ type: "ping" });
    return outcome;
  }

  /** Gives the function that ends the request. */
  request(frame: Request<"follow"> | Request<"act">, listener: Listener): () => void {
    const ticket = this.#tickets++;
    this.#listeners.set(ticket, listener);
    this.#say({ ...frame, ticket });
    return () => this.#listeners.delete(ticket) && this.#say({ type: "unfollow", ticket });
  }

  /** Leaves the socket to the other tabs, until the next probe. */
  leave(): void {
    this.#speak?.({ type: "leave" });
    this.#closed();
  }

  #say(message: TabMessage): void {
    const [hub] = this.#hubs;
    // A hub in the same tab would otherwise answer in the middle of the question.
    this.#speak ??= hub?.((heard) => queueMicrotask(() => hub === this.#hubs[0] && this.#hear(heard)));
    this.#speak?.(message);
  }

  #hear(message: HubMessage): void {
    if (message.type === "here") this.#hubAnswered = true;
    else if (message.type === "alive") this.#settle(true);
    else if (message.type === "closed") this.#closed();
    else if (message.type === "ping") for (const listener of this.#listeners.values()) listener(message);
    else this.#listeners.get(message.ticket)?.(message);
  }

  #giveUp(): void {
    const hubIsGone = !this.#hubAnswered && this.#hubs.length > 1;
    this.#say({ type: hubIsGone ? "leave" : "give-up" });
    if (hubIsGone) {
      this.#hubs.shift();
      this.#speak = undefined;
    }
    this.#closed();
  }

  #settle(alive: boolean): void {
    const probe = this.#probe;
    if (!probe) return;
    this.#probe = undefined;
    this.#open = alive;
    if (alive) probe.wait.answered();
    else probe.wait.cancel();
    probe.settle(alive);
  }

  #closed(): void {
    const listeners = [...this.#listeners];
    this.#listeners.clear();
    this.#open = false;
    this.#settle(false);
    for (const [ticket, listener] of listeners) listener({ type: "lost", ticket });
  }
}
