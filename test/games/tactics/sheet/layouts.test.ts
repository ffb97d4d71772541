import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { readSheets } from "../../../../src/games/tactics/text/sheet/read.ts";
import { effectLines } from "../../../../src/games/tactics/text/sheet/write.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { readScript } from "../../../../src/text/script/read.ts";
import { laidOutSheet } from "../../../support/sheet-layouts.ts";

const read = (text) => unwrap(readSheets(text))[0];
const sheetOf = (text) => read(`キャラ: 甲\nHP1000\n${text}`).sheet;
const given = ({ stats }) => Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== 0));

describe("a random sheet, in a random layout and among noise", () => {
  it("reads as it was, and only a die straight under a column of numbers is a problem", () => {
    fc.assert(
      fc.property(laidOutSheet, ({ sheet, text }) => {
        const { understood, problems } = read(text);
        const hasDieUnderColumn = /(?:[\r\n]+[-－]?\p{Nd}[^\s\p{L}]*){14}[\r\n]+74$/u.test(text);
        expect(problems.map(({ code }) => code)).toEqual(hasDieUnderColumn ? ["ambiguous-number"] : []);
        expect(understood).toEqual(sheet);
      }),
      { seed: 13, numRuns: 200 },
    );
  });

  it("with a line lost or doubled, says so or keeps its stats: it never has another number", () => {
    fc.assert(
      fc.property(laidOutSheet, fc.nat(), fc.constantFrom(0, 2), ({ sheet, text }, place, copies) => {
        // A die under a column that has lost a number cannot be told from that number.
        const lines = text.replace(/\s+74$/, "").split(/[\r\n]+/);
        const at = place % lines.length;
        const readings = unwrap(readSheets(lines.toSpliced(at, 1, ...Array(copies).fill(lines[at])).join("\n")));
        for (const { sheet: found, missing } of readings.filter((reading) => reading.sheet)) {
          expect(found.stats).toEqual({ ...sheet.stats, ...Object.fromEntries(missing.map((stat) => [stat, 0])) });
        }
      }),
      { seed: 13, numRuns: 200 },
    );
  });
});

describe("under a skill or an item", () => {
  it.each([
    [
      "【スキル】\n両断\n物至単：AP20\n物攻+160、命中-5、追撃20",
      ["スキル: 両断 物至単：AP20：物攻+160、命中-5、追撃20"],
    ],
    ["【スキル】\n両断\n物至単：AP20\n物攻160、命中5", ["スキル: 両断 物至単：AP20：物攻+160、命中+5"]],
    ["【装備】\n大盾\n重い盾。\n重量3、防技+20\n指輪\nHP+100", ["装備: 大盾：防技+20、重量3", "装備: 指輪：HP+100"]],
    ["【スキル】\n霞斬り\n素早い一撃\n物近単：AP30", ["スキル: 霞斬り 物近単：AP30"]],
    ["霞斬り\n命中+10の一撃を放つ。\n物近単：AP30", ["スキル: 霞斬り 物近単：AP30"]],
    ["技 物近単：AP0\nHP50%以下の時\n物攻+100", ["スキル: 技 物近単：AP0：HP50%以下の時、物攻+100"]],
    ["技 物近単：AP0：瀕死の時、\n物攻+100", ["スキル: 技 物近単：AP0：瀕死の時、物攻+100"]],
    ["技 物近単：AP0\n瀕死になると、防技+20。", ["スキル: 技 物近単：AP0：「瀕死になると、防技+20。」"]],
    ["技 物近単：AP0：【毒】\n移\n必中、追撃20\nCT+5", ["スキル: 技 物近単：AP0：CT+5、【毒】、移、必中、追撃20"]],
    ["技\n物近単\nAP\n30\n命中\n+5", ["スキル: 技 物近単：AP30：命中+5"]],
    [
      "【スキル】\n攻撃系\n技\n物近単\n【毒】\n突き\n物至単",
      ["スキル: 技 物近単：AP0：【毒】", "スキル: 突き 物至単：AP0"],
    ],
    [
      "【装備】\n剣 物攻+80\n長い 槍 命中+5\n鎧（防技+10）",
      ["装備: 剣：物攻+80", "装備: 長い 槍：命中+5", "装備: 鎧：防技+10"],
    ],
    ["スキル: 結界 神特特：AP10：神攻+10", ["パッシブ: 結界：「神特特：AP10：神攻+10」"]],
    ["【スキル】\n構え\n付与：AP20\n回避+10", ["パッシブ: 構え：「付与：AP20」、「回避+10」"]],
    ["技 物近単：AP0：【毒】\n鉄壁：防技+10", ["パッシブ: 鉄壁：「防技+10」", "スキル: 技 物近単：AP0：【毒】"]],
    [
      "技 物近単：AP0：【毒】\n隠形\n気配を消す。\n回避+10",
      ["パッシブ: 隠形：「回避+10」", "スキル: 技 物近単：AP0：【毒】"],
    ],
    [
      "名前 種別 AP 効果\nHaze Cut 物近単 30 物攻+80 【毒】\nどうぞ よろしく ね",
      ["スキル: Haze Cut 物近単：AP30：物攻+80、【毒】"],
    ],
    ['効果,名前,種別,AP\n"物攻+80,命中+5",技,物近単,30', ["スキル: 技 物近単：AP30：物攻+80、命中+5"]],
    ["【非戦】\n飛行\n© 2018 架空工房\nトップ", ["非戦: 飛行"]],
    ["技（物近単 AP30 【火炎】）", ["スキル: 技 物近単：AP30：【火炎】"]],
    ["技【物近単 AP30】物攻+50", ["スキル: 技 物近単：AP30：物攻+50"]],
    ["技 物近単：AP0\nHP50%以下の時\nCT+10\n物攻+100", ["スキル: 技 物近単：AP0：HP50%以下の時、CT+10、物攻+100"]],
    ["【装備】\n剣\n物攻80\n命中-5", ["装備: 剣：物攻+80、命中-5"]],
    ["> 技 物近単：AP0\n> 装備：剣：物攻+80", ["装備: 剣：物攻+80", "スキル: 技 物近単：AP0"]],
    ["技 物近単：AP0\n### 装備\n- **剣**: 物攻+80", ["装備: 剣：物攻+80", "スキル: 技 物近単：AP0"]],
    ["技 物近単：AP0\n━━ 装備一覧 ━━\n鎧 BS無効", ["装備: 鎧：BS無効", "スキル: 技 物近単：AP0"]],
    ["【装備】\n剣 物攻+80\n■所持品\n薬 再生100", ["装備: 剣：物攻+80"]],
    ["技 物近単：AP0\n※【必殺】は使いません", ["スキル: 技 物近単：AP0"]],
    ["癒し(弱)(神中単 AP10 HP回復50)", ["スキル: 癒し(弱) 神中単：AP10：HP回復50"]],
    ["技 物近単 AP30 / 月 神遠単 AP40、神攻+50", ["スキル: 技 物近単：AP30", "スキル: 月 神遠単：AP40：神攻+50"]],
    ...["　", "、", "。", "｜", "・"].map((gap) => [
      `技 物近単 AP30、物攻+80${gap}月 神遠単 神攻+50 消費40、【毒】`,
      ["スキル: 技 物近単：AP30：物攻+80", "スキル: 月 神遠単：AP40：神攻+50、【毒】"],
    ]),
    ["【技】物近単 AP30 【毒】【月】神遠単 AP40", ["スキル: 技 物近単：AP30：【毒】", "スキル: 月 神遠単：AP40"]],
    ["スキル: 技 物近単：AP30、月 神遠単：AP40：CT+5", ["スキル: 技 物近単：AP30", "スキル: 月 神遠単：AP40：CT+5"]],
    ["技 物近単 AP30、次の 物近単 スキルはAP10減る", ["スキル: 技 物近単：AP30：次の 物近単 スキルはAP10減る"]],
    ["装備：剣（物攻+80、命中-5）、鎧（防技+10）", ["装備: 剣：物攻+80、命中-5", "装備: 鎧：防技+10"]],
    ["パッシブ：背水（瀕死の時、CT+5）、壁（防技+10）", ["パッシブ: 背水：瀕死の時、CT+5", "パッシブ: 壁：防技+10"]],
    ["技 物近単 AP30 / 火炎 放射 神遠単 AP40", ["スキル: 技 物近単：AP30", "スキル: 火炎 放射 神遠単：AP40"]],
    ["技 物近単 AP30 50%の確率で【毒】、物攻+60", ["スキル: 技 物近単：AP30：物攻+60、50%の確率で【毒】"]],
    ["技 物近単 AP30 使用は1ターン目以降、物攻+60", ["スキル: 技 物近単：AP30：物攻+60、使用は1ターン目以降"]],
    ["装備：盾 回避-5（BS無効）", ["装備: 盾：回避-5（BS無効）"]],
    ["装備：剣（物攻+80）、盾（重い、防技+10）", ["装備: 剣：物攻+80", "装備: 盾：防技+10、重い"]],
    ...["、出血　", "、魔力2 ", " / 物攻+5 "].map((between) => [
      `技 物近単 AP30${between}月光 神遠単 AP40`,
      [expect.stringMatching(/^スキル: 技 物近単：AP30：./), "スキル: 月光 神遠単：AP40"],
    ]),
    ...["ファイアLv2", "秘剣2", "AK47", "火炎【改】"].map((name) => [
      `斬 物近単 AP30 / ${name} 神遠単 AP40、神攻+50`,
      ["スキル: 斬 物近単：AP30", `スキル: ${name} 神遠単：AP40：神攻+50`],
    ]),
    ...["盾 Lv2", "鋼の盾 改2", "魔盾 火炎"].map((name) => [
      `装備：剣（物攻+80）、${name}（防技+10）`,
      ["装備: 剣：物攻+80", `装備: ${name}：防技+10`],
    ]),
    ["装備：槍（両手、物攻+80、【必殺】）", ["装備: 槍：物攻+80、両手、必殺"]],
    ["装備: 槍（復讐30）", ["装備: 槍：復讐30"]],
    ["装備: 弓（通常レンジ3）", ["装備: 弓：通常レンジ3"]],
    ["装備: 弓 通常レンジ3", ["装備: 弓：通常レンジ3"]],
    ["構え 自付与 消費30AP 防技+10", ["スキル: 構え 物自単：AP30：防技+10、【自付】"]],
    ["構え 自付与 AP30防技+10", ["スキル: 構え 物自単：AP30：防技+10、【自付】"]],
    ["特性: 飛行（簡易）", ["特性: 飛行（簡易）"]],
    ["非戦：飛行（空を飛べる）", ["非戦: 飛行：飛行、空を飛べる"]],
    ["装備：槍（必中、追撃20）", ["装備: 槍：必中、追撃20"]],
    ["パッシブ：執念 復讐30", ["パッシブ: 執念：復讐30"]],
    ["技 物近単 AP30 50%の確率で、【毒】、CT+5", ["スキル: 技 物近単：AP30：50%の確率で、【毒】、CT+5"]],
    ...["2ターン目以降", "初撃のみ", "撃破後"].map((when) => [
      `技 物近単 AP30 ${when}、物攻+80、CT+5`,
      [`スキル: 技 物近単：AP30：${when}、物攻+80、CT+5`],
    ]),
    ["①技 物近単 AP30\n②構え（付与/AP40）", ["パッシブ: 構え：「付与/AP40」", "スキル: 技 物近単：AP30"]],
    ...[
      "構え\n自付与：AP40：回避+10",
      "構え 自付 消費40 回避+10",
      "構え（自付/AP40/回避+10）",
      "構え 物自単\n自付 AP40 回避+10",
      "構え 物自単\n回避+10 自付 AP40",
    ].map((text) => [text, ["スキル: 構え 物自単：AP40：回避+10、【自付】"]]),
    ["装備\n剣\n物至単 物攻+80\nスキル\n技 物近単", ["装備: 剣：物攻+80", "スキル: 技 物近単：AP0"]],
    ["装備：盾（防技+10）（回避-5）", ["装備: 盾：回避-5、防技+10"]],
    ["A1:技 物近単 AP30\nP1:鉄壁：防技+10", ["パッシブ: 鉄壁：防技+10", "スキル: 技 物近単：AP30"]],
    ["技 物近単 AP30\nHP50%以下の時：物攻+100", ["スキル: 技 物近単：AP30：HP50%以下の時：物攻+100"]],
    ["【装備】\n鎧 防技+10、BS無効\n【未装備】\n盾\n回避+8", ["装備: 鎧：防技+10、BS無効"]],
  ])("%j gives effects, and no stat", (text, lines) => {
    const { sheet } = read(`キャラ: 甲\nHP1000\n${text}`);
    expect([given(sheet), effectLines(sheet, "ja")]).toEqual([{ hp: 1000 }, lines]);
  });
});

describe("a table of stats with their working", () => {
  it.each([
    "能力\t基本\t補正\t合計\nHP\t1,000\t+200\t1,200\n命中\t10\t-15\t-5\n機動力\t4\t\t4",
    "項目，合計値，基礎値，装備補正\nＨＰ，１２００，１０００，２００\n命中，－５，１０，－１５\n機動力，４，４，",
    "| Stat | Base | Bonus | Total |\n| --- | --- | --- | --- |\n| HP | 1000 | 200 | 1200 |\n| 命中 | 10 | -15 | -5 |\n| 機動力 | 4 | - | 4 |",
    "基本 装備 スキル 合計\nHP 1000 150 50 1200\n命中 10 -15 -5\n機動力 4",
    "\tHP\t命中\t機動力\n基本\t1000\t10\t4\n補正\t+200\t-15\t\n合計\t1200\t-5\t4",
    '能力,基本,装備,スキル,合計\nHP,900,300,,"1,200"\n命中,10,,-15,-5\n機動力,4,,,4',
    'HP,命中,機動力\n合計,"1,200",-5,4',
    "能力 基本 補正 合計\nHP 1000 200 1200\n命中 -5(10-15)\n機動力 4",
    ",HP,命中,機動力\n基本,800,10,4\n補正,400,-15,0\n合計,1200,-5,4",
    "HP 命中 機動力\n合計 1200 -5 4\n基本値 1000 10 4\n装備 200 -15 0",
  ])("gives its totals: %j", (table) => {
    const { sheet, unread } = read(`キャラ: 甲\n${table}\n斬 物近単 AP30、命中+5`);
    expect(given(sheet)).toEqual({ hp: 1200, accuracy: -5, mobility: 4 });
    expect([effectLines(sheet, "ja"), unread]).toEqual([["スキル: 斬 物近単：AP30：命中+5"], []]);
  });

  it.each(["ステータス（装備補正・合計）\nHP 1200(+200)", "ステータス（合計値・装備補正）\nHP 800/1200"])(
    "is not made of the heading in %j",
    (text) => expect(given(read(`キャラ: 甲\n${text}`).sheet)).toEqual({ hp: 1200 }),
  );

  it.each([
    "能力 基本 補正 合計\nHP 1000 200 1200\n命中 10 5",
    "能力 基本 補正 合計\nHP 1000 200 1200\n命中 10 +10",
    "能力 基本 補正 合計\nHP 1000 200 1200\n回避 10 -15 (5)",
    "能力 基本 補正\nHP 1000 200",
    "HP 命中\n基本 1000 10\n補正 200 5",
    "HP 命中\n基本 1000 10\n合計 1200",
  ])("is a problem where a total is missing: %j", (table) => {
    expect(read(`キャラ: 甲\n${table}`).problems.map(({ code }) => code)).toContain("unpaired-stats");
  });
});

describe("text that could be split", () => {
  it.each([
    "AP30 物攻+80 神遠単 AP40",
    "AP30 【毒】 神遠単 AP40",
    "AP30 魔力+2 神遠単 AP40",
    "or 物遠単 AP40",
    "または 物遠単 AP40",
  ])("has no second skill's name in 技 物近単 %s", (rest) =>
    expect(sheetOf(`技 物近単 ${rest}`).skills.map(({ name }) => name)).toEqual(["技"]),
  );

  it.each(["飛行中", "水中では"])("has no item named %s", (when) => {
    const { sources } = sheetOf(`装備：剣（物攻+80）、${when}（命中+10）`);
    expect(sources.map(({ name, modifiers }) => [name, modifiers.accuracy])).toEqual([["剣", undefined]]);
  });

  it.each(["装備: 剣（改2）", "パッシブ: 剣術 Lv3", "パッシブ: Sword Mastery 2", "非戦: 飛行（戦闘では使えない）"])(
    "is only a name in %j, as the first release wrote it",
    (line) => expect(sheetOf(line).sources).toMatchObject([{ name: line.split(": ")[1], traits: [], byHand: [] }]),
  );

  it.each(["1戦闘1回、BS無効", "1戦闘1回、【BS無効】", "味方に付与、再生10", "1戦闘1回、防技+10、復讐30"])(
    "keeps all of 加護（%s） by hand",
    (inside) => {
      const sources = [{ name: "加護", traits: [], byHand: [`「${inside}」`] }];
      for (const label of ["パッシブ：", "装備: "])
        expect(sheetOf(`${label}加護（${inside}）`)).toMatchObject({ sources });
    },
  );

  it.each([
    ["種族: 飛行（翼で飛ぶ）", ["missing-effects"]],
    ["斬 物近単 AP30、必殺 十文字 物近単 AP40", ["effect-or-name"]],
    ["斬 物近単 AP30 / 火炎 放射 神遠単 AP40", ["effect-or-name"]],
    ["斬 物近単 AP30、必殺 / 秘剣 十文字 物近単 AP40", []],
  ])("in %j gets the notices %j", (line, codes) => {
    expect(read(`キャラ: 甲\nHP1000\n${line}`).notices.map(({ code }) => code)).toEqual(codes);
  });

  it.each([
    ...["3ターン以降", "3T目以降", "二ターン目以降", "戦闘3ターン目以降", "1ターン目のみ", "（初撃のみ）"],
    ...["水中でのみ", "撃破後に", "回避後", "移動後", "自動発動 3ターン目以降", "使用回数1回 3ターン目以降"],
  ])("leaves what follows %s to the players", (when) => {
    const [skill] = sheetOf(`技 物近単：AP30：${when}、物攻+50`).skills;
    expect([skill.modifiers, skill.byHand]).toEqual([{}, [`${when}、物攻+50`]]);
  });

  it.each(["使用は10ターン目以降", "発動は1ターン目のみ", "3ターンのみ", "命中後"])("applies what follows %s", (text) =>
    expect(sheetOf(`技 物近単：AP30：${text}、物攻+50`).skills[0].modifiers).toEqual({ physical: 50 }),
  );

  it("has no self buff where 自付's AP is no cost", () => {
    expect(sheetOf("【パッシブ】\n節約 自付 AP10軽減").skills).toEqual([]);
  });
});

describe("a skill's cost", () => {
  const skillIn = (text) => effectLines(sheetOf(text), "ja");

  it.each([
    ...["消費30", "コスト：３０", "30AP", "消費:AP30", "（消費30）", "(AP30)", "AP30消費", "必要AP30"].flatMap(
      (cost) => [`技 物近単 ${cost} 物攻+80`, `技\n物近単\n${cost}\n物攻+80`, `技\n${cost}\n物近単\n物攻+80`],
    ),
    "技\nAP30\n物近単\n物攻+80",
    "技 物近単消費30、物攻+80",
    "技 物近単 物攻+80 消費30",
    "技(AP30) 物近単 物攻+80",
    "技\nAP30 物近単 物攻+80",
    "名前,種別,コスト,効果\n技,物近単,消費30,物攻+80",
  ])("is 30 in %j", (text) => expect(skillIn(text)).toEqual(["スキル: 技 物近単：AP30：物攻+80"]));

  it.each(["HP消費30", "HP 消費30", "消費30%", "消費30 HP", "瀕死の時、消費30"])("is not in %j", (effect) => {
    expect(skillIn(`技 物近単 ${effect}`)).toEqual([`スキル: 技 物近単：AP0：${effect}`]);
  });
});

describe("around a sheet", () => {
  it.each([
    "キャラクターシート\nアオイ\nHP1000",
    "紅の槍\nアオイ\nHP1000",
    "アオイ　HP1000/1000　AP0",
    "名前：アオイ HP1000 AP0",
    "名前：アオイ　陣営：赤　PL：たろう\nHP1000",
    "アオイ\nHP1000（装備込み） AP0",
    "称号: 紅の槍\nアオイ\nHP1000",
    "No.12 アオイ 2018/05/21(月) 18:12\nHP\n1000\n74",
    "キャラ: アオイ\n技 物近単：AP30\n腕力3 HP1000 再生10",
    "キャラ: アオイ\n技 物近単：AP30\n腕力\tHP\tAP\t通常レンジ\n3\t1000\t0\t近",
    "キャラ,アオイ,,\nHP,1000,,",
    '"キャラ","アオイ",""\n"HP","1,000",""',
    "名簿\n名前,HP\nアオイ,1000",
    "名前\tHP\nアオイ\t1,000",
    "アオイ\nHP1000\n回避 得意\nレベル\n1 2 3 次へ",
    "アオイ\nHP1000\nエスプリ: 剣豪\n命中+5、反応+3",
  ])("%j is アオイ with HP 1000", (text) => {
    const { sheet } = read(text);
    expect([sheet.name, given(sheet)]).toEqual(["アオイ", { hp: 1000 }]);
  });

  it.each(["HP 1万2000", "HP 2千", "HP1000 物攻 2k"])("%j is a problem, and not its first digit", (stats) => {
    expect(read(`キャラ: 甲\n${stats}`).problems).toMatchObject([{ line: 2, code: "bad-number" }]);
  });

  it("a roster of many short sheets is limited by its length alone", () => {
    expect(unwrap(readSheets("キャラ: 甲\nHP1000\nAP100\n".repeat(2000)))).toHaveLength(2000);
  });

  it.each(["瀕死の時 防技+10", "HP50%以下の時：防技+10"])("the condition in %j is not a passive's name", (line) => {
    const [passive] = read(`キャラ: 甲\nHP900\n【パッシブ】\n${line}`).sheet.sources;
    expect([passive.modifiers, passive.byHand]).toEqual([{}, [line]]);
  });

  it("a stat that strays under a skill's effects has a notice", () => {
    expect(read("キャラ: 甲\nHP900\n技 物近単：AP0：物攻+50\n命中：5").notices).toMatchObject([
      { line: 4, code: "separate-line" },
    ]);
  });

  it("a spreadsheet's own way to write a minus is a problem", () => {
    expect(read("名前,HP,回避\n甲,900,(5)").problems).toMatchObject([{ line: 2, code: "ambiguous-minus" }]);
  });

  it("a number that may be a stat or a die is a problem", () => {
    expect(read("キャラ: 甲\n腕力\nHP\nAP\n7\n900\n50").problems).toMatchObject([
      { line: 7, code: "ambiguous-number" },
    ]);
  });
});

describe("a script's header", () => {
  const script = (lines) => readScript(RULE_SETS, `ルール: 実戦形式\nキャラ: 甲\nHP900\n${lines}\nキャラ: 乙\nHP900`);

  it.each(["スキル: 技 物近短：AP30", "スキレ: 技", "18歳の剣士。", "74"])("refuses %j at its line", (line) => {
    expect(script(`通常レンジ: 1\n愛称: 甲\n${line}`).refusal.line).toBe(6);
  });

  it("leaves a cost in other words by hand, as stored scripts have it", () => {
    const [fighter] = unwrap(script("スキル: 技 物至単：消費30")).match.state.settings.fighters;
    expect(fighter.skills[0]).toMatchObject({ ap: 0, byHand: ["消費30"] });
  });

  it("keeps a skill's effects beside an unknown word", () => {
    const [fighter] = unwrap(script("スキル: 技 物至単：AP20\n物攻+160、追撃20")).match.state.settings.fighters;
    expect([given(fighter), fighter.skills[0].modifiers]).toEqual([{ hp: 900 }, { physical: 160 }]);
  });
});
