import type { DiceShape } from "../../dice/dice.ts";
import type { Match } from "../../match/match.ts";
import { isLongerThan } from "../../rules/characters.ts";
import { fold, Phrase } from "../../rules/phrase.ts";
import { itemAt } from "../../rules/result.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { findBotRolls } from "../dice/dice-bot.ts";
import { looksLikeDice, readRoll } from "../dice/read-dice.ts";
import { LANGUAGES } from "../language.ts";
import { textOf, wordsOf } from "../rule-text.ts";
import { diceShapeOf } from "../typed-dice.ts";
import { type Claim, figureOf, leadingFigure } from "./claims.ts";
import type { Declared, PostedMove } from "./post-reader.ts";
import type { ForumPost } from "./posts.ts";
import { nameAt, type Tag, tagsIn } from "./tags.ts";

export interface PostReading extends PostedMove {
  /** The line of its action's tag, or else its first. */
  readonly line: number;
  readonly claims: readonly Claim[];
  readonly roleplay: string;
}

/** Nothing longer is a declaration, a claim or a die. */
const MAX_MECHANICS_LENGTH = 300;
const ARROW = /[→⇒]/;
/** 【レンの攻撃】 is about レン, and 【レン流奥義】 is role-play. */
const AFTER_SUBJECT = /^[ :・,、'のがはにへを]/;
/** Tags that head the text after them. A rule set's tally adds its own. */
const LABELS = ["ダメージ", "damage", "次", "next", "裁定", "adjustment"];
const PASS = /^(?:パス|pass)$/;
const HEADING = /^(?:■第\d+ターン|== turn \d+)/;
const REMAINING = /^(?:残り?|現在?)? ?([a-z]+)(?: left)?/;

/** One line of a post, with its mechanics taken out. */
interface Sorted {
  readonly number: number;
  readonly declared: readonly Declared[];
  readonly claims: readonly Claim[];
  /** Undefined where nothing is left. */
  readonly rest: string | undefined;
  /** It says how every fighter stands, which closes a post's working. */
  readonly isTally: boolean;
}

/** Reads posts for one match. It needs only the match's settings to be right. */
export class PostScanner<G extends Game> {
  readonly #match: Match<G>;
  readonly #names: readonly string[];
  readonly #labels: ReadonlySet<string>;

  constructor(match: Match<G>) {
    const { rules, state } = match;
    const tally = LANGUAGES.flatMap((language) => wordsOf(rules, language).tally([], state));
    this.#match = match;
    this.#names = state.settings.fighters.map(({ name }) => fold(name));
    this.#labels = new Set([...LABELS, ...tally.map((line) => tagsIn(Phrase.of(line))[0]?.text.folded ?? "")]);
  }

  read({ line, byline, body }: ForumPost, fighter: FighterId): PostReading {
    const { posts } = textOf(this.#match.rules);
    const written = body.filter(({ text }) => !posts.isBoardLine?.(text));
    const sorted = written.map(({ number, text }) => this.#sort(number, text, fighter));
    const opening = fold(written.find(({ text }) => text.trim() !== "")?.text ?? "");
    const opensWithWorking = this.#mayReport(opening) || /^[【[▼■=]/.test(opening);
    const working = opensWithWorking ? sorted.findLastIndex(({ isTally }) => isTally) : -1;
    // In the working, a bracket within a sentence gives a modifier's cause.
    const declaring = sorted.filter(({ declared, rest }, at) => declared.length > 0 && (at > working || !rest));
    const rest = sorted.slice(working + 1).flatMap(({ rest }) => rest ?? []);
    const { dice, others } = takeDice(rest, diceShapeOf(this.#match));
    const roleplay = tidy(others.join("\n"));
    const claims = sorted.flatMap((each) => each.claims);
    return {
      fighter,
      line: (declaring.findLast(({ declared }) => declared.some(posts.takesDie)) ?? declaring.at(-1))?.number ?? line,
      declared: declaring.flatMap(({ declared }) => declared),
      dice,
      diceAlone: !byline && roleplay === "" && declaring.length === 0,
      claims: posts.stats.flatMap((stat) => claims.findLast((claim) => claim.stat === stat) ?? []),
      roleplay,
    };
  }

  #mayReport(text: string): boolean {
    return (
      ARROW.test(text) ||
      this.#names.some((name) => text.startsWith(name) && AFTER_SUBJECT.test(text.slice(name.length)))
    );
  }

  #sort(number: number, text: string, fighter: FighterId): Sorted {
    const { posts } = textOf(this.#match.rules);
    const line = Phrase.of(text);
    const tags = tagsIn(line);
    const declared: Declared[] = [];
    const claims: Claim[] = [];
    let [rest, kept, isTally] = ["", 0, false];
    for (const [nth, { from, to, text: tag }] of tags.entries()) {
      if (from < kept) continue;
      const isShort = !isLongerThan(tag.folded, MAX_MECHANICS_LENGTH);
      const mayReport = this.#mayReport(tag.folded);
      const declares = isShort ? posts.declarations(tag, fighter, this.#match.state, mayReport) : undefined;
      const stated = isShort ? this.#claimsIn(tag.folded, fighter, mayReport) : [];
      const labelledStat = posts.stats.find((stat) => this.#isLabelOf(tag.folded, stat));
      const isLabel = !declares && (labelledStat !== undefined || this.#labels.has(tag.folded));
      if (!declares && !isLabel && !mayReport && stated.length === 0 && !PASS.test(tag.folded)) continue;
      rest += line.slice(kept, from).raw;
      const next = isLabel && this.#tagAfter(line, tags, nth);
      kept = isLabel ? (next ? next.from : line.folded.length) : to;
      if (isLabel && labelledStat) {
        const figures = this.#names.map((name) => figureAfter(line.folded.slice(to, kept), name));
        const value = figures[fighter] ?? leadingFigure(line.folded.slice(to, kept));
        if (value !== undefined) stated.push({ stat: labelledStat, value });
        isTally ||= !figures.includes(undefined);
      }
      declared.push(...(declares ?? []));
      claims.push(...stated.map((claim) => ({ ...claim, line: number })));
    }
    rest += line.slice(kept).raw;
    const isGone = (kept > 0 && rest.trim() === "") || HEADING.test(line.folded);
    return { number, declared, claims, rest: isGone ? undefined : kept > 0 ? rest.trim() : text, isTally };
  }

  /** A name may itself be in brackets, so a label's text runs to the next tag that is none. */
  #tagAfter(line: Phrase, tags: readonly Tag[], nth: number): Tag | undefined {
    let next = nth + 1;
    while (next < tags.length && this.#isInName(line, itemAt(tags, next).from)) next++;
    return tags[next];
  }

  #isInName(line: Phrase, at: number): boolean {
    const bracket = line.folded.charAt(at);
    return this.#names.some(
      (name) => name.includes(bracket) && line.folded.startsWith(name, at - name.indexOf(bracket)),
    );
  }

  #isLabelOf(tag: string, stat: string): boolean {
    const [whole, named] = REMAINING.exec(tag) ?? [];
    return whole === tag && named === stat.toLowerCase();
  }

  /** A tag about another fighter claims nothing, and a report does only if it is about the figure alone. */
  #claimsIn(tag: string, fighter: FighterId, mayReport: boolean): Omit<Claim, "line">[] {
    const { stats } = textOf(this.#match.rules).posts;
    const own = this.#names[fighter] ?? "";
    const text = nameAt(tag, own) === 0 ? tag.slice(own.length).replace(/^(?:の|'s)?[ :・]*/, "") : tag;
    const opensWithStat = stats.includes(REMAINING.exec(text)?.[1]?.toUpperCase() ?? "");
    if (!opensWithStat && (mayReport || this.#names.some((name) => name !== own && nameAt(text, name) >= 0))) return [];
    return stats.flatMap((stat) => {
      const value = figureOf(text, stat);
      return value === undefined ? [] : { stat, value };
    });
  }
}

/** The figure of the list's item that begins with this name. */
function figureAfter(list: string, name: string): number | undefined {
  const items = `、${list.trim()}`.replaceAll(`, ${name}`, `、${name}`).split(`、${name}`).slice(1);
  return items.map(leadingFigure).find((figure) => figure !== undefined);
}

/** The last line that holds nothing but dice. Failing that, the last that was meant to, so as to say what is wrong. */
function takeDice(
  lines: readonly string[],
  shape: DiceShape,
): Pick<PostedMove, "dice"> & { others: readonly string[] } {
  const folded = lines.map((line) => (isLongerThan(line, MAX_MECHANICS_LENGTH) ? "" : fold(line)));
  const candidates = folded.flatMap((text, at) => {
    // Each of two dice may have come out on a line of its own.
    const isHalf =
      (shape.count === 2 || shape.pairs) && /^\D*(?:\d|10)$/.test(text) && /^\D*(?:\d|10)$/.test(folded[at - 1] ?? "");
    const joined = `${folded[at - 1]}${shape.pairs ? "," : " "}${text}`;
    if (isHalf && looksLikeDice(joined)) return { from: at - 1, to: at + 1, text: joined };
    return looksLikeDice(text) ? { from: at, to: at + 1, text } : [];
  });
  const found =
    candidates.findLast(({ text }) => readRoll(text, shape).ok || findBotRolls(text).length > 0) ?? candidates.at(-1);
  if (!found) return { others: lines };
  return { dice: readRoll(found.text, shape), others: lines.toSpliced(found.from, found.to - found.from) };
}

const tidy = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFEFF]/gu, "")
    .replace(/^\s*\n/, "")
    .trimEnd();
