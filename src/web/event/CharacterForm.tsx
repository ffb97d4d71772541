import { type ReactNode, useState } from "react";
import type { Entrant } from "../../event/event.ts";
import { termsBetween } from "../../event/match-terms.ts";
import type { Character } from "../../event/terms.ts";
import type { Look } from "../../match/look.ts";
import { currentSettings } from "../../match/match.ts";
import { sameJson } from "../../match/patch.ts";
import { itemAt } from "../../rules/result.ts";
import { bilingual } from "../../text/language.ts";
import { OwnCharacters } from "../characters/OwnCharacters.tsx";
import { settingsProblem } from "../match/SetupForm.tsx";
import { useScreens } from "../match/use-screens.ts";
import type { Reply } from "../room/client/api.ts";
import { ownPart } from "../room/lobby/stand-ins.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage } from "../ui/language.ts";
import { defaultLook } from "../ui/look.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useStored } from "../ui/stored.ts";
import { eventKey } from "./memberships.ts";
import { useEventVisit } from "./visit.ts";

const NAME = bilingual("キャラクターの名前", "Character's name");

type Fighter = Character["fighter"];

/** The settings of a match in which this fighter, the first, meets a stand-in. */
export function useSettingsWith(fighter: Fighter) {
  const { event, rules } = useEventVisit();
  const opponent = itemAt(event.terms.match.settings.fighters, 1);
  return currentSettings(rules, termsBetween(event.terms, [fighter, opponent]).settings);
}

interface CharacterFormProps {
  /** Whose character is being changed. Left out for a newcomer. */
  readonly entrant?: Entrant;
  readonly label: string;
  onSubmit(character: Character): Promise<Reply<unknown>>;
  onDone?(): void;
  /** Goes between the character and the button. */
  readonly children?: ReactNode;
}

/** The character that someone brings to an event. A half-made one survives a reload. */
export function CharacterForm({ entrant, label, onSubmit, onDone, children }: CharacterFormProps) {
  const language = useLanguage();
  const { event, rules, guard, busy } = useEventVisit();
  const screens = useScreens(rules);
  const [draft, setDraft] = useStored<{ fighter: Fighter; look?: Look } | null>(
    eventKey(event.id, `character.${entrant?.id ?? "new"}`),
    null,
  );
  const [refusal, setRefusal] = useState<string>();
  // A club opens its link all at once, so a colour that nobody chose moves on as the others sign up.
  const colour = defaultLook((entrant?.id ?? event.entrants.length + 1) - 1);
  const blank = { fighter: { ...itemAt(event.terms.match.settings.fighters, 0), name: "" }, look: undefined };
  const { fighter, look = colour } = draft ?? entrant ?? blank;
  const settings = useSettingsWith(fighter);
  const problem = settingsProblem(screens, settings, language);

  const change = (changed: Fighter, itsLook: Look) => {
    setRefusal(undefined);
    setDraft({ fighter: changed, look: sameJson(itsLook, colour) ? undefined : itsLook });
  };
  const submit = async () => {
    if (problem) return setRefusal(problem);
    const { portraits: _, ...usual }: Look = look;
    const reply = await onSubmit({ fighter: { ...ownPart(fighter), name: fighter.name }, look: usual });
    if (!reply.ok) return setRefusal(reply.refusal.message);
    setDraft(undefined);
    onDone?.();
  };
  return (
    <Form buttonOnly onSubmit={() => guard(submit)}>
      <OwnCharacters screens={screens} settings={settings} index={0} look={look} onReplace={change} />
      <screens.FighterForm
        nameLabel={NAME[language]}
        settings={settings}
        index={0}
        look={look}
        onChange={change}
        onReplace={change}
      />
      {children}
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {label}
      </Button>
    </Form>
  );
}
