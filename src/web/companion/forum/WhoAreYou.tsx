import { useEffect } from "react";
import { nameKey } from "../../../rules/names.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { ownCharacters } from "../../characters/store.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { readStored, writeStored } from "../../ui/stored.ts";
import type { LocalTable } from "../local-table.ts";
import type { Session } from "../session.ts";
import { looksWithOwn } from "../session-tag.ts";
import styles from "./WhoAreYou.module.css";

const WORDS = bilingual(
  { question: "自分のキャラは？", both: "両方", all: "全員" },
  { question: "Which is yours?", both: "Both", all: "All" },
);

const OWN_NAMES = "own-fighters";

const ownNames = () => readStored<string[]>(OWN_NAMES) ?? [];
const namesIn = ({ match }: LocalTable) => match.state.settings.fighters.map(({ name }) => nameKey(name));

const playing = (session: Session, poster: FighterId | null) => ({
  poster,
  posterKnown: true,
  ...(poster !== null && { looks: looksWithOwn(session, poster, ownCharacters()) }),
});

/** Makes a fighter the player's own, here and in any later match that has one of that name. */
export function sayWhoIAm(table: LocalTable, poster: FighterId | null): void {
  const names = namesIn(table);
  const others = ownNames().filter((name) => !names.includes(name));
  writeStored(OWN_NAMES, [...others, ...names.filter((_, fighter) => fighter === poster)]);
  table.setOptions(playing(table.session, poster));
}

/** Asks once whose posts are being written. */
export function WhoAreYou({ table }: { readonly table: LocalTable }) {
  const words = useWords(WORDS);
  const { session, match, setOptions } = table;
  const { fighters } = match.state.settings;
  const open = session.typedDice && session.poster === null && !session.posterKnown && !match.state.outcome;
  const known = open ? namesIn(table).flatMap((name, fighter) => (ownNames().includes(name) ? [fighter] : [])) : [];
  const remembered = known.length === 1 ? known[0] : undefined;
  useEffect(() => {
    if (remembered !== undefined) setOptions(playing(session, remembered));
  }, [remembered, session, setOptions]);
  if (!open || remembered !== undefined) return null;
  return (
    <fieldset className={styles.question} aria-label={words.question}>
      <b aria-hidden>{words.question}</b>
      <div className={styles.names} data-many={fighters.length > 2}>
        {fighters.map(({ name }, fighter) => (
          <Button key={name} size="small" variant="primary" onClick={() => sayWhoIAm(table, fighter)}>
            {name}
          </Button>
        ))}
      </div>
      <Button size="small" onClick={() => sayWhoIAm(table, null)}>
        {fighters.length > 2 ? words.all : words.both}
      </Button>
    </fieldset>
  );
}
