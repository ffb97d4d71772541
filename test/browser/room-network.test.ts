import { describe, expect, test } from "vitest";
import { button, checkScreen, LAN_HOST, useBrowser } from "../support/browser.ts";
import { duelOf, feed, openThread, shown, sitDown, timeline } from "../support/room-pages.ts";
import { nextAction, playOn, startedRoom, testServer } from "../support/rooms.ts";
import { silentProxy } from "../support/silent-proxy.ts";

const openPage = useBrowser();
const newPage = () => openPage({ realPauses: true });

const ACTION_BOX = "ロール（行動と一緒に投稿されます）";

/** The page's timeouts pass four times as fast, which still leaves a busy machine time to open a socket. */
function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (act, delay = 0, ...rest) => wait(act, delay / 4, ...rest);
}

/** The page is hidden, and `lookIn` ends its 15 seconds between polls. */
function inBackground() {
  Object.defineProperty(document, "hidden", { value: true });
  const wait = window.setTimeout;
  window.setTimeout = (act, delay, ...rest) => {
    if (delay === 15_000) window.lookIn = act;
    return wait(act, delay, ...rest);
  };
}

/** A duel whose next mover comes through a proxy, by plain HTTP and a LAN name. */
async function behindProxy(options) {
  const server = await testServer();
  const proxy = await silentProxy(server.url, options);
  const players = await startedRoom(server.url, duelOf(999));
  const room = await playOn(players, 2);
  const { player } = nextAction(room);
  const me = players[player].via(proxy.url.replace("127.0.0.1", LAN_HOST));
  return { proxy, players, room, me, rival: players[1 - player] };
}

async function hurriedPage() {
  const page = await newPage();
  await page.addInitScript(hurry);
  return page;
}

const say = (player, text) => player.act({ type: "post", thread: "referee", text });
const postsIn = async (player) => (await player.view()).threads.roleplay.map(({ text }) => text);
const allSent = (page) => page.getByText("送信中").waitFor({ state: "detached" });

async function attack(page, text) {
  await page.getByLabel(ACTION_BOX).fill(text);
  await button(page, /^攻撃/).click();
}

// A room loads by plain requests either way, so each of them stalls under one transport.
// Each stream would take one of six connections. Sockets take none, and are shared from the second tab on.
describe.each([
  { transport: "a socket", upgrades: true, stalls: [/\/RoomPage-.*\.js$/, /\/me$/], tabCount: 2 },
  { transport: "streams and POSTs", upgrades: false, stalls: [/\/export$/], tabCount: 7 },
])("by $transport", ({ upgrades, stalls, tabCount }) => {
  const held = upgrades ? { sockets: 1, streams: 0 } : { sockets: 0, streams: 1 };

  test("a room recovers from a network that goes silent at first load, mid-stream and mid-action", async () => {
    const { proxy, players, me, rival } = await behindProxy({ upgrades });
    const page = await hurriedPage();
    for (const [index, request] of stalls.entries()) {
      if (index > 0) {
        await page.goto(`${me.url}/#/`);
        await page.getByRole("link", { name: /行動待ち/ }).waitFor();
      }
      const cut = proxy.cutAt(request);
      await page.goto(`${me.url}/#/room/${me.room}${index > 0 ? "" : `/key/${me.token}`}`, { waitUntil: "commit" });
      await cut;
      await shown(page, "つながり次第、自動で開きます");
      proxy.restore();
      await shown(page, "オンライン");
    }

    proxy.cut();
    await say(rival, "聞こえますか");
    await shown(page, "オフライン");
    proxy.restore();
    await shown(timeline(page), "聞こえますか");
    await expect.poll(proxy.held).toEqual(held);

    const lines = { "「届かない一撃」": false, "「返事の来ない一撃」": true };
    for (const [line, answersOnly] of Object.entries(lines)) {
      while (players[nextAction(await rival.view()).player] === rival) await playOn(players, 1);
      await say(rival, `${line}をどうぞ`);
      await shown(timeline(page), `${line}をどうぞ`);
      const before = await rival.view();
      proxy.cut({ answersOnly });
      await attack(page, line);
      await shown(page, "自動で送り直します");
      await expect.poll(async () => (await rival.view()).length).toBe(before.length + Number(answersOnly));
      proxy.restore();
      await allSent(page);
      expect((await rival.view()).length).toBe(before.length + 1);
    }
    expect(await postsIn(rival)).toEqual(Object.keys(lines));

    await say(rival, "おしまい");
    await shown(timeline(page), "おしまい");
    const seen = await timeline(page).innerText();
    await expect.poll(proxy.held).toEqual(held);
    await page.goto(`${me.url}/#/`);
    await page.getByRole("link", { name: /行動待ち/ }).click();
    await expect.poll(() => timeline(page).innerText()).toBe(seen);
  });

  test(`${tabCount} tabs that open in the background hold one connection at most, and all catch up`, async () => {
    const { proxy, me, rival } = await behindProxy({ upgrades });
    const tabs = [];
    while (tabs.length < tabCount) {
      const tab = await (tabs[0]?.context().newPage() ?? newPage());
      await tab.addInitScript(inBackground);
      tabs.push(await sitDown(tab, { url: me.url, room: me.room }));
    }
    await expect.poll(() => proxy.held().streams).toBeLessThanOrEqual(held.streams);
    expect(proxy.held().sockets).toBe(held.sockets);

    await tabs.shift().close();
    await say(rival, "全員に届け");
    for (const tab of tabs) {
      await tab.evaluate(() => window.lookIn?.());
      await shown(tab, "全員に届け");
    }
  });
});

test("an action that is refused after a reload is reported with its role-play, until that is read", async () => {
  const { proxy, players, me, rival } = await behindProxy();
  const page = await sitDown(await newPage(), me);
  proxy.cut();
  await attack(page, "「間に合え！」");
  await page.goto("about:blank");
  await playOn(players, 1);
  while (players[nextAction(await rival.view()).player] === rival) await playOn(players, 1);
  proxy.reset();
  await page.goto(me.url);
  await shown(page, "「アオイ vs レン」で送信待ちだった操作は、受け付けられませんでした");
  await page.reload();
  await shown(page, "「間に合え！」");
  await checkScreen(page, "room-refused");
  await page.getByRole("link", { name: "部屋を開く" }).click();
  await button(page, "確認しました").click();
  expect(await page.getByText("受け付けられませんでした").count()).toBe(0);
  expect(await page.getByLabel(ACTION_BOX).inputValue()).toBe("「間に合え！」");
  expect(await postsIn(rival)).toEqual([]);
});

test("a refusal that comes to a hidden tab waits to be read", async () => {
  const { proxy, players, me } = await behindProxy();
  const page = await newPage();
  await page.addInitScript(inBackground);
  await sitDown(page, me);
  proxy.cut();
  await attack(page, "「見ていない間に」");
  await playOn(players, 1);
  proxy.reset();
  await shown(page.getByRole("complementary"), "「見ていない間に」");
});

test("a rematch that is sent late leaves the player on the page that they have gone to", async () => {
  const { proxy, me, rival } = await behindProxy();
  await rival.act({ type: "concede", seat: (await rival.get("/me")).player });
  const page = await sitDown(await newPage(), me);
  proxy.cut();
  await button(page, "再戦する").click();
  await page.goto(`${me.url}/#/`);
  proxy.reset();
  const kept = () => page.evaluate(() => Object.keys(JSON.parse(localStorage["mogisen.1.rooms"])));
  await expect.poll(kept).toHaveLength(2);
  await allSent(page);
  expect(page.url()).toBe(`${me.url}/#/`);
});

test.each([
  ["there is no SharedWorker", () => delete window.SharedWorker],
  [
    "the worker never answers",
    () => {
      window.SharedWorker = class {
        port = new MessageChannel().port1;
      };
    },
  ],
])("a tab opens a socket of its own where %s", async (_, hinder) => {
  const { proxy, me, rival } = await behindProxy();
  const page = await newPage();
  await page.addInitScript(hinder);
  await sitDown(page, me);
  await expect.poll(proxy.held).toEqual({ sockets: 1, streams: 0 });
  await attack(page, "「ひとりでも」");
  await expect.poll(() => postsIn(rival)).toEqual(["「ひとりでも」"]);
});

// Last, since a browser that has been set offline is not used again.
test("an action shows as sending at once, and is sent from another page and after a reload", async () => {
  const { proxy, players, room, me, rival } = await behindProxy();
  const page = await sitDown(await newPage(), me);
  await page.goto(`${me.url}/#/rules/duel`);
  await page.getByRole("heading", { level: 1, name: /決闘/ }).waitFor();
  await page.goBack();
  await shown(page, "オンライン");
  await page.context().setOffline(true);
  await attack(page, "「ルールを見てくる」");
  await page.goForward();
  await shown(page, "自動で送り直します");
  await checkScreen(page, "room-unsent");
  await page.context().setOffline(false);
  await allSent(page);
  expect((await rival.view()).length).toBe(room.length + 1);

  while (players[nextAction(await rival.view()).player] === rival) await playOn(players, 1);
  await page.goBack();
  await shown(page, "オンライン");
  await expect.poll(() => page.getByLabel(ACTION_BOX).inputValue()).toBe("");
  proxy.cut();
  await attack(page, "「読み込み直す」");
  expect(await page.getByText("送信中…", { exact: true }).count()).toBe(1);
  await openThread(page, "判定");
  await page.getByLabel("判定についての連絡").fill("読み込み直すので、お待ちを");
  await button(page, "投稿").click();
  await page.goto("about:blank");
  proxy.reset();
  await sitDown(page, me);
  await expect.poll(() => postsIn(rival)).toEqual(["「ルールを見てくる」", "「読み込み直す」"]);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain("読み込み直す");
  await expect.poll(() => feed(page, "判定").getByText("お待ちを").count()).toBe(1);
});
