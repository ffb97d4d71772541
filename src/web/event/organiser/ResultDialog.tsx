import { useId, useState } from "react";
import type { Verdict } from "../../../event/actions.ts";
import { voidedBy } from "../../../event/decide/results.ts";
import { type EventMatch, isOverdue } from "../../../event/event.ts";
import { MAX_ADDRESS_LENGTH, MAX_NOTE_LENGTH } from "../../../event/limits.ts";
import { scheduleOf } from "../../../event/schedule.ts";
import type { Score } from "../../../event/terms.ts";
import { itemAt } from "../../../rules/result.ts";
import { describeDivergence, describeMatchResult, describeScore, namesIn } from "../../../text/event/results.ts";
import { pairingName } from "../../../text/event/rounds.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { Segmented, TextField } from "../../ui/fields.tsx";
import { LineField } from "../../ui/LineField.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import styles from "../event.module.css";
import { useEventVisit } from "../visit.ts";
import { Consequences } from "./Consequences.tsx";
import { addressIn } from "./typed.ts";

const WORDS = bilingual(
  {
    present: (result: string) => `今の結果：${result}`,
    gone: "この試合は無効になりました。",
    cause: "決まり方",
    causes: { forum: "掲示板", "no-show": "不戦敗", ruling: "裁定" },
    early: "不戦敗は、この回戦の期限を過ぎると選べます。",
    result: "結果",
    absent: (name: string) => `${name}の不戦敗`,
    bothAbsent: "両者不戦敗",
    replay: "始めからやり直す",
    address: "スレッドのURL、または対戦のリンク（任意）",
    faults: {
      "no-address": "http:// か https:// で始まるURLを入れてください。",
      "several-addresses": "URLが2つ以上あります。1つにしてください。",
      "address-too-long": `長すぎます。${MAX_ADDRESS_LENGTH}文字までです。`,
    },
    note: "ひとこと（任意）",
    noteHint: "大会の記録に残り、誰でも読めます。",
    submit: "この結果にする",
    submitReplay: "やり直しにする",
    submitVoiding: (count: number) => `${count}試合を無効にして確定する`,
  },
  {
    present: (result) => `The result now: ${result}`,
    gone: "This match is now void.",
    cause: "Decided by",
    causes: { forum: "Forum", "no-show": "No-show", ruling: "Ruling" },
    early: "A no-show can be entered once the round's deadline has passed.",
    result: "Result",
    absent: (name) => `${name} did not show`,
    bothAbsent: "Neither showed",
    replay: "Play it afresh",
    address: "The thread's address, or a match link (optional)",
    faults: {
      "no-address": "Enter an address that starts with http:// or https://.",
      "several-addresses": "There is more than one address here. Keep one.",
      "address-too-long": `That is over the limit of ${MAX_ADDRESS_LENGTH} characters.`,
    },
    note: "Note (optional)",
    noteHint: "It goes in the event's log, for anyone to read.",
    submit: "Record this result",
    submitReplay: "Have it replayed",
    submitVoiding: (count) => `Confirm, and void ${count} more`,
  },
);

const CAUSES = ["forum", "no-show", "ruling"] as const;
type Cause = (typeof CAUSES)[number];
type Choice = Score | "replay";

const CHOICES: Record<Cause, readonly Choice[]> = {
  forum: ["first", "second", "draw"],
  "no-show": ["second", "first", "neither"],
  ruling: ["first", "second", "draw", "neither", "replay"],
};

function likeliestCause({ result, begun, room, roomDeleted }: EventMatch, isLate: boolean): Cause {
  if (result) return result.cause === "forum" || (result.cause === "no-show" && isLate) ? result.cause : "ruling";
  return begun || roomDeleted ? "ruling" : room && isLate ? "no-show" : "forum";
}

/** Enters or corrects a match's result, or has it replayed. */
export function ResultDialog({ match, onClose }: { readonly match: EventMatch; onClose(): void }) {
  const [words, language, group] = [useWords(WORDS), useLanguage(), useId()];
  const { event, now, act, busy } = useEventVisit();
  const { id, result, diverged, pairing } = match;
  const names = namesIn(event, match);
  const isLate = isOverdue(event, itemAt(scheduleOf(event).fixtures, pairing), now);
  const [cause, setCause] = useState(likeliestCause(match, isLate));
  const [picked, pick] = useState<Choice | undefined>(result?.score ?? (match.roomDeleted ? "replay" : undefined));
  const [typedAddress, setTypedAddress] = useState(result?.address ?? "");
  const [editedNote, setEditedNote] = useState<string>();
  const [fault, setFault] = useState<string>();

  const choice = CHOICES[cause].find((each) => each === picked);
  // The reason for one result is no reason for another.
  const typedNote = editedNote ?? (choice === result?.score ? (result?.note ?? "") : "");
  const note = typedNote.trim() || undefined;
  const said = { match: id, note, seen: event.length };
  const verdict: Verdict | undefined =
    choice === "replay" ? { type: "replay", ...said } : choice && { type: "result", score: choice, cause, ...said };
  const asksAddress = cause !== "no-show" && choice !== "replay";
  const submit = () => {
    if (verdict?.type !== "result" || !asksAddress) return verdict && act(verdict, onClose);
    const address = addressIn(typedAddress);
    if (address.ok) act({ ...verdict, address: address.value }, onClose);
    else setFault(words.faults[address.refusal]);
  };
  const labelOf = (each: Choice) => {
    if (each === "replay") return words.replay;
    if (cause !== "no-show") return describeScore(names, each, language);
    return each === "neither" ? words.bothAbsent : words.absent(names[each === "first" ? 1 : 0]);
  };
  const voids = verdict ? voidedBy(event, verdict).length : 0;
  const title = pairingName(event, pairing, language);
  if (match.voided && !busy) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Notice tone="warning">{words.gone}</Notice>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {result && <p>{words.present(describeMatchResult(names, result, language))}</p>}
      {diverged && <Notice tone="warning">{describeDivergence(names, diverged.score, language)}</Notice>}
      <Form buttonOnly onSubmit={submit}>
        <Segmented
          label={words.cause}
          hint={isLate ? undefined : words.early}
          options={CAUSES.map((value) => ({
            value,
            label: words.causes[value],
            disabled: value === "no-show" && !isLate,
          }))}
          value={cause}
          onChange={setCause}
        />
        <fieldset className={styles.choices}>
          <legend>{words.result}</legend>
          {CHOICES[cause].map((each) => (
            <label key={each}>
              <input type="radio" name={group} checked={each === choice} onChange={() => pick(each)} />
              {labelOf(each)}
            </label>
          ))}
        </fieldset>
        <div role="status">{verdict && <Consequences match={match} verdict={verdict} />}</div>
        {asksAddress && (
          <TextField
            inputMode="url"
            label={words.address}
            placeholder="https://"
            error={fault}
            value={typedAddress}
            onChange={(text) => {
              setFault(undefined);
              setTypedAddress(text);
            }}
          />
        )}
        <LineField
          label={words.note}
          hint={words.noteHint}
          maxLength={MAX_NOTE_LENGTH}
          value={typedNote}
          onChange={setEditedNote}
        />
        <Button type="submit" variant={voids > 0 ? "danger" : "primary"} busy={busy} disabled={!verdict}>
          {voids > 0 ? words.submitVoiding(voids) : choice === "replay" ? words.submitReplay : words.submit}
        </Button>
      </Form>
    </Dialog>
  );
}
