import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { MatchRow } from "../home/MatchRow.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Section } from "../ui/Page.tsx";
import { type LocalEvent, localEvents, watchLocalEvents } from "./keeper/local-store.ts";

const TITLE = bilingual("この端末の大会", "Events on this device");

/** It reads the facts itself, so that the front page loads no rules and no bracket. */
function listingOf({ id, entries }: LocalEvent) {
  const names = entries
    .flatMap(({ facts }) => facts)
    .flatMap((fact) => (fact.type === "created" ? fact.terms.name : fact.type === "edited" ? fact.name : []));
  return { id, name: names.at(-1) ?? "", updatedAt: entries.at(-1)?.at ?? 0 };
}

export function LocalEvents() {
  const [title, language] = [useWords(TITLE), useLanguage()];
  const [listings, setListings] = useState<readonly ReturnType<typeof listingOf>[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    const list = async () => {
      const events = await localEvents().catch(() => []);
      setListings(events.map(listingOf).sort((one, other) => other.updatedAt - one.updatedAt));
    };
    list();
    watchLocalEvents(list, stop.signal);
    return () => stop.abort();
  }, []);
  if (listings.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="plain-list">
        {listings.map(({ id, name, updatedAt }) => (
          <MatchRow
            key={id}
            href={`/event/${id}`}
            title={name}
            badges={null}
            status={dateAndTime(updatedAt, language)}
          />
        ))}
      </ul>
    </Section>
  );
}
