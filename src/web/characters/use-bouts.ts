import { useEffect, useState } from "react";
import { findRuleSet } from "../../games/index.ts";
import { RULE_SET_CARDS } from "../../games/screens.ts";
import { openRecord } from "../../match/match.ts";
import { identityFrom } from "../../match/tag.ts";
import type { Summary } from "../../room/wire.ts";
import { inBoth } from "../../text/language.ts";
import { type Listing, listSaves, loadSave } from "../companion/saves.ts";
import { useMemberships } from "../room/browser/memberships.ts";
import { useSummaries } from "../room/list/summaries.ts";
import { characterNamed } from "./character.ts";
import type { Bout } from "./record.ts";
import { ownCharacters } from "./store.ts";

async function savedBout({ id, identity = id, savedAt, rules: title }: Listing, character: string): Promise<Bout[]> {
  const save = (await loadSave(id))?.save;
  const rules = save && findRuleSet(save.record.rules.id);
  const isIn = save?.record.settings.fighters.some(
    ({ name }) => characterNamed(ownCharacters(), name)?.id === character,
  );
  if (!save || !rules || !isIn) return [];
  const { settings, outcome } = openRecord(rules, save.record).state;
  const sides = rules.sides(settings);
  const fighters = settings.fighters.map(({ name }, index) => {
    const bot = Boolean(save.bots[index]);
    return { name, side: sides[index] ?? index, bot, own: !bot };
  });
  const winners = outcome?.winners ?? null;
  return [{ identity, href: `/match/${id}`, inRoom: false, rules: title, time: savedAt, fighters, winners }];
}

function roomBout({ room, rules, updatedAt, seats, winners }: Summary, me: number | undefined): Bout {
  const card = RULE_SET_CARDS.find(({ id }) => id === rules);
  return {
    identity: identityFrom(room),
    href: `/room/${room}`,
    inRoom: true,
    rules: card && inBoth((language) => card.words[language].name),
    time: updatedAt,
    fighters: seats.map(({ name, side, bot, player }) => ({ name, side, bot: bot !== null, own: player === me })),
    winners,
  };
}

/** The matches on this device that a character may be in, and this browser's rooms, as they come in. */
export function useBouts(character: string) {
  const [saved, setSaved] = useState<readonly Bout[]>();
  useEffect(() => {
    listSaves()
      .then((listings) => Promise.all(listings.map((listing) => savedBout(listing, character))))
      .then(
        (bouts) => setSaved(bouts.flat()),
        () => setSaved([]),
      );
  }, [character]);
  const memberships = useMemberships();
  const seated = HAS_ROOMS ? Object.keys(memberships).filter((id) => memberships[id]?.player !== undefined) : [];
  const replies = useSummaries(seated.join(" "));
  const rooms = seated.flatMap((id) => {
    const reply = replies[id];
    return reply?.ok ? [roomBout(reply.value, memberships[id]?.player)] : [];
  });
  return {
    bouts: [...(saved ?? []), ...rooms],
    loading: !saved || seated.some((id) => !replies[id]),
    unreadRooms: seated.filter((id) => replies[id]?.ok === false).length,
  };
}
