import { bilingual } from "../../../text/language.ts";
import { eventsToKeep, LOCAL_EVENTS, restoreEvents } from "../../event/backup.ts";
import type { RuleScreens } from "../../match/screens.ts";
import { readStored, storedKeys, writeStored } from "../../ui/stored.ts";
import { type OwnCharacter, ownCharacterSchema } from "../character.ts";
import type { Fate } from "../merge.ts";
import { ownCharacters, takeInCharacters } from "../store.ts";
import type { Backup } from "./file.ts";
import { restoreMatches, savedMatches } from "./matches.ts";
import { collectionUnder, isOfRooms, isWorthKeeping, OTHER_THINGS, type Restored } from "./stored.ts";

const CHARACTERS = bilingual("キャラクター", "Characters");
const MATCHES = bilingual("対戦", "Matches");

/** Everything in this browser. Where storage fails, characters that are only in memory can still be rescued. */
export async function gatherBackup(): Promise<{ backup: Backup; whole: boolean }> {
  const saved = await savedMatches().catch(() => undefined);
  const events = await eventsToKeep().catch(() => undefined);
  const keys = storedKeys("").filter(isWorthKeeping);
  const backup = {
    savedAt: Date.now(),
    site: location.origin,
    characters: ownCharacters(),
    matches: saved?.map(({ id, savedAt, save }) => ({ id, savedAt, save })) ?? [],
    events,
    stored: Object.fromEntries(keys.map((key) => [key, readStored(key)])),
  };
  return { backup, whole: saved !== undefined && events !== undefined };
}

async function restoreCharacters(arrived: readonly unknown[], allScreens: readonly RuleScreens[]): Promise<Fate[]> {
  const partsFit = ({ parts }: OwnCharacter) =>
    allScreens.every(
      ({ rules: { id }, character }) => !(id in parts) || character?.schema.safeParse(parts[id]).success,
    );
  const sound = arrived.flatMap((each) => ownCharacterSchema.safeParse(each).data ?? []).filter(partsFit);
  const unsound = Array<Fate>(arrived.length - sound.length).fill("failed");
  return [...(await takeInCharacters(sound)), ...unsound];
}

function restoreStored(stored: Backup["stored"], allScreens: readonly RuleScreens[]): Restored[] {
  const ofRuleSets = allScreens.flatMap(({ collections = [] }) => collections);
  const named: Restored[] = [];
  const others: Fate[] = [];
  for (const [key, arrived] of Object.entries(stored)) {
    const { name, merge } = collectionUnder(key, ofRuleSets);
    const here = readStored(key);
    const merged = merge(here, arrived);
    const written = merged.value === here || writeStored(key, merged.value);
    const fates = written ? merged.fates : merged.fates.map(() => "failed" as const);
    if (name) named.push({ name, fates });
    else others.push(...fates);
  }
  return [...named, { name: OTHER_THINGS, fates: others }];
}

/** Adds a backup to what this browser holds, and says what became of each kind of thing. */
export async function restoreBackup(backup: Backup, allScreens: readonly RuleScreens[], withRooms: boolean) {
  const stored = Object.entries(backup.stored).filter(([key]) => isWorthKeeping(key) && (withRooms || !isOfRooms(key)));
  const restored: Restored[] = [
    { name: CHARACTERS, fates: await restoreCharacters(backup.characters, allScreens) },
    { name: MATCHES, fates: await restoreMatches(backup.matches) },
    { name: LOCAL_EVENTS, fates: await restoreEvents(backup.events ?? []) },
    ...restoreStored(Object.fromEntries(stored), allScreens),
  ];
  return restored.filter(({ fates }) => fates.length > 0);
}
