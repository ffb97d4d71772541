import { placesOf } from "../../../text/event/standings.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { STORY_WORDS } from "../../../text/story/words.ts";
import { Portrait } from "../../story/Portrait.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { Named } from "./Named.tsx";
import styles from "./Podium.module.css";
import type { Viewed } from "./viewer.ts";
import { VIEW_WORDS } from "./words.ts";

export function Podium({ event, me }: Viewed) {
  const [words, { everyPlace }, { credit }] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS), useWords(STORY_WORDS)];
  const places = placesOf(event, useLanguage());
  const podium = places.filter(({ rank }) => rank <= 3);
  if (places.length === 0) return null;
  return (
    <section className={styles.podium} aria-label={words.podium}>
      <h2>{words.podium}</h2>
      <ol className={`plain-list ${styles.steps}`}>
        {podium.map(({ person: { id, name, look }, rank, name: place }) => (
          <li key={id} data-alone={rank === 1 && podium[1]?.rank !== 1}>
            <span className={styles.place}>{place}</span> <Portrait name={name} look={look} />
            {look.title && <small>{look.title} </small>}
            <b>{name}</b> {look.icon && look.credit && <small>{credit(look.credit)}</small>}
          </li>
        ))}
      </ol>
      {places.length > podium.length && (
        <Fold title={everyPlace}>
          <ol className={`plain-list ${styles.places}`}>
            {places.map(({ person, name }) => (
              <li key={person.id}>
                <span>{name}</span>{" "}
                <Named person={person} name={person.name} me={me} remark={person.withdrawn && words.withdrawn} />
              </li>
            ))}
          </ol>
        </Fold>
      )}
    </section>
  );
}
