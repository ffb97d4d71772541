import { Check, Feather } from "lucide-react";
import { useState } from "react";
import { play } from "../../match/match.ts";
import { MAX_ROLEPLAY_LENGTH } from "../../match/record.ts";
import type { Passage } from "../../match/roleplay.ts";
import { unwrap } from "../../rules/result.ts";
import { bilingual } from "../../text/language.ts";
import { checkedRoleplay } from "../../text/script/roleplay.ts";
import { lookOf } from "../match/table.ts";
import { PortraitPicker } from "../story/PortraitPicker.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Select, TextArea } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import type { LocalTable } from "./local-table.ts";

const WORDS = bilingual(
  {
    add: "ロールを書き足す",
    edit: "ロールを直す",
    whose: "誰のロールか",
    text: "本文",
    removal: "空にすると、このロールを消します。",
    keep: "保存",
  },
  {
    add: "Add role-play",
    edit: "Edit the role-play",
    whose: "Whose",
    text: "Text",
    removal: "Empty it to remove it.",
    keep: "Save",
  },
);

interface RoleplayDialogProps {
  readonly table: LocalTable;
  /** The one to edit. Without it, a new one is added. */
  readonly passage?: Passage;
  onClose(): void;
}

export function RoleplayDialog({ table, passage, onClose }: RoleplayDialogProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match, session } = table;
  const [fighter, setFighter] = useState(passage?.fighter ?? session.poster ?? 0);
  const [text, setText] = useState(passage?.text ?? "");
  const [portrait, setPortrait] = useState(passage?.portrait);
  const roleplay = checkedRoleplay(fighter, text.trim() && text, portrait);
  const keep = () => {
    if (!roleplay.ok) return;
    const move = { ...roleplay.value, ...(passage && { replaces: passage.index }) };
    // No rewind undoes an edit, so it is no step for undo to stop at.
    if (passage) table.update((now) => ({ ...now, match: unwrap(play(now.match, move)) }));
    else if (move.text) table.submit([move]);
    onClose();
  };
  return (
    <Dialog title={passage ? words.edit : words.add} onClose={onClose}>
      <Form onSubmit={keep}>
        {!passage && (
          <Select
            label={words.whose}
            options={match.state.settings.fighters.map(({ name }, value) => ({ value, label: name }))}
            value={fighter}
            onChange={(chosen) => {
              setFighter(chosen);
              setPortrait(undefined);
            }}
          />
        )}
        <PortraitPicker look={lookOf(table, fighter)} value={portrait} onChange={setPortrait} />
        <TextArea
          label={words.text}
          hint={passage && words.removal}
          error={roleplay.ok ? undefined : roleplay.refusal.message[language]}
          rows={6}
          maxLength={MAX_ROLEPLAY_LENGTH}
          value={text}
          onChange={setText}
        />
        <Button type="submit" variant="primary" icon={Check} busy={table.busy}>
          {words.keep}
        </Button>
      </Form>
    </Dialog>
  );
}

export function AddRoleplay({ table }: { readonly table: LocalTable }) {
  const words = useWords(WORDS);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Feather} onClick={() => setOpen(true)}>
        {words.add}
      </Button>
      {open && <RoleplayDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}
