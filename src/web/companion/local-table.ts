import { useEffect, useSyncExternalStore } from "react";
import { findBot } from "../../analysis/bots.ts";
import { type Match, play, playAll } from "../../match/match.ts";
import { pendingRequests } from "../../match/requests.ts";
import { isRoll } from "../../rules/step.ts";
import { describeRefusal } from "../../text/refusals.ts";
import { useScreens } from "../match/screens.ts";
import { type Table, useTapGuard } from "../match/table.ts";
import { useLanguage } from "../ui/language.ts";
import { toast } from "../ui/toast.tsx";
import type { SavedMatch, Snapshot } from "./saved-match.ts";
import { browserRandom, type Options, playUnasked, type Session, stepped } from "./session.ts";

/** Long enough to see what happened before a bot answers it. */
const BOT_PAUSE_MS = 700;

export interface LocalTable extends Table, Snapshot {
  update(change: (session: Session) => Session): void;
  /** Takes a match that was played on from this one, as one step. */
  advance(match: Match): void;
  setOptions(options: Partial<Options>): void;
}

function awaitedBot({ match, bots }: Session) {
  const decision = pendingRequests(match).find((request) => !isRoll(request));
  const id = decision && bots[decision.fighter];
  const bot = id ? findBot(match.rules, id) : undefined;
  return decision && bot && { bot, fighter: decision.fighter };
}

export function useLocalTable(saved: SavedMatch): LocalTable {
  const language = useLanguage();
  const snapshot = useSyncExternalStore(saved.subscribe, saved.snapshot);
  const { session, foreign } = snapshot;
  const { match } = session;
  const screens = useScreens(match.rules);
  const [busy, guard] = useTapGuard();
  const awaited = foreign && document.hidden ? undefined : awaitedBot(session);
  const [bot, botFighter] = [awaited?.bot, awaited?.fighter];

  useEffect(() => {
    if (!bot || botFighter === undefined) return;
    const timer = setTimeout(() => {
      const command = bot.decide(match.state, browserRandom);
      const played = play(match, { type: "command", fighter: botFighter, command });
      // A bot's move joins the player's step, so that undo returns to the player's own choice.
      if (played.ok)
        saved.update((now) => (now.match === match ? { ...now, match: playUnasked(played.value, now, screens) } : now));
    }, BOT_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [bot, botFighter, match, saved, screens]);

  const advance = (played: Match) =>
    guard(() => saved.update((now) => (now.match === match ? stepped(now, playUnasked(played, now, screens)) : now)));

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
    controls: (fighter) =>
      !session.bots[fighter] || pendingRequests(match).some((open) => isRoll(open) && open.fighter === fighter),
    submit(moves) {
      const played = playAll(match, moves);
      if (played.ok) advance(played.value);
      else toast(describeRefusal(match, played.refusal, language), "error");
    },
    advance,
    update: (change) => saved.update(change),
    setOptions: (options) =>
      saved.update((now) => ({ ...now, ...options, match: playUnasked(now.match, { ...now, ...options }, screens) })),
  };
}
