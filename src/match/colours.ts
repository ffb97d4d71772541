import type { Look } from "./look.ts";

/** Traditional Japanese colours, in an order that keeps neighbours apart. */
export const COLOURS: readonly string[] = [
  "#0f7b7b",
  "#ab5513",
  "#7a4bb0",
  "#4c7d23",
  "#c0396b",
  "#2f62c4",
  "#836509",
  "#bd3a26",
  "#51607a",
  "#1a7a50",
  "#93468f",
  "#7b5539",
];

export const defaultLook = (fighter: number): Look => ({ colour: COLOURS[fighter % COLOURS.length] as string });

const channelOf = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);

/** Colours nearer than this, in steps of red, green and blue, pass for one on the board. */
const LEAST_DISTANCE = 30;

/** The look itself or, if one of the others has much the same colour, the look in the colour furthest from them all. */
export function distinctLook(look: Look, others: readonly Look[]): Look {
  const distance = (one: string, other: string) =>
    Math.hypot(...[1, 3, 5].map((at) => channelOf(one, at) - channelOf(other, at)));
  const clearance = (colour: string) => Math.min(...others.map((other) => distance(colour, other.colour)));
  if (clearance(look.colour) >= LEAST_DISTANCE) return look;
  return { ...look, colour: COLOURS.reduce((best, each) => (clearance(each) > clearance(best) ? each : best)) };
}

function luminanceOf(colour: string): number {
  const channel = (at: number) => (channelOf(colour, at) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/** The colour of text on a player's colour. */
export const inkOn = (colour: string): string => (luminanceOf(colour) > 0.179 ? "#000" : "#fff");

const PALEST_LINE = 0.28;

/** The colour, darkened if a line in it would not show on paper. */
export function onPaper(colour: string): string {
  const scale = Math.min(1, (PALEST_LINE / luminanceOf(colour)) ** (1 / 2.2));
  const channels = [1, 3, 5].map((at) => Math.round(channelOf(colour, at) * scale));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

const characters = new Intl.Segmenter();

/** Names often open with a title in brackets, and a bracket tells nobody apart. */
export const initialOf = (name: string): string =>
  characters.segment(name).containing(Math.max(0, name.search(/[^\p{P}\s]/u)))?.segment ?? "?";
