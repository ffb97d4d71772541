import { Armchair, Bot, LogOut, RefreshCw, Trash2 } from "lucide-react";
import { botsFor } from "../../../analysis/rule-analysis.ts";
import type { Action } from "../../../room/actions.ts";
import { isVacant } from "../../../room/seats.ts";
import { botWords } from "../../../text/analysis/names.ts";
import { bilingual } from "../../../text/language.ts";
import { withoutFighter } from "../../match/screens.ts";
import { useScreens } from "../../match/use-screens.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { freeLook, seatLabel } from "../names.ts";
import { useVisit } from "../visit.ts";
import { CharacterForm } from "./CharacterForm.tsx";
import { characterFor, ownPart } from "./stand-ins.ts";

const WORDS = bilingual(
  {
    title: (name: string) => `${name}の席`,
    save: "このキャラクターにする",
    prepare: "キャラクターを用意しておく",
    take: "この席も自分で受け持つ",
    leave: "この席を空ける",
    bot: (name: string) => `CPU（${name}）に任せる`,
    noBot: "CPUをやめて、人を招く",
    reissue: "招待リンクを作り直す",
    remove: "この席をなくす",
  },
  {
    title: (name) => `${name}'s seat`,
    save: "Use this character",
    prepare: "Prepare a character for it",
    take: "Play this seat as well",
    leave: "Give up this seat",
    bot: (name) => `Hand it to a bot (${name})`,
    noBot: "Invite a person instead of the bot",
    reissue: "Replace its invite",
    remove: "Remove this seat",
  },
);

/** Before the start: who plays a seat that is the viewer's or nobody's, and with which character. */
export function SeatDialog({ seat, onClose }: { readonly seat: number; onClose(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, mySeats, setsTerms, send, guard, busy } = useVisit();
  const screens = useScreens(room.rules);
  const held = room.seats[seat];
  if (!held) return null;
  const { terms, revision } = room;
  const { settings } = terms;
  const [mine, vacant] = [mySeats.includes(seat), isVacant(held)];
  const othersRemain =
    room.organiser !== null || room.seats.some(({ player }, index) => player !== null && index !== seat);

  const sendAll = async (actions: readonly Action[]) => {
    for (const action of actions) if (!(await send(action))) return false;
    onClose();
    return true;
  };
  const option = (icon: typeof Bot, label: string, ...actions: Action[]) => (
    <Button key={label} icon={icon} busy={busy} onClick={() => guard(() => sendAll(actions))}>
      {label}
    </Button>
  );
  const { fighter, look } = characterFor(screens, settings, seat, language);
  const prepare: Action = {
    type: "set-fighter",
    seat,
    fighter: ownPart(fighter),
    look: held.look ?? freeLook(room, seat, look),
  };
  const remove: Action = {
    type: "set-terms",
    revision,
    terms: { ...terms, settings: withoutFighter(screens, settings, seat) },
    seats: [...room.seats.keys()].filter((index) => index !== seat),
  };
  const form = (
    <CharacterForm
      seat={seat}
      label={words.save}
      onSubmit={(character) => sendAll([{ type: "set-fighter", seat, ...character }])}
    />
  );
  return (
    <Dialog title={words.title(seatLabel(room, seat, language))} onClose={onClose}>
      {!vacant && form}
      {vacant && option(Armchair, words.take, { type: "take-seat", seat }, prepare)}
      {!mine &&
        botsFor(room.rules).map(
          ({ id }) =>
            id !== held.bot &&
            option(
              Bot,
              words.bot(botWords(room.rules, id, language).name),
              { type: "set-bot", seat, bot: id },
              prepare,
            ),
        )}
      {held.bot !== null && option(Armchair, words.noBot, { type: "set-bot", seat, bot: null })}
      {vacant && !room.recruiting && option(RefreshCw, words.reissue, { type: "invite", seat })}
      {mine && othersRemain && !room.organiser?.event && option(LogOut, words.leave, { type: "leave-seat", seat })}
      {setsTerms &&
        othersRemain &&
        room.seats.length > (screens.roster?.min ?? Infinity) &&
        option(Trash2, words.remove, remove)}
      {vacant && !room.recruiting && <Fold title={words.prepare}>{form}</Fold>}
    </Dialog>
  );
}
