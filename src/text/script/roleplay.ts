import { MAX_PORTRAITS } from "../../match/look.ts";
import { MAX_ROLEPLAY_LENGTH, type Roleplay, roleplaySchema } from "../../match/record.ts";
import { type Passage, written } from "../../match/roleplay.ts";
import { Phrase } from "../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import type { FighterId } from "../../rules/rule-set.ts";
import { type Problem, problem } from "../problem.ts";
import { Cursor } from "./cursor.ts";
import { SHARED_VERBS } from "./keywords.ts";
import { escapeComments, type Line } from "./lines.ts";

const CONTINUATION = /^\s*[>＞]\s?/;

/** `RP@2` picks the second portrait. */
const PORTRAIT = new RegExp(`^@([1-${MAX_PORTRAITS}])(?=[ :])`);

const BAD_ROLEPLAY = problem(
  "bad-roleplay",
  `ロールは1回につき${MAX_ROLEPLAY_LENGTH}文字までで、制御文字は使えません。`,
  `Role-play has up to ${MAX_ROLEPLAY_LENGTH} characters at a time, and no control characters.`,
);

export function checkedRoleplay(fighter: FighterId, text: string, portrait?: number): Result<Roleplay, Problem> {
  const roleplay = roleplaySchema.safeParse(written({ fighter, text, portrait })).data;
  return roleplay ? accept(roleplay) : refuse(BAD_ROLEPLAY);
}

/** A `#` starts no comment here, so the line is read from its source. */
function opening({ source, text }: Line, names: readonly string[]): Omit<Passage, "index"> | undefined {
  if (!text.folded.includes("rp")) return undefined;
  const phrase = Phrase.of(source);
  const cursor = new Cursor(phrase);
  for (const { index, end } of cursor.candidates(names.map(escapeComments))) {
    cursor.at = end;
    if (!cursor.keyword({ roleplay: SHARED_VERBS.roleplay })) continue;
    const [picked = "", number] = PORTRAIT.exec(phrase.folded.slice(cursor.at)) ?? [];
    const rest = phrase.slice(cursor.at + picked.length).raw.replace(/^(?:[:：]\s?|\s)/, "");
    return { fighter: index, text: rest, portrait: number ? Number(number) - 1 : undefined };
  }
}

/** The role-play that begins at `lines[at]`, if any does, and how many lines it takes. */
export function readRoleplay(lines: readonly Line[], at: number, names: readonly string[]) {
  const first = lines[at] && opening(lines[at], names);
  if (!first) return undefined;
  const continues = (line: Line) =>
    CONTINUATION.test(line.source) &&
    (/^[>＞](?:\s|$)/.test(line.source) || new Cursor(line.text).name(names) === undefined);
  const texts = [first.text];
  for (let line = lines[at + 1]; line && continues(line); line = lines[at + texts.length]) {
    texts.push(line.source.replace(CONTINUATION, ""));
  }
  return { read: checkedRoleplay(first.fighter, texts.join("\n"), first.portrait), length: texts.length };
}

export const writeRoleplay = (name: string, { text, portrait }: Pick<Passage, "text" | "portrait">): string =>
  `${escapeComments(name)} ${SHARED_VERBS.roleplay[0]}${portrait ? `@${portrait + 1}` : ""} ${text.replace(/[\n\u2028\u2029]/g, "\n> ")}`;
