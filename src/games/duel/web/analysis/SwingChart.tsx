import { useId } from "react";
import type { Look } from "../../../../match/look.ts";
import { points } from "../../../../text/analysis/figures.ts";
import { bilingual } from "../../../../text/language.ts";
import styles from "../../../../web/analysis/charts.module.css";
import { useWords } from "../../../../web/ui/language.ts";
import type { DuelReview } from "../../analysis/review.ts";
import { ANALYSIS_WORDS } from "../../text/analysis/words.ts";

const WORDS = bilingual(
  {
    leads: (name: string) => `${name}が優勢`,
    curve: (name: string) => `${name}の期待勝率の推移`,
    bars: "ターンごとの増減の内訳",
    turn: "ターン",
  },
  {
    leads: (name) => `${name} leads`,
    curve: (name) => `${name}'s expected score through the match`,
    bars: "Each turn's change, by its cause",
    turn: "Turn",
  },
);

const MOST_BARS = 30;
const GAP = 0.12;
const MOST_TICKS = 10;
const CAUSES = ["luck", "decision", "ruling"] as const;

interface ChartProps {
  readonly review: DuelReview;
  readonly names: readonly [string, string];
  readonly looks: readonly [Look, Look];
}

/** Turn n spans n − 1 to n, and its points are spread over that. Simulated points stand at their turn's start. */
function placesOf({ curve, method }: DuelReview): number[] {
  if (method !== "exact") return curve.map(({ turn }, at) => (at === curve.length - 1 ? turn : turn - 1));
  const spans = new Map<number, { before: number; count: number }>();
  for (const [at, { turn }] of curve.entries()) {
    const before = spans.get(turn)?.before ?? Math.max(0, at - 1);
    spans.set(turn, { before, count: Math.max(1, at - before) });
  }
  return curve.map(({ turn }, at) => turn - 1 + (at - (spans.get(turn)?.before ?? 0)) / (spans.get(turn)?.count ?? 1));
}

function Curve({ review, names, looks, turns }: ChartProps & { readonly turns: number }) {
  const words = useWords(WORDS);
  const id = useId();
  const places = placesOf(review);
  const trace = (figure: "value" | "low" | "high") =>
    review.curve.map(({ score }, at) => `${places[at]},${1 - score[figure]}`);
  const area = `0,0.5 ${trace("value").join(" ")} ${turns},0.5`;
  return (
    <div className={styles.plot}>
      <div className={styles.scale} aria-hidden>
        <span>100</span>
        <span>50</span>
        <span>100</span>
      </div>
      <svg
        role="img"
        aria-label={words.curve(names[0])}
        height={170}
        viewBox={`0 0 ${turns} 1`}
        preserveAspectRatio="none"
      >
        <linearGradient id={id} gradientUnits="userSpaceOnUse" x1={0} x2={0} y1={0} y2={1}>
          <stop offset={0.5} stopColor={looks[0].colour} />
          <stop offset={0.5} stopColor={looks[1].colour} />
        </linearGradient>
        <path className={styles.grid} d={`M0,0.25H${turns}M0,0.75H${turns}`} />
        <polygon className={styles.area} points={area} fill={`url(#${id})`} />
        <polygon className={styles.band} points={[...trace("low"), ...trace("high").reverse()].join(" ")} />
        <path className={styles.axis} d={`M0,0.5H${turns}`} />
        <polyline className={styles.line} points={trace("value").join(" ")} />
      </svg>
      <span className={styles.upper}>▲ {words.leads(names[0])}</span>
      <span className={styles.lower}>▼ {words.leads(names[1])}</span>
    </div>
  );
}

function CauseBars({ review: { swings }, turns }: { readonly review: DuelReview; readonly turns: number }) {
  const [words, shared] = [useWords(WORDS), useWords(ANALYSIS_WORDS)];
  const span = Math.ceil(turns / MOST_BARS);
  const causes = CAUSES.filter((cause) => cause !== "ruling" || swings.some((swing) => swing.cause === cause));
  const bars = Array.from({ length: Math.ceil(turns / span) }, (_, group) =>
    causes.map((cause, slot) => {
      const own = swings.filter((swing) => swing.cause === cause && Math.ceil(swing.turn / span) === group + 1);
      // The last group may hold fewer turns.
      const room = Math.min(span, turns - span * group);
      const width = (room * (1 - 2 * GAP)) / causes.length;
      return {
        cause,
        width,
        x: span * group + room * GAP + slot * width,
        change: own.reduce((sum, { change }) => sum + change, 0),
      };
    }),
  ).flat();
  const reach = Math.ceil(Math.max(0.01, ...bars.map(({ change }) => Math.abs(change))) * 10) / 10;
  return (
    <>
      <div className={styles.legend}>
        <span>{words.bars}</span>
        {causes.map((cause) => (
          <span key={cause}>
            <i data-cause={cause} />
            {shared.cause[cause]}
          </span>
        ))}
      </div>
      <div className={styles.plot}>
        <div className={styles.scale} aria-hidden>
          <span>▲{Math.round(reach * 100)}</span>
          <span>0</span>
          <span>▼{Math.round(reach * 100)}</span>
        </div>
        <svg
          role="img"
          aria-label={words.bars}
          height={96}
          viewBox={`0 ${-reach} ${turns} ${2 * reach}`}
          preserveAspectRatio="none"
        >
          {bars.map(({ cause, x, width, change }) => (
            <rect key={x} data-cause={cause} x={x} width={width} y={Math.min(0, -change)} height={Math.abs(change)}>
              <title>{`${shared.cause[cause]} ${points(change)}`}</title>
            </rect>
          ))}
          <path className={styles.axis} d={`M0,0H${turns}`} />
        </svg>
      </div>
    </>
  );
}

/** The expected score over the turns and, beneath it on the same scale of turns, what moved it. */
export function SwingChart({ review, ...fighters }: ChartProps) {
  const words = useWords(WORDS);
  // A duel may start in the middle, so the chart counts from its own first turn.
  const skipped = (review.curve[0]?.turn ?? 1) - 1;
  const counted = <Point extends { readonly turn: number }>(points: readonly Point[]) =>
    points.map((point) => ({ ...point, turn: point.turn - skipped }));
  const props = { ...fighters, review: { ...review, curve: counted(review.curve), swings: counted(review.swings) } };
  const turns = props.review.curve.at(-1)?.turn ?? 1;
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => turns / step <= MOST_TICKS) ?? 2_000;
  const ticks = Array.from({ length: Math.floor(turns / every) }, (_, index) => (index + 1) * every);
  return (
    <figure className={styles.chart}>
      <Curve {...props} turns={turns} />
      {props.review.method === "exact" && <CauseBars review={props.review} turns={turns} />}
      <div className={styles.plot} aria-hidden>
        <small className={styles.scale}>{words.turn}</small>
        <div className={styles.ticks}>
          {ticks.map((turn) => (
            <span key={turn} style={{ left: `${(100 * (turn - 0.5)) / turns}%` }}>
              {turn + skipped}
            </span>
          ))}
        </div>
      </div>
    </figure>
  );
}
