import { Gavel } from "lucide-react";
import { useState } from "react";
import { MAX_REASON_LENGTH } from "../../../rules/names.ts";
import { bilingual } from "../../../text/language.ts";
import { sideOfSeat } from "../../../text/room/organiser-log.ts";
import { Select } from "../../ui/fields.tsx";
import { LineField } from "../../ui/LineField.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Confirm } from "../Confirm.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "止まった対戦を決着させる",
    result: "結果",
    choose: "選んでください",
    wins: (names: string) => `${names}の勝利`,
    draw: "引き分け",
    reason: "理由（全員に表示されます）",
    example: "例：期限までに返事がなかったため",
    rule: "裁定で決着させる",
    warning: (result: string) => `${result}として、対戦を終えます。このことは理由とともに記録に残ります。`,
    concede: "ほかの陣営は、降参の扱いになります。",
  },
  {
    title: "Settle a stalled match",
    result: "Result",
    choose: "Choose one",
    wins: (names) => `Victory for ${names}`,
    draw: "A draw",
    reason: "Reason (everyone sees it)",
    example: "No answer by the deadline",
    rule: "Settle it with a ruling",
    warning: (result) => `${result}. This ends the match, and goes in the log with its reason.`,
    concede: " The other sides are recorded as conceding.",
  },
);

export function RulingForm({ onDone }: { onDone(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room } = useVisit();
  /** Null is a draw. */
  const [winner, setWinner] = useState<number | null>();
  const [reason, setReason] = useState("");
  const sides = room.rules.sides(room.terms.settings);
  const firstSeats = [...new Set(sides)].map((side) => sides.indexOf(side));
  const resultOf = (seat: number | null) => (seat === null ? words.draw : words.wins(sideOfSeat(room, seat, language)));
  const results = [...firstSeats, null].map((value) => ({ value, label: resultOf(value) }));
  return (
    <>
      <h3>{words.title}</h3>
      <Select<typeof winner>
        label={words.result}
        options={[{ value: undefined, label: words.choose, disabled: true }, ...results]}
        value={winner}
        onChange={setWinner}
      />
      <LineField
        label={words.reason}
        placeholder={words.example}
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onChange={setReason}
      />
      <Confirm
        variant="danger"
        icon={Gavel}
        disabled={winner === undefined}
        warning={words.warning(resultOf(winner ?? null)) + (winner === null ? "" : words.concede)}
        action={{ type: "ruling", winner: winner ?? null, reason: reason.trim() }}
        onDone={onDone}
      >
        {words.rule}
      </Confirm>
    </>
  );
}
