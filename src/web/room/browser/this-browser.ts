import { readStored, writeStored } from "../../ui/stored.ts";
import type { Device } from "../client/device.ts";
import type { SocketLine } from "../client/socket-line.ts";
import { sharedSocket } from "./shared-socket.ts";

let line: SocketLine | undefined;

export const thisBrowser: Device = {
  // Relative to the page, which a proxy may serve from a folder.
  apiUrl: "api/",
  language: () => (document.documentElement.lang === "en" ? "en" : "ja"),
  // Made on first use, so that importing this needs no page.
  get socket() {
    line ??= sharedSocket("api/socket");
    return line;
  },
  online: () => navigator.onLine,
  openStream: (url) => new EventSource(url),
  read: readStored,
  write: writeStored,
};
