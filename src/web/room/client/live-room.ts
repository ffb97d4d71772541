import { RULE_SETS } from "../../../games/index.ts";
import type { RoomExport } from "../../../room/entries.ts";
import { extendRoom, openRoom } from "../../../room/fold.ts";
import type { Room } from "../../../room/room.ts";
import type { ServerInfo } from "../../../room/wire.ts";
import { bilingual } from "../../../text/language.ts";
import { type Device, roomPath } from "./device.ts";
import { LiveLog, type LogKind } from "./live-log.ts";

const TOO_NEW = bilingual(
  "この部屋は、新しい版のMogisenで記録されています。Mogisenのタブをすべて閉じて、開き直してください。",
  "A newer version of Mogisen wrote this room. Close every Mogisen tab, and open it again.",
);

export interface Loaded {
  readonly room: Room;
  /** The entries as this browser received them. */
  readonly log: RoomExport;
  readonly server: ServerInfo;
}

const ROOM: LogKind<Loaded, RoomExport> = {
  addressOf: (id) => ({ id, path: roomPath(id), lengthPath: roomPath(id) }),
  open: (log, server) => ({ room: openRoom(RULE_SETS, log.entries), log, server }),
  extend: ({ room, log, server }, entries) => ({
    room: extendRoom(room, entries),
    log: { ...log, entries: log.entries.concat(entries) },
    server,
  }),
  stateOf: ({ room }) => room,
  tooNew: TOO_NEW,
};

export class LiveRoom extends LiveLog<Loaded, RoomExport> {
  constructor(device: Device, id: string) {
    super(ROOM, device, id);
  }
}
