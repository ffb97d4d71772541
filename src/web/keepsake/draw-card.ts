import { Circle } from "konva/lib/shapes/Circle.js";
import { Line } from "konva/lib/shapes/Line.js";
import { Rect } from "konva/lib/shapes/Rect.js";
import { Text } from "konva/lib/shapes/Text.js";
import { onPaper } from "../../match/colours.ts";
import { portraitOf } from "../../match/look.ts";
import { dashOf, type HpChart } from "../../text/story/course.ts";
import type { CastMember, Synopsis } from "../../text/story/story.ts";
import { STORY_WORDS } from "../../text/story/words.ts";
import { Column, font, GOLD, heading, INNER, MUTED, NIGHT, PALE, PAPER, paint, portrait, RULE } from "./canvas.ts";

const MAX_IN_A_ROW = 4;

async function billing(member: CastMember, { language }: Synopsis, width: number): Promise<Column> {
  const { name, look, won } = member;
  const words = STORY_WORDS[language];
  const size = Math.min(260, width - 44);
  const column = new Column(width);
  const scale = Math.max(0.7, size / 260);
  column.group.add((await portrait(member, size)).x((width - size) / 2));
  if (won) {
    const ribbon = { x: width / 2 - 62, y: size - 24, width: 124, height: 42 };
    const label = { text: words.winner, fontSize: 26, fill: NIGHT, ...heading() };
    column.group.add(
      new Rect({ ...ribbon, cornerRadius: 21, fill: GOLD }),
      new Text({ ...ribbon, ...label, align: "center", verticalAlign: "middle" }),
    );
  }
  column.gap(size + 30);
  column.write(look.title, 26 * scale, GOLD);
  column.write(name, 42 * scale, PAPER, heading());
  const credit = portraitOf(look)?.credit;
  column.write(credit && words.credit(credit), 22 * Math.max(0.85, scale), PALE, { padding: 4 });
  column.gap(24);
  return column;
}

async function cover(synopsis: Synopsis): Promise<Column> {
  const { kind, title, stage, cast } = synopsis;
  const column = new Column(INNER);
  column.gap(64);
  column.write(kind, 26, GOLD, { letterSpacing: 6 });
  column.gap(8);
  column.write(title, title.length > 15 ? 44 : 60, PAPER, heading());
  column.write(stage, 28, PALE, { fontFamily: font("--serif") });
  column.gap(36);
  const inRow = Math.ceil(cast.length / Math.ceil(cast.length / MAX_IN_A_ROW));
  const bySide = cast.toSorted((one, other) => one.side - other.side);
  const billings = await Promise.all(bySide.map((member) => billing(member, synopsis, INNER / inRow)));
  if (cast.length === 2) {
    const versus = { text: "vs", fontFamily: "Georgia, serif", fontStyle: "italic", fontSize: 56, fill: GOLD };
    column.group.add(new Text({ ...versus, y: column.y + 100, width: INNER, align: "center" }));
  }
  for (let first = 0; first < billings.length; first += inRow) column.place(...billings.slice(first, first + inRow));
  column.gap(24);
  return column;
}

function plot({ lines, turns, levels }: HpChart, { cast, language }: Synopsis): Column {
  const column = new Column(INNER);
  const [left, width, height] = [80, INNER - 110, 210];
  const spot = ({ x = 0, y = 0 }) => ({ x: left + x * width, y: (1 - y) * height });
  const label = { fontFamily: font("--sans"), fontSize: 22, fill: MUTED };
  for (const level of levels) {
    const { y } = spot(level);
    column.group.add(
      new Line({ points: [left, y, left + width, y], stroke: RULE, strokeWidth: 2 }),
      new Text({ ...label, text: String(level.hp), x: -40, y: y - 11, width: left + 24, align: "right" }),
    );
  }
  for (const tick of turns) {
    const text = String(tick.turn || STORY_WORDS[language].start);
    column.group.add(new Text({ ...label, text, x: spot(tick).x - 50, y: height + 16, width: 100, align: "center" }));
  }
  const keys = cast.map(({ name, look, hp }, fighter) => {
    const colour = onPaper(look.colour);
    const spots = (lines[fighter] ?? []).map(spot);
    const pen = { stroke: colour, strokeWidth: 5, dash: dashOf(fighter).map((length) => 2 * length) };
    column.group.add(new Line({ ...pen, lineJoin: "round", points: spots.flatMap(({ x, y }) => [x, y]) }));
    column.group.add(new Circle({ ...spots.at(-1), radius: 9, fill: colour }));
    const key = new Column(INNER / 2 - 60);
    key.write(`${name}  ${hp?.value}/${hp?.max}`, 26, NIGHT, { x: 90, width: key.width - 90, align: "left" });
    key.group.add(new Line({ ...pen, points: [30, 17, 76, 17] }));
    return key;
  });
  column.gap(height + 56);
  for (let first = 0; first < keys.length; first += 2) column.place(...keys.slice(first, first + 2));
  return column;
}

function outcome(synopsis: Synopsis): Column {
  const { language, result, ruling, places, turns, blow, chart } = synopsis;
  const words = STORY_WORDS[language];
  const column = new Column(INNER);
  column.gap(40);
  column.write(result ?? words.unfinished, (result?.length ?? 0) > 14 ? 44 : 64, NIGHT, heading());
  column.write(words.turns(turns), 24, MUTED);
  if (ruling) column.write(ruling, 24, MUTED);
  if (places.length > 0) {
    column.gap(12);
    column.write(places.join("\n"), 26, NIGHT);
  }
  if (blow.length > 0) {
    const box = new Column(INNER);
    box.gap(16);
    box.write(words.blow, 22, "#7d5a06", { fontStyle: "bold", letterSpacing: 4 });
    box.write(blow.join("\n"), 28, NIGHT, { x: 24, width: INNER - 48 });
    box.gap(18);
    const wash = new Rect({ width: INNER, height: box.y, cornerRadius: 18, fill: "#fbefc8", stroke: RULE });
    box.group.add(wash);
    wash.moveToBottom();
    column.gap(20);
    column.place(box);
  }
  if (chart) {
    column.gap(24);
    column.write(words.chart, 22, MUTED);
    column.gap(12);
    column.place(plot(chart, synopsis));
  }
  column.gap(20);
  column.write("Mogisen", 20, MUTED, { letterSpacing: 3 });
  column.gap(32);
  return column;
}

/** A PNG, as tall as its fighters and words need. */
export async function drawCard(synopsis: Synopsis): Promise<Blob> {
  return paint(await cover(synopsis), outcome(synopsis));
}
