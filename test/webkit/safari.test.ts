import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { SAMPLE_NAMES } from "../../src/games/opposed/text/keywords.ts";
import { MAX_ICON_LENGTH } from "../../src/match/look.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { CLEAN_HIT, position } from "../support/board.ts";
import { clubEvent } from "../support/club.ts";
import { boardAndPanels } from "../support/layout.ts";
import { AOI } from "../support/portraits.ts";
import { duelOf } from "../support/room-pages.ts";
import { playOn, startedRoom, testServer } from "../support/rooms.ts";
import { silentProxy } from "../support/silent-proxy.ts";
import { DESKTOP, NARROW, PHONE, useWebKit } from "../support/webkit.ts";

const page = useWebKit();

const hpOf = async (name) =>
  Number(await (await page.find("[role=meter]", `${name}のHP`)).getDomAttribute("aria-valuenow"));

async function tapDice(digits) {
  for (const key of digits.replaceAll(" ", "")) await page.press(key);
}

test("the front page keeps its pictures beside its text", async () => {
  await page.goto((await testServer()).url);
  await page.heading("決闘");
  await page.checkScreen("home", [DESKTOP, PHONE, NARROW]);
});

test("a companion duel goes on after a reload", async () => {
  await page.goto((await testServer()).url);
  await page.click("a[href$='/new/duel']");
  await page.fill("レンのHP", "２０");
  await page.checkScreen("duel-setup");
  await page.press("はじめる");
  await tapDice("7230");
  await page.press(/^POW/);
  await page.press(/^SPD/);
  await page.press(/^攻撃/);
  await page.heading(/^アオイの攻撃/);
  await page.checkScreen("duel-keypad");
  // No save from here on gets its turn before the reload.
  await page.evaluate(() =>
    indexedDB.open("mogisen-matches").addEventListener("success", ({ target }) => {
      const saves = target.result.transaction("saves", "readwrite").objectStore("saves");
      const keepBusy = () => saves.count().addEventListener("success", keepBusy);
      keepBusy();
    }),
  );
  await tapDice("55");
  await page.press(/^攻撃/);
  await tapDice("93");
  await expect.poll(() => hpOf("レン")).toBe(10);

  await page.reload();
  expect(await hpOf("レン")).toBe(10);
  await page.checkScreen("duel-action");
  await page.press("ログ");
  await page.press("この出目を訂正");
  await page.heading("出目の訂正");
  await page.checkScreen("duel-correct", [NARROW]);
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => document.querySelector("dialog[open]"))).toBe(null);
  await page.press("この出目を訂正");
  await page.press("閉じる");
  await page.press(/^攻撃/);
  await page.find("button", "区切り");
});

test("a forum turn is written, copied, given its die and answered", async () => {
  const opened = "アオイ 先攻判定 72\nレン 先攻判定 30\nアオイ 能力 POW\nレン 能力 SPD";
  await page.goto(`${(await testServer()).url}/#/open`);
  await page.fill("テキストログ、または書き出したJSON", `ルール: 決闘\n対戦者: アオイ、レン\n${opened}`);
  await page.press("この対戦を開く");
  await page.click("fieldset button", "アオイ");
  await page.fill("ロール", "甘いね。(槍の柄で刃を外へ流す)");
  await page.checkScreen("forum-write");
  await page.press("投稿をコピー");
  await page.find("p", /付いた出目を入力/);
  await page.checkScreen("forum-die", [NARROW]);
  await tapDice("44");
  await page.fill("相手の投稿", "【攻撃】【HP31】お返しだ。\n95");
  await page.find("button", "申告に合わせる");
  await page.checkScreen("forum-answer");
  await page.press("取り込む");
  await expect.poll(async () => [await hpOf("アオイ"), await hpOf("レン")]).toEqual([30, 27]);
});

test("a target is tapped among twelve in 攻防", async () => {
  const names = SAMPLE_NAMES.ja.with(3, "ヴァレンティーナ・ローゼンベルク").join("、");
  await page.goto(`${(await testServer()).url}/#/open`);
  await page.fill("テキストログ、または書き出したJSON", `ルール: 攻防\n対戦者: ${names}\n先攻順: ${names}\nHP: 300`);
  await page.press("この対戦を開く");
  await page.press("イトを狙う");
  await page.checkScreen("opposed-twelve", [NARROW]);
  await page.press(/^イトに攻撃/);
  await tapDice("80 30");
  await expect.poll(() => hpOf("イト")).toBe(299);
});

test("a rule with a band is edited in English, and tried in the lab", async () => {
  await page.goto(`${(await testServer()).url}/#/lab/opposed`);
  await page.press(/English/);
  await page.press("Make it match your rule");
  await page.press("Add a special roll");
  await page.checkScreen("opposed-editor", [NARROW]);
  await page.press("Run");
  await page.find("li", /^The sides are even/);
  await page.checkScreen("lab");
});

test("a tactics attack is rolled beside a board that stays the largest thing on a desktop", async () => {
  const fighters = [
    ["アオイ", "E2"],
    ["レン", "E6"],
  ];
  await page.goto(`${(await testServer()).url}/#/open`);
  await page.fill("テキストログ、または書き出したJSON", position("", fighters));
  await page.press("この対戦を開く");
  await page.press("手番を始める");
  await page.press(/^移動/);
  await page.click("[data-square=E5]");
  await page.checkScreen("tactics-move");
  await page.press("E5へ移動");
  await page.press(/^通常攻撃/);
  await page.press("レンを攻撃");
  await page.heading("アオイの命中");
  await page.checkScreen("tactics-keypad", [NARROW, DESKTOP]);
  const { board, largestPanel } = await page.evaluate(boardAndPanels);
  expect(board).toBeGreaterThan(largestPanel);

  await tapDice(CLEAN_HIT);
  await expect.poll(() => hpOf("レン")).toBe(800);
});

test("a room catches up after its server was away, and plays on", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, duelOf(999));
  const [{ fighter }] = pendingRequests((await playOn(players, 2)).match);
  const { room, token } = players[fighter];
  await page.goto(`${server.url}/#/room/${room}/key/${token}`);
  await page.find("span", "オンライン");
  await page.checkScreen("room-duel");

  await server.close();
  await page.find("span", "オフライン");
  await page.checkScreen("room-offline");
  await testServer({ dataDir: server.dataDir, port: Number(new URL(server.url).port) });
  await players[1 - fighter].act({ type: "post", thread: "roleplay", text: "「待たせたな」" });
  await page.resize(DESKTOP);
  await page.find("p", /待たせたな/);

  const { moves } = await players[0].get("");
  await page.fill("ロール（行動と一緒に投稿されます）", "「いくぞ」");
  await page.press(/^攻撃/);
  await page.find("p", /いくぞ/);
  expect((await players[0].get("")).moves).toBeGreaterThan(moves);
  await page.checkScreen("room-posts");
});

test("an action outlives a network that goes silent, and the room is back on one socket", async () => {
  const server = await testServer();
  const proxy = await silentProxy(server.url);
  const players = await startedRoom(server.url, duelOf(999));
  const before = await playOn(players, 2);
  const { room, token } = players[pendingRequests(before.match)[0].fighter];
  await page.goto(`${proxy.url}/#/room/${room}/key/${token}`);
  await page.fill("ロール（行動と一緒に投稿されます）", "「届け」");
  await page.find("span", "オンライン");
  await expect.poll(proxy.held).toEqual({ sockets: 1, streams: 0 });
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (act, delay = 0) => wait(act, delay / 4);
  });
  proxy.cut({ answersOnly: true });
  await page.press(/^攻撃/);
  await page.find("[role=status]", /自動で送り直します/);
  proxy.restore();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain("届け");
  await expect.poll(proxy.held).toEqual({ sockets: 1, streams: 0 });
  expect((await players[0].view()).length).toBe(before.length + 1);
});

test("a picture that is all noise becomes a portrait that fits, and outlasts a reload", async () => {
  await page.goto(`${(await testServer()).url}/#/characters`);
  await page.press("キャラクターを作る");
  await page.fill("名前", "ソラ");
  await page.press("決定");
  await page.heading("戦績");
  await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 192, height: 192 });
    const noise = new ImageData(192, 192);
    noise.data.set(noise.data.map((_, at) => (at % 4 === 3 ? 255 : (Math.sin(at) * 1e8) & 255)));
    canvas.getContext("2d").putImageData(noise, 0, 0);
    canvas.toBlob((blob) => {
      // WebKitGTK can encode WebP. Safari answers with a PNG instead.
      const encode = HTMLCanvasElement.prototype.toDataURL;
      HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
        return encode.call(this, type.replace("webp", "png"), quality);
      };
      const chosen = new DataTransfer();
      chosen.items.add(new File([blob], "noise.png"));
      const input = document.querySelector("input[type=file]");
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
  });
  await page.find("fieldset img");
  await page.checkScreen("character", [NARROW]);
  await page.reload();
  const image = await (await page.find("fieldset img")).getDomAttribute("src");
  expect(image.split(",")[0]).toBe("data:image/jpeg;base64");
  expect(image.length).toBeLessThanOrEqual(MAX_ICON_LENGTH);
});

test("a keepsake's card is drawn, and its page reads from the disk", async () => {
  const players = await startedRoom((await testServer()).url);
  await players[0].act({ type: "set-look", seat: 0, look: AOI });
  await players[1].act({ type: "concede", seat: 1 });
  await page.goto(`${players[0].url}/#/room/${players[0].room}`);
  await page.press("この一戦を記念に残す");
  const card = await page.find("dialog img");
  await expect.poll(() => card.getProperty("naturalWidth")).toBe(1080);
  await page.checkScreen("keepsake-dialog", [PHONE]);
  await page.driver.get(pathToFileURL("examples/story.html").href);
  await page.heading("祭りのあと、雨のまえ");
  await page.checkScreen("keepsake");
});

test("an event's bracket and tables fit a phone, with a name too long for its line", async () => {
  const names = ["アオイ", "レン", "ミオ", "ソラ", "カイ", "『月下の剣姫』エリザベート・フォン・ローゼンベルク"];
  const format = { type: "groups", groups: 2, advance: 3, thirdPlace: true };
  const club = await clubEvent((await testServer()).url, names, { format, venue: "forum" });
  await club.enterResults(7);
  await page.goto(club.address);
  await page.heading("3位決定戦");
  await page.checkScreen("event");
});

test("a card with sets of choices in it is no taller than they are", async () => {
  await page.goto(`${(await testServer()).url}/#/new-event`);
  await page.fill("大会名", "紅葉杯");
  const spare = await page.evaluate(() =>
    [...document.querySelectorAll("section.card, section.card > fieldset")].map(
      (box) => box.getBoundingClientRect().bottom - box.lastElementChild.getBoundingClientRect().bottom,
    ),
  );
  expect(spare.length).toBeGreaterThan(2);
  expect(Math.max(...spare)).toBeLessThan(18);
  await page.checkScreen("event-new", [NARROW]);
});
