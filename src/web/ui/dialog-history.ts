import { flushSync } from "react-dom";

// Each open dialog has an entry of its own in the history, at the page's address, so that Back closes it.

/** What closes each open dialog. The topmost is last. */
const closers: (() => void)[] = [];

/** Set while this module is itself going back, with what waits for that. */
let awaitingReturn: (() => void)[] | undefined;

const entriesHeld = (): number => history.state?.dialogs ?? 0;

function goBack(entries: number): void {
  awaitingReturn = [];
  history.go(-entries);
}

/** Also steps off an entry whose dialog is gone, as after a reload or Forward. */
function matchEntriesToDialogs(): void {
  if (awaitingReturn) return;
  if (entriesHeld() > closers.length) goBack(entriesHeld() - closers.length);
  else for (let dialogs = entriesHeld() + 1; dialogs <= closers.length; dialogs++) history.pushState({ dialogs }, "");
}

addEventListener("popstate", () => {
  const due = awaitingReturn ?? closers.slice(entriesHeld()).reverse();
  awaitingReturn = undefined;
  for (const act of due) flushSync(act);
  matchEntriesToDialogs();
});
matchEntriesToDialogs();

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  // A dialog that takes another's place takes its entry, so the count is settled only after both changes.
  closers.push(close);
  queueMicrotask(matchEntriesToDialogs);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(matchEntriesToDialogs);
  };
}

/** Moves to another address from the page's own entry, so that no dialog's is left behind. */
export function leaveDialogs(navigate: () => void): void {
  if (!awaitingReturn && entriesHeld() > 0) goBack(entriesHeld());
  if (awaitingReturn) awaitingReturn.push(navigate);
  else navigate();
}
