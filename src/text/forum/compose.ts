import { type EffectiveEntry, effectiveEntries } from "../../match/history.ts";
import { type Match, stateAt } from "../../match/moments.ts";
import { pendingRequests } from "../../match/requests.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { isRoll } from "../../rules/step.ts";
import { bilingual, type Language, listed } from "../language.ts";
import { deviceMark } from "../log.ts";
import { likelyPoster, nextLines, passLine, workingLines } from "../post.ts";
import { nameOf, textOf, wordsOf } from "../rule-text.ts";
import { briefsOf, newsSince } from "./news.ts";
import { fillTemplate, type Part, partsIn } from "./template.ts";

const WORDS = bilingual(
  { tag: (text: string) => `【${text}】`, withdrawn: (what: string) => `訂正：${what}→取り消し` },
  { tag: (text) => `[${text}]`, withdrawn: (what) => `Correction: ${what} → withdrawn` },
);

export interface Composition {
  readonly language: Language;
  readonly template: string;
  /** How many entries the match had at the poster's last post. */
  readonly since: number;
  /** The first entry to report, if not the first that is news. What was posted and since undone is still withdrawn. */
  readonly from?: number;
  /** Null for someone who posts for both sides. */
  readonly poster: FighterId | null;
  readonly roleplay: string;
  /** Keeps the role-play in the one text, though the rule asks for two threads. */
  readonly together?: boolean;
}

export interface ComposedPost {
  readonly text: string;
  /** For the RP thread, where the role-play is not in `text`. */
  readonly roleplay: string;
}

/** The poster's commands that nothing has been rolled for yet. */
export function undeclaredEntries<G extends Game>(
  match: Match<G>,
  fresh: readonly EffectiveEntry<G>[],
  poster: FighterId | null,
) {
  const isOwn = ({ move }: EffectiveEntry<G>) => move.type === "command" && move.fighter === poster;
  const neededNobody = ({ move, index }: EffectiveEntry<G>) =>
    move.type === "roll" ? move.dice === null : move.type === "command" && match.rules.forced?.(stateAt(match, index));
  return fresh.slice(fresh.findLastIndex((entry) => !isOwn(entry) && !neededNobody(entry)) + 1).filter(isOwn);
}

/** One tag for each turn, so that two turns' results are never read as one. */
function resultTags<G extends Game>(
  match: Match<G>,
  fresh: readonly EffectiveEntry<G>[],
  declared: readonly EffectiveEntry<G>[],
  language: Language,
): string[] {
  const turns = new Map<number, string[]>();
  for (const entry of fresh) {
    const briefs = briefsOf(match, entry, language).filter(({ restates }) => !restates || !declared.includes(entry));
    const texts = briefs.map(({ text }, at) => (at === 0 ? text + deviceMark(entry.move, language) : text));
    const { turn } = stateAt(match, entry.index);
    if (texts.length > 0) turns.set(turn, [...(turns.get(turn) ?? []), ...texts]);
  }
  return [...turns.values()].map((texts) => listed(texts, language));
}

function correctionTags<G extends Game>(
  match: Match<G>,
  withdrawn: readonly EffectiveEntry<G>[],
  poster: FighterId | null,
  language: Language,
): string[] {
  const texts = withdrawn.flatMap((entry) => {
    const briefs = briefsOf(match, entry, language).map(({ text }) => text);
    const { move, index } = entry;
    if (briefs.length > 0 || move.type !== "command" || move.fighter !== poster) return briefs;
    return wordsOf(match.rules, language).choice({ command: move.command }, stateAt(match, index));
  });
  return texts.length > 0 ? [WORDS[language].withdrawn(listed(texts, language))] : [];
}

export function postParts<G extends Game>(
  match: Match<G>,
  composition: Omit<Composition, "template">,
): Record<Part, string> {
  const { language, since, from, poster, roleplay } = composition;
  const { state, rules } = match;
  const forum = textOf(rules).forum[language];
  const tags = (texts: readonly string[]) => texts.map(WORDS[language].tag).join("");
  const news = newsSince(match, since);
  const { withdrawn } = news;
  const fresh = from === undefined ? news.fresh : effectiveEntries(match).filter(({ index }) => index >= from);
  const declared = undeclaredEntries(match, fresh, poster);
  const commands = declared.flatMap(({ move, index }) =>
    move.type === "command" ? { command: move.command, state: stateAt(match, index) } : [],
  );
  const roll = pendingRequests(match)
    .filter(isRoll)
    .find(({ fighter }) => fighter === poster);
  const correction = tags(correctionTags(match, withdrawn, poster, language));
  const claims = state.settings.fighters.map(({ name }, fighter) => `${name} ${forum.claim(state, fighter)}`);
  return {
    results: correction + tags(resultTags(match, fresh, declared, language)),
    claim: tags([poster === null ? listed(claims, language) : forum.claim(state, poster)]),
    roleplay,
    declaration: poster === null ? "" : tags(forum.declare({ commands, roll }, poster, state)),
    pass: passLine(match, poster ?? likelyPoster(match, fresh), language).join(""),
    working: [...(correction ? [correction] : []), ...workingLines(match, fresh, language, false)].join("\n"),
    next: nextLines(match, language, false).join("\n"),
    board: wordsOf(rules, language).board?.(state).join("\n") ?? "",
    name: poster === null ? "" : nameOf(state, poster),
    turn: String(state.turn),
  };
}

/** Whether the role-play is a text of its own: the rule asks for two threads, or the template has no place for it. */
export const isRoleplayApart = (match: Match, { language, template, together }: Composition): boolean =>
  Boolean(textOf(match.rules).forum[language].separateRoleplay && !together) || !partsIn(template).includes("roleplay");

/** A post to put up before its die is seen: what has been settled, the role-play, and the declaration. */
export function composePost<G extends Game>(match: Match<G>, { template, ...composition }: Composition): ComposedPost {
  const { language, roleplay, poster } = composition;
  const apart = isRoleplayApart(match, { template, ...composition });
  const parts = postParts(match, { ...composition, roleplay: apart ? "" : roleplay });
  // Someone who posts for both sides declares nothing, and says instead what is awaited.
  const awaited = poster === null && !partsIn(template).includes("next");
  const declaration = awaited ? nextLines(match, language, true).join("") : parts.declaration;
  return { text: fillTemplate(template, { ...parts, declaration }), roleplay: apart ? roleplay : "" };
}
