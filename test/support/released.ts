import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { restoreFrom } from "../../src/server/store/transfers.ts";
import { testPlace, testServer } from "./rooms.ts";

export const RELEASE = join(import.meta.dirname, "../fixtures/release-1");

export const released = (file) => readFileSync(join(RELEASE, file), "utf8");

export const releasedJson = (file) => JSON.parse(released(file));

/** A server on a copy of a SQLite store. */
export async function serverFrom(store) {
  const place = await testPlace();
  if (place.databaseUrl) await restoreFrom(store, place, 0);
  else copyFileSync(store, join(place.dataDir, "mogisen.db"));
  return testServer(place);
}

export const releasedServer = () => serverFrom(join(RELEASE, "rooms/mogisen.db"));
