import { Flag, Pencil, UserMinus } from "lucide-react";
import { useState } from "react";
import type { EventAction } from "../../event/actions.ts";
import type { ClubEvent, Entrant, EntrantId } from "../../event/event.ts";
import { scheduleOf } from "../../event/schedule.ts";
import { sameSheet } from "../../room/sheets.ts";
import { itemAt } from "../../rules/result.ts";
import { bilingual } from "../../text/language.ts";
import { useScreens } from "../match/use-screens.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";
import { CharacterForm, useSettingsWith } from "./CharacterForm.tsx";
import { ConfirmAction } from "./ConfirmAction.tsx";
import { Reissue } from "./organiser/Reissue.tsx";
import { Substitute } from "./organiser/Substitute.tsx";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    change: "キャラクターを変える",
    save: "このキャラクターにする",
    seed: "シード順",
    withdraw: "棄権する",
    withdrawOther: "棄権にする",
    leaving: (name: string) => `${name}の申し込みを取り下げます。受付中なら、申し込み直せます。`,
    forfeiting: (name: string) =>
      `${name}の終わった試合はそのままで、対戦中の試合と残りの試合は不戦敗になります。棄権は取り消せません。`,
    remove: "名簿から外す",
    removing: (name: string) => `${name}を名簿から外します。大会の記録には残ります。`,
  },
  {
    change: "Change the character",
    save: "Use this character",
    seed: "Seed",
    withdraw: "Withdraw",
    withdrawOther: "Withdraw them",
    leaving: (name) => `${name} leaves the list, and can sign up again while sign-up is open.`,
    forfeiting: (name) =>
      `${name}'s finished matches stand. Any under way, and all still to come, are lost by walkover. This cannot be undone.`,
    remove: "Take off the list",
    removing: (name) => `${name} is taken off the list. The event's log shows it.`,
  },
);

interface EntrantProps {
  readonly entrant: Entrant;
}

/** Moves one entrant to another seed. */
export const reseeded = ({ seeds }: ClubEvent, entrant: EntrantId, seed: number): EventAction => ({
  type: "seed",
  order: seeds.filter((id) => id !== entrant).toSpliced(seed, 0, entrant),
});

/** One who was added by name alone has the stand-in's sheet, which is not theirs to be shown. */
export function bringsSheet({ terms }: ClubEvent, { fighter, linked }: Entrant): boolean {
  return linked || !sameSheet(fighter, { ...itemAt(terms.match.settings.fighters, 0), name: fighter.name });
}

export function ChangeCharacter({ entrant }: EntrantProps) {
  const words = useWords(WORDS);
  const { send } = useEventVisit();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Pencil} onClick={() => setOpen(true)}>
        {words.change}
      </Button>
      {open && (
        <Dialog title={words.change} onClose={() => setOpen(false)}>
          <CharacterForm
            entrant={entrant}
            label={words.save}
            onSubmit={(character) => send({ type: "set-character", entrant: entrant.id, ...character })}
            onDone={() => setOpen(false)}
          />
        </Dialog>
      )}
    </>
  );
}

export function Withdraw({ entrant: { id, status, fighter }, onDone }: EntrantProps & { onDone(): void }) {
  const words = useWords(WORDS);
  const { event, me } = useEventVisit();
  if ((status !== "waiting" && status !== "admitted") || scheduleOf(event).finished) return null;
  return (
    <ConfirmAction
      variant="danger"
      icon={Flag}
      warning={(event.plan && status === "admitted" ? words.forfeiting : words.leaving)(fighter.name)}
      action={{ type: "withdraw", entrant: id }}
      onDone={onDone}
    >
      {me?.id === id ? words.withdraw : words.withdrawOther}
    </ConfirmAction>
  );
}

function OrganisersPart({ entrant, onClose }: EntrantProps & { onClose(): void }) {
  const words = useWords(WORDS);
  const { event, act } = useEventVisit();
  const { id, linked, fighter } = entrant;
  const seed = event.seeds.indexOf(id);
  if (event.plan && seed >= 0) {
    return (
      <>
        {!scheduleOf(event).finished && <Substitute entrant={entrant} onDone={onClose} />}
        <Reissue entrant={entrant} />
        <Withdraw entrant={entrant} onDone={onClose} />
      </>
    );
  }
  return (
    <>
      {seed >= 0 && (
        <Select
          label={words.seed}
          options={event.seeds.map((_, value) => ({ value, label: String(value + 1) }))}
          value={seed}
          onChange={(chosen) => act(reseeded(event, id, chosen))}
        />
      )}
      {!linked && <ChangeCharacter entrant={entrant} />}
      <Reissue entrant={entrant} />
      <ConfirmAction
        variant="danger"
        icon={UserMinus}
        warning={words.removing(fighter.name)}
        action={{ type: "remove", entrant: id }}
        onDone={onClose}
      >
        {words.remove}
      </ConfirmAction>
    </>
  );
}

/** An entrant's sheet, and what the organiser can do about them. */
export function EntrantDialog({ entrant, onClose }: EntrantProps & { onClose(): void }) {
  const { event, rules, isOrganiser } = useEventVisit();
  const { FighterSheet } = useScreens(rules);
  const settings = useSettingsWith(entrant.fighter);
  return (
    <Dialog title={entrant.fighter.name} onClose={onClose}>
      {FighterSheet && bringsSheet(event, entrant) && <FighterSheet settings={settings} index={0} />}
      {isOrganiser && <OrganisersPart entrant={entrant} onClose={onClose} />}
    </Dialog>
  );
}
