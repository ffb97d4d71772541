import { Pencil, UsersRound } from "lucide-react";
import { useState } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { itemAt } from "../../../../rules/result.ts";
import { bilingual } from "../../../../text/language.ts";
import { freshName } from "../../../../web/characters/names.ts";
import type { FighterFormProps } from "../../../../web/match/screens.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Checkbox, TextField } from "../../../../web/ui/fields.tsx";
import { LookPicker } from "../../../../web/ui/LookPicker.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import type { Tactics } from "../../engine/game.ts";
import { fieldOf, type TacticsSettings } from "../../engine/model/settings.ts";
import { useSheetDrafts } from "../sheet/drafts.ts";
import { useKeeping } from "../sheet/keep.ts";
import { SheetEditor } from "../sheet/SheetEditor.tsx";
import styles from "../sheet/SheetForm.module.css";
import { SheetFlags, SheetSummary, SheetView } from "../sheet/SheetView.tsx";
import { MatchGlossary } from "../words/glossary.ts";
import { CharacterPicker, type Chosen } from "./CharacterPicker.tsx";
import { sideOn } from "./lineup.ts";

const WORDS = bilingual(
  {
    name: (number: number) => `${number}人目の名前`,
    choose: "キャラを選ぶ",
    edit: "シートを編集",
    resume: "編集の続き",
    keep: "マイキャラにも保存する",
    overwrite: (name: string) => `マイキャラの${name}にも上書きする`,
  },
  {
    name: (number) => `Fighter ${number}'s name`,
    choose: "Choose",
    edit: "Edit the sheet",
    resume: "Carry on editing",
    keep: "Also save to my characters",
    overwrite: (name) => `Also overwrite ${name} in my characters`,
  },
);

export function FighterForm({ settings, index, look, nameLabel, onChange, onReplace }: FighterFormProps<Tactics>) {
  const words = useWords(WORDS);
  const keeping = useKeeping();
  const [open, setOpen] = useState<"picker" | "editor">();
  const [keep, setKeep] = useState(false);
  const fighter = itemAt(settings.fighters, index);
  const { side, ...sheet } = fighter;
  const others = settings.fighters.toSpliced(index, 1);
  const field = fieldOf(settings);
  const { draftOf } = useSheetDrafts();
  const take = (chosen: Chosen) =>
    onReplace(
      { ...chosen.sheet, name: freshName(chosen.sheet.name, others), side: sideOn(settings, chosen.side) ?? side },
      chosen.look,
    );
  const close = () => {
    setOpen(undefined);
    setKeep(false);
  };
  return (
    <MatchGlossary value={settings}>
      <div className={styles.name}>
        <LookPicker name={sheet.name} look={look} onChange={(changed) => onChange(fighter, changed)} />
        <TextField
          label={nameLabel ?? words.name(index + 1)}
          value={sheet.name}
          maxLength={MAX_NAME_LENGTH}
          required
          onChange={(name) => onChange({ ...fighter, name }, look)}
        />
      </div>
      <SheetSummary sheet={sheet} />
      <SheetFlags sheet={sheet} field={field} brief />
      <div className={styles.pair}>
        <Button size="small" icon={UsersRound} onClick={() => setOpen("picker")}>
          {words.choose}
        </Button>
        <Button size="small" icon={Pencil} onClick={() => setOpen("editor")}>
          {draftOf(sheet) ? words.resume : words.edit}
        </Button>
      </div>
      {open === "picker" && <CharacterPicker field={field} colour={look.colour} onPick={take} onClose={close} />}
      {open === "editor" && (
        <SheetEditor
          character={{ sheet, look }}
          field={field}
          taken={others.map(({ name }) => name)}
          extra={({ sheet: { name } }) => (
            <Checkbox label={keeping.has(name) ? words.overwrite(name) : words.keep} value={keep} onChange={setKeep} />
          )}
          onDone={(character) => {
            if (keep) keeping.put(character);
            onChange({ ...character.sheet, side }, character.look);
          }}
          onClose={close}
        />
      )}
    </MatchGlossary>
  );
}

export function FighterSheet({ settings, index }: { readonly settings: TacticsSettings; readonly index: number }) {
  return (
    <MatchGlossary value={settings}>
      <SheetView sheet={itemAt(settings.fighters, index)} field={fieldOf(settings)} />
    </MatchGlossary>
  );
}
