import { listed } from "../../language.ts";
import { dashOf, type HpChart, type HpPoint } from "../course.ts";
import type { Story } from "../story.ts";
import { STORY_WORDS } from "../words.ts";
import { colourOf } from "./album.ts";
import { html, type Markup, percent } from "./markup.ts";

/** Past this many, the dots would run together. */
const MAX_DOTS = 16;

const dot = ({ x, y }: HpPoint) => html`<circle cx="${percent(x)}" cy="${percent(1 - y)}" r="3.5"/>`;

/** Laid out in percentages, so that its lettering keeps its size at any width. */
export function chartFigure({ lines, turns, levels }: HpChart, { cast, language }: Story): Markup {
  const words = STORY_WORDS[language];
  const series = cast.map(({ name, look, hp }, fighter) => ({
    name,
    hp,
    points: lines[fighter] ?? [],
    style: `${colourOf(look)};stroke-dasharray:${dashOf(fighter).join(" ") || "none"}`,
  }));
  const spoken = series.map(({ name, points }) => `${name} ${points.map(({ hp }) => hp).join("→")}`);
  const plot = [
    levels.map(({ hp, y }) => {
      const height = percent(1 - y);
      return html`<line x2="100%" y1="${height}" y2="${height}"/><text x="-8" y="${height}" dy="4" text-anchor="end">${hp}</text>`;
    }),
    turns.map(
      ({ turn, x }) =>
        html`<text x="${percent(x)}" y="100%" dy="20" text-anchor="middle">${turn || words.start}</text>`,
    ),
    series.map(({ points, style }) => {
      const path = points.map(({ x, y }) => `${(100 * x).toFixed(2)},${(100 - 100 * y).toFixed(2)}`).join(" ");
      const line = html`<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="${path}"/></svg>`;
      return html`<g class="series" style="${style}">${line}${points.length <= MAX_DOTS && points.map(dot)}</g>`;
    }),
  ];
  const keys = series.map(
    ({ name, hp, style }) =>
      html`<li><svg class="series" style="${style}" width="28" height="10" aria-hidden="true"><polyline points="0,5 28,5"/></svg>${name} <b>${hp?.value}/${hp?.max}</b></li>`,
  );
  return html`<figure class="chart"><figcaption>${words.chart}</figcaption>
<div class="plot"><svg width="100%" height="170" role="img" aria-label="${listed(spoken, language)}">${plot}</svg></div>
<ul>${keys}</ul></figure>`;
}
