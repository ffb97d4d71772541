import * as z from "zod";
import type { Match, MatchRefusal } from "../match/match.ts";
import type { Game } from "../rules/rule-set.ts";
import type { Language } from "../text/language.ts";
import * as posts from "../text/post.ts";
import * as refusals from "../text/refusals.ts";
import * as reports from "../text/report.ts";
import * as scripts from "../text/script/write.ts";
import * as summaries from "../text/summary.ts";
import {
  type ArgumentRefusal,
  languageSchema,
  notA,
  passes,
  required,
  requiredLanguage,
  throwRefusal,
} from "./arguments.ts";
import { requiredMatch } from "./recognize.ts";

export const summarize: typeof summaries.summarize = (match) => summaries.summarize(requiredMatch(match));

export const writeScript: typeof scripts.writeScript = (match, language) =>
  scripts.writeScript(requiredMatch(match), requiredLanguage(language));

export const writeReport: typeof reports.writeReport = (match, language) =>
  reports.writeReport(requiredMatch(match), requiredLanguage(language));

const postOptionsSchema = z
  .object({
    language: languageSchema,
    from: z.int().min(0),
    poster: z.int().min(0),
    short: z.boolean(),
    board: z.boolean(),
  } satisfies Record<keyof posts.PostOptions, unknown>)
  .partial()
  .default({});

export const writePost: typeof posts.writePost = (match, options) => {
  const { fighters } = requiredMatch(match).state.settings;
  const read = required("options", postOptionsSchema, options);
  if (!fighters[read.poster ?? 0]) throwRefusal(notA("options", "a poster who is one of the fighters"));
  return posts.writePost(match, read);
};

const threadOptionsSchema = z.object({ startsAt: z.string().optional() }).optional();

export const writeThreads: typeof posts.writeThreads = (match, language, options) =>
  posts.writeThreads(
    requiredMatch(match),
    requiredLanguage(language),
    required("options", threadOptionsSchema, options),
  );

export function describeRefusal<G extends Game>(
  match: Match<G>,
  refusal: MatchRefusal | G["refusal"] | ArgumentRefusal,
  language: Language,
): string {
  const [known, spoken] = [requiredMatch(match), requiredLanguage(language)];
  const describe = () =>
    "message" in refusal ? refusal.message[spoken] : refusals.describeRefusal(known, refusal, spoken);
  return passes(() => typeof describe() === "string") ? describe() : throwRefusal(notA("refusal", "a refusal of play"));
}
