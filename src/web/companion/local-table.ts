import { useSyncExternalStore } from "react";
import { type Match, playAll } from "../../match/match.ts";
import type { Move } from "../../match/record.ts";
import { pendingRequests } from "../../match/requests.ts";
import { isRoll } from "../../rules/step.ts";
import { describeRefusal } from "../../text/refusals.ts";
import type { Job } from "../analysis/use-job.ts";
import { type Table, useTapGuard } from "../match/table.ts";
import { useLanguage } from "../ui/language.ts";
import { toast } from "../ui/toast.tsx";
import { useBotMove } from "./bot-move.ts";
import type { SavedMatch, Snapshot } from "./saved-match.ts";
import { type Options, playUnasked, type Session, stepped } from "./session.ts";

export interface LocalTable extends Table, Snapshot {
  readonly botThinking: Job;
  update(change: (session: Session) => Session): void;
  /** The same for a tap, which does nothing if it is repeated or the match has moved on. */
  step(change: (session: Session) => Session): void;
  /** Takes a match that was played on from this one, as one step. */
  advance(match: Match): void;
  setOptions(options: Partial<Options>): void;
}

export function useLocalTable(saved: SavedMatch): LocalTable {
  const language = useLanguage();
  const snapshot = useSyncExternalStore(saved.subscribe, saved.snapshot);
  const { session, foreign } = snapshot;
  const { match } = session;
  const [busy, guard] = useTapGuard();
  const botThinking = useBotMove(saved, session, foreign === true && document.hidden);

  const step = (change: (session: Session) => Session, evenIfBusy = false) =>
    guard(() => saved.update((now) => (now.match === match ? change(now) : now)), evenIfBusy);
  const advance = (played: Match, evenIfBusy = false) =>
    step((now) => stepped(now, playUnasked(played, now)), evenIfBusy);
  const submit = (moves: readonly Move[], evenIfBusy: boolean) => {
    const played = playAll(match, moves);
    if (played.ok) advance(played.value, evenIfBusy);
    else toast(describeRefusal(match, played.refusal, language), "error");
  };

  return {
    ...snapshot,
    match,
    looks: session.looks,
    typedDice: session.typedDice,
    skipMoot: session.skipMoot,
    odds: session.odds,
    hints: true,
    byAgreement: false,
    busy,
    botThinking,
    controls: (fighter) =>
      !session.bots[fighter] || pendingRequests(match).some((open) => isRoll(open) && open.fighter === fighter),
    submit: (moves) => submit(moves, false),
    submitDice: (moves) => submit(moves, true),
    step,
    advance,
    update: (change) => saved.update(change),
    setOptions: (options) =>
      saved.update((now) => ({ ...now, ...options, match: playUnasked(now.match, { ...now, ...options }) })),
  };
}
