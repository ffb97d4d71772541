import { Avatar, lookStyle } from "../../../../web/ui/look.tsx";
import styles from "./CharacterList.module.css";
import type { Character } from "./character.ts";
import { SheetSummary } from "./SheetView.tsx";

interface CharacterListProps {
  readonly characters: readonly (Character & { readonly description?: string })[];
  onPick(character: Character): void;
}

export function CharacterList({ characters, onPick }: CharacterListProps) {
  return (
    <ul className={`plain-list ${styles.list}`}>
      {characters.map(({ sheet, look, description }) => (
        <li key={sheet.name}>
          <button type="button" style={lookStyle(look)} onClick={() => onPick({ sheet, look })}>
            <Avatar name={sheet.name} look={look} size={38} />
            <span>
              <b className={styles.name}>{sheet.name}</b>{" "}
              {description && <span className={styles.about}>{description} </span>}
              <SheetSummary sheet={sheet} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
