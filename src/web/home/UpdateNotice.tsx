import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";

const READY = bilingual(
  "更新があります。Mogisenのタブをすべて閉じて開き直すと切り替わります。",
  "A new version is ready. It takes over once you close every Mogisen tab and come back.",
);

export function UpdateNotice() {
  const ready = useWords(READY);
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    navigator.serviceWorker?.ready.then((registration) => setWaiting(registration.waiting !== null));
  }, []);
  return waiting && <Notice>{ready}</Notice>;
}
