import { CalendarClock } from "lucide-react";
import { useState } from "react";
import type { Round } from "../../../event/actions.ts";
import { deadlineOf } from "../../../event/event.ts";
import { scheduleOf } from "../../../event/schedule.ts";
import { roundName } from "../../../text/event/rounds.ts";
import { bilingual } from "../../../text/language.ts";
import { localTime } from "../../room/lobby/TermsForm.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    set: "期限を決める",
    change: "期限を変える",
    title: (round: string) => `${round}の期限`,
    label: "日時",
    hint: "過ぎても、自動で負けにはなりません。主催者が不戦敗を付けられるようになります。",
    past: "この日時は、もう過ぎています。",
    save: "この期限にする",
    clear: "期限をなくす",
  },
  {
    set: "Set a deadline",
    change: "Change the deadline",
    title: (round) => `Deadline: ${round}`,
    label: "Date and time",
    hint: "Nobody loses on time. Once it has passed, you can enter a no-show.",
    past: "That time has already passed.",
    save: "Set this deadline",
    clear: "Have no deadline",
  },
);

const WEEK = 7 * 24 * 3_600_000;

function DeadlineDialog({ round, onClose }: { readonly round: Round; onClose(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event, now, act, busy } = useEventVisit();
  const present = deadlineOf(event, round);
  const [time, setTime] = useState(() => localTime(present ?? new Date(now + WEEK).setHours(23, 59)));
  const set = (at: number | null) => act({ type: "set-deadline", stage: round.stage, round: round.round, at }, onClose);
  return (
    <Dialog title={words.title(roundName(event, round, language))} onClose={onClose}>
      <Form onSubmit={() => set(Date.parse(time))}>
        <TextField
          required
          type="datetime-local"
          label={words.label}
          hint={Date.parse(time) <= now ? words.past : words.hint}
          min="2000-01-01T00:00"
          max="9999-12-31T00:00"
          value={time}
          onChange={setTime}
        />
        <Button type="submit" variant="primary" busy={busy}>
          {words.save}
        </Button>
        {present !== null && (
          <Button busy={busy} onClick={() => set(null)}>
            {words.clear}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}

export function DeadlineButton({ round }: { readonly round: Round }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event } = useEventVisit();
  const [open, setOpen] = useState(false);
  const isUnfinished = scheduleOf(event).fixtures.some(
    (fixture) => !fixture.settled && fixture.stage === round.stage && fixture.round === round.round,
  );
  return (
    <>
      {isUnfinished && (
        <Button size="small" icon={CalendarClock} onClick={() => setOpen(true)}>
          {deadlineOf(event, round) === null ? words.set : words.change}
          <span className="visually-hidden"> {roundName(event, round, language)}</span>
        </Button>
      )}
      {open && <DeadlineDialog round={round} onClose={() => setOpen(false)} />}
    </>
  );
}
