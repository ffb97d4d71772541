import type * as z from "zod";
import { bilingual, type Language, listed } from "../language.ts";
import { excerpt } from "../problem.ts";
import { causeOfIssue } from "../settings/issue.ts";

type Issue = z.core.$ZodIssue;

/** By the message that a schema gave its own check. */
const CHECKS = bilingual<Record<string, string>>(
  {
    "one-line": "改行や制御文字は使えません",
    "plain-text": "制御文字は使えません",
    "distinct-names": "同じ名前の対戦者がいます",
    "two-sides": "陣営が2つ以上必要です",
    "objective-sides": "防衛戦の陣営は「破壊者」と「守護者」にしてください",
    "wall-between": "壁は隣り合うマスの間に置いてください",
    "wall-on-field": "壁が戦場の外にあります",
    "bad-definition": "この用語・独自BSの定義は読み取れません",
    "web-address": "http:// か https:// で始まるアドレスにしてください",
    colour: "色は #rrggbb の形で指定してください",
    icon: "アイコンはPNG・JPEG・WebPの画像にしてください",
    "dice-value": "16進数（小文字）32〜64桁にしてください",
    "command-id": "英数字・ハイフン・アンダースコア8〜64文字にしてください",
  },
  {
    "one-line": "must be one line, with no control characters",
    "plain-text": "must have no control characters",
    "distinct-names": "two fighters have the same name",
    "two-sides": "there must be at least two sides",
    "objective-sides": "the sides of 防衛戦 must be 破壊者 and 守護者",
    "wall-between": "a wall must stand between neighbouring cells",
    "wall-on-field": "a wall is off the field",
    "bad-definition": "this definition cannot be read",
    "web-address": "must be an address that begins with http:// or https://",
    colour: "must be written #rrggbb",
    icon: "must be a PNG, JPEG or WebP image in a data: URL",
    "dice-value": "must be 32 to 64 lower-case hex digits",
    "command-id": "must be 8 to 64 letters, digits, hyphens or underscores",
  },
);

const UNITS = bilingual<Record<string, string>>(
  { string: "文字", array: "個", nesting: "段の入れ子" },
  { string: " characters", array: " items", nesting: " levels deep" },
);

const CAUSES = bilingual(
  {
    most: (bound: string) => `${bound}以下にしてください`,
    least: (bound: string) => `${bound}以上にしてください`,
    type: (expected: string) => `${expected}の値が必要です`,
    oneOf: (values: string) => `${values}のいずれかにしてください`,
    unknown: (keys: string) => `${keys}という項目はありません`,
    other: "この値は使えません",
  },
  {
    most: (bound) => `must be at most ${bound}`,
    least: (bound) => `must be at least ${bound}`,
    type: (expected) => `must be of type ${expected}`,
    oneOf: (values) => `must be one of ${values}`,
    unknown: (keys) => `there is no field ${keys}`,
    other: "is not an allowed value",
  },
);

function causeOf(issue: Issue, language: Language): string {
  const causes = CAUSES[language];
  switch (issue.code) {
    case "too_big":
      return causes.most(`${issue.maximum}${UNITS[language][issue.origin] ?? ""}`);
    case "too_small":
      return causes.least(`${issue.minimum}${UNITS[language][issue.origin] ?? ""}`);
    case "invalid_type":
      return causes.type(issue.expected);
    case "invalid_value":
      return causes.oneOf(listed(issue.values.map(String), language));
    case "unrecognized_keys":
      return causes.unknown(excerpt(listed(issue.keys, language)));
    default:
      return causeOfIssue(issue, language) ?? CHECKS[language][issue.message] ?? causes.other;
  }
}

const MAX_DESCRIBED = 5;

/** Where each of the first few faults is, and what is wrong there. */
export const describeIssues = (issues: readonly Issue[], language: Language): { path: string; message: string }[] =>
  issues.slice(0, MAX_DESCRIBED).map((issue) => ({
    path: issue.path.map((part) => excerpt(String(part))).join("."),
    message: causeOf(issue, language),
  }));
