import { UserPlus } from "lucide-react";
import { MAX_NAME_LENGTH, nameSchema } from "../../../rules/names.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import { sameName } from "../../../web/characters/names.ts";
import { SAVE_WORDS, saveCharacter, useOwnCharacters } from "../../../web/characters/store.ts";
import type { FighterFormProps } from "../../../web/match/screens.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { TextField } from "../../../web/ui/fields.tsx";
import { LookPicker } from "../../../web/ui/LookPicker.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { toast } from "../../../web/ui/toast.tsx";
import type { Duel } from "../engine/game.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";
import styles from "./FighterForm.module.css";

const WORDS = bilingual(
  { name: (number: number) => `${number}人目の名前`, keep: "マイキャラに登録" },
  { name: (number) => `Fighter ${number}'s name`, keep: "Add to my characters" },
);

const isSample = (name: string) => Object.values(SAMPLE_NAMES).some((names) => names.some((each) => each === name));

export function FighterForm({ settings, index, look, onChange }: FighterFormProps<Duel>) {
  const fighter = itemAt(settings.fighters, index);
  const [words, { saved, unsaved }] = [useWords(WORDS), useWords(SAVE_WORDS)];
  const name = nameSchema.safeParse(fighter.name).data;
  const known = useOwnCharacters().some((own) => sameName(own.name, fighter.name));
  const keep = async (name: string) =>
    (await saveCharacter({ name, look, parts: {} })) ? toast(saved) : toast(unsaved, "error");
  return (
    <div className={styles.fighter}>
      <LookPicker name={fighter.name} look={look} onChange={(changed) => onChange(fighter, changed)} />
      <TextField
        label={words.name(index + 1)}
        value={fighter.name}
        maxLength={MAX_NAME_LENGTH}
        required
        onChange={(name) => onChange({ ...fighter, name }, look)}
      />
      {name && !known && !isSample(name) && (
        <Button icon={UserPlus} iconOnly onClick={() => keep(name)}>
          {words.keep}
        </Button>
      )}
    </div>
  );
}
