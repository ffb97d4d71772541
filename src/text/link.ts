import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { base64urlnopad, hex, utf8 } from "@scure/base";
import { deflateSync, Inflate } from "fflate";
import * as z from "zod";
import { knownRules, replayMoves, rulesStampSchema } from "../match/import.ts";
import type { Match } from "../match/match.ts";
import { identityFrom, type MatchTag, NO_TAG, tagSchema } from "../match/tag.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { movesLeftOut, olderRulesNotices } from "./older-rules.ts";
import { type Problem, problem } from "./problem.ts";

// A link is FORMAT "." base64url(checksum, deflate(JSON)). It carries moves and no events.
const FORMAT = 1;
const CHECKSUM_BYTES = 4;
const INFLATE_CHUNK_BYTES = 512;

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

export interface Linked {
  readonly match: Match;
  readonly tag: MatchTag;
}

const DAMAGED = problem(
  "damaged-link",
  "リンクが壊れています。途中で切れていないか確かめて、もう一度送ってもらってください。",
  "The link is damaged. Check that it was not cut short, or ask for it again.",
);
const TOO_LARGE = problem(
  "link-too-large",
  "この対戦はリンクに収まる大きさを超えています。ファイルに書き出して渡してください。",
  "This match is too large for a link. Pass it on as a file.",
);
const NEWER = problem(
  "newer-link",
  "新しい版のMogisenで作られたリンクです。ページを最新にしてから開いてください。",
  "This link is from a newer Mogisen. Update the page, then open it again.",
);

const checksum = (bytes: Uint8Array) => sha256(bytes).subarray(0, CHECKSUM_BYTES);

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
  const json = utf8.decode(JSON.stringify(content));
  if (json.length > MAX_UNPACKED_LINK_BYTES) return refuse(TOO_LARGE);
  const packed = deflateSync(json, { level: 9 });
  const link = `${FORMAT}.${base64urlnopad.encode(concatBytes(checksum(packed), packed))}`;
  return link.length > MAX_LINK_LENGTH ? refuse(TOO_LARGE) : accept(link);
}

/** Stops as soon as the limit is passed, however much more the data would give. */
function inflateWithinLimit(packed: Uint8Array): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += INFLATE_CHUNK_BYTES) {
    inflater.push(packed.subarray(at, at + INFLATE_CHUNK_BYTES), at + INFLATE_CHUNK_BYTES >= packed.length);
    if (size > MAX_UNPACKED_LINK_BYTES) return undefined;
  }
  return concatBytes(...chunks);
}

function unpackContent(data: string): Result<z.output<typeof contentSchema>, Problem> {
  try {
    const bytes = base64urlnopad.decode(data);
    const packed = bytes.subarray(CHECKSUM_BYTES);
    if (hex.encode(bytes.subarray(0, CHECKSUM_BYTES)) !== hex.encode(checksum(packed))) return refuse(DAMAGED);
    const json = inflateWithinLimit(packed);
    return json ? accept(contentSchema.parse(JSON.parse(utf8.encode(json)))) : refuse(TOO_LARGE);
  } catch {
    return refuse(DAMAGED);
  }
}

export function unpackLink(
  ruleSets: readonly RuleSet[],
  link: string,
): Result<Linked & { readonly notices: readonly Problem[] }, Problem> {
  if (link.length > MAX_LINK_LENGTH) return refuse(TOO_LARGE);
  // A forum may run the link into the punctuation after it.
  const [, format, data = ""] = /^(\d+)\.([\w-]+)/.exec(link) ?? [];
  if (Number(format) > FORMAT) return refuse(NEWER);
  const content = unpackContent(data);
  if (!content.ok) return content;
  const { rules: stamp, settings, moves, colours, icons, titles, credits, identity } = content.value;
  const looks = colours.map((colour, fighter) => {
    const parts = { colour, icon: icons[fighter], title: titles[fighter], credit: credits[fighter] };
    return Object.fromEntries(Object.entries(parts).filter(([, part]) => part));
  });
  // A link that names no match is at least the same one each time it is opened.
  const tag = tagSchema.parse({ identity: identity ?? identityFrom(data), looks });
  const rules = knownRules(ruleSets, stamp);
  const replayed = rules.ok ? replayMoves(rules.value, settings, moves) : rules;
  if (!replayed.ok) return refuse(replayed.refusal.code === "newer-record" ? NEWER : DAMAGED);
  const { match, leftOut } = replayed.value;
  const notices = olderRulesNotices(match, stamp.version);
  if (leftOut === 0) return accept({ match, tag, notices });
  // Only a corrected rule can refuse a move that was once accepted.
  const isOlder = stamp.version < match.rules.version;
  return isOlder ? accept({ match, tag, notices: [...notices, movesLeftOut(leftOut)] }) : refuse(DAMAGED);
}
