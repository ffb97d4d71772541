import { useState } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { MAX_NOTE_LENGTH } from "../../../../rules/setting.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Form } from "../../../../web/ui/Form.tsx";
import { Segmented, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import type { Definition } from "../../engine/words/dictionary.ts";
import { definitionProblem } from "../../text/words/definition-faults.ts";
import { Overlay } from "../Overlay.tsx";
import { leftByHand } from "./by-hand.ts";
import { including, nameFor, withDictionary, without } from "./definitions.ts";
import { useKeptDictionary } from "./glossary.ts";

export const KIND_LABELS = bilingual({ word: "用語", status: "独自BS" }, { word: "Term", status: "Own status" });

const WORDS = bilingual(
  {
    title: "効果の定義",
    kind: "種類",
    about: {
      word: "今ある効果の組み合わせに、名前を付けます。",
      status: "攻撃で与えるBSです。ほかのBSと同じく抵抗でき、自然回復します。",
    },
    name: "名前",
    nameHint: "数値が付く用語は「追撃n」のように、数値をnにします。",
    meaning: "効果",
    examples: {
      word: "例：「固定ダメージn」「命中+10、必殺」「HP50%以下の時、物攻+100」。判定に関係しないなら「なし」。",
      status:
        "例：「HP-300、HP-5%、AP-50、命中-10、行動不能20%、毒耐性」。HPとAPは手番ごとに減り、耐性があれば防げます。",
    },
    unhelpful: (effect: string) =>
      `この定義では、「${effect}」は手動のままです。名前がシートの表記と同じか、そのスキルや装備で働く効果かを確かめてください。`,
    done: "この定義を使う",
    anyway: "それでも登録する",
  },
  {
    title: "Define an effect",
    kind: "Kind",
    about: {
      word: "A name for a combination of known effects.",
      status: "A status that attacks inflict. It is resisted, and recovers, like any other.",
    },
    name: "Name",
    nameHint: 'Write a number as n: "Pursuit n".',
    meaning: "Effects",
    examples: {
      word: 'Such as "Fixed damage n", "Accuracy +10, Fatal" or "When HP is at most 50%, Physical +100". "None" if it changes no roll.',
      status:
        'Such as "HP-300, HP-5%, AP-50, Accuracy-10, Lose slot 20%, Poison immunity". HP and AP are lost each slot, and the immunity stops it.',
    },
    unhelpful: (effect) =>
      `With this, "${effect}" is still by hand. Check that the name is the sheet's, and that the effects can work on that skill or item.`,
    done: "Use this definition",
    anyway: "Add it anyway",
  },
);

interface DefinitionDialogProps {
  readonly settings: TacticsSettings;
  /** The effect by hand that it is meant for. */
  readonly effect?: string;
  readonly editing?: Definition;
  onChange(settings: TacticsSettings): void;
  onClose(): void;
}

/** What it defines goes into the match, and into the browser's dictionary. */
export function DefinitionDialog({ settings, effect, editing, onChange, onClose }: DefinitionDialogProps) {
  const [words, kinds, language] = [useWords(WORDS), useWords(KIND_LABELS), useLanguage()];
  const { keep } = useKeptDictionary();
  const [draft, setDraft] = useState<Definition>(editing ?? { kind: "word", name: nameFor(effect ?? ""), meaning: "" });
  // Nothing is refused while it is still being typed.
  const [tried, setTried] = useState(false);
  const change = (changed: Partial<Definition>) => {
    setDraft({ ...draft, ...changed });
    setTried(false);
  };

  const { dictionary = [] } = settings;
  const definition = { ...draft, name: draft.name.trim(), meaning: draft.meaning.trim() };
  const problem = definitionProblem(definition, editing ? without(dictionary, editing) : dictionary);
  const defined = withDictionary(settings, including(dictionary, [definition], editing));
  const unhelpful = !problem && effect && leftByHand(defined, language).some((left) => left.effect === effect);
  const submit = () => {
    if (problem || (unhelpful && !tried)) return setTried(true);
    keep([definition], editing);
    onChange(defined);
    onClose();
  };
  return (
    <Overlay title={words.title} onClose={onClose}>
      <Form onSubmit={submit}>
        <Segmented
          label={words.kind}
          hint={words.about[draft.kind]}
          options={(["word", "status"] as const).map((value) => ({ value, label: kinds[value] }))}
          value={draft.kind}
          onChange={(kind) => change({ kind })}
        />
        <TextField
          label={words.name}
          hint={draft.kind === "word" ? words.nameHint : undefined}
          required
          maxLength={MAX_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={words.meaning}
          hint={words.examples[draft.kind]}
          maxLength={MAX_NOTE_LENGTH}
          value={draft.meaning}
          onChange={(meaning) => change({ meaning })}
        />
        {tried && problem && <Notice tone="error">{problem.message[language]}</Notice>}
        {tried && unhelpful && <Notice tone="error">{words.unhelpful(effect)}</Notice>}
        <Button type="submit" variant="primary">
          {tried && unhelpful ? words.anyway : words.done}
        </Button>
      </Form>
    </Overlay>
  );
}
