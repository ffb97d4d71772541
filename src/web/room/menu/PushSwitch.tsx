import { Bell, BellOff } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { useTapGuard } from "../../match/table.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { toast } from "../../ui/toast.tsx";
import { canPush, startPush, stopPush } from "../browser/push.ts";
import { useVisit } from "../visit.ts";

export const PUSH_WORDS = bilingual(
  {
    start: "自分の番を通知する",
    stop: "この部屋の通知を止める",
    started: "あなたの番になったら、この端末に通知します。",
    denied: "通知がブロックされています。ブラウザのサイト設定で許可してください。",
    failed: "このブラウザの通知サービスに登録できませんでした。",
    notSent: "このサーバーでは、通知が設定されていません。使いたいときは、サーバーの管理者に相談してください。",
    unavailable:
      "ここでは通知を使えません。通知にはHTTPSが必要です。iPhoneでは、ホーム画面に追加したアプリで自分用リンクを開いてください。",
  },
  {
    start: "Notify me of my move",
    stop: "Stop this room's notifications",
    started: "This device will be told when it is your move.",
    denied: "Notifications are blocked. Allow them in the browser's settings for this site.",
    failed: "This browser's push service could not be reached.",
    notSent: "This server is not set up to send notifications. Its host can turn them on.",
    unavailable:
      "Notifications are not available here. They need HTTPS, and on an iPhone, your private link opened in the app on the home screen.",
  },
);

/** With `offerOnly`, it shows only while notifications could be on and are not. */
export function PushSwitch({ offerOnly }: { readonly offerOnly?: boolean }) {
  const words = useWords(PUSH_WORDS);
  const visit = useVisit();
  const [busy, guard] = useTapGuard();
  const on = visit.membership?.push !== undefined;
  if (visit.mySeats.length === 0) return null;
  if (!visit.server.sendsPush) return offerOnly ? null : <p className="muted">{words.notSent}</p>;
  if (offerOnly && (on || !canPush() || Notification.permission === "denied")) return null;
  if (!canPush()) return <p className="muted">{words.unavailable}</p>;
  const toggle = async () => {
    const done = await (on ? stopPush(visit) : startPush(visit));
    if (!done.ok) toast(typeof done.refusal === "string" ? words[done.refusal] : done.refusal.message, "error");
    else if (!on) toast(words.started, "info");
  };
  return (
    <Button size={offerOnly ? "small" : undefined} icon={on ? BellOff : Bell} busy={busy} onClick={() => guard(toggle)}>
      {on ? words.stop : words.start}
    </Button>
  );
}
