import { fold } from "../../rules/phrase.ts";
import { bilingual, type Language } from "../language.ts";
import { type Keywords, spell } from "../script/cursor.ts";

export const MAX_TEMPLATE_LENGTH = 1_000;

/** What a template can name, in braces. */
export const PARTS = {
  results: ["結果", "results"],
  claim: ["HP", "HP"],
  roleplay: ["ロール", "RP", "roleplay"],
  declaration: ["宣言", "declaration"],
  pass: ["パス", "pass"],
  working: ["計算", "working"],
  next: ["次", "next"],
  board: ["盤面", "board"],
  name: ["名前", "name"],
  turn: ["ターン", "turn"],
} as const satisfies Keywords;

export type Part = keyof typeof PARTS;
export const PART_IDS = Object.keys(PARTS) as Part[];

export const placeholder = (part: Part, language: Language): string => `{${spell(PARTS[part], language)}}`;

const LAYOUTS = {
  short: [["results", "claim"], ["roleplay"], ["declaration", "pass"]],
  full: [["working"], ["roleplay"], ["declaration"], ["next"], ["pass"]],
  board: [["results", "claim"], ["board"], ["roleplay"], ["declaration", "pass"]],
} as const satisfies Record<string, readonly (readonly Part[])[]>;

export type StockTemplate = keyof typeof LAYOUTS;

export const STOCK_NAMES = bilingual<Readonly<Record<StockTemplate, string>>>(
  { short: "短く", full: "計算つき", board: "盤面つき" },
  { short: "Short", full: "With the working", board: "With the board" },
);

export const stockTemplate = (id: StockTemplate, language: Language): string =>
  LAYOUTS[id].map((line) => line.map((part) => placeholder(part, language)).join("")).join("\n");

const PLACEHOLDER = /[{｛]([^{}｛｝\n]*)[}｝]/g;

const partNamed = (name: string): Part | undefined =>
  PART_IDS.find((part) => PARTS[part].some((spelling) => fold(spelling) === fold(name)));

const namesIn = (template: string): string[] => [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

export const partsIn = (template: string): Part[] => namesIn(template).flatMap((name) => partNamed(name) ?? []);

/** What stands in braces and names no part. It is posted as it is. */
export const unknownParts = (template: string): string[] => namesIn(template).filter((name) => !partNamed(name));

/** A line whose parts are all empty is left out, with any words around them. */
export function fillTemplate(template: string, parts: Readonly<Record<Part, string>>): string {
  const lines = template.split(/\r\n?|\n/).filter((line) => {
    const named = partsIn(line);
    return named.length === 0 || named.some((part) => parts[part] !== "");
  });
  return lines.join("\n").replace(PLACEHOLDER, (written, name: string) => {
    const part = partNamed(name);
    return part ? parts[part] : written;
  });
}
