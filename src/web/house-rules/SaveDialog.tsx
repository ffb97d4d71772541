import { Save } from "lucide-react";
import { useMemo, useState } from "react";
import { MAX_NAME_LENGTH, nameSchema } from "../../rules/names.ts";
import type { HouseRule } from "../../text/house-rule.ts";
import { bilingual } from "../../text/language.ts";
import type { RuleScreens } from "../match/screens.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { LineField } from "../ui/LineField.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { playAlike, useKeptRules } from "./kept.ts";
import { ShareButtons } from "./ShareButtons.tsx";
import { KEEPING } from "./words.ts";

const WORDS = bilingual(
  {
    title: "ルールを保存・共有",
    name: "ルールの名前",
    unnamed: "ハウスルール",
    replace: "上書き保存",
    taken: "同じ名前で、内容の違うルールが保存されています。両方残すなら、名前を変えてください。",
  },
  {
    title: "Keep or share this rule",
    name: "The rule's name",
    unnamed: "House rule",
    replace: "Replace the kept rule",
    taken: "A different rule is kept under this name. To have both, choose another name.",
  },
);

interface SaveDialogProps {
  readonly screens: RuleScreens;
  /** Its name may be empty. */
  readonly rule: HouseRule;
  onClose(): void;
}

export function SaveDialog({ screens, rule: given, onClose }: SaveDialogProps) {
  const [words, keeping] = [useWords(WORDS), useWords(KEEPING)];
  const kept = useKeptRules(screens.rules.id);
  const [typed, setTyped] = useState(given.name);
  const [failed, setFailed] = useState(false);
  const name = nameSchema.safeParse(typed).data ?? words.unnamed;
  const rule = useMemo(() => ({ ...given, name }), [given, name]);
  const namesake = kept.named(name);
  const isKept = namesake !== undefined && playAlike(namesake, rule);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form buttonOnly={namesake !== undefined} onSubmit={() => setFailed(!kept.save(rule))}>
        <LineField
          label={words.name}
          placeholder={words.unnamed}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onChange={setTyped}
        />
        {namesake && !isKept && <Notice tone="warning">{words.taken}</Notice>}
        <Button type="submit" variant="primary" icon={Save}>
          {namesake && !isKept ? words.replace : keeping.keep}
        </Button>
        <div role="status">{isKept && !failed && <Notice tone="success">{keeping.kept(namesake.name)}</Notice>}</div>
        {failed && <Notice tone="error">{keeping.notKept}</Notice>}
      </Form>
      <ShareButtons screens={screens} rule={rule} />
    </Dialog>
  );
}
