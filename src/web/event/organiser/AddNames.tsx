import { UserPlus } from "lucide-react";
import { useState } from "react";
import { scheduleOf } from "../../../event/schedule.ts";
import { isLongerThan } from "../../../rules/characters.ts";
import { MAX_NAME_LENGTH } from "../../../rules/names.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Form.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { useStored } from "../../ui/stored.ts";
import { eventKey } from "../memberships.ts";
import { useEventVisit } from "../visit.ts";
import { namesIn } from "./typed.ts";

const WORDS = bilingual(
  {
    title: "名前で追加する",
    reserve: "補欠を名前で追加する",
    label: "追加する人の名前",
    hint: "1行に1人。まとめて貼り付けられます。",
    inForum: "この人たちの試合は掲示板で行い、主催者が結果を入力します。",
    tooLong: (name: string) => `「${name.slice(0, 12)}…」は長すぎます。名前は${MAX_NAME_LENGTH}文字までです。`,
    add: (count: number) => (count > 0 ? `${count}人を追加` : "追加"),
  },
  {
    title: "Add by name",
    reserve: "Add a reserve by name",
    label: "Names to add",
    hint: "One a line. You can paste a list. ",
    inForum: "Their matches are played in the forum, and you enter the results.",
    tooLong: (name) => `"${name.slice(0, 12)}…" is too long. A name has up to ${MAX_NAME_LENGTH} characters.`,
    add: (count) => (count > 0 ? `Add ${count}` : "Add"),
  },
);

/** Entrants with no link of their own. Each starts with the stand-in's sheet. */
export function AddNames() {
  const words = useWords(WORDS);
  const { event, server, send, guard, busy } = useEventVisit();
  const [text, setText] = useStored(eventKey(event.id, "names"), "");
  const [error, setError] = useState<string>();
  const names = namesIn(text);
  const add = async () => {
    const long = names.find((name) => isLongerThan(name, MAX_NAME_LENGTH));
    if (long) return setError(words.tooLong(long));
    for (const [index, name] of names.entries()) {
      const reply = await send({ type: "add", fighter: { ...itemAt(event.terms.match.settings.fighters, 0), name } });
      if (!reply.ok) return setError(reply.refusal.message);
      setText(names.slice(index + 1).join("\n") || undefined);
    }
  };
  if (scheduleOf(event).finished) return null;
  return (
    <Fold title={event.plan ? words.reserve : words.title} open={!server && !event.plan}>
      <Form onSubmit={() => guard(add)}>
        <TextArea
          label={words.label}
          hint={words.hint + (event.terms.venue === "rooms" ? words.inForum : "")}
          error={error}
          readOnly={busy}
          value={text}
          onChange={(typed) => {
            setError(undefined);
            setText(typed || undefined);
          }}
        />
        <Button type="submit" icon={UserPlus} busy={busy} disabled={names.length === 0}>
          {words.add(names.length)}
        </Button>
      </Form>
    </Fold>
  );
}
