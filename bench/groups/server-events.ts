import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import {
  decideEventAction,
  decideEventCreation,
  decideReport,
  decideSignUp,
  type EventDecision,
} from "../../src/event/decide/decide.ts";
import type { EventEntry } from "../../src/event/entries.ts";
import { extendEvent, openEvent } from "../../src/event/fold.ts";
import { eventTermsSchema } from "../../src/event/terms.ts";
import { summarizeEvent } from "../../src/event/wire.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { median, percentile, timed } from "../measure.ts";
import { type Row, report } from "../report.ts";
import { type Duel, productDuelAt } from "../server/duels.ts";
import { eventTerms, watchedEvent } from "../server/events.ts";
import { startHost } from "../server/hosts.ts";

const ENTRANTS = 64;
const SPECTATORS = 200;
const MATCHES = 63;
/** So that one match's start and result fall among another's moves. */
const AT_ONCE = 2;
const MATCHES_IN_ROUND = 4;
const WARM_UP_DUELS = 30;
const PAUSE = 10;

async function play(open: () => Promise<Duel>, latencies: number[], pause = PAUSE): Promise<void> {
  const duel = await open();
  while (!duel.over) {
    await setTimeout(pause);
    const sent = performance.now();
    await duel.move();
    latencies.push(performance.now() - sent);
  }
  duel.close();
}

/** The two take turns every few matches, so that a busy spell on the machine falls on both. */
async function compare(name: string, format: object): Promise<Row> {
  const [quiet, busy] = await Promise.all([startHost("product"), startHost("product")]);
  for (let duel = 0; duel < WARM_UP_DUELS; duel++) {
    await Promise.all([quiet, busy].map(({ url }) => play(() => productDuelAt(url), [], 0)));
  }
  const event = await watchedEvent(busy.url, format, ENTRANTS, SPECTATORS);
  await setTimeout(2000);
  const [lone, watched]: [number[], number[]] = [[], []];
  for (let played = 0; played < MATCHES; ) {
    const matches = await event.openMatches(MATCHES_IN_ROUND);
    const { length } = matches;
    const lane = async (_: unknown, index: number) => {
      await setTimeout(index * 8 * PAUSE);
      for (let open = matches.shift(); open; open = matches.shift()) await play(open, watched);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
    await setTimeout(100);
    for (let duel = 0; duel < length; duel++) await play(() => productDuelAt(quiet.url), lone);
    played += length;
  }
  await event.close();
  const { peakMemory } = await busy.usage();
  await Promise.all([quiet.stop(), busy.stop()]);
  const ratio = percentile(watched, 0.99) / percentile(lone, 0.99);
  const times = (all: number[]) =>
    `p50 ${median(all).toFixed(1)} ms, p99 ${percentile(all, 0.99).toFixed(1)} ms of ${all.length}`;
  return {
    work: `A move in a watched ${name}`,
    measured: `${times(watched)}; alone ${times(lone)}; ${ratio.toFixed(2)} times; ${peakMemory.toFixed(0)} MB at the peak`,
    target: "p99 at most twice",
    met: ratio <= 2,
  };
}

/** A whole league, with no server. */
function wholeLeague(): Row[] {
  const hex = (bytes: number) => randomBytes(bytes).toString("hex");
  const context = { ruleSets: RULE_SETS, at: 0, size: 0, secret: "", newSecret: () => hex(32), roomFor: () => hex(11) };
  const first = unwrap(
    decideEventCreation("event", eventTermsSchema.parse(eventTerms({ type: "round-robin" })), context),
  );
  const entries: EventEntry[] = [first.entry];
  let event = openEvent(entries);
  context.secret = first.secret;
  const store = (decision: EventDecision) => {
    const { entry } = unwrap(decision);
    entries.push(entry);
    event = extendEvent(event, [entry]);
  };
  for (let entrant = 0; entrant < ENTRANTS; entrant++)
    store(decideSignUp(event, { fighter: { name: `猟兵${entrant}` }, value: hex(16) }, context));
  const starting = timed(() => store(decideEventAction(event, 0, { type: "start" }, context)));
  const results: number[] = [];
  for (let match = 0; match < event.matches.length; match++) {
    const begun = { match, room: String(event.matches[match]?.room), length: 1, started: true, score: null };
    store(decideReport(event, begun, context));
    results.push(timed(() => store(decideReport(event, { ...begun, length: 2, score: "first" }, context))));
  }
  const stored = JSON.stringify(entries);
  const loads = Array.from({ length: 5 }, () => timed(() => openEvent(JSON.parse(stored))));
  const summaries = Array.from({ length: 5 }, () => timed(() => JSON.stringify(summarizeEvent({ ...event }))));
  const ms = (time: number) => `${time.toFixed(1)} ms`;
  return [
    { work: "Starting a league", measured: ms(starting) },
    {
      work: `Taking each of its ${results.length} results`,
      measured: `p50 ${ms(median(results))}, p99 ${ms(percentile(results, 0.99))}`,
    },
    {
      work: `Folding its ${entries.length} entries`,
      measured: `${ms(median(loads))}, ${(stored.length / 1e6).toFixed(1)} million characters`,
    },
    { work: "Summarising it", measured: ms(median(summaries)) },
  ];
}

report([await compare("knockout", { type: "knockout" }), await compare("league", { type: "round-robin" })]);
report(wholeLeague());
