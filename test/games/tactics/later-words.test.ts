import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../../src/games/index.ts";
import { FIELDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { techniqueOf } from "../../../src/games/tactics/engine/model/technique.ts";
import { definitionFault } from "../../../src/games/tactics/engine/words/dictionary.ts";
import { glossSheet } from "../../../src/games/tactics/engine/words/gloss.ts";
import { LATER_WORDS, takesNumber } from "../../../src/games/tactics/engine/words/later-words.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { CHARACTERS } from "../../../src/games/tactics/text/sheet/characters.ts";
import { readSheets } from "../../../src/games/tactics/text/sheet/read.ts";
import { writeEffects } from "../../../src/games/tactics/text/sheet/write.ts";
import { describeEvent } from "../../../src/games/tactics/text/words/log.ts";
import { laterTerms, meaningOf } from "../../../src/games/tactics/text/words/meanings.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { readScript } from "../../../src/text/script/read.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { randomMatch } from "../../support/play.ts";

const ON = { laterWords: true };
const sheet = (...lines) => unwrap(readSheets(["キャラ: 甲", "HP1000", ...lines].join("\n")))[0].sheet;
const skill = (effects, kind = "物至単") => sheet(`スキル: 技 ${kind}：AP0：${effects}`);
const byHand = (of, glossary = ON) => glossSheet(of, glossary).skills[0].technique.byHand;
const start = (fighter, more) =>
  tactics.start(tactics.settingsSchema.parse({ fighters: [fighter, { name: "乙", stats: { hp: 1 } }], ...more })).state;

describe("a condition", () => {
  it.each([
    "HP50%以下の時、CT+10、物攻+100",
    "ＨＰ５０％以下の時，ＣＴ＋１０，物攻＋１００",
    "HP50%以下の時 CT+10 物攻+100",
    "HP50%以下の時にCT+10、物攻+100",
    "HP50%以下でCT+10、物攻+100",
    "HP50%以下：CT+10、物攻+100",
    "自身のHPが半分以下の場合、CT+10、物攻+100",
    "【HP50%以下の時】CT+10、物攻+100",
    "HP50%以下だと、CT+10、物攻+100",
    "HP 50 % 以下 の時、CT+10、物攻+100",
    "HP5割以下→CT+10、物攻+100",
    "HP≦50%：CT+10、物攻+100",
    "（HP50%以下）CT+10、物攻+100",
    "「HP50%以下の時」CT+10、物攻+100",
    "When HP is at most 50%, CT +10, Physical +100",
    "If HP is 50% or less, CT +10, Physical +100",
  ])("governs all that follows in %s", (line) => {
    const written = skill(`命中+5、${line}`);
    expect(written.skills[0]).toMatchObject({ modifiers: { accuracy: 5 }, byHand: [line] });
    expect(Object.keys(written.skills[0].modifiers)).toEqual(["accuracy"]);
    const when = [{ pool: "hp", relation: "at-most", percent: 50 }];
    expect(glossSheet(written, ON).skills[0].conditional).toEqual([
      { when, block: { type: "modifier", stats: ["critical"], amount: 10 } },
      { when, block: { type: "modifier", stats: ["physical"], amount: 100 } },
    ]);
  });

  it.each([
    "飛行中、物攻+100、必中",
    "出血中は物攻+100、命中+5",
    "HP満タンだと物攻+100、命中+5",
    "HP50%以下の敵に対して、物攻+100",
    "怒り状態の相手には、物攻+100",
    "対象：HP50%以下の時、物攻+100",
    "瀕死時必中、物攻+100",
    "瀕死の時に気迫、物攻+100",
  ])("that is not understood leaves all of %s by hand", (line) => {
    expect(byHand(skill(line))).toEqual([line]);
  });

  it.each(["瞬間", "【時】", "精神集中", "HP30%以下で使用可能"])("is not what %s is", (prose) => {
    expect(skill(`${prose}、物攻+100`).skills[0]).toMatchObject({ modifiers: { physical: 100 }, byHand: [prose] });
  });

  it("leaves a last field of AP as the cost", () => {
    const { skills } = sheet("スキル: 技 物至単：HP50%以下の時、物攻+100：AP30");
    expect(skills[0]).toMatchObject({ ap: 30, byHand: ["HP50%以下の時、物攻+100"] });
  });

  it("gives way to a later one on the same pool, and adds to any other", () => {
    const line = "HP50%未満の時、CT+1、HP50%以上かつHP90%以下の時、CT+2、AP10%以上の時、CT+3";
    const { conditional } = glossSheet(skill(line), ON).skills[0];
    expect(conditional.map(({ when }) => when.map(({ pool, relation }) => `${pool} ${relation}`))).toEqual([
      ["hp below"],
      ["hp at-least", "hp at-most"],
      ["hp at-least", "hp at-most", "ap at-least"],
    ]);
  });

  it("in brackets after an effect is that effect's alone", () => {
    expect(skill("CT+10(瀕死の時)、物攻+100").skills[0]).toMatchObject({ modifiers: { physical: 100 } });
  });

  it("stays with the part that is not understood, or that it cannot govern", () => {
    expect(byHand(skill("HP50%以下の時、命中+5、気迫、HP回復10"))).toEqual([
      "HP50%以下の時、気迫",
      "HP50%以下の時、HP回復10",
    ]);
    expect(byHand(skill("【自付】HP50%以下の時、HP+100", "物自単"))).toEqual(["HP50%以下の時、HP+100"]);
  });
});

describe("a later word", () => {
  it.each(LATER_WORDS.flatMap((word) => word.names.map((name) => name + (takesNumber(word) ? "2" : ""))))(
    "%s works on a buff with the setting, and is by hand without",
    (word) => {
      const buff = skill(`【自付】、${word}`, "物自単");
      expect([byHand(buff), byHand(buff, {})]).toEqual([[], [word]]);
    },
  );

  it.each(["スプラッシュ21", "スプラッシュ0", "能率20%", "復讐×3", "必中率+5", "出血無効"])(
    "leaves %s on an attack by hand",
    (word) => {
      expect(byHand(skill(word))).toEqual([word]);
    },
  );

  it("counts beside 【装制】, as does prose", () => {
    expect(byHand(skill("【装制：剣】必中、【装制：剣】気迫"), {})).toEqual(["必中", "気迫"]);
  });

  it.each(["復讐30", "必中", "HP50%以下の時、物攻+100"])("is not taken for the name in パッシブ: %s", (text) => {
    const source = (glossary) => glossSheet(sheet(`パッシブ: ${text}`), glossary).sources[0];
    expect([source(ON).terms.length, source(ON).byHand, source({}).byHand]).toEqual([1, [], [text]]);
  });

  it.each(["スプラッシュ×3", "【スプラッシュ（３）】"])("takes its number from %s", (text) => {
    expect(glossSheet(skill(text), ON).skills[0].technique).toMatchObject({ powers: { strikes: 3 }, byHand: [] });
  });

  it("is by hand once a sheet has 2,000 effects", () => {
    const dictionary = [{ kind: "word", name: "多", meaning: Array(50).fill("CT+1").join("、") }];
    const skills = Array(11).fill(skill("多、多、多、多").skills[0]);
    const [tenth, last] = glossSheet({ skills, sources: [] }, { dictionary }).skills.slice(9);
    expect([tenth.technique.modifiers, last.technique.modifiers]).toEqual([{ critical: 200 }, {}]);
    expect(last.technique.byHand).toHaveLength(4);
  });

  it("is by hand once a skill has 200 effects", () => {
    const dictionary = [{ kind: "word", name: "多", meaning: Array(50).fill("CT+1").join("、") }];
    const { technique } = glossSheet(skill("多、多、多、多、多"), { dictionary }).skills[0];
    expect(technique).toMatchObject({ modifiers: { critical: 200 }, byHand: ["多"] });
  });

  it("is listed once for set-up, with its meaning, unless the dictionary has it", () => {
    const sheets = [skill("必中、Mアタック30、追撃5"), skill("【必中】")];
    const listed = (glossary) => laterTerms(sheets, glossary).map(({ clauses }) => meaningOf(clauses, "en"));
    expect(listed({})).toEqual(["a miss, other than a fumble, is a light hit", "a hit also takes 30 AP"]);
    expect(listed({ dictionary: [{ kind: "word", name: "必中", meaning: "命中+50" }] })).toHaveLength(1);
  });
});

it.each([
  ["word", "追撃20", "必中", "bad-name"],
  ["word", "命中", "必中", "stat-name"],
  ["word", "追撃", "固定ダメージn", "number-unnamed"],
  ["word", "追撃", "", "no-meaning"],
  ["word", "追撃", "HP50%以下の時", "unreadable"],
  ["word", "Dragon", "Poison, Burn, Chain", undefined],
  ["word", "Pursuit n", "When HP is below n%, Physical +n", undefined],
  ["status", "廃滅", "HP-101%", "unreadable"],
  ["status", "廃滅", "毎ターンHP-100", undefined],
  ["status", "廃滅", "HP+100", "unreadable"],
  ["status", "Ruin", "HP -300, Lose slot 20%, Bleed immunity", undefined],
])("a %s %s = %s has the fault %s", (kind, name, meaning, code) => {
  expect(definitionFault({ kind, name, meaning })?.code).toBe(code);
});

it("writes a BS so that it reads back, though another BS or the notation has its name", () => {
  const script = [
    "ルール: 実戦形式",
    "独自BS: 毒 = AP-1",
    "独自BS: 潜水 = なし",
    "独自BS: 位置 = なし",
    "キャラ: 甲",
    "HP100",
    "キャラ: 乙",
    "HP100",
  ];
  const lines = ["開始状態: 甲 毒 Poison 【潜水】", "乙 裁定 Poison 付与", "乙 裁定 毒 付与", "乙 裁定 【位置】 付与"];
  const { match } = unwrap(readScript(RULE_SETS, [...script, ...lines].join("\n")));
  expect(match.state.fighters[1].statuses.map(({ status }) => status)).toEqual(["poison", "club:毒", "club:位置"]);
  expect(unwrap(readScript(RULE_SETS, writeScript(match, "ja"))).match.state).toEqual(match.state);
});

it("loses a weapon's range with the weapon, but not a range that the sheet states", () => {
  const range = (...lines) => techniqueOf(start(sheet(...lines), { field: FIELDS.blood }), 0).range;
  expect([range("装備: 弓：【通常レンジ3】"), range("通常レンジ: 3", "装備: 弓：【通常レンジ3】")]).toEqual([0, 3]);
});

it("brings a passive that is by hand to mind at its owner's slot, and when they are attacked", () => {
  const state = start(sheet("パッシブ: 残像：初撃を無効化、毒無効", "非戦: 料理：得意"), ON);
  const attack = { type: "attack-declared", fighter: 1, skill: null, aim: 0, cells: [], targets: [0], modifiers: {} };
  for (const event of [{ type: "slot-began", fighter: 0 }, attack]) {
    expect(describeEvent(event, state, "ja").text).toMatch(/【甲の手動の効果：残像（初撃を無効化）】$/);
  }
  expect(describeEvent({ type: "slot-began", fighter: 1 }, state, "ja").text).toBe("▼乙の手番");
});

describe.each(["ja", "en"])("the high-level characters, in %s", (language) => {
  const fighters = CHARACTERS.filter(({ laterWords }) => laterWords).map((character) => character.sheet[language]);

  it("have at least 15 effects each", () => {
    const counts = fighters.map(
      ({ skills, sources }) => [...skills, ...sources].flatMap((entry) => writeEffects(entry, language)).length,
    );
    expect(counts.map((count) => count >= 15)).toEqual([true, true]);
  });

  it("fight a match that replays from its script", () => {
    const dictionary = [{ kind: "status", name: "印", meaning: "命中-5" }];
    const match = randomMatch(tactics, { fighters, field: "indoor", turnCap: 6, dictionary, ...ON }, 3);
    expect(unwrap(readScript(RULE_SETS, writeScript(match, language))).match.state).toEqual(match.state);
  });
});
