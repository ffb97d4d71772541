import { Line } from "konva/lib/shapes/Line.js";
import { Path } from "konva/lib/shapes/Path.js";
import { Rect } from "konva/lib/shapes/Rect.js";
import { Text, type TextConfig } from "konva/lib/shapes/Text.js";
import type { ClubEvent } from "../../../../event/event.ts";
import { creditsOf } from "../../../../text/event/people.ts";
import type { Corner } from "../../../../text/event/programme.ts";
import { type NamedTable, type Place, podiumOf, TALLIES, tablesOf } from "../../../../text/event/standings.ts";
import { formatName } from "../../../../text/event/terms.ts";
import { type Tree, treesOf } from "../../../../text/event/tree.ts";
import { EVENT_WORDS } from "../../../../text/event/words.ts";
import type { Language } from "../../../../text/language.ts";
import { STORY_WORDS } from "../../../../text/story/words.ts";
import {
  Column,
  font,
  GOLD,
  heading,
  INNER,
  MUTED,
  NIGHT,
  PALE,
  PAPER,
  paint,
  portrait,
  RULE,
} from "../../../keepsake/canvas.ts";

const [ROW, FACE, NAMES_WIDTH, TALLY_WIDTH] = [64, 48, 400, 84];
const [SURFACE, WASH, FAINT, RED] = ["#fffdf8", "#fbefc8", "#8b8372", "#b5301c"];
/** Where more share the first three places, as in a league of draws, the table says it better. */
const MAX_ON_PODIUM = 4;

/** One line, cut short if it must be. */
const cell = (text: string | number, config: TextConfig): Text =>
  new Text({
    ...{ text: String(text), height: ROW, fontSize: 28, fill: NIGHT, fontFamily: font("--sans") },
    ...{ verticalAlign: "middle", wrap: "none", ellipsis: true, ...config },
  });

async function nameplate(
  column: Column,
  { person, name }: Corner,
  x: number,
  width: number,
  style: TextConfig,
  remark?: string | false,
) {
  const { y, group } = column;
  if (person) group.add((await portrait(person, FACE)).position({ x: x + 6, y: y + (ROW - FACE) / 2 }));
  const aside = cell(remark || "", { y, fontSize: 20, fill: MUTED });
  aside.x(x + width - aside.width() - 10);
  group.add(aside, cell(name, { x: x + FACE + 20, y, width: aside.x() - x - FACE - 24, ...style }));
}

async function step({ person, name }: Place, width: number, isAlone: boolean): Promise<Column> {
  const [column, size] = [new Column(width), isAlone ? 210 : 150];
  column.gap(isAlone ? 0 : 68);
  column.write(name, isAlone ? 36 : 30, GOLD, heading());
  column.gap(10);
  column.group.add((await portrait(person, size)).position({ x: (width - size) / 2, y: column.y }));
  column.gap(size + 16);
  column.write(person.look.title, 20, PALE);
  column.write(person.name, isAlone ? 36 : 28, PAPER, { ...heading(), padding: 4 });
  return column;
}

async function cover(event: ClubEvent, language: Language): Promise<Column> {
  const { name, format } = event.terms;
  const column = new Column(INNER);
  column.gap(60);
  column.write(EVENT_WORDS[language].kind(formatName(format, language), event.seeds.length), 26, GOLD, {
    letterSpacing: 4,
  });
  column.gap(8);
  column.write(name, name.length > 15 ? 44 : 60, PAPER, heading());
  const podium = podiumOf(event, language);
  if (podium.length > 0 && podium.length <= MAX_ON_PODIUM) {
    const isAlone = podium[1]?.rank !== 1;
    const steps = await Promise.all(
      podium.map((place, at) => step(place, INNER / Math.max(3, podium.length), isAlone && at === 0)),
    );
    column.gap(24);
    // The champion stands between the next two.
    column.place(...steps.slice(0, 2).reverse(), ...steps.slice(2));
  }
  column.gap(56);
  return column;
}

async function treeFigure(tree: Tree, language: Language): Promise<Column> {
  const { name, leaves, rounds, width, lines, wonLines } = tree;
  const column = new Column(INNER);
  const reach = (INNER - NAMES_WIDTH) / width;
  column.write(name, 32, NIGHT, heading());
  for (const [at, round] of rounds.entries()) {
    const box = { x: NAMES_WIDTH + (at + 0.5) * reach, y: column.y, width: reach, height: 56 };
    column.group.add(
      cell(round, { ...box, fontSize: reach < 100 ? 16 : 22, fill: MUTED, align: "center", wrap: "word" }),
    );
  }
  column.gap(rounds.length > 0 ? 56 : 12);
  const pen = { x: NAMES_WIDTH, y: column.y, scaleX: reach, scaleY: ROW, strokeScaleEnabled: false };
  column.group.add(
    new Path({ ...pen, data: lines, stroke: FAINT, strokeWidth: 2 }),
    new Path({ ...pen, data: wonLines, stroke: RED, strokeWidth: 7, lineCap: "square" }),
  );
  for (const leaf of leaves) {
    const plate = { y: column.y + 3, width: NAMES_WIDTH, height: ROW - 6, cornerRadius: 14, stroke: RULE };
    column.group.add(new Rect({ ...plate, fill: leaf.isWinner ? WASH : SURFACE }));
    const style = leaf.isOut || !leaf.person ? { fill: MUTED } : { fontStyle: "bold" };
    await nameplate(column, leaf, 0, NAMES_WIDTH, style, leaf.person?.withdrawn && EVENT_WORDS[language].withdrawn);
    column.gap(ROW);
  }
  return column;
}

async function tableFigure({ name, rows, advance }: NamedTable, language: Language): Promise<Column> {
  const { columns } = EVENT_WORDS[language];
  const column = new Column(INNER);
  const talliesAt = INNER - TALLIES.length * TALLY_WIDTH;
  const line = (rank: string | number, tallies: readonly (string | number)[], style: TextConfig, isCut = false) => {
    const box = { y: column.y, width: TALLY_WIDTH, align: "center", ...style };
    column.group.add(
      cell(rank, box),
      ...tallies.map((tally, at) => cell(tally, { ...box, x: talliesAt + at * TALLY_WIDTH })),
    );
    column.gap(box.height ?? ROW);
    column.group.add(new Line({ points: [0, column.y, INNER, column.y], stroke: isCut ? RED : RULE, strokeWidth: 2 }));
  };
  column.write(name, 32, NIGHT, heading());
  line(
    columns.rank,
    TALLIES.map((tally) => columns[tally]),
    { height: 36, fontSize: 22, fill: MUTED },
  );
  for (const [at, { person, remark, ...row }] of rows.entries()) {
    await nameplate(
      column,
      { person, name: person.name },
      TALLY_WIDTH,
      talliesAt - TALLY_WIDTH,
      { fontStyle: "bold" },
      remark,
    );
    line(
      row.rank,
      TALLIES.map((tally) => row[tally]),
      {},
      at + 1 === advance,
    );
  }
  return column;
}

/** A PNG of the bracket and the tables as they stand, with the podium once there is one. */
export async function drawEvent(event: ClubEvent, language: Language): Promise<Blob> {
  const { credit: credited, aside } = STORY_WORDS[language];
  const figures = await Promise.all([
    ...treesOf(event, language).map((tree) => treeFigure(tree, language)),
    ...tablesOf(event, language).map((table) => tableFigure(table, language)),
  ]);
  const sheet = new Column(INNER);
  for (const figure of figures) {
    sheet.gap(40);
    sheet.place(figure);
  }
  const credits = creditsOf(event).map(({ person, credit }) => person.name + aside(credited(credit)));
  sheet.gap(32);
  sheet.write(credits.join("　"), 20, MUTED, { lineHeight: 1.6 });
  sheet.gap(12);
  sheet.write("Mogisen", 20, MUTED, { letterSpacing: 3 });
  sheet.gap(32);
  return paint(await cover(event, language), sheet);
}
