import { type ReactNode, useState } from "react";
import type { Game, RollRequest } from "../../rules/rule-set.ts";
import { answerRoll } from "../../rules/step.ts";
import { isWholeRoll } from "../../text/dice/read-dice.ts";
import { bilingual } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { nameOf, wordsOf } from "../../text/rule-text.ts";
import { answerWithTyped, firstFor } from "../../text/typed-dice.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import styles from "./DiceEntry.module.css";
import { Keypad } from "./Keypad.tsx";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  {
    dice: "出目",
    placeholder: "掲示板の出目",
    whose: "誰の出目",
    skip: "振っていない（失敗扱い）",
    preview: "確定すると",
  },
  {
    dice: "Dice",
    placeholder: "As the forum showed",
    whose: "Whose roll",
    skip: "Not rolled (it fails)",
    preview: "On Enter",
  },
);

/** Stands beside the entry: the digits being typed, as dice, or how they are read. */
export type TypedDiceView<G extends Game> = (props: { text: string; settings: G["settings"] }) => ReactNode;

interface DiceEntryProps<G extends Game> {
  readonly TypedDice: TypedDiceView<G>;
  readonly table: Table<G>;
  readonly request: G["request"] & RollRequest;
  /** The viewer's open rolls, `request` among them. */
  readonly open: readonly RollRequest[];
  onPick(request: RollRequest): void;
}

/** Takes the numbers that the forum showed. It previews what they will do, unless the table plays them at once. */
export function DiceEntry<G extends Game>({ table, request, open, onPick, TypedDice }: DiceEntryProps<G>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const [text, setText] = useState("");
  const [tried, setTried] = useState(false);
  const answer = (entry: string) =>
    answerWithTyped(match, entry, {
      skipMoot: table.skipMoot,
      order: (rolls) => firstFor(request.fighter)(rolls.filter(({ fighter }) => table.controls(fighter))),
    });
  const typed = answer(text);
  const known = match.record.entries.length;
  const preview = typed.ok
    ? typed.value.inputs.flatMap((_, offset) => describeEntry(typed.value.match, known + offset, language))
    : [];
  const type = (entry: string) => {
    setText(entry);
    setTried(false);
  };
  const press = (keys: string) => {
    const whole = table.submitDice && isWholeRoll(keys, request.shape) ? answer(keys) : undefined;
    if (whole?.ok) table.submitDice?.(whole.value.inputs);
    type(whole?.ok ? "" : keys);
  };
  // Entering empties the field, so a double tap's second half finds nothing in it.
  const busy = table.busy && (!table.submitDice || text === "");
  const enter = () => {
    if (busy) return;
    if (!typed.ok) return setTried(true);
    (table.submitDice ?? table.submit)(typed.value.inputs);
    type("");
  };
  const { needs } = wordsOf(match.rules, language).request(request, match.state);
  return (
    <Form className={styles.entry} onSubmit={enter}>
      {open.length > 1 && (
        <fieldset className={styles.rollers} aria-label={words.whose}>
          {open.map((roll) => (
            <Button
              key={roll.fighter}
              size="small"
              aria-pressed={roll.fighter === request.fighter}
              onClick={() => onPick(roll)}
            >
              {nameOf(match.state, roll.fighter)}
            </Button>
          ))}
        </fieldset>
      )}
      {needs && <p className="muted">{needs}</p>}
      <div className={styles.typed}>
        <TypedDice text={text} settings={match.state.settings} />
        <input
          aria-label={words.dice}
          placeholder={words.placeholder}
          // The keypad below stands in for the phone's own keyboard.
          inputMode="none"
          autoComplete="off"
          value={text}
          onChange={({ target }) => type(target.value)}
        />
      </div>
      <Keypad text={text} onKey={press} onErase={type} busy={busy} />
      {!typed.ok && tried && <Notice tone="error">{typed.refusal.message[language]}</Notice>}
      {preview.length > 0 && (
        <p className={styles.preview}>
          <b>{words.preview}</b>
          {preview.flatMap((line) => (line.kind === "heading" ? [] : line.text)).join("\n")}
        </p>
      )}
      {request.skippable && (
        <Button size="small" busy={table.busy} onClick={() => table.submit([answerRoll(request, null)])}>
          {words.skip}
        </Button>
      )}
    </Form>
  );
}
