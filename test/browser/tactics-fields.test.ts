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
import { button, checkScreen, useBrowser } from "../support/browser.ts";
import { heading, openScript } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

async function open(field, fighters, ...lines) {
  const page = await newPage();
  await openScript(page, host.url, position(`戦場: ${field}`, fighters, ...lines, "アオイ 開始"));
  return page;
}

const idleTurns = (count) => Array(count).fill("アオイ 終了\nレン 終了");
const card = (page, name) =>
  page.getByRole("list", { name: "対戦者（行動順）" }).getByRole("listitem").filter({ hasText: name });
const expectCard = (page, name, text) => expect.poll(() => card(page, name).textContent()).toContain(text);

test("血戦場 takes away equipment and skills", async () => {
  const page = await open("血戦場", [
    ["アオイ", "A0", "装備: 大剣：物攻+80", "スキル: 霞斬り 物近単：AP30"],
    ["レン", "A0", "装備: なし"],
  ]);
  expect(await board(page).getByRole("button").count()).toBe(1);
  await expectCard(page, "アオイ", "物攻 200→120");
  await action(page, "霞斬り").click();
  await expectAlert(page, /スキル/);
  await checkScreen(page, "field-blood");
  await declare(page, "通常攻撃", [], "レンを攻撃");
  await roll(page, "アオイの命中", CLEAN_HIT);
  await expectHp(page, "レン", 880);
});

test("屋内戦's walls stop sight and movement", async () => {
  const page = await open("屋内戦", [
    ["アオイ", "B1"],
    ["レン", "B2"],
  ]);
  expect(await labelOf(page, "B1")).toBe("B1、アオイ、B2、C1との間に壁");
  await action(page, "通常攻撃").click();
  await page.getByText("A2へ移動してから、レンを攻撃します。").waitFor();
  await cell(page, "B0").click();
  await expectAlert(page, /距離/);
  await button(page, "選び直す").click();
  await action(page, "全力移動").click();
  await expectSquares(page, "選べます", "A0 A1 A2 B0 C0");
  await checkScreen(page, "field-indoor");
  await button(page, "選び直す").click();
  await declare(page, "移動", ["A2"], "A2へ移動");
  await declare(page, "通常攻撃", [], "レンを攻撃");
  await heading(page, "アオイの命中");
});

test("洋上戦 slows a diver, and drowns them on the third slot", async () => {
  const page = await open("洋上戦", [
    ["アオイ", "C2"],
    ["レン", "F5"],
  ]);
  await expectCard(page, "アオイ", "機動力 4→2");
  await action(page, "移動").click();
  await page.getByRole("radio", { name: /^高度1/ }).check();
  await cell(page, "C2").click();
  await expectAlert(page, /飛行/);
  await page.getByRole("radio", { name: /^高度-1/ }).check();
  await expectSquares(page, "選べます", "B2 C1 C2 C3 D2");
  await cell(page, "C2").click();
  await button(page, "C2@-2").click();
  await expectInView(page, button(page, "C2@-2へ移動"));
  await checkScreen(page, "field-sea");
  await button(page, "C2@-2へ移動").click();
  for (const slots of [1, 2]) {
    await button(page, "終了").click();
    await expectCard(page, "アオイ", `潜水${slots}`);
    expect(await labelOf(page, "C2")).toBe("C2、アオイ（高度-2）");
    await button(page, "終了").click();
    await roll(page, "アオイの反応", "90 10");
    await button(page, "手番を始める").click();
  }
  await expectHp(page, "アオイ", 1000);
  await button(page, "終了").click();
  await expectHp(page, "アオイ", 900);
});

test("防衛戦 shows the target, and counts it when it is destroyed", async () => {
  const page = await open("防衛戦", [
    ["アオイ", "C1", "陣営: 破壊者"],
    ["レン", "E4", "陣営: 守護者"],
  ]);
  await expectSquares(page, "ターゲット", "C0");
  await page.getByText("破壊 0 / 6").waitFor();
  await action(page, "通常攻撃").click();
  await checkScreen(page, "field-defense");
  await button(page, "ターゲットを攻撃").click();
  await roll(page, "アオイの命中", CLEAN_HIT);
  await page.getByText("破壊 1 / 6").waitFor();
  await expectSquares(page, "ターゲット", "");
  await button(page, "終了").click();
  await heading(page, "レンの行動");
  await button(page, "終了").click();
  await roll(page, "アオイのターゲット", "37");
  await expectSquares(page, "ターゲット", "B3");
});

test("大嵐戦 shows its zone and where it grows next, and the zone hurts", async () => {
  const fighters = [
    ["アオイ", "B4", "特性: 飛行"],
    ["レン", "E5"],
  ];
  const page = await open("大嵐戦", fighters, ...idleTurns(5));
  await page.getByText("第11ターンに拡大").waitFor();
  expect(await labelOf(page, "A0")).toBe("A0、ダメージゾーン");
  expect(await labelOf(page, "B1")).toBe("B1、次に広がるダメージゾーン");
  expect(await labelOf(page, "C2")).toBe("C2");
  await page.getByRole("radio", { name: "高度4" }).check();
  expect(await labelOf(page, "C2")).toBe("C2@4、ダメージゾーン");
  await page.getByRole("radio", { name: /^高度1/ }).check();
  await action(page, "移動").click();
  await cell(page, "B4").click();
  await page.getByText("命中 50→30").waitFor();
  await page.getByRole("radio", { name: /^高度0/ }).check();
  await cell(page, "A4").click();
  await page.getByText("ダメージゾーンの中です。").waitFor();
  await checkScreen(page, "field-storm");
  await button(page, "A4へ移動").click();
  await button(page, "終了").click();
  await expectHp(page, "アオイ", 700);
});

test("密林戦 triples a focus, and takes 命中 for range", async () => {
  const page = await open("密林戦", [
    ["アオイ", "E4"],
    ["レン", "E5"],
  ]);
  await action(page, "攻撃集中").click();
  await page.getByText("ターン終了まで 命中+15、CT+3").waitFor();
  await checkScreen(page, "field-jungle");
  await button(page, "攻撃集中").click();
  await declare(page, "通常攻撃", [], "レンを攻撃");
  await page.getByText(/^出目\+55、クリティカルは92以上/).waitFor();
  await button(page, "密林戦").click();
  await page.getByRole("dialog", { name: /密林戦/ }).waitFor();
});

test("a field drawn in the editor is played on, at the largest size", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/new/tactics`);
  await page.getByRole("radio", { name: /^自作/ }).check();
  await page.getByLabel("戦場の名前").fill("長い橋");
  await page.getByLabel("縦のマス数").selectOption({ label: "26" });
  await page.getByLabel("横のマス数").selectOption({ label: "10" });
  await page.getByLabel("高度の下限").selectOption({ label: "-9" });
  await page.getByLabel("高度の上限").selectOption({ label: "9" });
  for (const square of ["Z0", "Z1", "Z0", "Y0", "Y1", "Y2", "Y2", "Y1"]) await cell(page, square).click();
  expect([await labelOf(page, "Z0"), await labelOf(page, "Y2")]).toEqual(["Z0、Y0、Z1との間に壁", "Y2"]);
  await page.getByText("戦場の効果（0）").click();
  await page.getByLabel(/^スキル禁止/).check();
  await checkScreen(page, "field-editor");
  await page.getByRole("radio", { name: /^屋内戦/ }).check();
  await page.getByRole("radio", { name: /^長い橋/ }).check();
  await button(page, "はじめる").click();

  await roll(page, "カガリの反応", "90 10");
  for (const square of ["Y1", "Z0"]) {
    await cell(page, square).click();
    await button(page, `${square}に配置`).click();
  }
  await button(page, "手番を始める").click();
  await button(page, "振っていない（失敗扱い）").click();
  await action(page, "火の粉払い").click();
  await expectAlert(page, /スキル/);
  await action(page, "移動").click();
  await cell(page, "Z0").click();
  await expectAlert(page, /Z0/);
  await cell(page, "X2").click();
  await expectInView(page, button(page, "X2へ移動"), cell(page, "X2"));
  await checkScreen(page, "field-custom");
});
