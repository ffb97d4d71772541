import { expect, test } from "vitest";
import { writeTag } from "../../src/text/script/tag.ts";
import { button, checkScreen, DESKTOP, useBrowser } from "../support/browser.ts";
import { copyPost, heading, openScript, openTab, playAs, roleplayBox, tapDice } from "../support/companion.ts";
import { AOI, portraitImage, REN } from "../support/portraits.ts";
import { duelOf, feed, openThread, post, shown, sitDown, timeline } from "../support/room-pages.ts";
import { spectator, startedRoom, testServer } from "../support/rooms.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const sceneWith = (page, text) => timeline(page).getByRole("article").filter({ hasText: text });
const faceOf = (scene) => scene.locator("img").getAttribute("src");
const portrait = (within, number) => within.getByRole("radio", { name: `アイコン${number}` });

const SCRIPT = `ルール: 決闘
対戦者: アオイ、レン
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 POW
レン 能力 SPD
アオイ RP@2 手加減はなしだよ！(砂を蹴り、槍を突き出す)
アオイ 攻撃 [4,4]
レン RP@3 くっ……やるな。(半歩退き、刃を返す)
レン 攻撃 [9,3]
レン 攻撃 [1,2]
${writeTag({ looks: [AOI, REN] })}`;

test("the companion opens on the timeline, where a post keeps its portrait and a die is corrected", async () => {
  const page = await newPage();
  await openScript(page, host.url, SCRIPT);
  const first = sceneWith(page, "手加減はなしだよ");
  expect(await faceOf(first)).toBe(portraitImage("aoi-fierce"));
  expect(await first.locator("i").allTextContents()).toEqual(["(砂を蹴り、槍を突き出す)"]);
  expect(await first.textContent()).toMatch(/^アオイ蒼天の槍.*赤4青4.*クリティカルアオイ$/);

  await playAs(page, "アオイ");
  await portrait(page, 3).check();
  await roleplayBox(page).fill("まだまだ！");
  await page.reload();
  expect(await portrait(page, 3).isChecked()).toBe(true);
  await checkScreen(page, "timeline-companion");
  await copyPost(page);
  await button(page, "書き直す").click();
  expect(await portrait(page, 3).isChecked()).toBe(true);
  await copyPost(page);
  await tapDice(page, "83");
  const mine = sceneWith(page, "まだまだ！");
  expect(await faceOf(mine)).toBe(portraitImage("aoi-smile"));

  await mine.getByRole("button", { name: "このロールを直す" }).click();
  const dialog = page.getByRole("dialog");
  expect(await portrait(dialog, 3).isChecked()).toBe(true);
  await portrait(dialog, 1).check();
  await button(page, "保存").click();
  await expect.poll(() => faceOf(mine)).toBe(portraitImage("aoi-calm"));

  await first.locator("summary").click();
  await first.getByRole("link", { name: "この判定のルール" }).first().waitFor();
  await checkScreen(page, "timeline-working");
  await first.getByRole("button", { name: "この出目を訂正" }).click();
  await heading(page, "出目の訂正");
  await button(page, "閉じる").click();
  await openTab(page, "共有");
  await button(page, "ロールを書き足す").waitFor();
});

test("a room's timeline joins posts to their dice, with the HP of the time, for players and spectators", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, { ...duelOf(12), dice: "typed", stage: "夕暮れの訓練場。" });
  for (const [seat, look] of [AOI, REN].entries()) await players[seat].act({ type: "set-look", seat, look });
  const answer = async (seat, action) => {
    const { id } = (await players[0].get("")).requests.find(({ fighter }) => fighter === seat);
    await players[seat].act({ ...action, request: id });
  };
  const roll = (seat, ...dice) => answer(seat, { type: "roll", dice });
  const attack = (seat, written) => answer(seat, { type: "command", command: { type: "attack" }, ...written });
  await roll(0, 7, 2);
  await roll(1, 3, 0);
  for (const seat of [0, 1]) await answer(seat, { type: "command", command: { type: "ability", ability: "SPD" } });

  const [aoi, fan] = [await newPage(), await newPage(DESKTOP)];
  await Promise.all([sitDown(aoi, players[0]), sitDown(fan, spectator(players[0]))]);
  await portrait(aoi, 2).first().check();
  await aoi.getByLabel("ロール（行動と一緒に投稿されます）").fill("いくよ、レン！(砂を蹴り、槍を突き出す)");
  await aoi.reload();
  await button(aoi, /^攻撃/).click();
  await tapDice(aoi, "93⏎");
  await shown(sceneWith(fan, "いくよ"), "3ダメージ");
  await attack(1, { post: "甘い。(半歩退き、刃を返す)", portrait: 1 });
  await roll(1, 9, 5);
  await attack(1);
  await roll(1, 1, 2);
  const lastWords = aoi.getByRole("region", { name: "レンの直前のロール" });
  expect(await lastWords.textContent()).toBe("甘い。(半歩退き、刃を返す)");
  await checkScreen(aoi, "timeline-room");
  await attack(0, { post: "これで決める！", portrait: 1 });
  await lastWords.waitFor({ state: "detached" });
  await roll(0, 9, 9);
  await roll(1, 1, 2);
  await heading(aoi, "アオイの勝利");

  await openThread(aoi, "観戦");
  await button(aoi, "ロールを書く").click();
  await portrait(aoi, 3).check();
  await post(aoi, "締めのロールを書く", "いい勝負だったね。(手を差し出す)");
  expect(await portrait(aoi, 1).isChecked()).toBe(true);
  for (const page of [aoi, fan]) {
    expect(await faceOf(sceneWith(page, "いくよ"))).toBe(portraitImage("aoi-fierce"));
    expect(await faceOf(sceneWith(page, "いい勝負"))).toBe(portraitImage("aoi-smile"));
    expect(await sceneWith(page, "甘い。").textContent()).toMatch(/赤9青5.*アオイ12 →HP7レン12 →HP9$/);
    expect(await timeline(page).textContent()).toMatch(/第1ターン.*いくよ.*甘い.*第2ターン.*赤1青2.*決める.*いい勝負/);
    expect(await timeline(page).locator("[data-moment] b").allTextContents()).toEqual(["クリティカル", "戦闘不能"]);
    await checkScreen(page, "timeline-result");
  }
  // Someone who only watches has been carried along to the end.
  expect(await button(fan, "最新へ").count()).toBe(0);
  await openThread(fan, "RP");
  await shown(feed(fan, "判定"), "3ダメージ");
  expect(await faceOf(feed(fan, "RP").getByRole("article").last())).toBe(portraitImage("aoi-smile"));
  await checkScreen(fan, "timeline-threads");
});
