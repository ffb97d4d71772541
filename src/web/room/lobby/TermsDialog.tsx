import { RotateCcw } from "lucide-react";
import { sameJson } from "../../../match/patch.ts";
import type { Terms } from "../../../room/terms.ts";
import { bilingual } from "../../../text/language.ts";
import { HouseRulesForm } from "../../house-rules/HouseRulesForm.tsx";
import { settingsProblem } from "../../match/SetupForm.tsx";
import { useScreens } from "../../match/use-screens.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { useVisit } from "../visit.ts";
import { ownPart, withCharacter } from "./stand-ins.ts";
import { TermsForm } from "./TermsForm.tsx";

const WORDS = bilingual(
  {
    title: "対戦条件を変える",
    withdraws: "変更すると、全員の同意が取り消されます。",
    save: "この条件にする",
    discard: "変更を取り消す",
    overtaken: "編集している間に、ほかの人が条件を変えました。",
    restart: "新しい条件から編集し直す",
  },
  {
    title: "Change the terms",
    withdraws: "A change withdraws everyone's acceptance.",
    save: "Use these terms",
    discard: "Discard the changes",
    overtaken: "Someone else changed the terms while you were editing.",
    restart: "Start again from the new terms",
  },
);

/** `terms` with the characters of `present`: a guest who joins in mid-edit spoils nothing. */
const withCast = (terms: Terms, present: Terms): Terms => ({
  ...terms,
  settings: present.settings.fighters
    .slice(0, terms.settings.fighters.length)
    .reduce((settings, fighter, seat) => withCharacter(settings, seat, fighter), terms.settings),
});

/** Without what each player decides alone. */
const sharedPart = ({ settings, ...terms }: Terms) => ({
  ...terms,
  ...settings,
  fighters: settings.fighters.map((fighter) => Object.entries(fighter).filter(([key]) => !(key in ownPart(fighter)))),
});

/** Closing it, or the page, keeps the changes for the next time that it is opened. */
export function TermsDialog({ onClose }: { onClose(): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, act, busy } = useVisit();
  const screens = useScreens(room.rules);
  const [edit, setEdit] = useStored(roomKey(room.id, `terms.${room.rules.version}`), {
    from: room.terms,
    to: room.terms,
  });
  const discard = () => setEdit(undefined);
  const finish = () => {
    discard();
    onClose();
  };
  const overtaken = !sameJson(sharedPart(edit.from), sharedPart(room.terms));
  const terms = overtaken ? edit.to : withCast(edit.to, room.terms);
  const change = (changed: Partial<Terms>) => setEdit({ ...edit, to: { ...terms, ...changed } });
  const problem = settingsProblem(screens, terms.settings, language);
  const save = () => !problem && !overtaken && act({ type: "set-terms", revision: room.revision, terms }, finish);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form buttonOnly onSubmit={save}>
        <HouseRulesForm
          fixedSeats
          screens={screens}
          lineup={{ settings: terms.settings, looks: [] }}
          onChange={({ settings }) => change({ settings })}
        />
        <TermsForm terms={terms} hasHints={screens.hasHints} onChange={change} />
        {problem && <Notice tone="error">{problem}</Notice>}
        {overtaken && (
          <Notice tone="error">
            {words.overtaken}
            <Button size="small" onClick={discard}>
              {words.restart}
            </Button>
          </Notice>
        )}
        <p className="muted">{words.withdraws}</p>
        <Button type="submit" variant="primary" busy={busy} disabled={overtaken || problem !== undefined}>
          {words.save}
        </Button>
        {!overtaken && !sameJson(terms, room.terms) && (
          <Button variant="quiet" size="small" icon={RotateCcw} onClick={discard}>
            {words.discard}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
