import { readStored, writeStored } from "../../ui/stored.ts";
import type { Device } from "../client/device.ts";

export const thisBrowser: Device = {
  // Relative to the page, which a proxy may serve from a folder.
  apiUrl: "api/",
  language: () => (document.documentElement.lang === "en" ? "en" : "ja"),
  openStream: (url) => new EventSource(url),
  read: readStored,
  write: writeStored,
};
