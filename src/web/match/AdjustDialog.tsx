import { useState } from "react";
import { play } from "../../match/match.ts";
import type { AdjustInput } from "../../rules/input.ts";
import { MAX_REASON_LENGTH } from "../../rules/names.ts";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { describeLatest } from "../../text/log.ts";
import { describeRefusal } from "../../text/refusals.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import type { RuleScreens } from "./screens.ts";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  {
    title: "裁定",
    about: "双方の合意で値を直します。裁定はログに残ります。",
    reason: "理由",
    apply: "裁定を適用",
    offer: "裁定を提案",
  },
  {
    title: "Adjustment",
    about: "Sets a value by agreement. It stays in the log.",
    reason: "Reason",
    apply: "Apply the adjustment",
    offer: "Offer the adjustment",
  },
);

interface AdjustDialogProps<G extends Game> extends Pick<RuleScreens<G>, "AdjustmentForm"> {
  readonly table: Table<G>;
  onClose(): void;
}

export function AdjustDialog<G extends Game>({ table, AdjustmentForm, onClose }: AdjustDialogProps<G>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const [adjustment, setAdjustment] = useState<G["adjustment"]>();
  const [reason, setReason] = useState("");
  const input: AdjustInput<G> | undefined = adjustment && {
    type: "adjust",
    adjustment,
    reason: reason.replace(/\p{Cc}/gu, " ").trim(),
  };
  const played = input && play(match, input);
  const apply = () => {
    if (!input || !played?.ok || table.busy) return;
    table.submit([input]);
    onClose();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={apply}>
        <p className="muted">{words.about}</p>
        <AdjustmentForm state={match.state} onChange={setAdjustment} />
        <TextField label={words.reason} value={reason} onChange={setReason} maxLength={MAX_REASON_LENGTH} />
        {played?.ok === false && <Notice tone="error">{describeRefusal(match, played.refusal, language)}</Notice>}
        {played?.ok && (
          <Notice>
            {describeLatest(played.value, language).map(({ text }) => (
              <p key={text}>{text}</p>
            ))}
          </Notice>
        )}
        <Button type="submit" variant="primary" disabled={!played?.ok} busy={table.busy}>
          {table.byAgreement ? words.offer : words.apply}
        </Button>
      </Form>
    </Dialog>
  );
}
