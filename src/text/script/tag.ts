import { type Look, portraitsOf } from "../../match/look.ts";
import { type MatchTag, tagSchema } from "../../match/tag.ts";
import { isLongerThan } from "../../rules/characters.ts";

// A tag is written as comments, so a script reads the same with or without it, in any release.
const TAG_LINE = /^# mogisen (?:id (\S+)|(colour|title|icon|credit) ([1-9]\d?)(?:\.([1-9]))? (\S(?:.*\S)?))\s*$/gm;

/** Well inside the limit on a script's lines. */
const ICON_PIECE = /.{1,2000}/g;

/** `icon 1` is the first fighter's usual portrait, and `icon 1.1` their next. */
const lookLines = (look: Look, number: number): string[] => [
  `colour ${number} ${look.colour}`,
  ...(look.title ? [`title ${number} ${look.title}`] : []),
  ...portraitsOf(look).flatMap(({ image, credit }, place) => {
    const which = place === 0 ? number : `${number}.${place}`;
    const pieces = image.match(ICON_PIECE) ?? [];
    return [...(credit ? [`credit ${which} ${credit}`] : []), ...pieces.map((piece) => `icon ${which} ${piece}`)];
  }),
];

/** Goes at the foot of a script. */
export function writeTag({ identity, looks }: MatchTag): string {
  const lines = looks.flatMap((look, index) => (look ? lookLines(look, index + 1) : []));
  if (identity) lines.unshift(`id ${identity}`);
  return lines.length > 0 ? `\n${lines.map((line) => `# mogisen ${line}\n`).join("")}` : "";
}

export const withoutTag = (text: string): string => text.replace(new RegExp(`\\n?${TAG_LINE.source}`, "gm"), "");

/** Twelve fighters with every portrait at its largest take less. */
const MAX_TAG_LENGTH = 3_000_000;

/** Pictures have an allowance of their own, so that they cannot make a file too long to open again. */
export const isLongerBesideTag = (text: string, limit: number): boolean =>
  isLongerThan(text, limit) && (isLongerThan(text, limit + MAX_TAG_LENGTH) || isLongerThan(withoutTag(text), limit));

type Parts = Record<string, string>;

function lookFrom([own, ...others]: readonly Parts[]): object {
  const portraits = others.flatMap((parts) =>
    parts?.icon ? { image: parts.icon, ...(parts.credit && { credit: parts.credit }) } : [],
  );
  return { ...own, ...(portraits.length > 0 && { portraits }) };
}

export function readTag(script: string): MatchTag {
  let identity: string | undefined;
  const looks: Parts[][] = [];
  for (const [, id, part, number, place = 0, piece] of script.matchAll(TAG_LINE)) {
    identity ??= id;
    if (!part) continue;
    const pictures = looks[Number(number) - 1] ?? [];
    const parts = pictures[Number(place)];
    pictures[Number(place)] = { ...parts, [part]: (parts?.[part] ?? "") + piece };
    looks[Number(number) - 1] = pictures;
  }
  return tagSchema.parse({ identity, looks: looks.map(lookFrom) });
}
