import { useEffect, useState } from "react";
import type { Comparison } from "../../../match/copies/compare.ts";
import { type Copy, findCopy } from "../../../match/copies/find.ts";
import { bilingual } from "../../../text/language.ts";
import { useTapGuard } from "../../match/table.ts";
import { useWords } from "../../ui/language.ts";
import { toast } from "../../ui/toast.tsx";
import { openSavedMatch, type Stored, saveNewMatch, savesLike } from "../saved-match.ts";
import { watchSaves } from "../saves.ts";
import { type Arrived, sessionFor, updatedBy } from "./arrive.ts";

const UPDATED = bilingual("保存してある対戦を更新しました。", "The saved match has been updated.");

interface Found {
  readonly arrived: Arrived;
  /** The copy of it that is saved here, if one is. */
  readonly copy?: { readonly saved: Stored & Copy; readonly comparison: Comparison };
}

export interface Arrival extends Found {
  /** Leaves the saved copy as it is. */
  openSaved(): void;
  update(): void;
  saveSeparately(): void;
}

/** Looks for a saved copy of a match, and is undefined until it knows. Nothing is written before the player chooses. */
export function useArrival(arrived: Arrived | undefined, open: (address: string) => void): Arrival | undefined {
  const updated = useWords(UPDATED);
  const [, guard] = useTapGuard();
  const [found, setFound] = useState<Found>();
  useEffect(() => {
    if (!arrived) return;
    let latest = 0;
    const look = async () => {
      const own = ++latest;
      // Blocked storage holds no copy.
      const saves = await savesLike(arrived.match, arrived.identity).catch(() => []);
      if (own === latest)
        setFound({
          arrived,
          copy: findCopy(
            saves.map((saved) => ({ ...saved, match: saved.session.match, identity: saved.session.identity })),
            arrived,
          ),
        });
    };
    look();
    const stopWatching = watchSaves(look);
    return () => {
      latest++;
      stopWatching();
    };
  }, [arrived]);
  if (!arrived || found?.arrived !== arrived) return undefined;

  const { saved, comparison } = found.copy ?? {};
  const openSaved = () => open(`/match/${saved?.id}`);
  const update = async () => {
    const match = saved && (await openSavedMatch(saved.id));
    match?.update((session) => updatedBy(session, arrived));
    if (match && comparison?.relation !== "same") toast(updated);
    openSaved();
  };
  const saveSeparately = () => {
    const session = sessionFor(arrived, comparison?.sameTerms ? saved?.session : undefined);
    open(saveNewMatch(session, arrived.identity ?? saved?.identity));
  };
  return { ...found, openSaved, update: () => guard(update), saveSeparately: () => guard(saveSeparately) };
}
