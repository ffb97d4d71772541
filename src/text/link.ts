import * as z from "zod";
import { knownRules, replayMoves, rulesStampSchema } from "../match/import.ts";
import type { Match } from "../match/match.ts";
import { identityFrom, type MatchTag, NO_TAG, tagSchema } from "../match/tag.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { movesLeftOut, olderRulesNotices } from "./older-rules.ts";
import { DAMAGED_LINK, NEWER_LINK, pack, unpack } from "./packing.ts";
import { type Problem, problem } from "./problem.ts";

export const MAX_LINK_LENGTH = 100_000;
export const MAX_UNPACKED_LINK_BYTES = 2_000_000;

const contentSchema = z.object({
  rules: rulesStampSchema,
  settings: z.unknown(),
  moves: z.array(z.unknown()),
  colours: z.array(z.unknown()),
  // The first release wrote none of these, and passes over them.
  icons: z.array(z.unknown()).default([]),
  titles: z.array(z.unknown()).default([]),
  credits: z.array(z.unknown()).default([]),
  identity: z.unknown().optional(),
});

/** It carries moves and no events. */
const MATCH_LINK = {
  format: 1,
  schema: contentSchema,
  maxLength: MAX_LINK_LENGTH,
  maxUnpackedBytes: MAX_UNPACKED_LINK_BYTES,
};

export interface Linked {
  readonly match: Match;
  readonly tag: MatchTag;
}

const TOO_LARGE = problem(
  "link-too-large",
  "この対戦はリンクに収まる大きさを超えています。ファイルに書き出して渡してください。",
  "This match is too large for a link. Pass it on as a file.",
);
const FAULTS = { damaged: DAMAGED_LINK, newer: NEWER_LINK, "too-large": TOO_LARGE };

/** The part of a link's fragment that holds a whole match. */
export function packLink({
  match: { record },
  tag = NO_TAG,
}: Partial<Linked> & Pick<Linked, "match">): Result<string, Problem> {
  const moves = record.entries.map(({ move }) => move);
  const colours = tag.looks.map((look) => look?.colour);
  // Only the usual portraits, since a few more would fill a link.
  const [icons, titles, credits] = (["icon", "title", "credit"] as const).map((part) =>
    tag.looks.some((look) => look?.[part]) ? tag.looks.map((look) => look?.[part]) : undefined,
  );
  const content = {
    rules: record.rules,
    settings: record.settings,
    moves,
    colours,
    icons,
    titles,
    credits,
    identity: tag.identity,
  };
  const link = pack(MATCH_LINK, content);
  return link ? accept(link) : refuse(TOO_LARGE);
}

export function unpackLink(
  ruleSets: readonly RuleSet[],
  link: string,
): Result<Linked & { readonly notices: readonly Problem[] }, Problem> {
  const unpacked = unpack(MATCH_LINK, link);
  if (!unpacked.ok) return refuse(FAULTS[unpacked.refusal]);
  const { content, data } = unpacked.value;
  const { rules: stamp, settings, moves, colours, icons, titles, credits, identity } = content;
  const looks = colours.map((colour, fighter) => {
    const parts = { colour, icon: icons[fighter], title: titles[fighter], credit: credits[fighter] };
    return Object.fromEntries(Object.entries(parts).filter(([, part]) => part));
  });
  // A link that names no match is at least the same one each time it is opened.
  const tag = tagSchema.parse({ identity: identity ?? identityFrom(data), looks });
  const rules = knownRules(ruleSets, stamp);
  const replayed = rules.ok ? replayMoves(rules.value, settings, moves) : rules;
  if (!replayed.ok) return refuse(replayed.refusal.code === "newer-record" ? NEWER_LINK : DAMAGED_LINK);
  const { match, leftOut } = replayed.value;
  const notices = olderRulesNotices(match, stamp.version);
  if (leftOut === 0) return accept({ match, tag, notices });
  // Only a corrected rule can refuse a move that was once accepted.
  const isOlder = stamp.version < match.rules.version;
  return isOlder ? accept({ match, tag, notices: [...notices, movesLeftOut(leftOut)] }) : refuse(DAMAGED_LINK);
}
