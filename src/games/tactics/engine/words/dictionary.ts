import * as z from "zod";
import { MAX_NAME_LENGTH, oneLine } from "../../../../rules/names.ts";
import { fold, Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import { MAX_NOTE_LENGTH } from "../../../../rules/setting.ts";
import type { Clause } from "../sheet/blocks.ts";
import { type ClubStatus, clubStatus, type StatusRule } from "../sheet/statuses.ts";
import { readClubStatus } from "./club-status.ts";
import { lexicon } from "./lexicon.ts";
import { STAT_NAMES } from "./names.ts";
import { always, BUILT_IN, readTerms, type Word } from "./terms.ts";

export const MAX_DEFINITIONS = 60;

const definitionSchema = z.strictObject({
  /** 用語 or 独自BS */
  kind: z.enum(["word", "status"]),
  /** A word that takes a number ends in `n`. */
  name: oneLine(MAX_NAME_LENGTH),
  meaning: oneLine(MAX_NOTE_LENGTH),
});
export type Definition = z.output<typeof definitionSchema>;

export type DefinitionFault = Readonly<
  | { code: "bad-name" | "stat-name" | "repeated" | "no-meaning" | "number-unnamed" | "too-long" | "too-many" }
  | { code: "unreadable"; part: string }
>;

/** The words that a match knows beyond those of 2018. A match's settings are one. */
export interface Glossary {
  readonly laterWords?: boolean;
  readonly dictionary?: readonly Definition[];
}

const STATS = lexicon(STAT_NAMES);
const NAME = /^[\p{L}\p{M}](?:[\p{L}\p{M}\d' ・!?☆★-]*[\p{L}\p{M}!?☆★])?$/u;
/** An n that is no part of an English word. */
const NUMBER = /(?:(?<![a-z])|(?<=\b[ha]p))n(?![a-z])/g;
const NOTHING = /^(?:なし|無し|効果なし|none)$/;

/** Its name without the n. */
function headword({ kind, name }: Pick<Definition, "kind" | "name">): { name: string; numbered: boolean } {
  const text = Phrase.of(name).trim();
  const numbered = kind === "word" && /[^a-z]n$/.test(text.folded);
  return { name: (numbered ? text.slice(0, text.folded.length - 1).trim() : text).raw, numbered };
}

/** Two definitions with one key define the same word. */
export function definitionKey(definition: Pick<Definition, "kind" | "name">): string {
  const { name, numbered } = headword(definition);
  return `${fold(name)}${numbered ? " 1" : ""}`;
}

/** Gives the part that it cannot read, if there is one. */
function readMeaning(meaning: string, amount = 1): Result<Clause[], string> {
  if (NOTHING.test(fold(meaning))) return accept([]);
  const text = Phrase.of(meaning);
  const places = [...text.folded.matchAll(NUMBER)].map(({ index }) => index);
  const parts = [-1, ...places].map((place, index) => text.slice(place + 1, places[index]).raw);
  const terms = readTerms(parts.join(String(amount)), BUILT_IN);
  const unread = terms.find(({ clauses }) => !clauses);
  if (unread || terms.length === 0) return refuse(unread?.raw ?? meaning);
  return accept(terms.flatMap(({ clauses = [] }) => clauses));
}

const readStatus = (meaning: string) => readClubStatus(NOTHING.test(fold(meaning)) ? "" : meaning);

/** Why this cannot follow the `earlier` definitions of a dictionary, or null if it can. */
export function definitionFault(definition: Definition, earlier: readonly Definition[] = []): DefinitionFault | null {
  if (earlier.length >= MAX_DEFINITIONS) return { code: "too-many" };
  if (!definitionSchema.safeParse(definition).success) return { code: "too-long" };
  const { name, numbered } = headword(definition);
  const { kind, meaning } = definition;
  if (!NAME.test(fold(name))) return { code: "bad-name" };
  if (STATS.find(fold(name))) return { code: "stat-name" };
  if (earlier.some((other) => definitionKey(other) === definitionKey(definition))) return { code: "repeated" };
  if (fold(meaning) === "") return { code: "no-meaning" };
  if (kind === "word" && !numbered && fold(meaning).search(NUMBER) >= 0) return { code: "number-unnamed" };
  const read = kind === "word" ? readMeaning(meaning) : readStatus(meaning);
  return read.ok ? null : { code: "unreadable", part: read.refusal };
}

export const dictionarySchema = z
  .array(definitionSchema)
  .max(MAX_DEFINITIONS, { abort: true })
  .superRefine((definitions, context) => {
    for (const [index, definition] of definitions.entries()) {
      if (definitionFault(definition, definitions.slice(0, index))) {
        context.addIssue({ code: "custom", message: "bad-definition", path: [index] });
      }
    }
  });

export function wordOf(definition: Definition): Word {
  const { name, numbered } = headword(definition);
  return {
    names: [name, name],
    numbered,
    means(amount) {
      if (definition.kind === "status") return [always({ type: "status", status: clubStatus(name) })];
      const read = readMeaning(definition.meaning, amount);
      return read.ok ? read.value : undefined;
    },
  };
}

/** The dictionary's own BS, in its order. */
export function clubStatuses({ dictionary = [] }: Glossary): Map<ClubStatus, StatusRule> {
  const rules = new Map<ClubStatus, StatusRule>();
  for (const definition of dictionary) {
    const read = definition.kind === "status" ? readStatus(definition.meaning) : undefined;
    if (read?.ok) rules.set(clubStatus(headword(definition).name), read.value);
  }
  return rules;
}
