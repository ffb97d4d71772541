import type { Language } from "../../../text/language.ts";
import type { SocketLine } from "./socket-line.ts";

/** The part of an `EventSource` that a room's stream needs. */
export interface Stream {
  addEventListener(type: string, listener: (event: { readonly data: string }) => void): void;
  close(): void;
}

/** All that the room client asks of where it runs. The page's is `thisBrowser`. */
export interface Device {
  /** Ends in a slash. */
  readonly apiUrl: string;
  language(): Language;
  readonly socket: SocketLine;
  /** False if the device knows that it has no network. A server on the device itself can still be reached. */
  online(): boolean;
  openStream(url: string): Stream;
  /** JSON that outlives the visit. */
  read<Value>(key: string): Value | undefined;
  write(key: string, value: unknown): void;
}

/** The key of anything that a device stores about one room. */
export const roomKey = (room: string, what: string): string => `room.${room}.${what}`;

export const roomPath = (room: string): string => `rooms/${encodeURIComponent(room)}`;

export const eventPath = (event: string): string => `events/${encodeURIComponent(event)}`;
