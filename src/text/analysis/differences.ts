import type { LabRun } from "../../analysis/lab-run.ts";
import { sameJson } from "../../match/patch.ts";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { bilingual, type Language, listed } from "../language.ts";
import { textOf, wordsOf } from "../rule-text.ts";
import { whole } from "./figures.ts";
import { botWords } from "./names.ts";
import { LAB_WORDS } from "./words.ts";

const WORDS = bilingual(
  {
    fighters: (names: string) => `対戦者：${names}`,
    bots: (names: string) => `CPU：${names}`,
    maxTurns: (turns: number) => `${whole(turns)}ターンで打ち切り`,
    own: (name: string, line: string) => `${name}：${line}`,
  },
  {
    fighters: (names) => `Fighters: ${names}`,
    bots: (names) => `Bots: ${names}`,
    maxTurns: (turns) => `Stopped after turn ${whole(turns)}`,
    own: (name, line) => `${name}: ${line}`,
  },
);

/** Takes each of `others` away once, since a line may stand twice. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const left = [...lines];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** What a fighter's own sheet says here and not there. The summary of the rules has no room for sheets. */
function sheetLines(rules: RuleSet, own: Game["settings"], other: Game["settings"], language: Language): string[] {
  const [{ houseRules }, { notation }] = [wordsOf(rules, language), textOf(rules)];
  return own.fighters.flatMap((fighter, at) => {
    const namesake = other.fighters.find(({ name }) => name === fighter.name);
    if (!namesake || sameJson(fighter, namesake)) return [];
    const swapped = { ...own, fighters: own.fighters.with(at, namesake) };
    const [here, there] = [notation.writeHeader(own, language), notation.writeHeader(swapped, language)];
    if (!sameJson(houseRules(own), houseRules(swapped))) return [];
    return without(here, there).map((line) => WORDS[language].own(fighter.name, line.trim()));
  });
}

function described(rules: RuleSet, { order, findings: { played } }: LabRun, language: Language): string[] {
  const words = WORDS[language];
  const bots = new Set(order.bots).size > 1 ? order.bots : order.bots.slice(0, 1);
  const botNames = bots.map((id) => botWords(rules, id, language).name);
  const names = order.settings.fighters.map(({ name }) => name);
  return [
    words.fighters(listed(names, language)),
    ...wordsOf(rules, language).houseRules(order.settings),
    words.maxTurns(order.maxTurns),
    ...(played === null
      ? [LAB_WORDS[language].exact]
      : [words.bots(listed(botNames, language)), LAB_WORDS[language].ran(played, order.seed)]),
  ];
}

/** The lines that describe `run` and not `other`. A setting at its default has no line. */
export const onlyIn = (rules: RuleSet, run: LabRun, other: LabRun, language: Language): string[] => [
  ...without(described(rules, run, language), described(rules, other, language)),
  ...sheetLines(rules, run.order.settings, other.order.settings, language),
];
