import { useMemo } from "react";
import { placesIn } from "../../match/places.ts";
import { isLongerThan } from "../../rules/characters.ts";
import { bilingual } from "../../text/language.ts";
import { placeName, standings } from "../../text/result.ts";
import { nameOf } from "../../text/rule-text.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Avatar } from "../ui/look.tsx";
import styles from "./Standings.module.css";
import { lookOf, type Table } from "./table.ts";

const TITLE = bilingual("順位", "Places");
/** More than this does not fit two lines of half a phone. */
const SHORT_NAME = 7;

export function Standings({ table }: { readonly table: Table }) {
  const [title, language] = [useWords(TITLE), useLanguage()];
  const { match } = table;
  const { state } = match;
  const ranked = useMemo(() => standings(match.state, placesIn(match)), [match]);
  if (ranked.length === 0) return null;
  // In two columns, third place would stand beside first.
  const isWide = ranked.length <= 3 || state.settings.fighters.some(({ name }) => isLongerThan(name, SHORT_NAME));
  return (
    <ol className={`plain-list ${styles.standings}`} aria-label={title} data-wide={isWide}>
      {ranked.map(({ fighter, place }) => (
        <li key={fighter} data-first={place === 1}>
          <b>{placeName(place, language)}</b>
          <Avatar name={nameOf(state, fighter)} look={lookOf(table, fighter)} size={22} />
          <span>{nameOf(state, fighter)}</span>
        </li>
      ))}
    </ol>
  );
}
