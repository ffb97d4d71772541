import { type DBSchema, openDB } from "idb";
import { useSyncExternalStore } from "react";
import { bilingual } from "../../text/language.ts";
import type { RuleSetCard } from "../home/rule-set-card.ts";
import { randomHex } from "../ui/random.ts";
import { readStored, writeStored } from "../ui/stored.ts";
import { edited, migrated, type OwnCharacter, type Persona, unedited } from "./character.ts";
import { type Fate, mergeCharacters } from "./merge.ts";

// The characters are read once and then held in memory, where they last until the page closes if storage fails.

interface Schema extends DBSchema {
  characters: { key: string; value: OwnCharacter };
}

/** The version of the format of characters. Raising it takes a migration in `upgrade`, and one for backups. */
const VERSION = 1;
/** Names this browser in a character's `edits`. */
export const BROWSER_KEY = "browser-id";
/** Edits on their way to IndexedDB. `localStorage` is written at once, so they outlive a page that closes first. */
export const IN_FLIGHT_KEY = "characters-in-flight";

export const SAVE_WORDS = bilingual(
  {
    saved: "マイキャラに保存しました",
    unsaved: "ブラウザに保存できませんでした。ページを閉じる前に、バックアップをファイルに保存してください。",
  },
  {
    saved: "Saved to your characters",
    unsaved: "The browser could not store it. Save a backup file before you close this page.",
  },
);

let characters: readonly OwnCharacter[] = [];
/** By id, the changes that storage does not hold yet. Undefined is a deletion. */
const unwritten = new Map<string, OwnCharacter | undefined>();
const listeners = new Set<() => void>();
let announcements: BroadcastChannel | undefined;
let loading: Promise<void> | undefined;

const open = () =>
  openDB<Schema>("mogisen-characters", VERSION, {
    upgrade: (created) => void created.createObjectStore("characters", { keyPath: "id" }),
  });

function show(stored: readonly OwnCharacter[]): void {
  characters = [...stored.filter(({ id }) => !unwritten.has(id)), ...unwritten.values()]
    .filter((each) => each !== undefined)
    .sort((one, other) => one.name.localeCompare(other.name, "ja"));
  for (const listener of listeners) listener();
}

let queue: Promise<unknown> = Promise.resolve();

/** Writes what is unwritten, and reads what other tabs wrote. Says whether storage worked. */
function sync(): Promise<boolean> {
  const run = async () => {
    const database = await open();
    try {
      const changes = [...unwritten];
      const { store, done } = database.transaction("characters", "readwrite");
      const write = async ([id, character]: (typeof changes)[number]) =>
        character ? store.put(character) : store.delete(id);
      const [, stored] = await Promise.all([Promise.all(changes.map(write)), store.getAll(), done]);
      for (const [id, character] of changes) if (unwritten.get(id) === character) unwritten.delete(id);
      if (changes.length > 0) announcements?.postMessage(null);
      show(stored);
    } finally {
      database.close();
    }
  };
  const synced = queue.then(run).then(
    () => true,
    () => false,
  );
  queue = synced;
  return synced;
}

const inFlight = () => readStored<readonly OwnCharacter[]>(IN_FLIGHT_KEY) ?? [];

function setInFlight(id: string, character?: OwnCharacter): void {
  const all = [...inFlight().filter((each) => each.id !== id), ...(character ? [character] : [])];
  writeStored(IN_FLIGHT_KEY, all.length > 0 ? all : undefined);
}

function change(changes: readonly (readonly [id: string, character: OwnCharacter | undefined])[]): Promise<boolean> {
  for (const [id, character] of changes) unwritten.set(id, character);
  show(characters);
  return sync();
}

/** Takes in characters from elsewhere, and overwrites no newer work. */
export async function takeInCharacters(arrived: readonly OwnCharacter[]): Promise<readonly Fate[]> {
  await sync();
  const { value, fates } = mergeCharacters(characters, arrived);
  const stored = await change(value.filter((each) => !characters.includes(each)).map((each) => [each.id, each]));
  return stored ? fates : fates.map(() => "failed");
}

async function moveIn(key: string, found: readonly OwnCharacter[]): Promise<void> {
  if (!(await takeInCharacters(found)).includes("failed")) writeStored(key, undefined);
}

async function load(cards: readonly RuleSetCard[]): Promise<void> {
  announcements = new BroadcastChannel("mogisen-characters");
  announcements.onmessage = sync;
  // A tab that slept may have missed an announcement.
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  await sync();
  for (const { formerCharacters: former } of cards) {
    const stored = former && readStored(former.key);
    if (former && stored) await moveIn(former.key, former.read(stored).map(migrated));
  }
  if (inFlight().length > 0) await moveIn(IN_FLIGHT_KEY, inFlight());
}

/** Reads the characters, once, and moves in those that a rule set kept in an earlier format. */
export function loadCharacters(cards: readonly RuleSetCard[]): Promise<void> {
  loading ??= load(cards);
  return loading;
}

export const ownCharacters = (): readonly OwnCharacter[] => characters;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useOwnCharacters = (): readonly OwnCharacter[] => useSyncExternalStore(subscribe, ownCharacters);

export const newCharacterId = (): string => randomHex(8);

/** Changes the character with this id, or makes one. The name must be free. Says whether the browser kept it. */
export async function saveCharacter(persona: Persona, id = newCharacterId()): Promise<boolean> {
  const browser = readStored<string>(BROWSER_KEY) ?? randomHex(8);
  writeStored(BROWSER_KEY, browser);
  const was = characters.find((each) => each.id === id);
  // Asks the browser not to clear them when space runs short. Plain HTTP cannot ask.
  if (!was) navigator.storage?.persist?.().catch(() => {});
  const now = edited(was ?? unedited(id, persona), persona, browser, Date.now());
  setInFlight(id, now);
  const stored = await change([[id, now]]);
  if (!unwritten.has(id)) setInFlight(id);
  return stored;
}

export function deleteCharacter(id: string): Promise<boolean> {
  setInFlight(id);
  return change([[id, undefined]]);
}
