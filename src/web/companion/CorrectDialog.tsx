import { Gavel, RotateCcw, Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { Dice } from "../../dice/dice.ts";
import { type Correction, correctRoll, type Kept } from "../../match/correction.ts";
import { effectiveEntries } from "../../match/history.ts";
import { type Match, play } from "../../match/match.ts";
import { asChanges } from "../../rules/adjust.ts";
import { adjusting, isAdjusting } from "../../rules/input.ts";
import { itemAt } from "../../rules/result.ts";
import { bilingual, type Language, plural } from "../../text/language.ts";
import { describeEntry } from "../../text/log.ts";
import { describeRefusal } from "../../text/refusals.ts";
import { describeResult } from "../../text/result.ts";
import { textOf, wordsOf } from "../../text/rule-text.ts";
import { writeAdjustments } from "../../text/script/adjustments.ts";
import { readTypedDice } from "../../text/typed-dice.ts";
import { LogLines } from "../match/LogLines.tsx";
import { RewindDialog } from "../match/RewindDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented, TextField } from "../ui/fields.tsx";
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
    absorbed: "あとの裁定まで含めると、結果は同じになります。",
    overwrite: (line: string) => `このあとに「${line}」があります。どちらを残しますか？`,
    kept: { change: "増減を残す", value: "値を残す" },
    keptAs: (line: string) => `「${line}」として判定し直します。`,
    unneeded: (count: number) => `あとの出目${count}件は使わなくなります。`,
    cutOff: (count: number) => `あとの記録${count}件はつながらなくなるため、その手前から続けます。`,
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
    absorbed: "With the adjustments made since, it comes out the same.",
    overwrite: (line) => `"${line}" came later. Which part of it still holds?`,
    kept: { change: "The change", value: "The value" },
    keptAs: (line) => `It is played again as "${line}".`,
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
  /** Whether any adjustment follows the roll. */
  readonly adjustedSince: boolean;
  onClose(): void;
}

function Comparison({ table, correction, reason, adjustedSince, onClose }: ComparisonProps) {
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
  const changes = asChanges(match.rules, match.state, adjustments ?? []);
  const adjusted = adjustments && play(match, adjusting(changes, reason));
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
        <Notice>{adjustedSince ? words.absorbed : words.same}</Notice>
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
      {adjusted?.ok && changes.length > 0 && (
        <Button icon={Gavel} busy={table.busy} onClick={() => take(adjusted.value)}>
          {words.adjust}
        </Button>
      )}
      {!adjusted?.ok && <p className="muted">{words.incomparable}</p>}
    </>
  );
}

interface OverwriteQuestionProps extends Pick<Correction, "overwrites"> {
  readonly match: Match;
  readonly kept: Kept;
  onChange(kept: Kept): void;
}

/** Only the players know whether "HP 25" meant "5 less" or "25, whatever came before". */
function OverwriteQuestion({ match, overwrites, kept, onChange }: OverwriteQuestionProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const written = (part: "adjustment" | "shift") =>
    writeAdjustments(
      textOf(match.rules).notation,
      overwrites.map((each) => each[part]),
      match.state,
      language,
    );
  return (
    <Segmented
      label={words.overwrite(written("adjustment"))}
      hint={words.keptAs(written(kept === "change" ? "shift" : "adjustment"))}
      options={(["change", "value"] as const).map((value) => ({ value, label: words.kept[value] }))}
      value={kept}
      onChange={onChange}
    />
  );
}

/** Shows what the right dice would have changed, then offers both ways of putting it right. */
export function CorrectDialog({ table, index, onClose }: { table: LocalTable; index: number; onClose(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = table;
  const [text, setText] = useState("");
  const [kept, setKept] = useState<Kept>("change");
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
    const corrected = correctRoll(match, index, dice, kept);
    return corrected.ok
      ? { dice, correction: corrected.value }
      : { error: describeRefusal(match, corrected.refusal, language) };
  }, [match, index, text, kept, language, words]);

  if (rewinding) return <RewindDialog table={table} to={index} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div>
        <LogLines table={table} lines={resultsOf(match, index, language)} />
      </div>
      <TextField label={words.dice} inputMode="numeric" error={error} value={text} onChange={setText} />
      {correction && correction.overwrites.length > 0 && (
        <OverwriteQuestion match={match} overwrites={correction.overwrites} kept={kept} onChange={setKept} />
      )}
      {correction && move.type === "roll" && (
        <Comparison
          table={table}
          correction={correction}
          adjustedSince={effectiveEntries(match).some((entry) => entry.index > index && isAdjusting(entry.move))}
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
