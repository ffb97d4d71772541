import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Look } from "../../../match/look.ts";
import { freeingName } from "../../../room/vacant-names.ts";
import { itemAt } from "../../../rules/result.ts";
import type { Game } from "../../../rules/rule-set.ts";
import { OwnCharacters } from "../../characters/OwnCharacters.tsx";
import { settingsProblem } from "../../match/SetupForm.tsx";
import type { Fighter } from "../../match/screens.ts";
import { useScreens } from "../../match/use-screens.ts";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Form.tsx";
import { useLanguage } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { freeLook, isNobodys } from "../names.ts";
import { useVisit } from "../visit.ts";
import { sideOf, useAskedSide } from "./AskedSide.tsx";
import { characterFor, ownPart, withCharacter, withStandIn } from "./stand-ins.ts";

interface CharacterFormProps {
  readonly seat: number;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Stands just above the button. */
  readonly children?: ReactNode;
  /** Says whether the server took it. */
  onSubmit(character: { fighter: object; look: Look }): Promise<boolean>;
}

/** The character that a player brings to a seat. A half-made one survives a reload. */
export function CharacterForm({ seat, label, icon, children, onSubmit }: CharacterFormProps) {
  const language = useLanguage();
  const { room, player, guard, busy } = useVisit();
  const screens = useScreens(room.rules);
  const newcomer = player === null && isNobodys(room, seat);
  const [draft, setDraft] = useStored<{ fighter: Fighter<Game>; look: Look } | null>(
    // The seat that a recruit will get moves on as others arrive.
    roomKey(room.id, `character.${newcomer ? "new" : seat}.${room.rules.version}`),
    null,
  );
  const [, setAskedSide] = useAskedSide(seat);
  const offered = characterFor(
    screens,
    newcomer ? withStandIn(room.terms.settings, seat, language) : room.terms.settings,
    seat,
    language,
  );
  const { fighter, look: wanted } = draft ?? {
    fighter: offered.fighter,
    look: (!offered.look && room.seats[seat]?.look) || freeLook(room, seat, offered.look),
  };
  // Someone else may have come in that colour since it was chosen.
  const look = newcomer ? freeLook(room, seat, wanted) : wanted;
  const settings = withCharacter((freeingName(room, seat, fighter) ?? room).terms.settings, seat, fighter);
  const problem = settingsProblem(screens, settings, language);
  const submit = async () => {
    if (await onSubmit({ fighter: ownPart(itemAt(settings.fighters, seat)), look })) setDraft(undefined);
  };
  const replace = (chosen: Fighter<Game>, itsLook: Look) => {
    setAskedSide(sideOf(chosen) === sideOf(itemAt(settings.fighters, seat)) ? undefined : sideOf(chosen));
    setDraft({ fighter: chosen, look: freeLook(room, seat, itsLook) });
  };
  return (
    <Form buttonOnly onSubmit={() => !problem && guard(submit)}>
      <OwnCharacters screens={screens} settings={settings} index={seat} look={look} onReplace={replace} />
      <screens.FighterForm
        settings={settings}
        index={seat}
        look={look}
        onChange={(changed, newLook) => setDraft({ fighter: changed, look: newLook })}
        onReplace={replace}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      {children}
      <Button type="submit" variant="primary" size="large" icon={icon} busy={busy} disabled={problem !== undefined}>
        {label}
      </Button>
    </Form>
  );
}
