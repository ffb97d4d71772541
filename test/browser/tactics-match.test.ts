import { expect, test } from "vitest";
import { action, cell, declare, expectHp, expectInView, labelOf, roll } from "../support/board.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { chooseTemplate, copyPost, goOffline, heading, openTab, playAs, tapDice } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const AOI = `キャラ: アオイ
HP600 AP100 物攻200 命中50 回避10 反応20 機動力4
通常レンジ: 1
スキル: 霞斬り 物近単：AP30：物攻+100、【出血】`;
const REN = "キャラ: レン\nHP800 物攻100 命中40 回避10 防技30 反応10 機動力4\n通常レンジ: 1";

async function bring(page, seat, name, sheet) {
  await button(page, "キャラを選ぶ").nth(seat).click();
  await openTab(page, "貼り付け");
  await page.getByLabel("シート", { exact: true }).fill(sheet);
  await button(page, `${name}を使う`).click();
}

test("a whole match is refereed offline on a phone, from typed dice", async () => {
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(host.url);
  await goOffline(page);
  await page.reload();
  await page.getByRole("region", { name: "実戦形式" }).getByRole("link", { name: "手元で判定" }).click();
  await bring(page, 0, "アオイ", AOI);
  await bring(page, 1, "レン", REN);
  await button(page, "はじめる").click();

  await playAs(page, "両方");
  await heading(page, "アオイの反応");
  expect(await page.locator("form").first().textContent()).toContain("00=100");
  await expectInView(page, button(page, "確定"));
  await checkScreen(page, "tactics-keypad");
  await tapDice(page, "0030");
  await cell(page, "E2").click();
  await checkScreen(page, "tactics-placement");
  await button(page, "E2に配置").click();
  // A second tap on the cell confirms it too.
  await heading(page, "レンの配置");
  await cell(page, "E6").click();
  await expect.poll(() => button(page, "E6に配置").isEnabled()).toBe(true);
  await cell(page, "E6").click();

  await button(page, "手番を始める").click();
  await button(page, "振っていない（失敗扱い）").click();
  await expectInView(page, action(page, "かばう"));
  await checkScreen(page, "tactics-actions");
  await declare(page, "移動", ["E5"], "E5へ移動");
  await action(page, "霞斬り").click();
  await expectInView(page, button(page, "レンを攻撃"));
  await checkScreen(page, "tactics-attack");
  await button(page, "レンを攻撃").click();
  await roll(page, "アオイの命中", "６０");
  await heading(page, "レンの回避");
  await chooseTemplate(page, "計算つき");
  expect(await copyPost(page)).toMatchInlineSnapshot(`
    "アオイの反応 120（100+20=120）
    レンの反応 40（30+10=40）
    行動順：アオイ → レン
    アオイをE2に配置
    レンをE6に配置
    ■第1ターン
    ▼アオイの手番
    アオイのEXA判定 → 振らずに失敗
    アオイが移動 E2→E5（移動力4のうち3）
    アオイがレンに「霞斬り」（AP 100→70）
    アオイの命中 110（60+50=110）
    【ダメージ】なし
    【残りHP】アオイ 600/600、レン 800/800
    【残りAP】アオイ 70/100
    【BS(経過ターン)】なし
    【次】レンの回避（出目+10、100以上で成功）
    【パス】"
  `);

  await roll(page, "レンの回避", "40 50");
  await heading(page, "レンの防技");
  await expectInView(page, button(page, "振っていない（失敗扱い）"));
  await roll(page, "レンの防技", "20 10");
  // アオイ has nothing left, and レン, being last, cannot wait: neither takes a tap.
  await heading(page, "レンの自然回復［出血］");
  await expectHp(page, "レン", 400);
  expect(await copyPost(page)).toMatchInlineSnapshot(`
    "レンの回避 50 → 攻撃が命中（命中 60+50=110 > 回避 40+10=50）
    命中度 110 → クリーンヒット（差60+出目50=110）
    レンの防技判定 [20] → 失敗（防技 30、70以上で成功）
    レンに300ダメージ HP 800→500（物攻 200+100[スキル]=300、300×100%=300）
    レンの出血への抵抗 [10] → 失敗（抵抗 0、100以上で成功）
    レンに【出血】を付与
    アオイの手番終了
    ▼レンの手番
    出血でレンに100ダメージ HP 500→400
    【ダメージ】レンに400
    【残りHP】アオイ 600/600、レン 400/800
    【BS(経過ターン)】レン 出血(0)
    【次】レンの自然回復［出血］（100以上で成功）"
  `);
  await button(page, /^アオイの霞斬り レン 命中110 対 回避50 クリーンヒット −300 【出血】 出血 −100/).click();
  await page.getByRole("dialog").getByText("差60+出目50=110").waitFor();
  await checkScreen(page, "tactics-working");
  await button(page, "閉じる").click();

  // The 命中度 was really 75: a ハードヒット.
  await openTab(page, "ログ");
  await page.getByRole("listitem").filter({ hasText: "差60+出目50" }).getByRole("button").click();
  await page.getByLabel("正しい出目").fill("75");
  await page
    .getByRole("dialog")
    .getByText(/250\/800/)
    .waitFor();
  await button(page, "ここから判定し直す").click();
  await expectHp(page, "レン", 250);

  await page.reload();
  await expectHp(page, "レン", 250);
  expect(await labelOf(page, "E5")).toBe("E5、アオイ");
  await openTab(page, "共有");
  await button(page, "対戦のリンクをコピー").click();
  await page.getByText("コピーしました").waitFor();

  const other = await newPage();
  await other.goto(await clipboard(page));
  await expectHp(other, "レン", 250);
  await button(other, "この端末に保存して続ける").click();
  await roll(other, "レンの自然回復［出血］", "10 10");
  await declare(other, "通常攻撃", [], "アオイを攻撃");
  await roll(other, "レンの命中", "10 90");
  await button(other, /^レンの通常攻撃 アオイ 命中50 対 回避100 回避/).waitFor();
  await button(other, "終了").click();
  await roll(other, "アオイの反応", "50 50");
  await button(other, "手番を始める").click();
  await roll(other, "アオイのEXA", "10");
  await declare(other, "霞斬り", [], "レンを攻撃");
  await roll(other, "アオイの命中", "60 40 50 20 10");
  await heading(other, "アオイの勝利");
  await chooseTemplate(other, "計算つき");
  expect(await copyPost(other)).toMatchInlineSnapshot(`
    "▼レンの手番
    出血でレンに100ダメージ HP 350→250
    レンの出血の自然回復 [10] → 失敗（抵抗 0、100以上で成功）
    レンのEXA判定 [10] → 失敗（EXA 0、100以上で成功）
    レンがアオイに通常攻撃
    レンの命中 50（10+40=50）
    アオイの回避 100 → 回避成功（命中 10+40=50 < 回避 90+10=100）
    レンの手番終了
    【ダメージ】レンに100
    【残りHP】アオイ 600/600、レン 250/800
    【BS(経過ターン)】レン 出血(1)
    ■第2ターン
    アオイの反応 70（50+20=70）
    レンの反応 60（50+10=60）
    行動順：アオイ → レン
    ▼アオイの手番
    アオイのEXA判定 [10] → 失敗（EXA 0、100以上で成功）
    アオイがレンに「霞斬り」（AP 70→40）
    アオイの命中 110（60+50=110）
    レンの回避 50 → 攻撃が命中（命中 60+50=110 > 回避 40+10=50）
    命中度 110 → クリーンヒット（差60+出目50=110）
    レンの防技判定 [20] → 失敗（防技 30、70以上で成功）
    レンに300ダメージ HP 250→0（物攻 200+100[スキル]=300、300×100%=300）
    レンのEXF判定 [10] → 失敗（EXF 0、100以上で成功）
    レンは戦闘不能
    決着：アオイの勝利
    【ダメージ】レンに300
    【残りHP】アオイ 600/600、レン 0/800
    【残りAP】アオイ 40/100
    【BS(経過ターン)】なし"
  `);
  await checkScreen(other, "tactics-result");

  await other.getByRole("link", { name: "リプレイ" }).click();
  await expectHp(other, "レン", 800);
  await button(other, "最後へ").click();
  await expectHp(other, "レン", 0);
  expect(await labelOf(other, "E6")).toBe("E6、レン（戦闘不能）");
  await checkScreen(other, "tactics-replay");
});

test("a newcomer is on the board in two taps, in English too", async () => {
  const page = await newPage({ ...DESKTOP, locale: "en-GB" });
  await page.goto(host.url);
  await page.getByRole("region", { name: "Tactics" }).getByRole("link", { name: "On this device" }).click();
  await button(page, "Start").waitFor();
  await checkScreen(page, "tactics-setup-en");
  await button(page, "Start").click();
  await page.getByRole("grid", { name: "The board" }).waitFor();

  await page.getByLabel("Dice", { exact: true }).fill("90 10");
  await button(page, "Enter").click();
  for (const square of ["E4", "E5"]) {
    await cell(page, square).click();
    await button(page, `Place at ${square}`).click();
  }
  await button(page, "Begin the slot").click();
  await button(page, "Not rolled (it fails)").click();
  await button(page, /^Ember Cut/).click();
  await button(page, "Attack Minamo").waitFor();
  await checkScreen(page, "tactics-attack-en");
  expect(await page.getByRole("main").textContent()).not.toMatch(/[ぁ-んァ-ン一-龠]/);
});
