import { useCallback, useMemo, useSyncExternalStore } from "react";
import { lighterDrafts } from "./shed-pictures.ts";

const PREFIX = "mogisen.1.";

/** What could not be written to a full or blocked localStorage still holds until the page closes. */
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function put(key: string, json: string | null): boolean {
  try {
    if (json === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    return true;
  } catch {
    return false;
  }
}

/** Takes pictures out of stored drafts until the value fits. This page still has those drafts whole. */
function squeezeIn(key: string, json: string): void {
  const whole = new Map(storedKeys("").map((each) => [each, read(each) ?? "null"]));
  let lightest = json;
  for (const [draft, lighter] of lighterDrafts(whole)) {
    if (draft === key) lightest = lighter;
    else if (lighter !== whole.get(draft) && put(draft, lighter)) unsaved.set(draft, whole.get(draft) ?? null);
    if (!put(key, lightest)) continue;
    if (lightest === json) unsaved.delete(key);
    return;
  }
}

function write(key: string, json: string | null): boolean {
  if (put(key, json)) unsaved.delete(key);
  else {
    unsaved.set(key, json);
    if (json !== null) squeezeIn(key, json);
  }
  for (const listener of listeners) listener();
  return !unsaved.has(key);
}

export const readStored = <Value>(key: string): Value | undefined => JSON.parse(read(key) ?? "null") ?? undefined;

export const writeStored = (key: string, value: unknown): boolean => write(key, JSON.stringify(value) ?? null);

/** Stores the value if it fits, and takes no room from drafts. */
export const offerStored = (key: string, value: unknown): boolean => put(key, JSON.stringify(value));

export function storedKeys(start: string): string[] {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])));
  } catch {
    // A blocked localStorage holds nothing.
  }
  return [...new Set(keys)].filter((key) => key.startsWith(start));
}

/** Forgets every key that starts so. */
export function forgetStored(start: string): void {
  for (const key of storedKeys(start)) write(key, null);
}

/**
 * State that outlives a reload and is shared between tabs, for preferences and drafts. Undefined forgets it.
 * The setter says whether the browser kept the value.
 */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value | undefined) => boolean] {
  const json = useSyncExternalStore(subscribe, () => read(key));
  const stored = useMemo(() => (json === null ? undefined : (JSON.parse(json) as Value)), [json]);
  const set = useCallback((value: Value | undefined) => writeStored(key, value), [key]);
  return [stored ?? initial, set];
}
