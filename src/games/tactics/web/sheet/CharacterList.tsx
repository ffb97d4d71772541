import { CharacterTile, CharacterTiles } from "../../../../web/characters/CharacterTile.tsx";
import type { Character } from "./character.ts";
import { SheetSummary } from "./SheetView.tsx";

interface CharacterListProps {
  readonly characters: readonly (Character & { readonly description?: string })[];
  onPick(character: Character): void;
}

export function CharacterList({ characters, onPick }: CharacterListProps) {
  return (
    <CharacterTiles>
      {characters.map(({ sheet, look, description }) => (
        <CharacterTile
          key={sheet.name}
          name={sheet.name}
          look={look}
          about={description ?? look.title}
          onPick={() => onPick({ sheet, look })}
        >
          <SheetSummary sheet={sheet} />
        </CharacterTile>
      ))}
    </CharacterTiles>
  );
}
