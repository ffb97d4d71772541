import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { backUpTo, restoreFrom } from "../../src/server/store/transfers.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/cli.ts";
import { heading } from "../support/companion.ts";
import { pushService } from "../support/push-service.ts";
import {
  acceptAll,
  duelMove,
  duelOf,
  feed,
  fromMenu,
  hpOf,
  inviteLinks,
  join,
  openThread,
  shown,
  sitDown,
  takeTurn,
  timeline,
  verifyExport,
} from "../support/room-pages.ts";
import { createRoom, nextAction, playOn, spectator, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

const LONG_DUEL = duelOf(999);
const DAY = 24 * 3_600_000;

const portOf = ({ url }) => Number(new URL(url).port);

/** Plays on until it is this player's move. */
async function playUpTo(players, player) {
  while (nextAction(await players[0].view()).player !== player) await playOn(players, 1);
}

test("a private link carries a seat to a new browser, and leaves the address bar", async () => {
  const server = await testServer();
  const host = await createRoom(server.url);
  const [aoi, phone, laptop] = [await sitDown(await newPage(), host), await newPage(), await newPage(DESKTOP)];
  await join(phone, (await inviteLinks(aoi))[0]);
  await button(phone, "自分用リンクを控える").click();
  await button(phone, "自分用リンクをコピー").click();
  await checkScreen(phone, "room-private-link");
  const link = await clipboard(phone);
  await button(phone, "控えました").click();
  expect(await button(phone, "自分用リンクを控える").count()).toBe(0);
  await acceptAll([aoi, phone]);

  await laptop.goto(link.slice(0, -3));
  await shown(laptop, "このリンクの席はありません");
  const sent = [];
  laptop.on("request", (request) => sent.push(request.url().split("#")[0]));
  await laptop.getByRole("link", { name: "このまま部屋を開く" }).click();
  await laptop.getByText("対戦者なのに観戦になっているときは").click();
  await laptop.getByLabel("自分用リンク、または招待リンク").fill(`メモ：${link} です`);
  await checkScreen(laptop, "room-paste-link");
  await button(laptop, "開く").click();
  for (let turn = 0; turn < 4; turn++) await takeTurn(host, [aoi, laptop], duelMove);
  const token = link.split("/").at(-1);
  expect(sent.length).toBeGreaterThan(0);
  expect([laptop.url(), ...sent].filter((url) => url.includes(token))).toEqual([]);
  await expect
    .poll(() =>
      timeline(phone)
        .getByText(/の攻撃/)
        .count(),
    )
    .toBe(2);

  await aoi.goto(link);
  await shown(aoi, "同じ部屋の別の席を持っています");
  await shown(aoi, host.token);
  await checkScreen(aoi, "room-other-seat");
});

test("a client that goes offline catches up exactly, and what it wrote meanwhile is sent once", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, LONG_DUEL);
  const [page, witness] = [await sitDown(await newPage(), players[0]), await sitDown(await newPage(), players[0])];
  for (const each of [page, witness]) await openThread(each, "判定");
  await page.context().setOffline(true);
  await shown(page, "接続が切れています");
  await playOn(players, 12);
  await players[1].act({ type: "post", thread: "roleplay", text: "「聞こえてる？」" });
  await page.getByLabel("判定についての連絡").fill("トンネルの中です");
  await button(page, "投稿").click();
  await shown(page, "自動で送り直します");

  await page.context().setOffline(false);
  await shown(feed(page, "判定"), "トンネルの中です");
  await shown(page, "オンライン");
  await shown(feed(witness, "判定"), "トンネルの中です");
  expect(await feed(page, "判定").innerText()).toBe(await feed(witness, "判定").innerText());
  const room = await players[0].view();
  expect([await hpOf(page, "アオイ"), await hpOf(page, "レン")]).toEqual(room.state.fighters.map(({ hp }) => hp));
  expect(room.threads.referee.filter(({ type }) => type === "post")).toHaveLength(1);
  await page.getByRole("tab", { name: "RP 未読 1" }).waitFor();
});

test("a room that a newer version wrote asks for the page to be updated", async () => {
  const server = await testServer();
  const [host] = await startedRoom(server.url);
  const json = await host.get("/export");
  json.entries[0].facts[0].format++;
  const page = await newPage();
  await page.route("**/export", (route) => route.fulfill({ json }));
  await page.goto(`${server.url}/#/room/${host.room}`);
  await shown(page, "新しい版のMogisenで記録されています");
});

test("an open page follows the server back to a restored backup", async () => {
  const first = await testServer();
  const players = await startedRoom(first.url, LONG_DUEL);
  const [place, backup] = [{ dataDir: first.dataDir }, joinPath(scratchFolder(), "backup.db")];
  await first.close();
  await backUpTo(backup, place);
  const second = await testServer({ ...place, port: portOf(first) });
  const page = await sitDown(await newPage(), players[0]);
  await playOn(players, 4);
  await shown(timeline(page), "の攻撃");
  await second.close();
  await restoreFrom(backup, place, Date.now());
  await testServer({ ...place, port: portOf(first) });
  await shown(timeline(page), "バックアップから復元されたため");
  expect(await timeline(page).innerText()).not.toContain("の攻撃");
});

test("after a long absence the seat can be reissued, and then retired, for all to see", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, LONG_DUEL);
  await playUpTo(players, 1);
  const [aoi, ren] = [await sitDown(await newPage(), players[0]), await sitDown(await newPage(), players[1])];
  await button(aoi, "「あなたの番です」を送る").waitFor();
  expect(await button(aoi, "レンを退場させる").count()).toBe(0);

  server.clock.ahead += 3 * DAY;
  await aoi.reload();
  await button(aoi, "レンの席を招待し直す").click();
  await button(aoi, "レンの席を招待し直す").last().click();
  const [invite] = await inviteLinks(aoi);
  await checkScreen(aoi, "room-absent");
  await shown(ren, "レンの席の招待リンクが発行し直されました");
  await checkScreen(ren, "room-reissued");
  await ren.goto("about:blank");
  const substitute = await newPage();
  await substitute.goto(invite);
  await button(substitute, "席を引き継ぐ").waitFor();
  await checkScreen(substitute, "room-take-over");
  await button(substitute, "席を引き継ぐ").click();
  await shown(timeline(aoi), "レンの席が、招待リンクで引き継がれました");
  await ren.goto(server.url);
  await ren.getByRole("link", { name: /席がなくなりました/ }).click();
  await shown(ren, /レンの席は、.+にほかの人へ回されました.+招待し直してもらってください/);
  await checkScreen(ren, "room-seat-lost");
  do await takeTurn(spectator(players[0]), [aoi, ren, substitute], duelMove);
  while (!(await players[0].get("")).seats[1].awaited);

  server.clock.ahead += 3 * DAY;
  await aoi.reload();
  await button(aoi, "レンを退場させる").click();
  await button(aoi, "レンを退場させる").last().click();
  await heading(substitute, "アオイの勝利");
  await shown(timeline(substitute), "アオイが、不在のレンを退場させました");
  await verifyExport(aoi);
});

// Chromium has no push service here. The subscription points at a mock on loopback, and what the server sends there
// is handed to the service worker through the DevTools protocol.
test("a player who opts in is notified of their move", async () => {
  const service = await pushService();
  const server = await testServer(service.serverOptions);
  const players = await startedRoom(server.url, LONG_DUEL);
  await playUpTo(players, 1);
  const page = await newPage({ fullBrowser: true, serviceWorkers: "allow", permissions: ["notifications"] });
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      document.body.dataset.pushKey = applicationServerKey;
      return subscription;
    };
  }, service.subscription);
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send("ServiceWorker.enable");
  await sitDown(page, players[0]);
  await button(page, "自分の番を通知する").click();
  await shown(page, "この端末に通知します");
  const { pushKey } = await (await fetch(`${server.url}/api/server`)).json();
  expect(await page.locator("body").getAttribute("data-push-key")).toBe(pushKey);

  await playUpTo(players, 0);
  await expect.poll(() => service.received.length).toBe(1);
  const [{ room, title, body }] = service.received;
  const { registrationId } = await registered;
  const data = JSON.stringify({ room, title, body });
  await devTools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  const notifications = () =>
    page.evaluate(async () => {
      const all = await (await navigator.serviceWorker.ready).getNotifications();
      return all.map(({ title, body, tag }) => ({ title, body, tag }));
    });
  await expect.poll(notifications).toEqual([{ title: "アオイ vs レン", body: "あなたの番です", tag: players[0].room }]);

  // Nor can a test tap a notification, so the worker is sent the event that a tap would make.
  await page.goto(server.url);
  const opened = await page
    .context()
    .serviceWorkers()[0]
    .evaluate(async () => {
      const [notification] = await registration.getNotifications();
      return new Promise((resolve) => {
        clients.openWindow = (address) => resolve(String(address));
        dispatchEvent(Object.assign(new NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
      });
    });
  expect(opened).toBe(`${server.url}/#/room/${room}`);
  await page.goto(opened);

  const stopped = page.waitForResponse((response) => response.request().method() === "DELETE");
  await fromMenu(page, "この部屋の通知を止める");
  expect((await stopped).status()).toBe(204);
  await button(page, "自分の番を通知する").waitFor();
});

test("what the first release stored in a browser still opens", async () => {
  const server = await testServer();
  const [host] = await startedRoom(server.url);
  const { dice } = await host.view();
  const stored = {
    rooms: { [host.room]: { token: host.token, player: 0, title: "アオイ vs レン", linkKept: true } },
    [`room.${host.room}.dice`]: [{ commitment: dice.commitment, rolls: 0 }],
    [`room.${host.room}.draft.roleplay`]: { text: "書きかけの一文", id: "0123456789abcdef01234567" },
    [`room.${host.room}.read.roleplay`]: -1,
  };
  await host.act({ type: "concede", seat: 0 });
  const localStorage = Object.entries(stored).map(([key, value]) => ({
    name: `mogisen.1.${key}`,
    value: JSON.stringify(value),
  }));
  const page = await newPage({ storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] } });
  await page.goto(server.url);
  await page.getByText("決着した部屋（1）").click();
  await page.getByRole("link", { name: /アオイ vs レン/ }).click();
  await openThread(page, "RP");
  expect(await page.getByLabel("締めのロールを書く").inputValue()).toBe("書きかけの一文");
  await button(page, "ダイスを検証").click();
  await shown(page, "どれもダイスが振られる前に、このブラウザが控えた");
});
