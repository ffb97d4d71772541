import type { Look } from "../../match/look.ts";
import type { Match } from "../../match/match.ts";
import type { MatchTag } from "../../match/tag.ts";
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

/**
 * The other players' fighters look as they arrive. The player's own, or each one while it is not known which that is,
 * only gains what was never chosen here. A link may leave icons out, so none is ever removed.
 */
export function looksAfterArrival(session: Session, { looks }: MatchTag): Look[] {
  return looksOf(session.match, session).map((here, fighter) => {
    const arrived = looks[fighter];
    if (session.poster !== null && session.poster !== fighter) return { ...here, ...arrived };
    const isChosen = here.colour !== defaultLook(fighter).colour;
    return { ...arrived, ...here, colour: arrived && !isChosen ? arrived.colour : here.colour };
  });
}
