import { placesOf } from "../rules/places.ts";
import type { FighterId, Game } from "../rules/rule-set.ts";
import { bilingual, type Language, listed } from "./language.ts";
import { nameOf } from "./rule-text.ts";

const WORDS = bilingual(
  { won: (names: string) => `${names}の勝利`, drawn: "引き分け", place: (place: number) => `${place}位` },
  { won: (names) => `Victory for ${names}`, drawn: "A draw", place: (place) => `#${place}` },
);

/** Who won a finished match. */
export function describeResult(state: Game["state"], language: Language): string {
  const winners = (state.outcome?.winners ?? []).map((fighter) => nameOf(state, fighter));
  return winners.length > 0 ? WORDS[language].won(listed(winners, language)) : WORDS[language].drawn;
}

export const placeName = (place: number, language: Language): string => WORDS[language].place(place);

/** The fighters by place. Empty where that says no more than who won, as between two sides. */
export function standings(
  state: Game["state"],
  places = placesOf(state),
): { readonly fighter: FighterId; readonly place: number }[] {
  const ranked = (places ?? [])
    .map((place, fighter) => ({ fighter, place }))
    .sort((one, other) => one.place - other.place);
  const others = ranked.filter(({ fighter }) => !state.outcome?.winners.includes(fighter));
  return new Set(others.map(({ place }) => place)).size > 1 ? ranked : [];
}

export const describeStandings = (state: Game["state"], language: Language, places = placesOf(state)): string =>
  listed(
    standings(state, places).map(({ fighter, place }) => `${placeName(place, language)} ${nameOf(state, fighter)}`),
    language,
  );
