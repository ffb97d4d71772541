import { Archive, Plus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { defaultLook } from "../ui/look.tsx";
import { Page, Section } from "../ui/Page.tsx";
import { toast } from "../ui/toast.tsx";
import { CharacterTile, CharacterTiles } from "./CharacterTile.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { newCharacterId, SAVE_WORDS, saveCharacter, useOwnCharacters } from "./store.ts";
import { useAllScreens } from "./use-all-screens.ts";

const WORDS = bilingual(
  {
    title: "キャラクター",
    mine: "マイキャラ",
    about: "登録しておくと、どのルールの準備や招待でもワンタップで選べます。このブラウザに保存されます。",
    none: "まだいません。名前だけで作れます。",
    create: "キャラクターを作る",
    backup: "バックアップと引っ越し",
  },
  {
    title: "Characters",
    mine: "My characters",
    about: "They are kept in this browser, and any set-up or invite offers them in one tap.",
    none: "None yet. A name is all that one needs.",
    create: "Make a character",
    backup: "Back up, or move to another device",
  },
);

export default function CharactersPage() {
  const [words, { unsaved }] = [useWords(WORDS), useWords(SAVE_WORDS)];
  const [, navigate] = useLocation();
  const parts = useAllScreens().flatMap(({ rules, character }) => (character ? [{ ...character, id: rules.id }] : []));
  const characters = useOwnCharacters();
  const [naming, setNaming] = useState(false);
  const create = (name: string) => {
    const id = newCharacterId();
    saveCharacter({ name, look: defaultLook(characters.length), parts: {} }, id).then(
      (stored) => stored || toast(unsaved, "error"),
    );
    navigate(`/characters/${id}`);
  };
  return (
    <Page title={words.title}>
      <p className="muted">{words.about}</p>
      <Section title={words.mine}>
        {characters.length === 0 ? (
          <p className="muted">{words.none}</p>
        ) : (
          <CharacterTiles>
            {characters.map((character) => (
              <CharacterTile
                key={character.id}
                name={character.name}
                look={character.look}
                about={character.look.title}
                onPick={() => navigate(`/characters/${character.id}`)}
              >
                {parts.map(({ id, Summary }) => (
                  <Summary key={id} character={character} />
                ))}
              </CharacterTile>
            ))}
          </CharacterTiles>
        )}
        <Button variant="primary" icon={Plus} onClick={() => setNaming(true)}>
          {words.create}
        </Button>
        <LinkButton variant="quiet" size="small" icon={Archive} href="/backup">
          {words.backup}
        </LinkButton>
      </Section>
      {parts.map(({ id, Shelf }) => Shelf && <Shelf key={id} />)}
      {naming && <NameDialog title={words.create} onDone={create} onClose={() => setNaming(false)} />}
    </Page>
  );
}
