import { ArrowLeft, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { reviseSetupDrafts } from "../match/use-setup-draft.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { LookEditor } from "../ui/LookPicker.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Avatar, lookStyle } from "../ui/look.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Page, Section } from "../ui/Page.tsx";
import type { Persona } from "./character.ts";
import styles from "./characters.module.css";
import { MatchHistory } from "./MatchHistory.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { followingEdit } from "./part.ts";
import { deleteCharacter, SAVE_WORDS, saveCharacter, useOwnCharacters } from "./store.ts";
import { useAllScreens } from "./use-all-screens.ts";

const WORDS = bilingual(
  {
    all: "キャラクター一覧",
    rename: "名前を変える",
    autosave: "変更はその場で保存されます。",
    look: "称号・アイコン・色",
    remove: "キャラクターを削除",
    sure: (name: string) => `${name}をこのブラウザから削除します。元には戻せません。対戦のログは残ります。`,
    confirm: "削除する",
  },
  {
    all: "All characters",
    rename: "Rename",
    autosave: "Changes are saved as you make them.",
    look: "Title, portraits and colour",
    remove: "Delete the character",
    sure: (name) => `This deletes ${name} from this browser, for good. Their matches stay.`,
    confirm: "Delete for good",
  },
);

export default function CharacterPage({ params: { id } }: { readonly params: { id: string } }) {
  const [words, { unsaved }, language] = [useWords(WORDS), useWords(SAVE_WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const allScreens = useAllScreens();
  const character = useOwnCharacters().find((each) => each.id === id);
  const [open, setOpen] = useState<"rename" | "remove">();
  const [stored, setStored] = useState(true);
  if (!character) return open === "remove" ? null : <NotFound />;
  const { name, look } = character;
  const close = () => setOpen(undefined);
  const change = (changed: Persona) => {
    saveCharacter(changed, id).then(setStored);
    for (const screens of allScreens)
      reviseSetupDrafts(screens.rules.id, (lineup) => followingEdit(screens.character, lineup, character, changed));
  };
  const remove = () => {
    deleteCharacter(id);
    navigate("/characters", { replace: true });
  };
  return (
    <Page title={name} hideTitle>
      <div>
        <LinkButton variant="quiet" size="small" icon={ArrowLeft} href="/characters">
          {words.all}
        </LinkButton>
      </div>
      <div className={`card ${styles.banner}`} style={lookStyle(look)}>
        <Avatar name={name} look={look} size={64} />
        <p>
          {look.title && <small>{look.title}</small>}
          <b>{name}</b>
        </p>
        <Button variant="quiet" icon={Pencil} iconOnly onClick={() => setOpen("rename")}>
          {words.rename}
        </Button>
      </div>
      <MatchHistory id={id} />
      {stored ? <p className="muted">{words.autosave}</p> : <Notice tone="error">{unsaved}</Notice>}
      <Section title={words.look}>
        <LookEditor name={name} look={look} onChange={(changed) => change({ ...character, look: changed })} />
      </Section>
      {allScreens.map(
        ({ rules, character: part }) =>
          part && (
            <Section key={rules.id} title={wordsOf(rules, language).title}>
              <part.Editor character={character} onChange={change} />
            </Section>
          ),
      )}
      <Button variant="quiet" size="small" icon={Trash2} onClick={() => setOpen("remove")}>
        {words.remove}
      </Button>
      {open === "rename" && (
        <NameDialog
          title={words.rename}
          character={character}
          onDone={(chosen) => {
            change({ ...character, name: chosen });
            close();
          }}
          onClose={close}
        />
      )}
      {open === "remove" && (
        <Dialog title={words.remove} onClose={close}>
          <p>{words.sure(name)}</p>
          <Button variant="danger" onClick={remove}>
            {words.confirm}
          </Button>
        </Dialog>
      )}
    </Page>
  );
}
