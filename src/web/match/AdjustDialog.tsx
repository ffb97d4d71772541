import { Plus, X } from "lucide-react";
import { useState } from "react";
import { play } from "../../match/match.ts";
import { type AnyAdjustment, adjustAll, MAX_ADJUSTMENTS } from "../../rules/adjust.ts";
import { adjusting } from "../../rules/input.ts";
import { MAX_REASON_LENGTH } from "../../rules/names.ts";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { describeLatest } from "../../text/log.ts";
import { describeRefusal } from "../../text/refusals.ts";
import { nameOf, textOf } from "../../text/rule-text.ts";
import { writeChange } from "../../text/script/adjustments.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import styles from "./AdjustDialog.module.css";
import type { RuleScreens } from "./screens.ts";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  {
    title: "裁定",
    about: "お互いの合意で、HPなどを直します。裁定はログに残ります。",
    another: "ほかの値もまとめて直す",
    remove: (change: string) => `「${change}」をやめる`,
    reason: "理由",
    apply: "裁定を反映",
    offer: "裁定を提案",
  },
  {
    title: "Adjustment",
    about: "Changes values by agreement. It stays in the log.",
    another: "Add another change",
    remove: (change) => `Drop "${change}"`,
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
  const { rules, state } = match;
  const [added, setAdded] = useState<readonly AnyAdjustment<G>[]>([]);
  const [draft, setDraft] = useState<AnyAdjustment<G>>();
  const [reason, setReason] = useState("");
  const all = draft ? [...added, draft] : added;
  const input = all.length > 0 ? adjusting(all, reason.replace(/\p{Cc}/gu, " ").trim()) : undefined;
  const soFar = adjustAll(rules, state, added, "", true);
  const keep = (adjustments: readonly AnyAdjustment<G>[]) => {
    setAdded(adjustments);
    setDraft(undefined);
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
        {added.length > 0 && (
          <ul className={styles.added}>
            {added.map((adjustment, place) => {
              const change = `${nameOf(state, adjustment.fighter)} ${writeChange(textOf(rules).notation, adjustment, state, language)}`;
              return (
                <li key={place}>
                  <b>{change}</b>
                  <Button variant="quiet" icon={X} iconOnly onClick={() => keep(added.toSpliced(place, 1))}>
                    {words.remove(change)}
                  </Button>
                </li>
              );
            })}
          </ul>
        )}
        <AdjustmentForm
          key={added.length}
          state={soFar.ok ? soFar.value.state : state}
          fighter={added.at(-1)?.fighter}
          onChange={setDraft}
        />
        {draft && played?.ok && all.length < MAX_ADJUSTMENTS && (
          <Button size="small" icon={Plus} onClick={() => keep(all)}>
            {words.another}
          </Button>
        )}
        <TextField label={words.reason} value={reason} onChange={setReason} maxLength={MAX_REASON_LENGTH} />
        {played?.ok === false && <Notice tone="error">{describeRefusal(match, played.refusal, language)}</Notice>}
        {played?.ok && (
          <Notice>
            {[...new Set(describeLatest(played.value, language).map(({ text }) => text))].map((text) => (
              <p key={text}>{text}</p>
            ))}
          </Notice>
        )}
        <div className={styles.apply}>
          <Button type="submit" variant="primary" disabled={!played?.ok} busy={table.busy}>
            {table.byAgreement ? words.offer : words.apply}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
