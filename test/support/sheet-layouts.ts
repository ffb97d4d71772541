import fc from "fast-check";
import { sheetSchema } from "../../src/games/tactics/engine/sheet/sheet.ts";
import { STATS } from "../../src/games/tactics/engine/sheet/stats.ts";
import { STAT_NAMES } from "../../src/games/tactics/engine/words/names.ts";
import { writeEffects, writeSkillKind } from "../../src/games/tactics/text/sheet/write.ts";

// Sheets as pages, posts and spreadsheets lay them out, among the text that surrounds them there.

const oneOf = (...values) => fc.constantFrom(...values);
const record = (model) => fc.record(model, { noNullPrototype: true });
const someOf = (...values) => fc.subarray(values, { maxLength: 2 });
const named = (entry, maxLength) => fc.uniqueArray(entry, { maxLength, selector: ({ name }) => name });

const amount = fc.integer({ min: -30, max: 160 });
const modifiers = fc.dictionary(oneOf(...STATS), amount, { minKeys: 1, maxKeys: 3, noNullPrototype: true });
const skill = record({
  name: oneOf("霞斬り", "一刀両断", "ファイアボール", "月の雫", "Haze Cut", "二段突き", "毒の牙"),
  kind: oneOf("physical", "mystic"),
  range: oneOf(0, 1, 2, 3, 4),
  area: oneOf("single", "cell", "burst"),
  ap: fc.nat(120),
  modifiers,
  keywords: someOf("fatal", "chain"),
  statuses: someOf("bleed", "poison"),
  byHand: someOf("追撃20", "敵を引き寄せる"),
});
const item = record({
  kind: oneOf("equipment"),
  name: oneOf("大盾", "星見の杖", "ロングソード", "2本の短剣"),
  modifiers,
  byHand: someOf("重量3", "耐久20"),
});
const sheet = record({
  name: oneOf("アオイ", "ミオ＝ミナヅキ", "Sir Ren", "橘 小春"),
  stats: record({
    ...Object.fromEntries(STATS.map((stat) => [stat, amount])),
    hp: fc.integer({ min: 1, max: 9999 }),
    ap: fc.nat(1500),
  }),
  skills: named(skill, 4),
  sources: named(item, 3),
}).map((value) => sheetSchema.parse(value));

const NAMES = [
  (name) => [`キャラ: ${name}`],
  (name) => ["名前", name],
  (name) => [`名前：${name}（p3p001234）`],
  (name) => ["『紅の槍』", name],
  (name) => [`${name}(p3p001234)`],
  (name) => [`【紅の槍】 ${name} (p3p000000) [2018-05-21 18:12:12]`],
];
const NUMBERS = [String, (value) => value.toLocaleString("en"), (value) => `${value}(+20)`];
const rows = (pairs, gap) => [0, 1].map((side) => pairs.map((pair) => pair[side]).join(gap));
/** Each gives blocks of lines, between which noise may come. */
const STAT_LAYOUTS = [
  (pairs) => [[pairs.map((pair) => pair.join("")).join(" ")]],
  (pairs) => [[pairs.map((pair) => pair.join("：")).join("／")]],
  (pairs) => pairs.map((pair) => [pair.join("\t")]),
  (pairs) => pairs,
  (pairs) => [rows(pairs.slice(0, 7), "\t"), rows(pairs.slice(7), "\t")],
  (pairs) => [rows(pairs, "\n")],
];

const effectsOf = (entry) => writeEffects(entry, "ja").join("、");
const kindOf = (entry) => writeSkillKind(entry, "ja");
const headOf = (entry) => `${kindOf(entry)}：AP${entry.ap}`;
const CELLS = { 名前: ({ name }) => name, 種別: kindOf, AP: ({ ap }) => ap, 効果: effectsOf };
const table = (gap, columns, skills) => [
  [columns.join(gap), ...skills.map((each) => columns.map((column) => CELLS[column](each)).join(gap))],
];
const SKILL_LAYOUTS = [
  (skills) => skills.map((each) => [`スキル: ${each.name} ${headOf(each)}：${effectsOf(each)}`]),
  (skills) => skills.map((each) => [`・${each.name} ${headOf(each)}`, effectsOf(each)]),
  (skills, { about }) => skills.map((each) => [each.name, ...about, `${headOf(each)}：${effectsOf(each)}`]),
  (skills, { about }) => skills.map((each) => [each.name, headOf(each), ...about, effectsOf(each)]),
  (skills) => skills.map((each) => [each.name, kindOf(each), `消費AP ${each.ap}`, `効果: ${effectsOf(each)}`]),
  (skills, { columns }) => table("\t", columns, skills),
  (skills, { columns }) => table(" | ", columns, skills),
];
const ITEM_LAYOUTS = [
  (each) => [`装備: ${each.name}：${effectsOf(each)}`],
  (each) => [`・${each.name}：${effectsOf(each)}`],
  (each, { about }) => [each.name, ...about, effectsOf(each)],
];

const DESCRIPTIONS = ["霞のように斬りつける。", "3回続けて放つ、必殺の一撃。", "HP500の頃から使っている。"];
const NOISE = [
  ...DESCRIPTIONS,
  "18歳の剣士。",
  "よろしくお願いします。",
  "命中10、回避20が目標。",
  "最終更新 2018年5月21日",
  "https://example.com/sheets/123",
];
const ENDINGS = [["74"], ["© 2018 架空工房"], ["Copyright 2018", "1 2 3 次へ", "5"], []];
const fullWidth = (text) => text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0));

const layout = record({
  name: oneOf(...NAMES),
  number: oneOf(...NUMBERS),
  order: fc.shuffledSubarray([...STATS], { minLength: STATS.length }),
  stats: oneOf(...STAT_LAYOUTS),
  skills: oneOf(...SKILL_LAYOUTS),
  items: oneOf(...ITEM_LAYOUTS),
  columns: fc.shuffledSubarray(Object.keys(CELLS), { minLength: 4 }),
  about: someOf(...DESCRIPTIONS),
  parts: fc.shuffledSubarray(["stats", "skills", "items"], { minLength: 3 }),
  noise: fc.array(fc.tuple(fc.nat(30), oneOf(...NOISE)), { maxLength: 4 }),
  ending: oneOf(...ENDINGS),
  lineBreak: oneOf("\n", "\r\n", "\n\n"),
  isWide: fc.boolean(),
});

function write({ name, stats, skills, sources }, how) {
  const wide = how.isWide ? fullWidth : String;
  const pairs = how.order.map((stat) => [STAT_NAMES[stat][0], how.number(stats[stat])].map(wide));
  const parts = {
    stats: [["【ステータス】"], ...how.stats(pairs)],
    skills: [["【スキル】"], ...how.skills(skills, how)],
    items: [["【装備】"], ...sources.map((each) => how.items(each, how))],
  };
  const blocks = [how.name(name), ...how.parts.flatMap((part) => parts[part])];
  const noisy = blocks.map((block, at) => [
    ...block,
    ...how.noise.flatMap(([after, line]) => (after === at ? line : [])),
  ]);
  return [...noisy.flat(), ...how.ending].join(how.lineBreak);
}

export const laidOutSheet = fc.tuple(sheet, layout).map(([value, how]) => ({ sheet: value, text: write(value, how) }));
