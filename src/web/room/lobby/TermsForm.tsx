import { MAX_STAGE_LENGTH } from "../../../room/limits.ts";
import type { Terms } from "../../../room/terms.ts";
import { bilingual, plural } from "../../../text/language.ts";
import { Checkbox, Segmented, Select, TextArea, TextField } from "../../ui/fields.tsx";
import { useWords } from "../../ui/language.ts";

const ABSENCES = [1, 6, 24, 72, 168, 336, 720];
const MINUTE = 60_000;

export const SPAN = bilingual(
  (hours: number) => (hours % 24 === 0 ? `${hours / 24}日` : `${hours}時間`),
  (hours) => (hours % 24 === 0 ? plural(hours / 24, "day") : plural(hours, "hour")),
);

const WORDS = bilingual(
  {
    stage: "舞台",
    stageExample: "例：夕暮れの訓練場。風が強い。",
    startsAt: "開始日時",
    startsHint: "空欄なら、全員が同意した時点で始まります。",
    dice: "ダイス",
    server: "サーバーが振る",
    typed: "出目を手入力",
    serverHint: "自動で振られ、決着後に検証できます。",
    typedHint: "掲示板などで振った出目を、本人が入力します。",
    odds: "行動の前に確率を表示する",
    hints: "ヒント（おすすめの行動）を見てもよい",
    absence: "返事を待つ期間",
    absenceHint: "時間切れの負けはありません。過ぎたら、待っている人が代わりの人を招くか、退場にできます。",
  },
  {
    stage: "Setting",
    stageExample: "A training ground at dusk, in a high wind",
    startsAt: "Start time",
    startsHint: "If blank, the match starts once everyone has accepted.",
    dice: "Dice",
    server: "The server rolls",
    typed: "Typed in",
    serverHint: "They roll by themselves, and can be checked after the result.",
    typedHint: "Each player enters what they rolled elsewhere, such as in a forum.",
    odds: "Show the odds before a choice",
    hints: "Allow best-play hints",
    absence: "A player is absent after",
    absenceHint: "Nobody loses on time. After this long, the others may reissue the seat or retire it.",
  },
);

/** The terms that are the room's own, whatever its rule set. */
export type RoomTerms = Omit<Terms, "settings">;

/** As a datetime-local input spells it. */
export const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

interface TermsFormProps {
  readonly terms: Terms;
  readonly hasHints?: boolean;
  /** An event's matches have no start time, and its organiser deals with absences. */
  readonly inEvent?: boolean;
  onChange(change: Partial<RoomTerms>): void;
}

export function TermsForm({ terms, hasHints, inEvent, onChange }: TermsFormProps) {
  const [words, span] = [useWords(WORDS), useWords(SPAN)];
  const absences = [...new Set([...ABSENCES, terms.absenceHours])].sort((one, other) => one - other);
  // A rule set that has a 舞台 among its settings asks for it in its own form.
  const asksStage = !("stage" in terms.settings) || terms.stage !== "";
  return (
    <>
      {asksStage && (
        <TextArea
          label={words.stage}
          placeholder={words.stageExample}
          rows={2}
          maxLength={MAX_STAGE_LENGTH}
          value={terms.stage}
          onChange={(stage) => onChange({ stage })}
        />
      )}
      {!inEvent && (
        <TextField
          type="datetime-local"
          label={words.startsAt}
          hint={words.startsHint}
          max="9999-12-31T00:00"
          value={terms.startsAt === null ? "" : localTime(terms.startsAt)}
          onChange={(time) => onChange({ startsAt: Date.parse(time) > 0 ? Date.parse(time) : null })}
        />
      )}
      <Segmented
        label={words.dice}
        hint={terms.dice === "server" ? words.serverHint : words.typedHint}
        options={(["server", "typed"] as const).map((value) => ({ value, label: words[value] }))}
        value={terms.dice}
        onChange={(dice) => onChange({ dice })}
      />
      <Checkbox label={words.odds} value={terms.odds} onChange={(odds) => onChange({ odds })} />
      {hasHints && <Checkbox label={words.hints} value={terms.hints} onChange={(hints) => onChange({ hints })} />}
      {!inEvent && (
        <Select
          label={words.absence}
          hint={words.absenceHint}
          options={absences.map((value) => ({ value, label: span(value) }))}
          value={terms.absenceHours}
          onChange={(absenceHours) => onChange({ absenceHours })}
        />
      )}
    </>
  );
}
