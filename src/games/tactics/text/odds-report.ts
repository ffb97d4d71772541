import type { Match } from "../../../match/match.ts";
import { percent } from "../../../text/analysis/figures.ts";
import { section } from "../../../text/analysis/section.ts";
import { bilingual, type Language, listed } from "../../../text/language.ts";
import { plainPosition } from "../../../text/report.ts";
import { describeResult } from "../../../text/result.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { writeActionLine } from "../../../text/script/action-line.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { TargetOdds } from "../analysis/odds.ts";
import type { OpenAttack } from "../analysis/open-attacks.ts";
import type { Tactics } from "../engine/game.ts";
import { OBJECTIVE, type Unit } from "../engine/model/commands.ts";
import { GRADES } from "../engine/model/events.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { statusNames } from "../engine/words/names.ts";
import { caveatsOf, leftOutOf } from "./odds-caveats.ts";
import { sideMeans } from "./odds-means.ts";
import { tacticsText } from "./text.ts";
import { GRADE_NAMES, UNIT_NAMES } from "./vocabulary.ts";

const WORDS = bilingual(
  {
    turn: (turn: number) => `第${turn}ターン`,
    hit: "命中",
    damage: (mean: string, least: number, most: number) => `平均ダメージ ${mean}（${least}〜${most}）`,
    mean: (label: string, mean: string) => `平均${label} ${mean}`,
    knockout: "撃破",
    more: (count: number) => `ほかに${count}通りあります（--json ですべて出力）。`,
    none: "いま宣言できる攻撃はありません。手番のキャラの射程に相手がいるとき、攻撃ごとの確率を示します。",
  },
  {
    turn: (turn) => `Turn ${turn}`,
    hit: "hit",
    damage: (mean, least, most) => `mean damage ${mean} (${least} to ${most})`,
    mean: (label, mean) => `mean ${label} ${mean}`,
    knockout: "knockout",
    more: (count) => `There are ${count} more (--json gives them all).`,
    none: "No attack can be declared now. Odds are shown when the fighter whose slot it is has an enemy in range.",
  },
);

const LISTED_ATTACKS = 8;

export const unitName = (state: TacticsState, unit: Unit, language: Language): string =>
  unit === OBJECTIVE ? spell(UNIT_NAMES[unit], language) : nameOf(state, unit);

/** The line of script that would declare it. */
export const attackLine = (state: TacticsState, { fighter, command }: OpenAttack, language: Language): string =>
  writeActionLine(tacticsText, { type: "command", fighter, command }, state, language);

function targetLines(state: TacticsState, odds: TargetOdds, language: Language): string[] {
  const words = WORDS[language];
  const amounts = odds.damage.map(({ amount }) => amount);
  const headline = [
    `${words.hit} ${percent(odds.hit)}`,
    words.damage(odds.meanDamage.toFixed(1), amounts[0] ?? 0, amounts.at(-1) ?? 0),
    ...sideMeans(odds, language).map(({ label, mean }) => words.mean(label, mean.toFixed(1))),
    `${words.knockout} ${percent(odds.knockout)}`,
    ...odds.statuses.map(({ status, chance }) => `${spell(statusNames(status), language)} ${percent(chance)}`),
  ];
  const grades = GRADES.map((grade) => `${spell(GRADE_NAMES[grade], language)} ${percent(odds.grades[grade])}`);
  return [`${unitName(state, odds.unit, language)}  ${listed(headline, language)}`, `  ${listed(grades, language)}`];
}

export function writeTacticsAnalysis(
  match: Match<Tactics>,
  attacks: readonly OpenAttack[],
  language: Language,
): string {
  const words = WORDS[language];
  const { state } = match;
  return [
    state.outcome ? describeResult(state, language) : words.turn(state.turn),
    ...plainPosition(match, language),
    ...attacks
      .slice(0, LISTED_ATTACKS)
      .flatMap((attack) =>
        section(attackLine(state, attack, language), [
          ...attack.targets.flatMap((odds) => targetLines(state, odds, language)),
          ...caveatsOf(attack, leftOutOf(state, attack, language), language),
        ]),
      ),
    ...(attacks.length === 0 ? ["", words.none] : []),
    ...(attacks.length > LISTED_ATTACKS ? ["", words.more(attacks.length - LISTED_ATTACKS)] : []),
  ].join("\n");
}
