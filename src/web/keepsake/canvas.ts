import { Group } from "konva/lib/Group.js";
import { Image as Picture } from "konva/lib/shapes/Image.js";
import { Rect } from "konva/lib/shapes/Rect.js";
import { Text, type TextConfig } from "konva/lib/shapes/Text.js";
import { initialOf, inkOn } from "../../match/colours.ts";
import { type Look, portraitOf } from "../../match/look.ts";

// What a match's result card and an event's picture are both drawn with.

export const [WIDTH, MARGIN] = [1080, 70];
export const INNER = WIDTH - 2 * MARGIN;
export const [NIGHT, PAPER, GOLD, PALE] = ["#1f2233", "#f4efe4", "#e8c468", "#c3c4cf"];
export const [MUTED, RULE] = ["#5b5a62", "#dcd3c0"];

export const font = (name: "--sans" | "--serif"): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

/** Centred lines, one under another. */
export class Column {
  readonly group = new Group();
  readonly width: number;
  y = 0;

  constructor(width: number) {
    this.width = width;
  }

  gap(height: number): void {
    this.y += height;
  }

  write(text: string | undefined, fontSize: number, fill: string, config: TextConfig = {}): void {
    if (!text) return;
    const { width, y } = this;
    const style = { fontSize, fill, fontFamily: font("--sans"), lineHeight: 1.35, ...config };
    const line = new Text({ text, y, width, align: "center", ...style });
    this.group.add(line);
    this.y += line.height();
  }

  /** Side by side. */
  place(...columns: readonly Column[]): void {
    let x = (this.width - columns.reduce((sum, { width }) => sum + width, 0)) / 2;
    for (const { group, width } of columns) {
      this.group.add(group.position({ x, y: this.y }));
      x += width;
    }
    this.y += Math.max(...columns.map(({ y }) => y));
  }
}

export const heading = (): TextConfig => ({ fontFamily: font("--serif"), fontStyle: "bold" });

/** A picture that cannot be decoded gives way to the initial, as if there were none. */
async function imageOf(look: Look): Promise<HTMLImageElement | undefined> {
  const portrait = portraitOf(look);
  if (!portrait) return undefined;
  const image = Object.assign(new Image(), { src: portrait.image });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

export async function portrait(
  { name, look }: { readonly name: string; readonly look: Look },
  size: number,
): Promise<Group> {
  const box = { width: size, height: size, cornerRadius: size * 0.22 };
  const image = await imageOf(look);
  const initial = { text: initialOf(name), fontSize: size / 2, fill: inkOn(look.colour), ...heading() };
  return new Group().add(
    new Rect({ ...box, fill: image ? PAPER : look.colour }),
    image ? new Picture({ ...box, image }) : new Text({ ...box, ...initial, align: "center", verticalAlign: "middle" }),
    new Rect({ ...box, stroke: look.colour, strokeWidth: Math.min(8, size / 16) }),
  );
}

/** A PNG of a dark cover over a sheet of paper, as tall as they need. */
export async function paint(top: Column, bottom: Column): Promise<Blob> {
  const card = new Column(WIDTH);
  const height = Math.ceil(top.y + bottom.y);
  card.group.add(
    new Rect({ width: WIDTH, height, fill: PAPER }),
    new Rect({ width: WIDTH, height: top.y, fill: NIGHT }),
    new Rect({ x: 20, y: 20, width: WIDTH - 40, height: top.y - 40, stroke: GOLD, strokeWidth: 2, opacity: 0.4 }),
  );
  card.place(top);
  card.place(bottom);
  try {
    return (await card.group.toBlob({ x: 0, y: 0, width: WIDTH, height, pixelRatio: 1 })) as Blob;
  } finally {
    card.group.destroy();
  }
}
