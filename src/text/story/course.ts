import { effectiveEntries } from "../../match/history.ts";
import { type Match, stateAt } from "../../match/moments.ts";
import type { Language } from "../language.ts";
import { describeEntry, describeOpening } from "../log.ts";
import { type LogLine, textOf, wordsOf } from "../rule-text.ts";
import { hpIn } from "./card.ts";

// How a match went, in brief. What was undone plays no part.

export interface HpPoint {
  readonly hp: number;
  /** From 0 to 1: across the turns, and up from no HP. */
  readonly x: number;
  readonly y: number;
}

export interface HpChart {
  /** For each fighter: at the start, and as each turn ended. */
  readonly lines: readonly (readonly HpPoint[])[];
  /** A few of the turns, to label. 0 is the start. */
  readonly turns: readonly { readonly turn: number; readonly x: number }[];
  readonly levels: readonly { readonly hp: number; readonly y: number }[];
}

const opensTurn = (lines: readonly LogLine[]): boolean => lines.some(({ kind }) => kind === "heading");

/** The turn that each entry is played in. It is 0 until the log heads the first, whatever the state calls that time. */
export function turnsOf(match: Match): (index: number) => number {
  const leadsIn = opensTurn(describeOpening(match, "ja"))
    ? undefined
    : effectiveEntries(match).find(({ index }) => opensTurn(describeEntry(match, index, "ja")));
  return (index) => (leadsIn && index <= leadsIn.index ? 0 : stateAt(match, index).turn);
}

const MAX_TURN_LABELS = 8;

/** Undefined before the first turn, and for a rule set that has no HP. */
export function hpChartOf(match: Match): HpChart | undefined {
  const turnAt = turnsOf(match);
  const played = effectiveEntries(match).map(({ index }) => ({
    turn: turnAt(index),
    state: stateAt(match, index + 1),
  }));
  const endings = played.filter(({ turn }, at) => turn > 0 && played[at + 1]?.turn !== turn);
  if (endings.length === 0) return undefined;
  const start = played.findLast(({ turn }) => turn === 0)?.state ?? stateAt(match, 0);
  const columns = [{ turn: 0, state: start }, ...endings].map(({ turn, state }, at) => ({
    turn,
    x: at / endings.length,
    gauges: hpIn(match, state),
  }));
  const top = columns.reduce((most, { gauges }) => Math.max(most, ...gauges.map(({ max }) => max)), 0);
  if (top === 0) return undefined;
  const every = Math.ceil(endings.length / MAX_TURN_LABELS);
  return {
    lines: match.state.settings.fighters.map((_, fighter) =>
      columns.map(({ x, gauges }) => {
        const hp = Math.max(0, gauges[fighter]?.value ?? 0);
        return { hp, x, y: hp / top };
      }),
    ),
    turns: columns.filter((_, at) => at % every === 0).map(({ turn, x }) => ({ turn, x })),
    levels: [...new Set([0, Math.round(top / 2), top])].map((hp) => ({ hp, y: hp / top })),
  };
}

/** The log's own lines for the blow that ended the match. None if it is unfinished, or was ended by agreement. */
export function decidingBlowOf(match: Match, language: Language): string[] {
  const entries = effectiveEntries(match);
  const last = entries.at(-1);
  if (!match.state.outcome || (last?.move.type !== "roll" && last?.move.type !== "command")) return [];
  const { turn } = stateAt(match, last.index);
  const states = new Map(
    entries
      .filter(({ index }) => stateAt(match, index).turn === turn)
      .flatMap(({ events, index }) => events.map((event) => [event, stateAt(match, index + 1)] as const)),
  );
  const { story } = textOf(match.rules);
  const fells = last.events.some((event) => story.moments(event, match.state).some(({ kind }) => kind === "knockout"));
  const blow = story.decidingBlow?.([...states.keys()], match.state) ?? (fells ? last.events.filter(story.isGist) : []);
  const words = wordsOf(match.rules, language);
  const lines = blow.flatMap((event) => words.event(event, states.get(event) ?? match.state) ?? []);
  return lines.filter(({ kind }) => kind !== "outcome").map(({ text }) => text);
}

const DASHES = [[], [8, 5], [2, 5], [10, 4, 2, 4]];

/** So that lines differ by more than colour, as on paper. */
export const dashOf = (fighter: number): number[] => DASHES[fighter % DASHES.length] ?? [];
