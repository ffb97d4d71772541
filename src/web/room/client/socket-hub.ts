import type { ClientFrame, ServerFrame } from "../../../room/socket.ts";

/** A hidden tab still pings once a minute. One that has said nothing for this long is frozen or gone. */
const TAB_SILENCE_MS = 180_000;

/** A `ping` also opens the socket. `leave` ends the tab's tickets, and so does `give-up`, when a ping went unanswered. */
export type TabMessage = ClientFrame | { readonly type: "leave" } | { readonly type: "give-up" };

/** A tab's ping gets `here` from the hub at once, and `alive` at the server's next word. `closed` ends all its tickets. */
export type HubMessage =
  ServerFrame | { readonly type: "here" } | { readonly type: "alive" } | { readonly type: "closed" };

/** Connects a tab to a hub, and gives the function by which it speaks. */
export type Attach = (hear: (message: HubMessage) => void) => (message: TabMessage) => void;

/** The part of a `WebSocket` that the hub needs. */
export interface Socket {
  addEventListener(type: "open" | "close", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { readonly data: string }) => void): void;
  send(text: string): void;
  close(): void;
}

interface Tab {
  tell(message: HubMessage): void;
  spokeAt: number;
  pinging: boolean;
}

interface Route {
  readonly tab: Tab;
  /** The tab's own number for the request. */
  readonly ticket: number;
  readonly follows: boolean;
}

/** Carries the frames of any number of tabs over one socket. When to connect, and when to give up, is theirs to say. */
export class SocketHub {
  readonly #openSocket: () => Socket;
  readonly #tabs = new Set<Tab>();
  /** By the ticket that the server knows. */
  readonly #routes = new Map<number, Route>();
  #socket: Socket | undefined;
  #open = false;
  #tickets = 0;

  constructor(openSocket: () => Socket) {
    this.#openSocket = openSocket;
  }

  readonly attach: Attach = (tell) => {
    const tab = { tell, spokeAt: 0, pinging: false };
    return (message) => {
      tab.spokeAt = Date.now();
      this.#tabs.add(tab);
      this.#fromTab(tab, message);
    };
  };

  #fromTab(tab: Tab, message: TabMessage): void {
    switch (message.type) {
      case "ping":
        tab.pinging = true;
        tab.tell({ type: "here" });
        if (this.#socket) this.#send(message);
        else this.#connect();
        break;
      case "give-up":
        this.#drop(tab);
        if (tab.pinging) this.#close();
        tab.pinging = false;
        break;
      case "leave":
        this.#drop(tab);
        break;
      case "unfollow":
        this.#endRoutes((route) => route.tab === tab && route.ticket === message.ticket);
        break;
      default:
        if (this.#open) this.#forward(tab, message);
        else tab.tell({ type: "closed" });
    }
  }

  #forward(tab: Tab, frame: Extract<ClientFrame, { type: "follow" | "act" }>): void {
    const ticket = this.#tickets++;
    this.#routes.set(ticket, { tab, ticket: frame.ticket, follows: frame.type === "follow" });
    this.#send({ ...frame, ticket });
  }

  #fromServer(frame: ServerFrame): void {
    for (const tab of this.#tabs) {
      if (tab.pinging) {
        tab.pinging = false;
        tab.tell({ type: "alive" });
      } else if (Date.now() - tab.spokeAt > TAB_SILENCE_MS) {
        this.#drop(tab);
        tab.tell({ type: "closed" });
      }
    }
    if (frame.type === "ping") {
      for (const tab of this.#tabs) tab.tell(frame);
      return;
    }
    const route = this.#routes.get(frame.ticket);
    if (frame.type !== "entry" && frame.type !== "ready") this.#routes.delete(frame.ticket);
    route?.tab.tell({ ...frame, ticket: route.ticket });
  }

  #connect(): void {
    let socket: Socket;
    try {
      socket = this.#openSocket();
    } catch {
      // Some browsers throw where a policy forbids sockets.
      this.#close();
      return;
    }
    this.#socket = socket;
    socket.addEventListener("open", () => {
      this.#open = true;
      this.#send({ type: "ping" });
    });
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#fromServer(JSON.parse(data)));
    socket.addEventListener("close", () => socket === this.#socket && this.#close());
  }

  #send(frame: ClientFrame): void {
    if (this.#open) this.#socket?.send(JSON.stringify(frame));
  }

  #endRoutes(test: (route: Route) => boolean): void {
    for (const [ticket, route] of this.#routes) {
      if (!test(route)) continue;
      this.#routes.delete(ticket);
      if (route.follows) this.#send({ type: "unfollow", ticket });
    }
  }

  #drop(tab: Tab): void {
    this.#endRoutes((route) => route.tab === tab);
    this.#tabs.delete(tab);
    if (this.#tabs.size === 0) this.#close();
  }

  #close(): void {
    const [socket, tabs] = [this.#socket, [...this.#tabs]];
    this.#socket = undefined;
    this.#open = false;
    this.#routes.clear();
    this.#tabs.clear();
    socket?.close();
    for (const tab of tabs) {
      tab.pinging = false;
      tab.tell({ type: "closed" });
    }
  }
}
