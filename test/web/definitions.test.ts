import { expect, test } from "vitest";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { leftByHand } from "../../src/games/tactics/web/words/by-hand.ts";
import { including, nameFor, usefulDefinitions } from "../../src/games/tactics/web/words/definitions.ts";

const word = (name, meaning = "なし") => ({ kind: "word", name, meaning });
const fightersOf = (text) => readSheets(text).value.map(({ sheet }) => sheet);

test.each([
  ["追撃20", "追撃n"],
  ["【追撃２０】", "追撃n"],
  ["貫通+1,200", "貫通n"],
  ["HP50%以下の時、追撃20%", "追撃n"],
  ["[Pursuit 20]", "Pursuit n"],
  ["【廃滅】", "廃滅"],
])("%s is offered for definition as %s", (effect, name) => expect(nameFor(effect)).toBe(name));

test("an edited definition keeps its place, and a word has one meaning", () => {
  const [one, two] = [word("甲"), word("乙")];
  expect(including([one, two], [word("丙")], one)).toEqual([word("丙"), two]);
  expect(including([one, two], [word("甲", "必殺")])).toEqual([word("甲", "必殺"), two]);
});

test("only the kept definitions that a sheet uses and the match lacks are offered", () => {
  const fighters = fightersOf("キャラ: ソラ\nHP100\nスキル: 突き 物近単：AP0：【猛毒】【渾身】、追撃20、能率5");
  const kept = [word("毒"), word("追撃n", "固定ダメージn"), word("渾身"), word("影"), word("能率n")];
  expect(usefulDefinitions({ fighters, dictionary: [word("渾身", "必殺")] }, kept)).toEqual([kept[1], kept[4]]);
});

test("an effect by hand is listed once with all who have it, and a later word is not", () => {
  const sheet = (name) => `キャラ: ${name}\nHP100\nスキル: 突き 物近単：AP0：【必中】、追撃20`;
  const left = leftByHand({ fighters: fightersOf(`${sheet("ソラ")}\n${sheet("ウミ")}`) }, "ja");
  expect(left).toMatchObject([
    { effect: "追撃20", definable: true, places: [{ fighter: "ソラ" }, { fighter: "ウミ" }] },
  ]);
});
