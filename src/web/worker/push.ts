import type { PushMessage } from "../../room/wire.ts";

declare const self: ServiceWorkerGlobalScope;

/** A room has one notification at a time, and the latest news replaces it. */
function notify({ room, title, body }: PushMessage): Promise<void> {
  const options = { body, tag: room, renotify: true, icon: "icon-192.png" };
  return self.registration.showNotification(title, options);
}

async function openRoom(room: string): Promise<unknown> {
  const address = new URL(`#/room/${room}`, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => new URL(url).hash === address.hash);
  return tab ? tab.focus() : self.clients.openWindow(address);
}

export function handlePush(): void {
  self.addEventListener("push", (event) => event.data && event.waitUntil(notify(event.data.json())));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(openRoom(event.notification.tag));
  });
}
