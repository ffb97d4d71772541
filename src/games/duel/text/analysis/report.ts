import type { Match } from "../../../../match/match.ts";
import { estimated, percent, points } from "../../../../text/analysis/figures.ts";
import { section } from "../../../../text/analysis/section.ts";
import type { Language } from "../../../../text/language.ts";
import { plainPosition } from "../../../../text/report.ts";
import { describeResult } from "../../../../text/result.ts";
import { nameOf } from "../../../../text/rule-text.ts";
import { ledgerOf } from "../../analysis/ledger.ts";
import type { PositionAnalysis } from "../../analysis/position.ts";
import { type DuelReview, largestSwings } from "../../analysis/review.ts";
import type { Duel } from "../../engine/game.ts";
import { describeChoice, describeItem, describeSwing, ownChange } from "./swings.ts";
import { ANALYSIS_WORDS, caveats } from "./words.ts";

const HALF_WIDTH = 20;
const MOST_ROWS = 40;
const LISTED_SWINGS = 3;

// Figures go first on each line, since names and Japanese words have no fixed width.

function positionLines({ state }: Match<Duel>, analysis: PositionAnalysis, language: Language): string[] {
  const words = ANALYSIS_WORDS[language];
  const write = (score: number) => percent(score, analysis.method === "exact" ? 2 : 1);
  const best = Math.max(...analysis.choices.map(({ score }) => score.value));
  const choices = analysis.choices
    .toSorted((one, other) => other.score.value - one.score.value)
    .map(({ command, score }) => {
      const mark =
        analysis.method === "exact" ? `  [${score.value === best ? words.best : points(score.value - best, 2)}]` : "";
      return `${estimated(score, write, language).padStart(7)}  ${describeChoice(command, state, language)}${mark}`;
    });
  return [
    ...section(
      `${words.expectedScore} [${words.method[analysis.method]}]`,
      analysis.scores.map(
        (score, fighter) => `${estimated(score, write, language).padStart(7)}  ${nameOf(state, fighter)}`,
      ),
    ),
    ...section(words.choicesOf(nameOf(state, analysis.chooser ?? 0)), choices),
  ];
}

/** A bar from the middle: to the right while the first listed fighter leads. */
function leadBar(score: number): string {
  const length = Math.round(Math.abs(score - 0.5) * 2 * HALF_WIDTH);
  const [left, right] = score < 0.5 ? [length, 0] : [0, length];
  return `${"#".repeat(left).padStart(HALF_WIDTH)}|${"#".repeat(right).padEnd(HALF_WIDTH)}`;
}

/** A row for each turn, or for each run of turns in a long duel. */
function graphLines({ curve, swings, method }: DuelReview, language: Language): string[] {
  const words = ANALYSIS_WORDS[language];
  const turnsPerRow = Math.ceil(((curve.at(-1)?.turn ?? 1) - (curve[0]?.turn ?? 1) + 1) / MOST_ROWS);
  const rowOf = ({ turn }: { turn: number }) => Math.ceil(turn / turnsPerRow);
  const ends = curve.filter((point, at) => rowOf(point) !== rowOf(curve[at + 1] ?? { turn: 0 }));
  return ends.map((end) => {
    const row = `${String(end.turn).padStart(4)} ${leadBar(end.score.value)} ${estimated(end.score, percent, language).padStart(6)}`;
    if (method !== "exact") return row;
    const own = swings.filter((swing) => rowOf(swing) === rowOf(end));
    const parts = (["luck", "decision", "ruling"] as const).flatMap((cause) => {
      const caused = own.filter((swing) => swing.cause === cause);
      const total = caused.reduce((sum, { change }) => sum + change, 0);
      return cause === "ruling" && caused.length === 0 ? [] : `${words.cause[cause]} ${points(total).padStart(5)}`;
    });
    return `${row}  ${parts.join("  ")}`;
  });
}

function reviewLines(match: Match<Duel>, review: DuelReview, language: Language): string[] {
  const words = ANALYSIS_WORDS[language];
  const graph = section(words.swingsFor(nameOf(match.state, 0)), graphLines(review, language));
  if (review.method !== "exact") return [...graph, "", words.notSeparated];
  const { opening, lines, closing } = ledgerOf(match, review);
  const ledger = [
    `${percent(opening).padStart(6)}  ${words.opening}`,
    ...lines.map((line) => `${points(line.change).padStart(6)}  ${describeItem(line, match.state, language)}`),
    `${percent(closing).padStart(6)}  ${match.state.outcome ? words.closing : words.soFar}`,
  ];
  const largest = (cause: "luck" | "decision") =>
    largestSwings(review, cause, LISTED_SWINGS).map(
      (swing) =>
        `${points(ownChange(swing)).padStart(6)}  ${words.turn(swing.turn)}  ${describeSwing(match, swing, language)}`,
    );
  return [
    ...graph,
    ...section(words.ledger(nameOf(match.state, 0)), ledger),
    ...section(words.biggestRolls, largest("luck")),
    ...section(words.costliestChoices, largest("decision")),
    "",
    words.inPoints,
  ];
}

/** The chances from here and, once there is a review, how the match swung. */
export function writeDuelAnalysis(
  match: Match<Duel>,
  analysis: PositionAnalysis,
  review: DuelReview | null,
  language: Language,
): string {
  const words = ANALYSIS_WORDS[language];
  const notes = [...(analysis.method === "exact" ? [words.scoreMeaning] : []), ...caveats(analysis, language)];
  return [
    match.state.outcome ? describeResult(match.state, language) : words.turn(match.state.turn),
    ...plainPosition(match, language),
    ...(match.state.outcome ? [] : positionLines(match, analysis, language)),
    ...(review ? reviewLines(match, review, language) : [""]),
    ...notes,
  ].join("\n");
}
