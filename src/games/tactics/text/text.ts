import { bilingual, inBoth } from "../../../text/language.ts";
import { nameOf, type RuleText, type RuleWords } from "../../../text/rule-text.ts";
import { escapeComments } from "../../../text/script/lines.ts";
import { formatSquare } from "../engine/board/cell.ts";
import type { Tactics } from "../engine/game.ts";
import type { TacticsState } from "../engine/model/state.ts";
import { statusNames } from "../engine/words/names.ts";
import { drawBoard } from "./board.ts";
import { BOT_NAMES } from "./bots.ts";
import { tacticsForum } from "./forum/forum.ts";
import { tacticsPosts } from "./forum/posts.ts";
import { writeHeader } from "./notation/header.ts";
import { EDITION, tacticsNotation } from "./notation/notation.ts";
import { tacticsRulebook } from "./rulebook.ts";
import { tacticsStory } from "./story.ts";
import { fighterLines, tally } from "./words/fighters.ts";
import { houseRules, sideNames, sideTitles } from "./words/house-rules.ts";
import { describeEvent } from "./words/log.ts";
import { describeRefusal } from "./words/refusals.ts";
import { describeChoice, describeRequest } from "./words/requests.ts";

const TITLE = bilingual("実戦形式", "Tactics");

function summary(state: TacticsState) {
  const { objective } = state;
  const fighters = state.fighters.map(({ hp, ap, cell, statuses }, fighter) => ({
    name: nameOf(state, fighter),
    hp,
    ap,
    cell: cell && formatSquare(cell),
    altitude: cell?.altitude ?? 0,
    statuses: statuses.map(({ status }) => statusNames(status)[0]),
  }));
  if (!objective) return { fighters };
  return { fighters, target: objective.cell && formatSquare(objective.cell), destroyed: objective.destroyed };
}

export const tacticsText: RuleText<Tactics> = {
  forum: tacticsForum,
  posts: tacticsPosts,
  story: tacticsStory,
  rulebook: tacticsRulebook,
  bots: BOT_NAMES,
  notation: tacticsNotation,
  summary,
  words: inBoth(
    (language): RuleWords<Tactics> => ({
      title: TITLE[language],
      event: (event, state) => describeEvent(event, state, language),
      refusal: (refusal, state) => describeRefusal(refusal, state, language),
      request: (request, state) => describeRequest(request, state, language),
      choice: (choice, state) => describeChoice(choice, state, language),
      houseRules: (settings) => houseRules(settings, language),
      fighterLines: (state) => fighterLines(state, language),
      tally: (events, state) => tally(events, state, language),
      opening: (settings) => [EDITION[language], ...writeHeader(settings, language, true).map(escapeComments)],
      sideNames: (settings) => sideNames(settings, language),
      sideTitles: (settings) => sideTitles(settings, language),
      board: (state) => drawBoard(state, language),
    }),
  ),
};
