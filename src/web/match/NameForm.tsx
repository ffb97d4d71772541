import { UserPlus } from "lucide-react";
import { MAX_NAME_LENGTH, nameSchema } from "../../rules/names.ts";
import { itemAt } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { type Bilingual, bilingual } from "../../text/language.ts";
import { sameName } from "../characters/names.ts";
import { SAVE_WORDS, saveCharacter, useOwnCharacters } from "../characters/store.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/fields.tsx";
import { LookPicker } from "../ui/LookPicker.tsx";
import { useWords } from "../ui/language.ts";
import { toast } from "../ui/toast.tsx";
import styles from "./NameForm.module.css";
import type { FighterFormProps } from "./screens.ts";

const WORDS = bilingual(
  { name: (number: number) => `${number}人目の名前`, keep: "マイキャラに登録" },
  { name: (number) => `Fighter ${number}'s name`, keep: "Add to my characters" },
);

interface NameFormProps<G extends Game> extends FighterFormProps<G> {
  /** Names that only stand in, and are not worth keeping as characters. */
  readonly samples: Bilingual<readonly string[]>;
}

/** The form of a fighter who brings only a name and a look. */
export function NameForm<G extends Game>({ settings, index, look, nameLabel, onChange, samples }: NameFormProps<G>) {
  const isSample = (name: string) => Object.values(samples).some((names) => names.includes(name));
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
        label={nameLabel ?? words.name(index + 1)}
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
