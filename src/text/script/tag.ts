import { type MatchTag, tagSchema } from "../../match/tag.ts";

// A tag is written as comments, so a script reads the same with or without it, in any release.
const TAG_LINE = /^# mogisen (?:id (\S+)|(colour|icon) ([1-9]\d?) (\S+))\s*$/gm;

/** Well inside the limit on a script's lines. */
const ICON_PIECE = /.{1,2000}/g;

/** Goes at the foot of a script. */
export function writeTag({ identity, looks }: MatchTag): string {
  const lines = looks.flatMap((look, index) => [
    ...(look ? [`colour ${index + 1} ${look.colour}`] : []),
    ...(look?.icon?.match(ICON_PIECE) ?? []).map((piece) => `icon ${index + 1} ${piece}`),
  ]);
  if (identity) lines.unshift(`id ${identity}`);
  return lines.length > 0 ? `\n${lines.map((line) => `# mogisen ${line}\n`).join("")}` : "";
}

export const withoutTag = (text: string): string => text.replace(new RegExp(`\\n?${TAG_LINE.source}`, "gm"), "");

export function readTag(script: string): MatchTag {
  let identity: string | undefined;
  const looks: Record<string, string>[] = [];
  for (const [, id, part, number, piece] of script.matchAll(TAG_LINE)) {
    identity ??= id;
    if (!part) continue;
    const look = looks[Number(number) - 1];
    looks[Number(number) - 1] = { ...look, [part]: (look?.[part] ?? "") + piece };
  }
  return tagSchema.parse({ identity, looks });
}
