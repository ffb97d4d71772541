import { Gavel, RotateCcw, Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { Dice } from "../../dice/dice.ts";
import { type Correction, correctRoll } from "../../match/correction.ts";
import { type Match, playAll } from "../../match/match.ts";
import { itemAt } from "../../rules/result.ts";
import { bilingual, type Language, plural } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { describeRefusal } from "../../text/refusals.ts";
import { describeResult } from "../../text/result.ts";
import { textOf, wordsOf } from "../../text/rule-text.ts";
import { readTypedDice } from "../../text/typed-dice.ts";
import { LogLines } from "../match/LogLines.tsx";
import { RewindDialog } from "../match/RewindDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import type { LocalTable } from "./local-table.ts";

const WORDS = bilingual(
  {
    title: "出目の訂正",
    dice: "正しい出目",
    oneRoll: "出目は1回分だけ入れてください。",
    now: "今の状況",
    corrected: "訂正した場合",
    same: "今の状況は変わりません。",
    unneeded: (count: number) => `あとの出目${count}件は不要になります。`,
    cutOff: (count: number) => `あとの記録${count}件は成り立たなくなるため、その手前から続けます。`,
    replay: "ここから判定し直す",
    adjust: "今の進行のまま、裁定で差を埋める",
    incomparable: "進行そのものが変わるため、裁定だけでは差を埋められません。",
    reason: (from: string, to: string) => `出目の訂正 ${from}→${to}`,
    rewind: "この出目の前まで巻き戻す",
  },
  {
    title: "Correct a roll",
    dice: "The right dice",
    oneRoll: "Enter one roll only.",
    now: "As played",
    corrected: "If corrected",
    same: "The position stays the same.",
    unneeded: (count) => `${plural(count, "later roll")} would not be needed.`,
    cutOff: (count) => `${plural(count, "later step")} would no longer fit, so play resumes before that.`,
    replay: "Replay from here",
    adjust: "Play on, and adjust the difference",
    incomparable: "The course of the match changes, so adjustments alone cannot make up the difference.",
    reason: (from, to) => `roll corrected, ${from}→${to}`,
    rewind: "Rewind to before this roll",
  },
);

const resultsOf = (match: Match, index: number, language: Language) =>
  describeEntry(match, index, language).filter(({ kind }, line) => line === 0 || kind === "result");

interface ComparisonProps {
  readonly table: LocalTable;
  readonly correction: Correction;
  readonly reason: string;
  onClose(): void;
}

function Comparison({ table, correction, reason, onClose }: ComparisonProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const { replayed, unneeded, cutOff, adjustments } = correction;
  const position = ({ rules, state }: Match) => [
    ...wordsOf(rules, language).fighterLines(state),
    ...(state.outcome ? [describeResult(state, language)] : []),
  ];
  const [now, corrected] = [position(match), position(replayed)];
  const changed = (lines: string[], others: string[]) =>
    lines.flatMap((line) => (others.includes(line) ? [] : <p key={line}>{line}</p>));
  const moves = (adjustments ?? []).map((adjustment) => ({ type: "adjust", adjustment, reason }) as const);
  const adjusted = adjustments && playAll(match, moves);
  const take = (played: Match) => {
    table.advance(played);
    onClose();
  };
  return (
    <>
      <div>
        <LogLines table={table} lines={resultsOf(replayed, match.record.entries.length + 1, language)} />
      </div>
      {now.join() === corrected.join() ? (
        <Notice>{words.same}</Notice>
      ) : (
        <>
          <Notice>
            <b>{words.now}</b>
            {changed(now, corrected)}
          </Notice>
          <Notice tone="success">
            <b>{words.corrected}</b>
            {changed(corrected, now)}
          </Notice>
        </>
      )}
      {unneeded.length > 0 && <Notice tone="warning">{words.unneeded(unneeded.length)}</Notice>}
      {cutOff.length > 0 && <Notice tone="warning">{words.cutOff(cutOff.length)}</Notice>}
      <Button variant="primary" icon={RotateCcw} busy={table.busy} onClick={() => take(replayed)}>
        {words.replay}
      </Button>
      {adjusted?.ok && moves.length > 0 && (
        <Button icon={Gavel} busy={table.busy} onClick={() => take(adjusted.value)}>
          {words.adjust}
        </Button>
      )}
      {!adjusted?.ok && <p className="muted">{words.incomparable}</p>}
    </>
  );
}

/** Shows what the right dice would have changed, then offers both ways of putting it right. */
export function CorrectDialog({ table, index, onClose }: { table: LocalTable; index: number; onClose(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const [text, setText] = useState("");
  const [rewinding, setRewinding] = useState(false);
  const written = (dice: Dice | null) =>
    `[${dice ? textOf(match.rules).notation.writeDice(dice, match.state.settings) : "-"}]`;
  const { move } = itemAt(match.record.entries, index);
  const { error, dice, correction } = useMemo(() => {
    if (text.trim() === "") return {};
    const read = readTypedDice(match, text);
    if (!read.ok) return { error: read.refusal.message[language] };
    const [dice, extra] = read.value;
    if (!dice || extra) return { error: words.oneRoll };
    const corrected = correctRoll(match, index, dice);
    return corrected.ok
      ? { dice, correction: corrected.value }
      : { error: describeRefusal(match, corrected.refusal, language) };
  }, [match, index, text, language, words]);

  if (rewinding) return <RewindDialog table={table} to={index} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div>
        <LogLines table={table} lines={resultsOf(match, index, language)} />
      </div>
      <TextField label={words.dice} inputMode="numeric" error={error} value={text} onChange={setText} />
      {correction && move.type === "roll" && (
        <Comparison
          table={table}
          correction={correction}
          reason={words.reason(written(move.dice), written(dice))}
          onClose={onClose}
        />
      )}
      <Button variant="quiet" size="small" icon={Undo2} onClick={() => setRewinding(true)}>
        {words.rewind}
      </Button>
    </Dialog>
  );
}
