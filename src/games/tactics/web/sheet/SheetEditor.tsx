import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { bilingual } from "../../../../text/language.ts";
import { sameName } from "../../../../web/characters/names.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Form } from "../../../../web/ui/Form.tsx";
import { TextField } from "../../../../web/ui/fields.tsx";
import { LookPicker } from "../../../../web/ui/LookPicker.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { Field } from "../../engine/board/field.ts";
import { sheetSchema } from "../../engine/sheet/sheet.ts";
import { Overlay } from "../Overlay.tsx";
import type { Character } from "./character.ts";
import { useSheetDrafts } from "./drafts.ts";
import styles from "./SheetForm.module.css";
import { SheetForm } from "./SheetForm.tsx";
import { SheetFlags } from "./SheetView.tsx";

const WORDS = bilingual(
  {
    title: "シートの編集",
    name: "名前",
    resumed: "前回の編集の続きです。",
    discard: "変更を取り消す",
    done: "決定",
    taken: "同じ名前のキャラクターがすでにいます。",
    problems: {
      name: `名前を1〜${MAX_NAME_LENGTH}文字で入れてください。`,
      skills: "同じ名前のスキルがあるか、手動の効果が多すぎるか長すぎます。",
      screenshot: "スクリーンショットのURLは http:// か https:// で始めてください。",
    } as Record<PropertyKey, string>,
    invalid: (path: string) => `使えない値があります（${path}）。`,
  },
  {
    title: "Edit the sheet",
    name: "Name",
    resumed: "These are your unfinished changes.",
    discard: "Discard the changes",
    done: "Done",
    taken: "Another character has this name.",
    problems: {
      name: `The name needs 1 to ${MAX_NAME_LENGTH} characters.`,
      skills: "Each skill needs a name of its own, and its effects by hand must keep to the limit.",
      screenshot: "The screenshot link must start with http:// or https://.",
    },
    invalid: (path) => `A value is not allowed (${path}).`,
  },
);

interface SheetEditorProps {
  readonly character: Character;
  readonly field?: Field;
  /** The names that it may not be given. */
  readonly taken: readonly string[];
  /** More controls above the button that finishes. */
  extra?(draft: Character): ReactNode;
  onDone(character: Character): void;
  onClose(): void;
}

/** The form for a whole character. Closing it, or the page, keeps the changes for the next time that it is opened. */
export function SheetEditor({ character, field, taken, extra, onDone, onClose }: SheetEditorProps) {
  const words = useWords(WORDS);
  const { draftOf, setDraft } = useSheetDrafts();
  const unfinished = draftOf(character.sheet);
  const draft = unfinished ?? character;
  const [resumed, setResumed] = useState(unfinished !== undefined);
  const { sheet, look } = draft;
  const change = (changed: Partial<Character>) => setDraft(character.sheet, { ...draft, ...changed });

  const checked = sheetSchema.safeParse(sheet);
  const path = checked.error?.issues[0]?.path;
  const clash = taken.some((name) => sameName(name, sheet.name)) ? words.taken : undefined;
  const problem = path ? (words.problems[path[0] ?? ""] ?? words.invalid(path.join("."))) : clash;
  const discard = () => {
    setDraft(character.sheet, undefined);
    setResumed(false);
  };
  const finish = () => {
    if (!checked.success || clash) return;
    discard();
    onDone({ sheet: checked.data, look });
    onClose();
  };
  return (
    <Overlay title={words.title} onClose={onClose}>
      <Form buttonOnly onSubmit={finish}>
        {resumed && (
          <Notice>
            {words.resumed}
            <Button size="small" icon={RotateCcw} onClick={discard}>
              {words.discard}
            </Button>
          </Notice>
        )}
        <div className={styles.name}>
          <LookPicker name={sheet.name} look={look} onChange={(changed) => change({ look: changed })} />
          <TextField
            label={words.name}
            required
            maxLength={MAX_NAME_LENGTH}
            value={sheet.name}
            onChange={(name) => change({ sheet: { ...sheet, name } })}
          />
        </div>
        <SheetForm sheet={sheet} onChange={(changed) => change({ sheet: changed })} />
        <SheetFlags sheet={sheet} field={field} />
        {extra?.(draft)}
        <div className={styles.save}>
          {problem && sheet.name !== "" && <Notice tone="error">{problem}</Notice>}
          <Button type="submit" variant="primary">
            {words.done}
          </Button>
        </div>
      </Form>
    </Overlay>
  );
}
