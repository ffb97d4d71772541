import type { Look } from "../../match/look.ts";
import type { Match } from "../../match/match.ts";
import type { MatchTag } from "../../match/tag.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { characterNamed, type OwnCharacter } from "../characters/character.ts";
import { lookOf } from "../match/table.ts";
import { defaultLook } from "../ui/look.tsx";
import type { Session } from "./session.ts";

/** A look for every fighter. */
export const looksOf = (match: Match, holder: Pick<MatchTag, "looks">): Look[] =>
  match.state.settings.fighters.map((_, fighter) => lookOf(holder, fighter));

export const tagOf = (session: Session): MatchTag => ({
  identity: session.identity,
  looks: looksOf(session.match, session),
});

/** A credit stays with its own picture. */
function overlaid(under: Look | null | undefined, over: Look | null | undefined): Omit<Look, "colour"> {
  const { credit: _, ...look } = { ...under, ...over };
  const credit = [over, under].find((each) => each?.credit && each.icon === look.icon)?.credit;
  return { ...look, ...(credit && { credit }) };
}

/**
 * The other players' fighters look as they arrive. The player's own, or each one while it is not known which that is,
 * only gains what was never chosen here. A link may leave icons out, so none is ever removed.
 */
export function looksAfterArrival(session: Session, { looks }: MatchTag): Look[] {
  return looksOf(session.match, session).map((here, fighter) => {
    const arrived = looks[fighter];
    if (session.poster !== null && session.poster !== fighter)
      return { ...overlaid(here, arrived), colour: (arrived ?? here).colour };
    const isChosen = here.colour !== defaultLook(fighter).colour;
    return { ...overlaid(arrived, here), colour: arrived && !isChosen ? arrived.colour : here.colour };
  });
}

/** The looks of those fighters who bear the name of one of the player's characters. */
export const ownLooks = (match: Match, characters: readonly OwnCharacter[]): MatchTag["looks"] =>
  match.state.settings.fighters.map(({ name }) => characterNamed(characters, name)?.look ?? null);

/** The player's fighter, if they came without a portrait, gains the look of their character. */
export function looksWithOwn(session: Session, poster: FighterId, characters: readonly OwnCharacter[]): Look[] {
  const looks = ownLooks(session.match, characters).map((look, fighter) =>
    fighter === poster && !lookOf(session, fighter).icon ? look : null,
  );
  return looksAfterArrival({ ...session, poster }, { looks });
}
