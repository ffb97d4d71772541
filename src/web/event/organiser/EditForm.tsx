import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Form.tsx";
import { useWords } from "../../ui/language.ts";
import { useStored } from "../../ui/stored.ts";
import { eventKey } from "../memberships.ts";
import { NameFields, type Naming } from "../NameFields.tsx";
import { useEventVisit } from "../visit.ts";

const SAVE = bilingual("保存する", "Save");

export function EditForm({ onDone }: { onDone(): void }) {
  const { event, act, busy } = useEventVisit();
  const [{ name, description }, setDraft] = useStored<Naming>(eventKey(event.id, "naming"), event.terms);
  const save = () =>
    act({ type: "edit", name: name.trim(), description }, () => {
      setDraft(undefined);
      onDone();
    });
  return (
    <Form buttonOnly onSubmit={save}>
      <NameFields value={{ name, description }} onChange={(change) => setDraft({ name, description, ...change })} />
      <Button type="submit" variant="primary" busy={busy}>
        {useWords(SAVE)}
      </Button>
    </Form>
  );
}
