import { useCallback, useRef, useState } from "react";
import type { Look } from "../../match/look.ts";
import type { Match } from "../../match/match.ts";
import type { Move } from "../../match/record.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { defaultLook } from "../ui/look.tsx";

/** A match as the screens see it, whether it is on this device or in a room. */
export interface Table<G extends Game = Game> {
  readonly match: Match<G>;
  readonly looks: readonly (Look | null)[];
  /** Typed dice are asked for. Others are rolled without the screens. */
  readonly typedDice: boolean;
  /** Whether checks that cannot matter are left unrolled. The table does that after each submission. */
  readonly skipMoot: boolean;
  /** Whether odds are shown before a choice. */
  readonly odds: boolean;
  /** Whether best-play hints may be asked for. */
  readonly hints: boolean;
  /** Whether a rewind, an adjustment or a draw is only an offer, until the other side agrees. */
  readonly byAgreement: boolean;
  /** True for a moment after each submission, which is ignored if repeated then. */
  readonly busy: boolean;
  /** Whether this viewer may decide and roll for a fighter now. */
  controls(fighter: FighterId): boolean;
  /** Plays the moves in order. The table itself tells the player of a refusal. */
  submit(moves: readonly Move<G>[]): void;
  /**
   * Where a slip can be undone, dice are played through this as soon as they are whole. It works while the table is
   * busy, since the next roll's digits are no double tap.
   */
  submitDice?(moves: readonly Move<G>[]): void;
  /** Adds a line to the role-play that is being written for the open decision, where there is a box for that. */
  addRoleplay?(line: string): void;
}

export const withLine = (text: string, line: string): string => (text.trim() ? `${text.trimEnd()}\n${line}` : line);

export const lookOf = ({ looks }: Pick<Table, "looks">, fighter: FighterId): Look =>
  looks[fighter] ?? defaultLook(fighter);

/** A table to look at, as in a replay. */
export const stillTable = <G extends Game>(match: Match<G>, looks: Table["looks"]): Table<G> => ({
  match,
  looks,
  typedDice: false,
  skipMoot: false,
  odds: false,
  hints: false,
  byAgreement: false,
  busy: false,
  controls: () => false,
  submit: () => {},
});

const DOUBLE_TAP_MS = 350;

/** The second tap of a double tap lands on the next request's button, so it must do nothing. */
export function useTapGuard(): [busy: boolean, guard: (act: () => unknown, evenIfBusy?: boolean) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const acting = useRef(false);
  const release = useRef<ReturnType<typeof setTimeout>>(undefined);
  const guard = useCallback(async (act: () => unknown, evenIfBusy = false) => {
    if (acting.current && !evenIfBusy) return;
    clearTimeout(release.current);
    acting.current = true;
    setBusy(true);
    try {
      await act();
    } finally {
      release.current = setTimeout(() => {
        acting.current = false;
        setBusy(false);
      }, DOUBLE_TAP_MS);
    }
  }, []);
  return [busy, guard];
}
