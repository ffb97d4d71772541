import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { EVENT_ID } from "../../event/wire.ts";
import { actRequestSchema } from "../../room/actions.ts";
import { clientFrameSchema, type ServerFrame } from "../../room/socket.ts";
import { EVENT_LOG } from "../events/loaded-event.ts";
import { drained, type Feed } from "../rooms/feed.ts";
import type { Denial } from "../rooms/log-cache.ts";
import { ROOM_LOG } from "../rooms/room-cache.ts";
import type { Service } from "../service.ts";
import { cursorSchema, roomIdOf } from "./api.ts";
import { check } from "./check.ts";
import { type Limits, limitOn } from "./limits.ts";
import { explain, reportFailure } from "./refusals.ts";
import { asToken, languageOf } from "./request.ts";

type Frame<Type extends string> = Extract<ReturnType<typeof clientFrameSchema.parse>, { type: Type }>;

// WebSocket's codes for closing.
const UNSUPPORTED_DATA = 1003;
const INTERNAL_ERROR = 1011;

function readFrame(text: string) {
  try {
    return clientFrameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One client's socket. Each `follow` and `act` counts as a request, and gets the answer that it would over HTTP. */
export class SocketSession {
  readonly #socket: WebSocket;
  readonly #request: FastifyRequest;
  readonly #service: Service;
  readonly #limits: Limits;
  /** By ticket, what must be undone to stop following. */
  readonly #following = new Map<number, (() => void)[]>();

  constructor(socket: WebSocket, request: FastifyRequest, service: Service, limits: Limits) {
    this.#socket = socket;
    this.#request = request;
    this.#service = service;
    this.#limits = limits;
    service.streams.hold(request.socket, (now) => this.#send({ type: "ping", now }));
    socket.on("ping", () => this.#keepPace());
    socket.on("message", (data) => {
      this.#keepPace();
      this.#receive(data.toString()).catch((error) => {
        reportFailure(error, request);
        socket.close(INTERNAL_ERROR);
      });
    });
    socket.on("close", () => {
      for (const ticket of this.#following.keys()) this.#unfollow(ticket);
    });
  }

  /** A client that takes no answers is not listened to, or they would pile up. The library's pongs are answers too. */
  #keepPace(): void {
    const out = this.#request.socket;
    if (!out.writableNeedDrain || this.#socket.isPaused) return;
    this.#socket.pause();
    drained(out).then(() => this.#socket.resume());
  }

  async #receive(text: string): Promise<void> {
    const frame = readFrame(text);
    if (!frame) return this.#socket.close(UNSUPPORTED_DATA, "Not a follow, unfollow, act or ping frame.");
    if (frame.type === "ping") return this.#send({ type: "ping", now: this.#service.now() });
    if (frame.type === "unfollow") return this.#unfollow(frame.ticket);
    const denial = await (frame.type === "act" ? this.#act(frame) : this.#follow(frame)).catch((error) => ({
      why: reportFailure(error, this.#request),
    }));
    if (!denial) return;
    const language = frame.language ?? languageOf(this.#request);
    this.#send({ type: "answer", ticket: frame.ticket, ...explain(denial, language) });
  }

  async #act(frame: Frame<"act">): Promise<Denial | undefined> {
    const excess = await this.#limits.requests(this.#request);
    if (excess) return { why: excess };
    const request = check(actRequestSchema, frame.request);
    if ("error" in request) return { why: { code: "bad-request", issues: request.error.issues } };
    const token = asToken(frame.token);
    if (!token && frame.token) return { why: { code: "token-needed" } };
    const ownExcess = await limitOn(request.value.action, this.#limits)?.(this.#request);
    if (ownExcess) return { why: ownExcess };
    const acted = await this.#service.rooms.act(roomIdOf(frame.room), token, request.value);
    if (!acted.ok) return acted.refusal;
    this.#send({ type: "answer", ticket: frame.ticket, status: 200, body: { number: acted.value } });
  }

  async #follow({ ticket, room: id, after = "0-0" }: Frame<"follow">): Promise<Denial | undefined> {
    const { streams } = this.#service;
    const [room, { refusals }] = EVENT_ID.test(id) ? [id, EVENT_LOG] : [roomIdOf(id), ROOM_LOG];
    this.#unfollow(ticket);
    const cursor = check(cursorSchema, after);
    if ("error" in cursor) return { why: { code: "bad-request", issues: cursor.error.issues } };
    const place = this.#limits.stream(this.#request);
    if (!place.ok) return { why: place.refusal };
    const undoing = [place.value];
    this.#following.set(ticket, undoing);
    const isWanted = () => this.#following.get(ticket) === undoing;
    try {
      const excess = await this.#limits.requests(this.#request);
      if (excess) return { why: excess };
      const onCourse = await streams.isOnCourse(room, cursor.value, refusals);
      if (!isWanted()) return undefined;
      if (!onCourse.ok) return onCourse.refusal;
      if (onCourse.value) undoing.push(streams.follow(room, this.#feed(ticket), cursor.value.length));
      else this.#send({ type: "reset", ticket });
    } finally {
      const begun = undoing.length > 1;
      if (isWanted() && !begun) this.#unfollow(ticket);
    }
  }

  #unfollow(ticket: number): void {
    for (const undo of this.#following.get(ticket) ?? []) undo();
    this.#following.delete(ticket);
  }

  #feed(ticket: number): Feed {
    return {
      out: this.#request.socket,
      entries: (rows) => {
        for (const { body } of rows) this.#write(`{"type":"entry","ticket":${ticket},"entry":${body}}`);
      },
      ready: (now) => this.#send({ type: "ready", ticket, now }),
      end: (type) => {
        this.#unfollow(ticket);
        this.#send({ type, ticket });
      },
    };
  }

  #send(frame: ServerFrame): void {
    this.#write(JSON.stringify(frame));
  }

  /** Frames that arise together, such as an entry and its receipt, leave in one write. */
  #write(text: string): void {
    const out = this.#request.socket;
    if (out.writableCorked === 0) {
      out.cork();
      process.nextTick(() => out.uncork());
    }
    this.#socket.send(text);
  }
}
