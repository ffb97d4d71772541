import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { openScript, playAs } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";
import { countTaps } from "../support/taps.ts";
import { thread } from "../support/threads.ts";

const [newPage, host] = [useBrowser(), useStaticHost()];
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

/** Six turns, which leave アオイ 19 and レン 16. */
const POSTS = [
  ["【紅の槍】 アオイ", "よろしくね。(槍を構える)\n【先攻判定】【POW】\n72"],
  ["レン", "【先攻判定】いざ。\n30"],
  ["アオイ", "【攻撃】(踏み込んで突こうとする)\n44"],
  ["ミオ", "ふたりとも頑張れ！\n99"],
  ["レン", "【後攻・攻撃/SPD】【HP27】お返しだ。\n95"],
  ["レン", "【攻撃】まだまだ！(返す刀で斬り上げる)\n83"],
  ["アオイ", "【攻撃】【HP27】\n12"],
  ["アオイ", "【3ターン目・攻撃 WIZ】炎よ！\n76"],
  ["レン", "【回復】【HP21】\n40"],
  ["レン", "【攻撃】\n66"],
  ["アオイ", "【攻撃】【HP20】\n29"],
  ["アオイ", "【攻撃】\n87"],
  ["レン", "【攻撃】【HP19】\n21"],
  ["レン", "【攻撃】\n91"],
  ["アオイ", "【攻撃】【HP19】これで！\n53"],
];

const hp = (page, name) => page.getByRole("meter", { name: `${name}のHP` }).getAttribute("aria-valuenow");
const expectHp = (page, aoi, ren) =>
  expect.poll(async () => [await hp(page, "アオイ"), await hp(page, "レン")].map(Number)).toEqual([aoi, ren]);

async function paste(field, text) {
  await field.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await field.press("Control+a");
  await field.press("Control+v");
}

test("six turns are caught up on from the front page in four taps", async () => {
  const page = await newPage(SMALL);
  await page.goto(host.url);
  const taps = await countTaps(page);
  await checkScreen(page, "thread-home");
  await page.getByRole("link", { name: "スレッドから" }).first().click();
  await checkScreen(page, "thread-empty");
  await paste(page.getByLabel("対戦のスレッド"), thread(...POSTS));
  await page.getByText("ルール違反も、HPの食い違いもありません。").waitFor();
  await button(page, "この続きから判定する").click();
  await playAs(page, "アオイ");
  await expectHp(page, 19, 16);
  expect(await taps()).toBe(4);
});

test("an open duel catches up from the whole thread in two taps, and raises a wrong HP", async () => {
  const page = await newPage(SMALL);
  const opening = "アオイ 先攻判定 72\nレン 先攻判定 30\nアオイ 能力 POW\nレン 能力 SPD\nアオイ 攻撃 44";
  await openScript(page, host.url, `ルール: 決闘\n対戦者: アオイ、レン\n${opening}`);
  await playAs(page, "アオイ");
  const field = page.getByLabel("相手の投稿").first();
  await field.fill("【後攻・攻撃/SPD】【HP31】\nお返しだ。(半歩踏み込み、足元を払おうとする)\n95");
  await button(page, "確認の一言をコピー").click();
  await expect.poll(() => clipboard(page)).toContain("31ではなく35");
  await checkScreen(page, "answer-disputed");

  const taps = await countTaps(page);
  await paste(field, thread(...POSTS));
  await checkScreen(page, "answer-thread");
  await button(page, "11件を取り込む").click();
  await expectHp(page, 19, 16);
  expect(await taps()).toBe(2);
});

test("a thread that went wrong is put right, and the work survives a reload", async () => {
  const page = await newPage(SMALL);
  await page.goto(`${host.url}#/thread`);
  const wrong = POSTS.with(4, ["レン", "【後攻・攻撃/SPD】【HP31】お返しだ。\n95"]).with(6, [
    "アオイ",
    "【攻撃 WIZ】\n12",
  ]);
  await page.getByLabel("対戦のスレッド").fill(thread(...wrong.slice(0, 8)));
  expect(await page.getByRole("alert").textContent()).toContain("7件目：能力は第2ターンまでPOWに固定");
  await page.getByRole("row", { name: /^5 レン.*申告はHP31/ }).waitFor();
  await checkScreen(page, "thread-wrong");

  await button(page, "この投稿を直す").click();
  await page.getByLabel("能力", { exact: true }).selectOption("POW");
  await checkScreen(page, "thread-correct");
  await button(page, "こう読む").click();
  await button(page, "申告に合わせる").click();
  await page.getByText("対戦者・ルールを変える").click();
  await page.getByLabel("アオイのHP", { exact: true }).first().fill("40");
  await page.reload();
  await page.getByText("申告に合わせる裁定が1件あります。").waitFor();
  await page.setViewportSize(DESKTOP.viewport);
  await checkScreen(page, "thread-corrected");
  await button(page, "この続きから判定する").click();
  await expectHp(page, 32, 31);
});
