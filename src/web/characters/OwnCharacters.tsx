import type { Game } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import type { FighterFormProps, RuleScreens } from "../match/screens.ts";
import { useWords } from "../ui/language.ts";
import { Avatar, lookStyle } from "../ui/look.tsx";
import styles from "./characters.module.css";
import { fighterFor } from "./part.ts";
import { useOwnCharacters } from "./store.ts";

const LEGEND = bilingual("マイキャラから選ぶ", "Your characters");

interface OwnCharactersProps<G extends Game>
  extends Pick<FighterFormProps<G>, "settings" | "index" | "look" | "onReplace"> {
  readonly screens: RuleScreens<G>;
}

/** The player's own characters, any of whom takes a fighter's place in one tap. */
export function OwnCharacters<G extends Game>({
  screens,
  settings,
  index,
  look: seated,
  onReplace,
}: OwnCharactersProps<G>) {
  const legend = useWords(LEGEND);
  const characters = useOwnCharacters();
  if (characters.length === 0) return null;
  return (
    <fieldset>
      <legend className="muted">{legend}</legend>
      <div className={styles.chips}>
        {characters.map((character) => {
          const { id, name, look } = character;
          const fighter = fighterFor(screens.character, character, settings, index);
          // A name that was only typed has not brought the portraits.
          const isSeated = fighter.name === settings.fighters[index]?.name && Boolean(seated.icon || !look.icon);
          return (
            <button
              key={id}
              type="button"
              style={lookStyle(look)}
              aria-pressed={isSeated}
              onClick={() => onReplace(fighter, look)}
            >
              <Avatar name={name} look={look} size={30} />
              <span>{name}</span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
