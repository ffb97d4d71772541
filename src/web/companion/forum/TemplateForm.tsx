import { Link2, Save } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { firstCharacters } from "../../../rules/characters.ts";
import { MAX_NAME_LENGTH, nameSchema } from "../../../rules/names.ts";
import {
  fillTemplate,
  MAX_TEMPLATE_LENGTH,
  PART_IDS,
  type Part,
  partsIn,
  placeholder,
  unknownParts,
} from "../../../text/forum/template.ts";
import { packTemplate, type Template } from "../../../text/forum/template-link.ts";
import { bilingual, listed } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton, PostText } from "../../ui/copy.tsx";
import { Form } from "../../ui/Form.tsx";
import { Field, TextField } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { limitedText } from "../../ui/limited-text.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useTemplates } from "./templates.ts";

const WORDS = bilingual(
  {
    name: "書式の名前",
    text: "書式の内容",
    hint: "{ } の部品が、その時の内容に置き換わります。部品がすべて空の行は省かれます。",
    parts: "部品を入れる",
    preview: "仕上がり",
    unknown: (names: string) => `${names} という部品はないので、そのまま投稿されます。`,
    noResults: (results: string, working: string) => `${results} も ${working} もないため、結果が相手に伝わりません。`,
    taken: "この名前の書式はもうあります。別の名前にしてください。",
    unnamed: "名前を入れてください。",
    keep: "保存して使う",
    share: "共有リンク",
  },
  {
    name: "Its name",
    text: "Its text",
    hint: "Each part in { } is filled in. A line whose parts are all empty is left out.",
    parts: "Add a part",
    preview: "Preview",
    unknown: (names) => `${names} names no part, and is posted as it is.`,
    noResults: (results, working) => `With neither ${results} nor ${working}, the post reports no result.`,
    taken: "There is already a template of this name. Give it another.",
    unnamed: "Give it a name.",
    keep: "Keep and use it",
    share: "Link to share",
  },
);

interface TemplateFormProps {
  readonly initial: Template;
  /** The id of the kept template that this one is to replace. */
  readonly over?: string;
  /** What the preview is filled with. */
  readonly parts: Readonly<Record<Part, string>>;
  onKept(): void;
  readonly children?: ReactNode;
}

export function TemplateForm({ initial, over, parts, onKept, children }: TemplateFormProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const templates = useTemplates();
  const [typedName, setName] = useState(initial.name);
  const [text, setText] = useState(initial.text);
  const box = useRef<HTMLTextAreaElement>(null);
  const name = nameSchema.safeParse(typedName).data;
  const taken = templates.all.some((other) => other.name === name && other.id !== over);
  const template = name && text.trim() ? { name, text } : undefined;
  const unknown = unknownParts(text).map((part) => `{${part}}`);
  const reports = partsIn(text).some((part) => part === "results" || part === "working");

  const insert = (part: Part) => {
    const element = box.current as HTMLTextAreaElement;
    element.setRangeText(placeholder(part, language), element.selectionStart, element.selectionEnd, "end");
    setText(firstCharacters(element.value, MAX_TEMPLATE_LENGTH));
  };
  const keep = () => {
    if (!template || taken) return;
    templates.keep(template, over);
    onKept();
  };
  return (
    <Form onSubmit={keep}>
      <Field label={words.text} hint={words.hint}>
        {(control) => (
          <textarea
            {...control}
            ref={box}
            rows={4}
            required
            value={text}
            {...limitedText(MAX_TEMPLATE_LENGTH, setText)}
          />
        )}
      </Field>
      <fieldset className="row" aria-label={words.parts}>
        {PART_IDS.map((part) => (
          <Button key={part} size="small" onClick={() => insert(part)}>
            {placeholder(part, language)}
          </Button>
        ))}
      </fieldset>
      <section aria-label={words.preview}>
        <PostText>{fillTemplate(text, parts)}</PostText>
      </section>
      {unknown.length > 0 && <Notice tone="warning">{words.unknown(listed(unknown, language))}</Notice>}
      {!reports && (
        <Notice tone="warning">
          {words.noResults(placeholder("results", language), placeholder("working", language))}
        </Notice>
      )}
      <TextField
        label={words.name}
        maxLength={MAX_NAME_LENGTH}
        error={taken ? words.taken : name ? undefined : words.unnamed}
        value={typedName}
        onChange={setName}
      />
      <div className="columns">
        <Button type="submit" variant="primary" icon={Save}>
          {words.keep}
        </Button>
        <CopyButton
          icon={Link2}
          disabled={!template}
          text={template ? new URL(`#/template/${packTemplate(template)}`, location.href).href : ""}
        >
          {words.share}
        </CopyButton>
      </div>
      {children}
    </Form>
  );
}
