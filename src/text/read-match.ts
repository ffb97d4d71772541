import { readRecord } from "../match/import.ts";
import { tagSchema } from "../match/tag.ts";
import { MAX_ROOM_SIZE } from "../room/limits.ts";
import { verifyRoom } from "../room/verify.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { inBoth } from "./language.ts";
import { unpackLink } from "./link.ts";
import { problem, refuseAt } from "./problem.ts";
import { describeVerifyRefusal } from "./room/verdict.ts";
import { readScript, type ScriptReading, type ScriptRefusal } from "./script/read.ts";
import { readTag } from "./script/tag.ts";
import { holdsSeveralMatches, matchInHtml } from "./story/page/source.ts";
import { roomStory } from "./story/room-story.ts";
import type { StorySource } from "./story/story.ts";

/** The largest file that Mogisen writes is a full room's export, in UTF-8. */
export const MAX_MATCH_FILE_BYTES = 4 * MAX_ROOM_SIZE;

type Read = Result<ScriptReading, ScriptRefusal>;

/** A script that stops at a bad line has its tag all the same. */
type Tagged = Read & Omit<StorySource, "match">;

const PROBLEMS = {
  "damaged-record": problem(
    "damaged-record",
    "Mogisenの対戦記録（JSON）として読めません。ファイルが壊れているか、書き換えられています。",
    "This is not a whole Mogisen match record: the JSON is damaged, or has been edited.",
  ),
  "newer-record": problem(
    "newer-record",
    "新しい版のMogisenで書き出された記録です。更新してから開いてください。",
    "This record is from a newer Mogisen. Update, then open it again.",
  ),
};

const NOT_STARTED = problem(
  "room-not-started",
  "対戦が始まる前の部屋の記録です。判定する内容がまだありません。",
  "This room was exported before its match began, so there is nothing to referee.",
);

const NO_MOVES = problem(
  "not-a-record",
  "このJSONには対戦の手順が入っていません（キャラクターや集計結果のファイルのようです）。テキストログか全記録を選んでください。",
  "This JSON holds no moves: it may be a character or a summary. Choose a script or a whole record.",
);

const OTHER_PAGE = problem(
  "not-a-record",
  "このHTMLにはテキストログが入っていません。Mogisenで書き出したページを選んでください。",
  "This page holds no script. Choose one that Mogisen exported.",
);

const SEVERAL_MATCHES = problem(
  "not-a-record",
  "このHTMLには複数の試合が入っています。ブラウザで開き、読み込みたい試合の「テキストログ」をコピーしてください。",
  "This page holds several matches. Open it in a browser, and copy the script of the one that you want.",
);

function readRoomExport(ruleSets: readonly RuleSet[], json: unknown): Tagged {
  const verified = verifyRoom(ruleSets, json);
  if (!verified.ok) {
    const { refusal } = verified;
    return refuseAt(1, { code: refusal.code, message: inBoth((language) => describeVerifyRefusal(refusal, language)) });
  }
  const { room } = verified.value;
  if (!room.match) return refuseAt(1, NOT_STARTED);
  const { match, ...beside } = roomStory(room, room.match);
  return { ...accept({ match, notices: [] }), ...beside };
}

function readJson(ruleSets: readonly RuleSet[], text: string): Tagged {
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    return refuseAt(1, PROBLEMS["damaged-record"]);
  }
  if (json.type === "mogisen-room") return readRoomExport(ruleSets, json);
  if (!("format" in json || "entries" in json)) return refuseAt(1, NO_MOVES);
  const read = readRecord(ruleSets, json);
  if (!read.ok) return refuseAt(1, PROBLEMS[read.refusal.code]);
  return { ...accept({ match: read.value, notices: [] }), tag: tagSchema.parse(json) };
}

function readLink(ruleSets: readonly RuleSet[], link: string): Tagged {
  const linked = unpackLink(ruleSets, link);
  if (!linked.ok) return refuseAt(1, linked.refusal);
  const { match, tag, notices } = linked.value;
  return { ...accept({ match, notices: notices.map((notice) => ({ ...notice, line: 1 })) }), tag };
}

function readTaggedScript(ruleSets: readonly RuleSet[], script: string, tag = script): Tagged {
  const read = readScript(ruleSets, script);
  return read.ok || read.refusal.match ? { ...read, tag: readTag(tag) } : read;
}

/** Reads a match and its tag from whatever Mogisen writes one as: a script, a record, a room's export, a page or a link. */
export function readTaggedMatch(ruleSets: readonly RuleSet[], text: string): Tagged {
  const trimmed = text.trim();
  if (/^\{\s*"/.test(trimmed)) return readJson(ruleSets, trimmed);
  if (/^<!doctype html/i.test(trimmed)) {
    if (holdsSeveralMatches(trimmed)) return refuseAt(1, SEVERAL_MATCHES);
    const page = matchInHtml(trimmed);
    return page ? readTaggedScript(ruleSets, page.script, page.tag) : refuseAt(1, OTHER_PAGE);
  }
  const link = /^[^\s#]*#\/link\/(\S*)$/.exec(trimmed)?.[1];
  return link === undefined ? readTaggedScript(ruleSets, text) : readLink(ruleSets, link);
}

export function readMatch(ruleSets: readonly RuleSet[], text: string): Read {
  const read = readTaggedMatch(ruleSets, text);
  return read.ok ? accept(read.value) : refuse(read.refusal);
}
