import { bilingual } from "../../../text/language.ts";
import type { RuleScreens } from "../../match/screens.ts";
import { Checkbox, Select } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { type RoomDraft, withOrganiser, withSeatCount } from "../room-draft.ts";

const WORDS = bilingual(
  {
    organise: "主催者として開く",
    organiseHint: "自分は戦わなくても、参加者を集めて進行できます。",
    recruit: "ひとつのリンクで募集する",
    recruitHint: "満席になるか、あなたが開始するまで、誰でも参加できます。",
    lock: "対戦条件を固定する",
    lockHint: "参加者が変えられるのは、自分のキャラクターだけになります。",
    seats: "定員",
    count: (count: number) => `${count}人`,
  },
  {
    organise: "Open it as its organiser",
    organiseHint: "Gather the players and run the match, with no need to fight.",
    recruit: "Recruit by one link",
    recruitHint: "Anyone can join until the room is full, or you start it.",
    lock: "Lock the terms",
    lockHint: "Players can change only their own characters.",
    seats: "Seats",
    count: (count) => String(count),
  },
);

interface OrganiserFieldsProps {
  readonly screens: RuleScreens;
  readonly draft: RoomDraft;
  onChange(draft: RoomDraft): void;
}

export function OrganiserFields({ screens, draft, onChange }: OrganiserFieldsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { organiser } = draft;
  const { min = 0, max = 0 } = screens.roster ?? {};
  const counts = Array.from({ length: max - min + 1 }, (_, more) => min + more);
  return (
    <div className="card stack">
      <Checkbox
        label={words.organise}
        hint={words.organiseHint}
        value={organiser !== undefined}
        onChange={(organises) => onChange(withOrganiser(screens, draft, organises, language))}
      />
      {organiser && (
        <>
          <Checkbox
            label={words.recruit}
            hint={words.recruitHint}
            value={organiser.recruit}
            onChange={(recruit) => onChange({ ...draft, organiser: { ...organiser, recruit } })}
          />
          <Checkbox
            label={words.lock}
            hint={words.lockHint}
            value={organiser.locked}
            onChange={(locked) => onChange({ ...draft, organiser: { ...organiser, locked } })}
          />
          {counts.length > 1 && (
            <Select
              label={words.seats}
              options={counts.map((value) => ({ value, label: words.count(value) }))}
              value={draft.players.length}
              onChange={(count) => onChange(withSeatCount(screens, draft, count, language))}
            />
          )}
        </>
      )}
    </div>
  );
}
