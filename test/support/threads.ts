import { rollDice, seededRandom } from "../../src/dice/random.ts";
import { effectiveEntries } from "../../src/match/history.ts";
import { play } from "../../src/match/match.ts";
import { entryCount } from "../../src/match/moments.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { playUntilAsked } from "../../src/match/unasked.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";
import { answerRoll, isRoll } from "../../src/rules/step.ts";
import { composePost } from "../../src/text/forum/compose.ts";
import { stockTemplate } from "../../src/text/forum/template.ts";

const ROLEPLAY = [
  "",
  "甘いね。3手目だ。(槍の柄で刃を外へ流す)",
  "　【紅蓮】の構え。#3\n\n[笑] 次は→右だ",
  "Take 3 of these!",
];

export const thread = (...posts) => posts.map(([name, body]) => `${name} 2019年3月23日\n${body}\n`).join("\n");

/** What a thread must bring back of a match. */
export const essenceOf = (match) => ({
  state: match.state,
  moves: effectiveEntries(match).map(({ move }) => move),
  roleplay: roleplayOf(match).map(({ fighter, text }) => [fighter, text]),
});

/** Random play on a forum that adds a die to every post. Each post comes with the match before and after it. */
export function playOnForum(start, { seed, templates, languages, writeDice, most = 60 }) {
  const random = seededRandom(seed);
  const on = (match, move) => playUntilAsked(unwrap(play(match, move)), { skipMoot: true });
  const since = start.state.settings.fighters.map(() => 0);
  const posts = [];
  for (let match = start; !match.state.outcome && posts.length < most; ) {
    const before = match;
    const { fighter } = pendingRequests(match)[0];
    const roleplay = ROLEPLAY[random(ROLEPLAY.length)].replace("3", posts.length);
    if (roleplay) match = on(match, { type: "roleplay", fighter, text: roleplay });
    let next = randomInput(match.rules, match.state, random);
    while (next?.type === "command" && next.fighter === fighter) {
      match = on(match, next);
      next = match.state.outcome ? undefined : randomInput(match.rules, match.state, random);
    }
    const language = languages[fighter];
    const template = stockTemplate(templates[fighter], language);
    const composition = { language, template, since: since[fighter], poster: fighter, roleplay, together: true };
    const { text } = composePost(match, composition);
    since[fighter] = entryCount(match);
    const roll = pendingRequests(match).find((open) => isRoll(open) && open.fighter === fighter);
    const dice = roll && rollDice(roll.shape, random);
    if (roll) match = on(match, answerRoll(roll, dice));
    const body = `${text}\n${roll ? writeDice(dice) : "77"}`;
    posts.push({ fighter, name: start.state.settings.fighters[fighter].name, body, before, after: match });
  }
  return posts;
}
