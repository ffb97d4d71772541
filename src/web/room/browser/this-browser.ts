import { readStored, writeStored } from "../../ui/stored.ts";
import type { Device } from "../client/device.ts";
import { sharedSocket } from "./shared-socket.ts";

export const thisBrowser: Device = {
  // Relative to the page, which a proxy may serve from a folder.
  apiUrl: "api/",
  language: () => (document.documentElement.lang === "en" ? "en" : "ja"),
  socket: /* @__PURE__ */ sharedSocket("api/socket"),
  online: () => navigator.onLine,
  openStream: (url) => new EventSource(url),
  read: readStored,
  write: writeStored,
};
