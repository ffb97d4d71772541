import { MAX_NAME_LENGTH } from "../../../rules/names.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import type { FighterFormProps } from "../../../web/match/screens.ts";
import { TextField } from "../../../web/ui/fields.tsx";
import { LookPicker } from "../../../web/ui/LookPicker.tsx";
import { useWords } from "../../../web/ui/language.ts";
import type { Duel } from "../engine/game.ts";
import styles from "./FighterForm.module.css";

const NAME = bilingual(
  (number: number) => `${number}人目の名前`,
  (number) => `Fighter ${number}'s name`,
);

export function FighterForm({ settings, index, look, onChange }: FighterFormProps<Duel>) {
  const fighter = itemAt(settings.fighters, index);
  return (
    <div className={styles.fighter}>
      <LookPicker name={fighter.name} look={look} onChange={(changed) => onChange(fighter, changed)} />
      <TextField
        label={useWords(NAME)(index + 1)}
        value={fighter.name}
        maxLength={MAX_NAME_LENGTH}
        required
        onChange={(name) => onChange({ ...fighter, name }, look)}
      />
    </div>
  );
}
