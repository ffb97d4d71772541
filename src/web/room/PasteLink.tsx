import { useState } from "react";
import { useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { TextField } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";

const LINK = /#(\/(?:room|event)\/[\w-]+(?:\/(?:key|invite|join)\/[\w-]+)?)/;

const WORDS = bilingual(
  {
    label: "自分用リンク、または招待リンク",
    open: "開く",
    unreadable: "部屋や大会のリンクが見つかりません。全体を貼り付けてください。",
  },
  {
    label: "A private link or an invite",
    open: "Open",
    unreadable: "There is no link to a room or an event in this. Paste all of it.",
  },
);

/** For an installed app or a chat app's own browser, which have no address bar. */
export function PasteLink({ title }: { readonly title: string }) {
  const words = useWords(WORDS);
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const path = LINK.exec(text.normalize("NFKC"))?.[1];
  return (
    <Fold title={title}>
      <Form onSubmit={() => path && navigate(path)}>
        <TextField
          label={words.label}
          error={text && !path ? words.unreadable : undefined}
          value={text}
          onChange={setText}
        />
        <Button type="submit" disabled={!path}>
          {words.open}
        </Button>
      </Form>
    </Fold>
  );
}
