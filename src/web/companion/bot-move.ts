import { useEffect, useMemo } from "react";
import { findBot } from "../../analysis/rule-analysis.ts";
import { play } from "../../match/match.ts";
import { pendingRequests } from "../../match/requests.ts";
import { isRoll } from "../../rules/step.ts";
import { type Job, useJob } from "../analysis/use-job.ts";
import type { SavedMatch } from "./saved-match.ts";
import { playUnasked, type Session } from "./session.ts";

/** Long enough to see what happened before a bot answers it. */
const BOT_PAUSE_MS = 700;

/** Whenever a bot is to move, has it think off the main thread, and plays its move. */
export function useBotMove(saved: SavedMatch, { match, bots }: Session, paused: boolean): Job {
  const fighter = pendingRequests(match).find((request) => !isRoll(request))?.fighter;
  const id = fighter === undefined || paused ? null : bots[fighter];
  const bot = id ? findBot(match.rules, id)?.id : undefined;
  const question = useMemo(() => (bot ? { rules: match.rules.id, bot, state: match.state } : null), [bot, match]);
  const job = useJob("decide", question, BOT_PAUSE_MS);
  const command = job.value;

  useEffect(() => {
    if (!command || fighter === undefined) return;
    const played = play(match, { type: "command", fighter, command });
    if (!played.ok) return;
    // A bot's move joins the player's step, so that undo returns to the player's own choice.
    saved.update((now) => (now.match === match ? { ...now, match: playUnasked(played.value, now) } : now));
  }, [command, fighter, match, saved]);
  return job;
}
