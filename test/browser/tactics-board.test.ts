import { expect, test } from "vitest";
import {
  action,
  board,
  CLEAN_HIT,
  cell,
  declare,
  expectAlert,
  expectHp,
  expectInView,
  expectSquares,
  labelOf,
  position,
  roll,
} from "../support/board.ts";
import { button, checkScreen, DESKTOP, SMALL_PHONE, useBrowser } from "../support/browser.ts";
import { chooseTemplate, copyPost, heading, openScript } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

async function open(script, device?) {
  const page = await newPage(device);
  await openScript(page, host.url, script);
  return page;
}

const caught = (page) => page.getByRole("list", { name: "効果を受ける対象" }).getByRole("listitem").allTextContents();
const duel = (...sheet) =>
  position(
    "",
    [
      ["アオイ", "E4", ...sheet],
      ["レン", "E5"],
    ],
    "アオイ 開始",
  );

test("a 2 v 2 with an area attack, a hold and a push", async () => {
  const page = await open(
    position(
      "",
      [
        ["アオイ", "C2", "陣営: 白", "スキル: 爆炎 物中域：AP50"],
        ["ソラ", "C4", "陣営: 白", "スキル: 突風 物中単：AP20：【飛】"],
        ["レン", "C4", "陣営: 黒"],
        ["ハル", "D5", "陣営: 黒"],
      ],
      "アオイ 開始",
    ),
  );
  await action(page, "爆炎").click();
  await cell(page, "C5").click();
  await expectAlert(page, /距離3/);
  await cell(page, "C4").click();
  await expectSquares(page, "効果範囲", "B4 C3 C4 C5 D4");
  expect(await caught(page)).toEqual([
    expect.stringMatching(/^ソラ 味方 命中 \d+%/),
    expect.stringMatching(/^レン +命中 \d+%/),
  ]);
  await expectInView(page, button(page, "C4を攻撃"));
  await checkScreen(page, "tactics-area");
  await button(page, "C4を攻撃").click();
  await roll(page, "アオイの命中", "60 99 40 40 50");
  await expectHp(page, "レン", 800);
  await expectHp(page, "ソラ", 900);
  await button(page, "終了").click();

  await button(page, "手番を始める").click();
  await action(page, "マーク").click();
  await expectSquares(page, "選べます", "B4 C3 C5 D4");
  await cell(page, "B4").click();
  await expectSquares(page, "レンは進入不可", "C3 C5 D4");
  await checkScreen(page, "tactics-hold");
  await button(page, "レンをマーク").click();

  await declare(page, "突風", ["D5"], "ハルを攻撃");
  await roll(page, "ソラの命中", CLEAN_HIT);
  await heading(page, "ソラの飛の方向");
  await expectSquares(page, "選べます", "D6 E5");
  await cell(page, "C5").click();
  await expectAlert(page, /D6/);
  await cell(page, "E5").click();
  await checkScreen(page, "tactics-push");
  await button(page, "E5へ飛ばす").click();
  await expectSquares(page, "ハル", "E5");

  await button(page, "手番を始める").click();
  await expectSquares(page, "レンの出口", "B4");
  await action(page, "移動").click();
  await cell(page, "D4").click();
  await expectAlert(page, /ソラ.*B4/);
  await cell(page, "A4").click();
  await button(page, "A4へ移動").click();
  await expectSquares(page, "レンは進入不可", "");
});

test("the choices of 貫, 列, 扇 and 特 are made on the board", async () => {
  const page = await open(duel(...["貫", "列", "扇", "特"].map((area) => `スキル: ${area}の技 物遠${area}：AP10`)));
  const aim = async (skill, ...squares) => {
    await action(page, skill).click();
    for (const square of squares) await cell(page, square).click();
  };
  const leave = async () => {
    await button(page, "選び直す").click();
    await button(page, "選び直す").click();
  };

  await aim("貫の技", "F5");
  await expectSquares(page, "選べます", "F6 G5");
  expect(await button(page, "F5を攻撃").isDisabled()).toBe(true);
  await cell(page, "G5").click();
  await expectSquares(page, "効果範囲", "F5 G5 H5 I5");
  await cell(page, "F6").click();
  await expectSquares(page, "効果範囲", "F5 F6 F7 F8");
  await page.getByText("範囲内に対象がいません。").waitFor();
  await leave();

  await aim("列の技", "E6", "E5", "E7", "D6");
  await expectAlert(page, /2/);
  await cell(page, "E7").click();
  await expectSquares(page, "効果範囲", "E5 E6");
  await leave();

  await aim("扇の技", "E6", "E5", "E7", "D6");
  await expectSquares(page, "効果範囲", "D6 E5 E6 E7");
  await leave();

  await aim("特の技", "D4", "A9", "E5");
  await expectSquares(page, "効果範囲", "A9 D4 E5");
  await button(page, "D4を攻撃").click();
  await roll(page, "アオイの命中", CLEAN_HIT);
  await expectHp(page, "レン", 800);
});

test("the odds are shown before an attack, follow its modifiers, and can be turned off", async () => {
  const page = await open(duel("スキル: 毒牙 物近単：AP10：【毒】"), DESKTOP);
  await action(page, "毒牙").click();
  // Of the 10,000 pairs of 命中 and 回避 dice, 8,130 hit.
  await button(page, /命中 81%/).click();
  const rows = (table) => page.getByRole("table", { name: table }).getByRole("row").allInnerTexts();
  const [grades, damage] = [await rows("命中度"), await rows(/^ダメージ/)].map((table) =>
    table.map((row) => row.split(/\s+/)),
  );
  expect(grades[0]).toEqual(["当たらない", "18.7%"]);
  // With no 防技, each grade is one amount.
  expect(damage).toEqual(grades.map(([, chance], grade) => [String(100 * grade), chance]));
  expect(await rows("撃破とBS")).toEqual([
    expect.stringMatching(/^撃破\s+0\.0%/),
    expect.stringMatching(/^毒\s+[1-9]/),
  ]);
  await checkScreen(page, "tactics-odds");
  await button(page, "閉じる").click();

  await button(page, "追加補正").click();
  await page.getByRole("dialog").getByLabel("命中").fill("＋１００");
  await checkScreen(page, "tactics-one-off");
  await button(page, "決定").click();
  await button(page, /命中 99%/).waitFor();

  await button(page, "裁定・設定").click();
  await page.getByLabel("行動の前に確率を表示する").uncheck();
  await button(page, "閉じる").click();
  await expect.poll(() => caught(page)).toEqual([expect.stringMatching(/^レン\s*$/)]);

  await button(page, "全力").click();
  await button(page, "レンを全力攻撃").click();
  await roll(page, "アオイの命中", "50");
  await heading(page, "レンの回避");
  await chooseTemplate(page, "計算つき");
  expect(await copyPost(page)).toMatch(/命中 205.*\+5\[全力攻撃\].*\+100\[追加補正\]/);
});

test("a long attack shows its first strike's odds at once, then the worker's, and says what they leave out", async () => {
  const page = await open(duel("スキル: 乱れ斬り 物近単：AP10：CT+60、【連】【出血】【崩れ】、影を縫う"), SMALL_PHONE);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/analysis\.worker/, (route) => released.then(() => route.continue()));
  await action(page, "乱れ斬り").click();
  await button(page, /1撃目 命中 \d+%/).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("いまは1撃目だけの確率です。").waitFor();
  await checkScreen(page, "tactics-odds-waiting");
  release();
  await dialog.getByRole("progressbar").waitFor({ state: "detached" });
  expect(await dialog.innerText()).toMatch(/含みません：アオイの「影を縫う」[\s\S]*撃破\s+12\.2%/);
  expect(await dialog.innerText()).not.toMatch(/正確|1撃目/);
  await button(page, "閉じる").click();
  await checkScreen(page, "tactics-odds-row");
});

test("an effect to apply by hand pauses for an adjustment before the damage lands", async () => {
  const page = await open(duel("スキル: 影縫い 物近単：AP10：相手の影を縫い止める"));
  await declare(page, "影縫い", [], "レンを攻撃");
  await roll(page, "アオイの命中", `${CLEAN_HIT} 10`);
  await page.getByText("これからレンに200ダメージが入ります。").waitFor();
  await page.getByText("手動で反映：相手の影を縫い止める").first().waitFor();
  await expectHp(page, "レン", 1000);
  await checkScreen(page, "tactics-pause");

  const form = page.getByRole("dialog");
  const next = async (field) => {
    await button(page, "ほかの値もまとめて直す").click();
    await form.getByLabel("項目").selectOption(field);
  };
  await button(page, "裁定する").click();
  await form.getByLabel("減らす量").fill("30");
  await checkScreen(page, "tactics-damage");
  await next("BS");
  await form.getByLabel("BSの種類").selectOption("【凍結】を付与");
  await next("位置");
  await form.getByLabel("変更後の値").fill("ｆ５");
  await next("AP");
  await form.getByLabel("減らす量").fill("50");
  await next("補正");
  await form.getByLabel("補正値").fill("-20");
  await form.getByLabel("ターン数").fill("2");
  await checkScreen(page, "tactics-adjustment");
  await button(page, "裁定を反映").click();
  await page.getByText("これからレンに170ダメージが入ります。").waitFor();
  await button(page, "続行").click();
  await expectHp(page, "レン", 830);

  await cell(page, "F5").click();
  const details = await page.getByRole("dialog", { name: "レン" }).textContent();
  for (const fact of ["150/200", "凍結(0)", "命中-20 残2", "命中 50→25 裁定 -20、凍結 -5"])
    expect(details).toContain(fact);
  await checkScreen(page, "tactics-fighter");
});

test("an action that cannot be taken says why, and a buff, a cover and a charge show on the cards", async () => {
  const skills = ["大技 物近単：AP999", "加護 神近単：AP10：防技+10、【付与】【副】", "天雷 神遠単：AP10：溜1"];
  const fighters = [
    ["アオイ", "E4", "陣営: 白", ...skills.map((skill) => `スキル: ${skill}`)],
    ["ソラ", "E4", "陣営: 白"],
    ["レン", "A0"],
  ];
  const page = await open(position("", fighters, "アオイ 開始"));
  await action(page, "大技").click();
  await expectAlert(page, /999/);
  await declare(page, "加護", ["E4", "E4"], "ソラに使用");
  await roll(page, "アオイの発動", "50");
  await action(page, "移動").click();
  await expectAlert(page, /副行動/);
  await declare(page, "天雷", [], "溜め");
  await button(page, "手番を始める").click();
  await declare(page, "かばう", [], "アオイをかばう");
  await expect
    .poll(() => page.getByRole("list", { name: "対戦者（行動順）" }).getByRole("listitem").allTextContents())
    .toEqual([
      expect.stringContaining("溜め 天雷"),
      expect.stringContaining("加護 残8かばう→アオイ防技 0→10"),
      expect.stringContaining("1000/1000"),
    ]);
});

test("a slot is played by keyboard only", async () => {
  const page = await open(
    position("高度: 0~2", [
      ["アオイ", "E2", "特性: 飛行"],
      ["レン", "E5"],
    ]),
    DESKTOP,
  );
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
  const press = async (...keys) => {
    await page.waitForFunction(() => document.querySelector("[aria-disabled]") === null);
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name) => {
    for (let presses = 0; presses < 30 && !(await focused())?.startsWith(name); presses++) await press("Tab");
    expect(await focused()).toMatch(new RegExp(`^${name}`));
  };

  expect(await board(page).locator('[tabindex="0"]').count()).toBe(1);
  await tabTo("手番を始める");
  await press("Enter");
  await expect.poll(focused).toBe("アオイの行動");
  await tabTo("全力移動");
  await press("Enter", "Escape");
  await expect.poll(focused).toBe("アオイの行動");
  await tabTo("移動");
  await press("Enter");
  await expect.poll(focused).toMatch(/^E2、アオイ/);
  await press("PageUp");
  await expect.poll(focused).toBe("E2@1、アオイ（高度0）、選べます");
  await press("PageDown", "End", "Enter");
  await expectAlert(page, /E9/);
  await press("Home", "ArrowUp", "ArrowDown", ...Array(4).fill("ArrowRight"), "Enter", "Enter");
  await expectSquares(page, "アオイ", "E4");

  await tabTo("通常攻撃");
  await press("Enter");
  await expect.poll(focused).toBe("レンを攻撃");
  await press("Enter");
  await tabTo("出目");
  await page.keyboard.type(CLEAN_HIT);
  await press("Enter");
  await expectHp(page, "レン", 800);
  await heading(page, "レンの行動");
});

test("an enraged fighter is told what they must do, on a laptop's short screen", async () => {
  const fighters = [
    ["アオイ", "E0", "スキル: 挑発 物超単：AP10：【怒り】【無】"],
    ["レン", "E4"],
  ];
  const laptop = { viewport: { width: 1366, height: 650 } };
  const page = await open(
    position("", fighters, "アオイ 攻撃 レン 挑発", "アオイ 命中度 [70]", "アオイ 終了", "レン 開始"),
    laptop,
  );
  await page.getByText(/^怒りのため、アオイに/).waitFor();
  await expectInView(page, action(page, "かばう"));
  await checkScreen(page, "tactics-rage");
  await button(page, "終了").click();
  await expectAlert(page, /怒り/);
  await action(page, "移動").click();
  await expectSquares(page, "選べます", "E0");
});

test("twelve fighters, their names in markup, fit a phone and stay text", async () => {
  const name = (index) => `${"アカサタナハマヤラワイキ"[index]}<img/src=x>`;
  const cells = "E4 E4 E5 E5 E5 D4 F5 C3 G6 B7 H2 D6".split(" ");
  const fighters = cells.map((at, index) => [
    name(index),
    at,
    `陣営: <b>${index % 3}</b>`,
    "スキル: <i>嵐</i> 物中域：AP10",
  ]);
  const page = await open(position("戦場: 大嵐戦\n舞台: <u>崖</u>", fighters, `${name(0)} 開始`));
  await expectInView(page, action(page, "かばう"));
  await expectInView(page, page.getByRole("list", { name: "行動順", exact: true }));
  expect(await labelOf(page, "E4")).toBe(`E4、${name(0)}、${name(1)}`);
  await checkScreen(page, "tactics-twelve");

  await action(page, "<i>嵐</i>").click();
  await cell(page, "E5").click();
  await page.getByText("対象5人（うち味方2人）").waitFor();
  await expectInView(page, button(page, "E5を攻撃"));
  await checkScreen(page, "tactics-twelve-area");
  expect(await page.locator("main :is(img, u)").count()).toBe(0);
  expect(await page.getByRole("main").textContent()).toContain("<u>崖</u>");
});
