import { bilingual, type Language } from "../../../text/language.ts";
import type { LogLine } from "../../../text/rule-text.ts";
import { rollAction } from "../engine/action.ts";
import type { DuelEvent } from "../engine/game.ts";
import { rollInitiative, startDuel } from "../engine/opening.ts";
import { ABILITIES, type Ability, type Pair } from "../engine/roll.ts";
import { duelSettingsSchema } from "../engine/settings.ts";
import { type DuelState, withDuelist } from "../engine/state.ts";
import { rollSurvival } from "../engine/turn.ts";
import { SAMPLE_NAMES } from "./keywords.ts";
import { duelText } from "./text.ts";

/** A situation on the rules page, which the referee itself plays out for any roll. */
export interface Exercise {
  readonly situation: Readonly<Record<Language, string>>;
  /** Rolls that each show one point of the rule. */
  readonly examples: readonly [Pair, ...Pair[]];
  play(state: DuelState, pair: Pair): readonly DuelEvent[];
}

const attack = (state: DuelState, ability: Ability, pair: Pair) =>
  rollAction(withDuelist({ ...state, first: 0 }, 0, { ability }), 0, { type: "attack" }, pair);

/** By the id of the section that each belongs to. */
export const EXERCISES: Readonly<Partial<Record<string, Exercise>>> = {
  initiative: {
    situation: bilingual("赤が十の位、青が一の位です。", "Red is the tens, and blue the ones."),
    examples: [
      [7, 2],
      [0, 9],
      [0, 0],
    ],
    play: (state, pair) => rollInitiative(state, 0, pair).events,
  },
  turn: {
    situation: bilingual(
      "残りHP3のレンが、7ダメージを受けてから回復します。途中でHPが足りなくなっても、差し引きで残れば倒れません。",
      "Ren has 3 HP, takes 7 damage and then heals. Only the net result counts, so Ren stays up.",
    ),
    examples: [
      [2, 6],
      [8, 8],
    ],
    play(state, pair) {
      const struck = attack(withDuelist(state, 1, { hp: 3 }), "SPD", [9, 7]);
      const { events } = rollAction(struck.state, 1, { type: "heal" }, pair);
      return [...struck.events, ...events.filter((event) => "fighter" in event && event.fighter === 1)];
    },
  },
  abilities: {
    situation: bilingual(
      "同じ出目でも、能力で結果が変わります。",
      "The same roll comes out differently for each ability.",
    ),
    examples: [
      [8, 3],
      [6, 0],
      [4, 4],
      [1, 1],
    ],
    play: (state, pair) => ABILITIES.flatMap((ability) => attack(state, ability, pair).events),
  },
  healing: {
    situation: bilingual("見るのは、ゾロ目かどうかだけです。", "All that matters is whether it is a double."),
    examples: [
      [9, 2],
      [3, 3],
    ],
    play: (state, pair) => rollAction({ ...state, first: 0 }, 0, { type: "heal" }, pair).events,
  },
  survival: {
    situation: bilingual(
      "アオイのHPが0になりました。ゾロ目は10回に1回です。",
      "Aoi is at 0 HP. One roll in ten is a double.",
    ),
    examples: [
      [4, 7],
      [5, 5],
    ],
    play: (state, pair) => rollSurvival(withDuelist(state, 0, { hp: 0 }), 0, pair).events,
  },
};

/** What the roll comes to under the standard rules, in the log's own words. */
export function workRoll(exercise: Exercise, pair: Pair, language: Language): { event: DuelEvent; line: LogLine }[] {
  const { state } = startDuel(duelSettingsSchema.parse({ fighters: SAMPLE_NAMES[language].map((name) => ({ name })) }));
  return exercise.play(state, pair).flatMap((event) => {
    const line = duelText.words[language].event(event, state);
    return line ? { event, line } : [];
  });
}
