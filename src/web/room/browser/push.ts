import { useEffect, useEffectEvent } from "react";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { useLanguage } from "../../ui/language.ts";
import { call, type Failure } from "../client/api.ts";
import type { Visit } from "../visit.ts";
import { remember } from "./memberships.ts";
import { thisBrowser } from "./this-browser.ts";

/** Plain HTTP has no service workers, and an iPhone has Web Push only in an app on its home screen. */
export const canPush = (): boolean =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return subscribe().catch(async (error) => {
    // It was made for other keys: the server has been set up anew.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  });
}

export async function startPush({
  room,
  server,
  membership,
}: Visit): Promise<Result<null, Failure | "denied" | "failed">> {
  if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted") {
    return refuse("denied");
  }
  const subscription = await subscriptionFor(server.pushKey).catch(() => undefined);
  if (!subscription) return refuse("failed");
  const reply = await call(thisBrowser, `rooms/${room.id}/push`, {
    method: "PUT",
    token: membership?.token,
    body: subscription,
  });
  if (!reply.ok) return reply;
  remember(room.id, { push: subscription.endpoint });
  return accept(null);
}

/** The browser stays subscribed, for its other rooms. */
export async function stopPush({ room, membership }: Visit): Promise<Result<null, Failure>> {
  const body = { endpoint: membership?.push };
  const reply = await call(thisBrowser, `rooms/${room.id}/push`, { method: "DELETE", token: membership?.token, body });
  if (!reply.ok) return reply;
  remember(room.id, { push: undefined });
  return accept(null);
}

/** Browsers replace their subscriptions, and people withdraw permission or change language. Each visit tells the server. */
export function usePushUpkeep(visit: Visit): void {
  const language = useLanguage();
  const renew = useEffectEvent((_language: string) => {
    if (!visit.membership?.push || !canPush()) return;
    if (Notification.permission === "granted") startPush(visit);
    else stopPush(visit);
  });
  useEffect(() => renew(language), [language]);
}
