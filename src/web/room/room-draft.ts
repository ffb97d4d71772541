import type { CreateRequest } from "../../room/actions.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../../text/language.ts";
import type { Lineup, RuleScreens } from "../match/screens.ts";
import { lookOf } from "../match/table.ts";
import { distinctLook } from "../ui/look.tsx";
import { characterFor, withCharacter, withStandIn } from "./lobby/stand-ins.ts";
import type { RoomTerms } from "./lobby/TermsForm.tsx";

/** Who plays a seat. Anything else is a bot's id. */
export const [MINE, GUEST] = [":mine", ":guest"];

export interface RoomDraft extends Lineup {
  readonly players: readonly string[];
  readonly terms: RoomTerms;
}

export function withPlayer(
  screens: RuleScreens,
  draft: RoomDraft,
  seat: number,
  player: string,
  language: Language,
): RoomDraft {
  const players = draft.players.toSpliced(seat, 1, player);
  if (player === GUEST) return { ...draft, players, settings: withStandIn(draft.settings, seat, language) };
  const { fighter, look = lookOf(draft, seat) } = characterFor(screens, draft.settings, seat, language);
  return {
    ...draft,
    players,
    settings: withCharacter(draft.settings, seat, fighter),
    looks: draft.looks.with(seat, distinctLook(look, draft.looks.toSpliced(seat, 1))),
  };
}

/** Each fighter who has no player yet is left for a guest. */
export const withGuests = (screens: RuleScreens, draft: RoomDraft, language: Language): RoomDraft =>
  draft.settings.fighters.reduce(
    (filled, _, seat) => (filled.players[seat] ? filled : withPlayer(screens, filled, seat, GUEST, language)),
    draft,
  );

export function requestFor(rules: RuleSet, draft: RoomDraft): Omit<CreateRequest, "id"> {
  const seats = draft.players.map((player, seat) =>
    player === GUEST ? {} : { look: lookOf(draft, seat), ...(player === MINE ? { mine: true } : { bot: player }) },
  );
  return { rules: rules.id, terms: { ...draft.terms, settings: draft.settings }, seats };
}
