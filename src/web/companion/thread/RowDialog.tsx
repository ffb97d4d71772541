import { useState } from "react";
import type { Match } from "../../../match/match.ts";
import { fold } from "../../../rules/phrase.ts";
import { readRoll } from "../../../text/dice/read-dice.ts";
import { bilingual } from "../../../text/language.ts";
import { textOf } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Declared } from "../../../text/thread/post-reader.ts";
import { PostScanner } from "../../../text/thread/read-post.ts";
import type { PostCorrection, ThreadRow } from "../../../text/thread/referee-thread.ts";
import { diceShapeOf } from "../../../text/typed-dice.ts";
import { Button } from "../../ui/Button.tsx";
import { PostText } from "../../ui/copy.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { OptionalNumberField, Select, TextField } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";

const MOST_STATED = 999_999;

const WORDS = bilingual(
  {
    title: (nth: number) => `${nth}件目の読み方`,
    fighter: "誰の投稿",
    nobody: "対戦者以外（読み飛ばす）",
    none: "なし",
    dice: "出目",
    stated: (stat: string) => `申告${stat}`,
    save: "こう読む",
    reset: "元の読み方に戻す",
  },
  {
    title: (nth) => `How to read post ${nth}`,
    fighter: "Whose post",
    nobody: "No fighter's (skip it)",
    none: "None",
    dice: "Dice",
    stated: (stat) => `Stated ${stat}`,
    save: "Read it so",
    reset: "Back to the first reading",
  },
);

function asRead(match: Match, { post, reading }: ThreadRow): PostCorrection {
  const { declared, dice, claims } = reading ?? new PostScanner(match).read(post, 0);
  const written = dice?.ok ? textOf(match.rules).notation.writeDice(dice.value, match.state.settings) : "";
  return { fighter: reading?.fighter ?? null, declared, dice: written, claims };
}

interface RowDialogProps {
  readonly match: Match;
  readonly row: ThreadRow;
  readonly nth: number;
  readonly isCorrected: boolean;
  /** Undefined takes a correction back. */
  onSave(correction: PostCorrection | undefined): void;
  onClose(): void;
}

export function RowDialog({ match, row, nth, isCorrected, onSave, onClose }: RowDialogProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { threads, stats } = textOf(match.rules).posts;
  const fields = [...(threads?.fields ?? []), ...(threads?.fieldsFor?.(match.state.settings) ?? [])];
  const [draft, setDraft] = useState(() => asRead(match, row));
  const change = (part: Partial<PostCorrection>) => setDraft({ ...draft, ...part });
  const roll = draft.dice.trim() === "" ? undefined : readRoll(fold(draft.dice), diceShapeOf(match));
  const diceError = roll && !roll.ok ? roll.refusal.message[language] : undefined;
  const isAmong = (options: readonly Declared[]) => (declared: Declared) =>
    options.some(([word]) => word === declared[0]);
  const pick = (options: readonly Declared[], word: string | undefined) =>
    change({
      declared: [
        ...draft.declared.filter((each) => !isAmong(options)(each)),
        ...options.filter(([each]) => each === word),
      ],
    });
  const state = (stat: string, value: number | null) => {
    const others = draft.claims.filter((claim) => claim.stat !== stat);
    change({ claims: value === null ? others : [...others, { stat, value, line: row.post.line }] });
  };
  return (
    <Dialog title={words.title(nth)} onClose={onClose}>
      <PostText>{[row.post.byline?.titled, ...row.post.body.map(({ text }) => text)].join("\n").trim()}</PostText>
      <Form onSubmit={() => !diceError && onSave(draft)}>
        <Select
          label={words.fighter}
          value={draft.fighter}
          options={[
            ...match.state.settings.fighters.map(({ name }, value) => ({ value, label: name })),
            { value: null, label: words.nobody },
          ]}
          onChange={(fighter) => change({ fighter })}
        />
        {draft.fighter !== null && (
          <div className="columns">
            {fields.map(({ label, options }) => (
              <Select
                key={label.en}
                label={label[language]}
                value={draft.declared.findLast(isAmong(options))?.[0]}
                options={[
                  { value: undefined, label: words.none },
                  ...options.map((option) => ({ value: option[0], label: spell(option, language) })),
                ]}
                onChange={(word) => pick(options, word)}
              />
            ))}
            <TextField
              label={words.dice}
              inputMode="numeric"
              maxLength={200}
              placeholder={words.none}
              error={diceError}
              value={draft.dice}
              onChange={(dice) => change({ dice })}
            />
            {stats.map((stat) => (
              <OptionalNumberField
                key={stat}
                label={words.stated(stat)}
                blank={words.none}
                min={-MOST_STATED}
                max={MOST_STATED}
                value={draft.claims.find((claim) => claim.stat === stat)?.value ?? null}
                onChange={(value) => state(stat, value)}
              />
            ))}
          </div>
        )}
        <Button type="submit" variant="primary">
          {words.save}
        </Button>
        {isCorrected && (
          <Button variant="quiet" onClick={() => onSave(undefined)}>
            {words.reset}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
