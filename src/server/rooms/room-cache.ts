import { addChange, type Change, type LoadedRoom } from "./loaded-room.ts";
import type { LogCache, Decider as LogDecider, LogKind, Write as LogWrite } from "./log-cache.ts";

export type RoomCache = LogCache<LoadedRoom, Change>;
export type Write = LogWrite<Change>;
export type Decider = LogDecider<LoadedRoom, Change>;

export const ROOM_LOG: LogKind<LoadedRoom, Change> = {
  add: (before, change, { size }) => addChange(before, change, size),
  stateOf: ({ room }) => room,
  refusals: { missing: "no-such-room", deleted: "room-deleted", damaged: "room-damaged" },
};
