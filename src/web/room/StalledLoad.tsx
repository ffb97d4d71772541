import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { readStored, writeStored } from "../ui/stored.ts";
import { thisBrowser } from "./browser/this-browser.ts";
import { dropDeadConnections } from "./client/dead-connections.ts";
import { awaitAnswer } from "./client/patience.ts";

const WORDS = bilingual(
  { slow: "通信が止まっているようです。つながり次第、自動で開きます。", reload: "読み込み直す" },
  { slow: "The network seems to have stalled. The room will open by itself once that passes.", reload: "Reload" },
);

const LOOK_EVERY_MS = 2000;
/** A very slow network can pass for one that went away, and its downloads must get the time to finish. */
const RELOAD_EVERY_MS = 60_000;
const RELOADED_KEY = "reloaded-at";

/** Stalled files may hold all six of the page's connections. A request without credentials gets one of its own. */
async function isReachable(): Promise<boolean> {
  const request = new AbortController();
  const wait = awaitAnswer(() => request.abort());
  const options = { credentials: "omit", cache: "no-store", signal: request.signal } as const;
  return fetch(`${thisBrowser.apiUrl}server`, options)
    .then(
      () => true,
      () => false,
    )
    .finally(wait.cancel);
}

/** The reload would otherwise queue behind the stalled files, or be sent on a dead connection. */
async function reload(): Promise<void> {
  window.stop();
  await dropDeadConnections(thisBrowser.apiUrl);
  location.reload();
}

function reloadSparingly(): boolean {
  const due = Math.abs(Date.now() - (readStored<number>(RELOADED_KEY) ?? 0)) >= RELOAD_EVERY_MS;
  if (!due || !writeStored(RELOADED_KEY, Date.now())) return false;
  reload();
  return true;
}

/**
 * Shown while a room's code is on its way. A browser never gives up on a script, nor asks for it twice, so if the
 * network went and came back and the code is still missing, only a reload brings it.
 */
export function StalledLoad() {
  const words = useWords(WORDS);
  const [stalled, setStalled] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    let [wentAway, cameBack] = [false, false];
    let timer = setTimeout(look, LOOK_EVERY_MS);
    async function look() {
      if (cameBack && reloadSparingly()) return;
      const reachable = await isReachable();
      if (stop.signal.aborted) return;
      wentAway ||= !reachable;
      cameBack = wentAway && reachable;
      setStalled(wentAway);
      timer = setTimeout(look, LOOK_EVERY_MS);
    }
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  return (
    stalled && (
      <Notice tone="warning">
        {words.slow}
        <Button size="small" onClick={reload}>
          {words.reload}
        </Button>
      </Notice>
    )
  );
}
