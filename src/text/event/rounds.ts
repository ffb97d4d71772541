import type { Round } from "../../event/actions.ts";
import type { ClubEvent } from "../../event/event.ts";
import type { Pairing } from "../../event/plan.ts";
import { itemAt } from "../../rules/result.ts";
import { bilingual, type Language } from "../language.ts";

const WORDS = bilingual(
  {
    last: ["決勝", "準決勝", "準々決勝"],
    knockout: (round: number) => `${round}回戦`,
    afterGroups: (round: number) => `本戦${round}回戦`,
    thirdPlace: "3位決定戦",
    league: (round: number) => `第${round}節`,
    groupRound: (round: number) => `予選 第${round}節`,
    group: (letter: string) => `予選${letter}グループ`,
    inGroup: (group: string, round: number) => `${group} 第${round}節`,
    number: (number: number) => `第${number}試合`,
    numbered: (round: string, number: number) => `${round} 第${number}試合`,
  },
  {
    last: ["Final", "Semi-finals", "Quarter-finals"],
    knockout: (round) => `Round ${round}`,
    afterGroups: (round) => `Knockout round ${round}`,
    thirdPlace: "Match for third place",
    league: (round) => `Round ${round}`,
    groupRound: (round) => `Group round ${round}`,
    group: (letter) => `Group ${letter}`,
    inGroup: (group, round) => `${group}, round ${round}`,
    number: (number) => `Match ${number}`,
    numbered: (round, number) =>
      round.endsWith("finals") ? `${round.slice(0, -1)} ${number}` : `${round}, match ${number}`,
  },
);

const pairingsOf = ({ plan }: ClubEvent): readonly Pairing[] => plan?.pairings ?? [];

/** A to Z, then AA. */
const letterOf = (group: number): string =>
  (group >= 26 ? letterOf(Math.floor(group / 26) - 1) : "") + String.fromCharCode(65 + (group % 26));

export const groupName = (group: number, language: Language): string => WORDS[language].group(letterOf(group));

export function roundName(event: ClubEvent, { stage, round }: Round, language: Language): string {
  const words = WORDS[language];
  const hasGroups = event.terms.format.type === "groups";
  if (stage === "league") return hasGroups ? words.groupRound(round) : words.league(round);
  const left = (pairingsOf(event).at(-1)?.round ?? 0) - round;
  // Where a knockout opens with its quarter-finals, byes may leave only one of them.
  const named = round === 1 && left === 2 ? undefined : words.last[left];
  return named ?? (hasGroups ? words.afterGroups(round) : words.knockout(round));
}

/** Its number in a knockout's round, byes aside. None if it is the round's only match. */
function numberOf(event: ClubEvent, pairing: Pairing): number | undefined {
  const played = pairingsOf(event).filter(
    ({ stage, round, thirdPlace, sources }) =>
      stage === "knockout" && round === pairing.round && !thirdPlace && !sources.includes(null),
  );
  return (played.length > 1 && played.indexOf(pairing) + 1) || undefined;
}

/** 準決勝 第1試合, 3位決定戦, 予選Aグループ 第2節 */
export function pairingName(event: ClubEvent, id: number, language: Language): string {
  const [words, pairing] = [WORDS[language], itemAt(pairingsOf(event), id)];
  const { stage, round, group = 0, thirdPlace } = pairing;
  if (thirdPlace) return words.thirdPlace;
  if (stage === "league") {
    return event.terms.format.type === "groups"
      ? words.inGroup(groupName(group, language), round)
      : words.league(round);
  }
  const [name, number] = [roundName(event, pairing, language), numberOf(event, pairing)];
  return number ? words.numbered(name, number) : name;
}

/** What tells a pairing from the others under its round's name, if anything must. */
export function pairingLabel(event: ClubEvent, id: number, language: Language): string | undefined {
  const pairing = itemAt(pairingsOf(event), id);
  const { stage, group = 0, thirdPlace } = pairing;
  if (stage === "league") return event.terms.format.type === "groups" ? groupName(group, language) : undefined;
  if (thirdPlace) return WORDS[language].thirdPlace;
  const number = numberOf(event, pairing);
  return number ? WORDS[language].number(number) : undefined;
}
