import { nameKey } from "../../rules/names.ts";
import type { Bilingual } from "../../text/language.ts";
import { characterNamed, type OwnCharacter } from "./character.ts";

/** A match, on this device or in a room, as far as a character's record needs it. */
export interface Bout {
  /** Shared by the copies of one match. */
  readonly identity: string;
  readonly href: string;
  readonly inRoom: boolean;
  readonly rules: Bilingual<string> | undefined;
  readonly time: number;
  readonly fighters: readonly {
    readonly name: string;
    readonly side: number;
    readonly bot: boolean;
    /** Whether this browser's player can have played them. */
    readonly own: boolean;
  }[];
  /** Null until the result, and empty for a draw. */
  readonly winners: readonly number[] | null;
}

export type Verdict = "won" | "lost" | "drawn";
export type Score = Readonly<Record<Verdict, number>>;

export interface Opponent {
  readonly name: string;
  readonly bot: boolean;
}

export interface Appearance {
  readonly bout: Bout;
  readonly opponents: readonly Opponent[];
  /** Undefined until the result. */
  readonly verdict: Verdict | undefined;
}

function appearanceIn(bout: Bout, id: string, characters: readonly OwnCharacter[]): Appearance[] {
  const { fighters, winners } = bout;
  const self = fighters.find(({ name, own }) => own && characterNamed(characters, name)?.id === id);
  if (!self) return [];
  const won = winners?.some((winner) => fighters[winner]?.side === self.side);
  return [
    {
      bout,
      opponents: fighters.filter(({ side }) => side !== self.side).map(({ name, bot }) => ({ name, bot })),
      verdict: winners ? (won ? "won" : winners.length === 0 ? "drawn" : "lost") : undefined,
    },
  ];
}

/** A character's matches, the latest first. Of the copies of one match, the latest that has a result counts. */
export function appearancesOf(id: string, characters: readonly OwnCharacter[], bouts: readonly Bout[]): Appearance[] {
  const all = bouts.flatMap((bout) => appearanceIn(bout, id, characters));
  const bestLast = all.toSorted(
    (one, other) => Number(Boolean(one.verdict)) - Number(Boolean(other.verdict)) || one.bout.time - other.bout.time,
  );
  const distinct = new Map(bestLast.map((each) => [each.bout.identity, each]));
  return [...distinct.values()].sort((one, other) => other.bout.time - one.bout.time);
}

export function scoreOf(appearances: readonly Appearance[]): Score {
  const count = (sought: Verdict) => appearances.filter(({ verdict }) => verdict === sought).length;
  return { won: count("won"), lost: count("lost"), drawn: count("drawn") };
}

/** The finished matches against each opponent, the most often met first. A bot is not the person whose name it bears. */
export function rivalriesOf(appearances: readonly Appearance[]): (Opponent & Score)[] {
  const met = new Map<string, { opponent: Opponent; matches: Appearance[] }>();
  for (const appearance of appearances.filter(({ verdict }) => verdict)) {
    for (const opponent of appearance.opponents) {
      const key = `${opponent.bot} ${nameKey(opponent.name)}`;
      const rivalry = met.get(key) ?? { opponent, matches: [] };
      rivalry.matches.push(appearance);
      met.set(key, rivalry);
    }
  }
  return [...met.values()]
    .sort((one, other) => other.matches.length - one.matches.length)
    .map(({ opponent, matches }) => ({ ...opponent, ...scoreOf(matches) }));
}
