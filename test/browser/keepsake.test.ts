import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { writeTag } from "../../src/text/script/tag.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { clubEvent } from "../support/club.ts";
import { openScript, tapDice } from "../support/companion.ts";
import { AOI, portraitImage, REN } from "../support/portraits.ts";
import { closeDialog, sitDown } from "../support/room-pages.ts";
import { nextAction, spectator, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

const NAME = "<b>レン</b>";
const POST = "</p><script>window.ran=1</script><img src=x>";
const CREDIT = '"><a href=x>絵師</a></style>';
const LOOKS = [AOI, { ...REN, credit: CREDIT }];

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** Opens an export from the disk with no network, checks what every one must be, and gives the page. */
async function read(file, name, device = {}) {
  const reader = await newPage({ ...device, offline: true });
  const asked = [];
  reader.on("request", (request) => asked.push(request.url()));
  await reader.goto(pathToFileURL(file).href);
  expect(await reader.locator("script, img, a, link").count()).toBe(0);
  expect(await reader.locator("h1").innerText()).toBe(`アオイ vs ${NAME}`);
  expect(await reader.locator(".cover").innerText()).toContain(CREDIT);
  await checkScreen(reader, name);
  expect(asked.filter((url) => !url.startsWith("data:"))).toEqual([pathToFileURL(file).href]);
  return reader;
}

const postsAndDice = (reader) => reader.locator(".words, .roll > span").allTextContents();

/** The first player is at the page. Their critical fells the second, who misses and then fails to survive. */
async function duelInRoom(page, url) {
  const settings = { fighters: ["アオイ", NAME].map((name) => ({ name, hp: 5 })) };
  const players = await startedRoom(url, { settings, dice: "typed", stage: "雪の峠" });
  for (const [seat, look] of LOOKS.entries()) await players[seat].act({ type: "set-look", seat, look });
  const answer = async (fields) => {
    const { player, action } = nextAction(await players[0].view());
    await players[player].act({ ...action, ...fields });
  };
  for (const dice of [
    [7, 2],
    [3, 0],
  ])
    await answer({ dice });
  for (const ability of ["POW", "SPD"]) await answer({ command: { type: "ability", ability } });
  await sitDown(page, players[0]);
  await page.getByRole("radio", { name: "アイコン2" }).first().check();
  await page.getByLabel("ロール（行動と一緒に投稿されます）").fill("行くよ！（砂を蹴る）");
  await button(page, /^攻撃/).click();
  await tapDice(page, "44⏎");
  await expect.poll(async () => (await players[0].get("")).requests[0].fighter).toBe(1);
  await answer({ command: { type: "attack" }, post: POST, portrait: 2 });
  await answer({ dice: [1, 2] });
  await spectator(players[0]).act({ type: "post", thread: "spectators", text: "惜しい！" });
  await answer({ dice: [4, 9] });
  await players[1].act({ type: "post", thread: "roleplay", seat: 1, text: "参った。" });
}

const TACTICS = `ルール: 実戦形式
戦場: 屋内戦
キャラ: アオイ
HP100 物攻300 命中50 反応20
通常レンジ: 1
キャラ: ${NAME}
HP100 EXF30
アオイ 反応 [40]
${NAME} 反応 [10]
アオイ 配置 A0
${NAME} 配置 A1
アオイ EXA [-]
${NAME} RP@2 ${POST}
アオイ RP そこだ！
アオイ 攻撃 ${NAME}
アオイ 命中 [70]
${NAME} 回避 [20]
アオイ 命中度 [55]
${NAME} 防技 [-]
${writeTag({ looks: LOOKS })}`;

test("a room's duel and the companion's tactics match become keepsakes that read offline", async () => {
  const [{ url }, page] = [await testServer(), await newPage()];
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { shared: files.map(({ type }) => type) });
  });
  await duelInRoom(page, url);
  await page.getByText("参った。").first().waitFor();
  await checkScreen(page, "keepsake-offer");
  await button(page, "この一戦を記念に残す").click();
  const card = page.getByRole("img", { name: /^結果カード.*アオイの勝利.*8ダメージ/ });
  await expect.poll(() => card.evaluate((image) => image.naturalWidth)).toBe(1080);
  await checkScreen(page, "keepsake-dialog");
  await button(page, "カードを共有").click();
  expect(await page.evaluate(() => window.shared)).toEqual(["image/png"]);
  expect(await save(page, "カードを保存（PNG）")).toMatch(/\.png$/);

  const duel = await read(await save(page, "読み物（HTML）"), "keepsake-duel");
  expect(await postsAndDice(duel)).toEqual([
    ...["赤7青2", "赤3青0", "行くよ！（砂を蹴る）", "赤4青4"],
    ...[POST, "赤1青2", "赤4青9", "参った。"],
  ]);
  const faces = (all) => all.map((face) => getComputedStyle(face).backgroundImage);
  expect(await duel.locator(".told > .portrait").evaluateAll(faces)).toEqual(
    ["aoi-fierce", "ren-hurt", "ren-calm"].map((name) => `url("${portraitImage(name)}")`),
  );
  await page.bringToFront();
  await page.getByText("題名や載せる内容を変える").click();
  await page.getByLabel("観戦スレの書き込みも載せる").check();
  await button(page, "全文をテキストでコピー").click();
  await expect.poll(() => clipboard(page)).toMatch(/雪の峠.*行くよ！.*惜しい！.*参った。/s);
  await closeDialog(page);

  await openScript(page, url, TACTICS);
  await tapDice(page, "12");
  await button(page, "この一戦を記念に残す").click();
  const tactics = await read(await save(page, "読み物（HTML）"), "keepsake-tactics", DESKTOP);
  expect(await postsAndDice(tactics)).toEqual(["40", "10", POST, "そこだ！", "70", "20", "55", "12"]);
  expect(await tactics.locator(".board").last().innerText()).toContain(`${NAME} A1`);
});

test("an event gives text for the forum, a picture, and a keepsake that reads offline", async () => {
  const [{ url }, page] = [await testServer(), await newPage()];
  const club = await clubEvent(url, ["アオイ", "ミオ", "ソラ", "カイ", NAME], { draw: "roll" });
  await club.playInRoom(POST);
  await club.enterResults(1, { score: "draw", address: "https://forum.example/t/1" });
  await club.enterResults();
  await page.goto(club.address);
  const thread = page.getByRole("link", { name: "スレッドを読む（forum.example） ミオ vs ソラ" });
  expect(await thread.getAttribute("rel")).toContain("noopener");
  await page.getByRole("heading", { name: "大会の記録" }).click();
  await page.getByText("抽選とダイス勝負（1回）を計算し直しました。どれも記録と合っています。").waitFor();
  await checkScreen(page, "event-over");

  await button(page, "掲示板用の文面").click();
  await button(page, "順位をコピー").click();
  await expect.poll(() => clipboard(page)).toMatch(/^【紅葉杯】最終順位\n\n優勝：アオイ\n.*5位：<b>レン<\/b>\n\nhttp/s);
  await closeDialog(page);
  await button(page, "画像にする").click();
  const picture = page.getByRole("img", { name: "大会の画像: 紅葉杯" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1080);
  await closeDialog(page);
  await button(page, "大会を記念に残す").click();
  await page.getByText("できあがりました。").waitFor();
  const file = pathToFileURL(await save(page, "読み物を保存（HTML）")).href;

  const [reader, asked] = [await newPage({ offline: true }), []];
  reader.on("request", (request) => asked.push(request.url()));
  await reader.goto(file);
  await reader.getByText("試合を読む").click();
  expect(await reader.locator(".words").innerText()).toBe(POST);
  await checkScreen(reader, "event-keepsake");
  expect(asked.filter((url) => !url.startsWith("data:"))).toEqual([file]);
});
