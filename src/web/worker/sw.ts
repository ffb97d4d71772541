import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { handlePush } from "./push.ts";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// There is no skipWaiting: a new version takes over once every tab is closed, so never in mid-match.
precacheAndRoute(self.__WB_MANIFEST, {
  // Chat apps add a query to links, such as LINE's ?openExternalBrowser=1. No file here depends on one.
  urlManipulation: ({ url }) => [new URL(url.origin + url.pathname.replace(/\/$/, "/index.html"))],
});
cleanupOutdatedCaches();

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

if (HAS_ROOMS) handlePush();
