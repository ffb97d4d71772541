import { useState } from "react";
import { MAX_NAME_LENGTH, nameSchema } from "../../rules/names.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { LineField } from "../ui/LineField.tsx";
import { useWords } from "../ui/language.ts";
import type { OwnCharacter } from "./character.ts";
import { sameName } from "./names.ts";
import { useOwnCharacters } from "./store.ts";

const WORDS = bilingual(
  { name: "名前", taken: "同じ名前のキャラクターがすでにいます。", done: "決定" },
  { name: "Name", taken: "Another character has this name.", done: "Done" },
);

interface NameDialogProps {
  readonly title: string;
  /** Left out for a new one. */
  readonly character?: OwnCharacter;
  onDone(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, character, onDone, onClose }: NameDialogProps) {
  const words = useWords(WORDS);
  const [typed, setTyped] = useState(character?.name ?? "");
  const taken = useOwnCharacters().some(({ id, name }) => id !== character?.id && sameName(name, typed));
  const name = taken ? undefined : nameSchema.safeParse(typed).data;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => name && onDone(name)}>
        <LineField
          label={words.name}
          error={taken ? words.taken : undefined}
          required
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="primary" disabled={!name}>
          {words.done}
        </Button>
      </Form>
    </Dialog>
  );
}
