import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { opposed } from "../../src/games/opposed/index.ts";
import { play, startMatch, summarize } from "../../src/index.ts";
import { portraitsOf } from "../../src/match/look.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";
import { writeHtml } from "../../src/text/html.ts";
import { readTaggedMatch } from "../../src/text/read-match.ts";
import { writeDocument } from "../../src/text/story/page/document.ts";
import { html } from "../../src/text/story/page/markup.ts";
import { matchArticle } from "../../src/text/story/page/match.ts";
import { writePlainStory } from "../../src/text/story/plain.ts";
import { synopsisOf, tellStory } from "../../src/text/story/story.ts";
import { released, releasedJson } from "../support/released.ts";
import { duelOpening, matchOf } from "../support/script.ts";

function sourceOf(text) {
  const read = readTaggedMatch(RULE_SETS, text);
  return { ...read, match: unwrap(read).match };
}

const example = (name) => sourceOf(readFileSync(`examples/${name}`, "utf8"));
const count = (text, part) => text.split(part).length - 1;
const duel = example("story.txt");

test("a page opens again with every portrait, title and credit", () => {
  const again = sourceOf(writeHtml(duel));
  expect(again.tag).toEqual(duel.tag);
  expect(again.match.record).toEqual(duel.match.record);
});

test.each(["duel", "tactics"])("the %s page of the first release opens", (rules) => {
  const { fighters } = summarize(sourceOf(released(`${rules}.html`)).match);
  expect(fighters).toMatchObject(releasedJson(`${rules}-summary.json`).fighters);
});

test("each portrait is embedded once, even for two matches in one file", () => {
  const story = tellStory(duel);
  const page = writeDocument("", "ja", (album) => html`${[story, story].map((each) => matchArticle(each, album, 2))}`);
  expect(duel.tag.looks.flatMap(portraitsOf).map(({ image }) => count(page, image))).toEqual([1, 1, 1, 1, 1, 1]);
  expect([count(page, "<h2>灯里 vs 時雨</h2>"), count(page, " id=")]).toEqual([2, 0]);
});

test("a story runs from its opening to the closing words, and charts the end of each turn", () => {
  const { chapters, chart, blow } = tellStory(duel, { language: "en" });
  expect(chapters.map(({ heading }) => heading).join()).toBe("Opening,Turn 1,Turn 2,Turn 3,Turn 4,Turn 5,Afterwards");
  expect(chart.lines.map((line) => line.map(({ hp }) => hp))).toEqual([
    [20, 13, 18, 11, 5, 5],
    [20, 12, 12, 3, 1, 0],
  ]);
  expect(blow).toEqual([expect.stringMatching(/^灯里.*線香花火.*\[6,1\]/)]);
});

test("the deciding blow is what felled the loser, and a concession has none", () => {
  expect(synopsisOf(example("tactics/indoor.txt")).blow).toEqual([expect.stringMatching(/ツバメに87ダメージ/)]);
  expect(synopsisOf(example("tactics/standard.txt")).blow).toEqual([
    expect.stringMatching(/^カガリがシデンに/),
    expect.stringMatching(/^シデンに600ダメージ/),
  ]);
  expect(synopsisOf({ match: matchOf(`${duelOpening()}A 攻撃 [5,6]\nB 降参`) }).blow).toEqual([]);
});

test("a rule set that names no deciding blow has its last knockout for one", () => {
  const plain = { ...opposed, text: { ...opposed.text, story: { ...opposed.text.story, decidingBlow: undefined } } };
  const random = seededRandom(1);
  let match = unwrap(startMatch(plain, { fighters: [{ name: "A" }, { name: "B" }, { name: "C" }] }));
  while (!match.state.outcome) match = unwrap(play(match, randomInput(opposed, match.state, random)));
  expect(synopsisOf({ match }).blow).toEqual([expect.stringMatching(/→0$/), expect.stringMatching(/戦闘不能$/)]);
});

test.each(readdirSync("examples/tactics"))("%s shows its board, and opens again", (file) => {
  const source = example(`tactics/${file}`);
  const page = writeHtml(source);
  expect(count(page, 'class="ground"')).toBeGreaterThan(1);
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
  expect(sourceOf(page).match.state).toEqual(source.match.state);
});

test("what was undone is nowhere in a page or its text, unless asked for", () => {
  const to = matchOf(duelOpening()).record.entries.length;
  const played = matchOf(`${duelOpening()}A RP 言い過ぎた\nA 攻撃 「幻の一手」 [5,6]`);
  const source = { match: unwrap(play(played, { type: "rewind", to })) };
  const both = (options) => [writeHtml(source, options), writePlainStory(tellStory(source, options))];
  for (const text of both({})) expect(text).not.toMatch(/言い過ぎた|幻の一手|巻き戻し/);
  for (const text of both({ undone: true })) expect(text).toMatch(/取り消し済み.*言い過ぎた.*幻の一手.*巻き戻し/s);
});
