import { Bell, BellOff } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { bilingual } from "../../../text/language.ts";
import { useTapGuard } from "../../match/table.ts";
import { canPush, subscriptionFor } from "../../room/browser/push.ts";
import { thisBrowser } from "../../room/browser/this-browser.ts";
import { call } from "../../room/client/api.ts";
import { eventPath } from "../../room/client/device.ts";
import { PUSH_WORDS } from "../../room/menu/PushSwitch.tsx";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { toast } from "../../ui/toast.tsx";
import { rememberEvent } from "../memberships.ts";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    start: "試合が決まったら通知する",
    stop: "この大会の通知を止める",
    started: "試合が決まったときと、あなたの番になったときに、この端末に通知します。",
  },
  {
    start: "Notify me of my matches",
    stop: "Stop this event's notifications",
    started: "This device will be told of each new match, and when it is your move.",
  },
);

/** With `offerOnly`, it shows only while notifications could be on and are not. */
export function EventPushSwitch({ offerOnly }: { readonly offerOnly?: boolean }) {
  const [words, language] = [{ ...useWords(PUSH_WORDS), ...useWords(WORDS) }, useLanguage()];
  const { event, server, membership } = useEventVisit();
  const [busy, guard] = useTapGuard();
  const { token, push: endpoint } = membership ?? {};

  // Each gives what went wrong, if anything did.
  const tell = async (method: "PUT" | "DELETE", body: { endpoint?: string }) => {
    const reply = await call(thisBrowser, `${eventPath(event.id)}/push`, { method, token, body });
    if (!reply.ok) return reply.refusal.message;
    rememberEvent(event.id, { push: method === "PUT" ? body.endpoint : undefined });
  };
  const stop = () => tell("DELETE", { endpoint });
  const start = async () => {
    if (Notification.permission !== "granted" && (await Notification.requestPermission()) !== "granted")
      return words.denied;
    const subscription = server && (await subscriptionFor(server.pushKey).catch(() => undefined));
    return subscription ? tell("PUT", subscription) : words.failed;
  };

  // Browsers replace their subscriptions, and people withdraw permission or change language. A new link starts with none.
  const renew = useEffectEvent((_language: string, _token?: string) => {
    if (offerOnly && endpoint && canPush()) (Notification.permission === "granted" ? start : stop)();
  });
  useEffect(() => renew(language, token), [language, token]);

  if (!server || event.terms.venue !== "rooms") return null;
  if (!server.sendsPush) return offerOnly ? null : <p className="muted">{words.notSent}</p>;
  if (offerOnly && (endpoint || !canPush() || Notification.permission === "denied")) return null;
  if (!canPush()) return <p className="muted">{words.unavailable}</p>;
  const toggle = async () => {
    const trouble = await (endpoint ? stop() : start());
    if (trouble || !endpoint) toast(trouble ?? words.started, trouble ? "error" : "info");
  };
  return (
    <Button icon={endpoint ? BellOff : Bell} busy={busy} onClick={() => guard(toggle)}>
      {endpoint ? words.stop : words.start}
    </Button>
  );
}
