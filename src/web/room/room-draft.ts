import type { CreateRequest } from "../../room/actions.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../../text/language.ts";
import { withOneLess, withOneMore } from "../match/lineup.ts";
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
  /** Set if the room is opened by its organiser. */
  readonly organiser?: { readonly locked: boolean; readonly recruit: boolean };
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

/** An organiser begins with no seat, and anyone else needs one. */
export function withOrganiser(
  screens: RuleScreens,
  draft: RoomDraft,
  organises: boolean,
  language: Language,
): RoomDraft {
  if (organises) {
    const players = draft.players.map((player) => (player === MINE ? "" : player));
    return withGuests(screens, { ...draft, players, organiser: { locked: true, recruit: true } }, language);
  }
  const { organiser: _, ...plain } = draft;
  return plain.players.includes(MINE) ? plain : withPlayer(screens, plain, 0, MINE, language);
}

export function withSeatCount(screens: RuleScreens, draft: RoomDraft, count: number, language: Language): RoomDraft {
  let lineup: Lineup = draft;
  for (let seats = draft.players.length; seats < count; seats++) lineup = withOneMore(screens, lineup, language);
  for (let seats = draft.players.length; seats > count; seats--) lineup = withOneLess(screens, lineup, seats - 1);
  return withGuests(screens, { ...draft, ...lineup, players: draft.players.slice(0, count) }, language);
}

export function requestFor(rules: RuleSet, draft: RoomDraft): Omit<CreateRequest, "id"> {
  const seats = draft.players.map((player, seat) =>
    player === GUEST ? {} : { look: lookOf(draft, seat), ...(player === MINE ? { mine: true } : { bot: player }) },
  );
  const { organiser } = draft;
  const organising = organiser && { organiser: { locked: organiser.locked }, recruit: organiser.recruit };
  return { rules: rules.id, terms: { ...draft.terms, settings: draft.settings }, seats, ...organising };
}
