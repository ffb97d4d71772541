import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, LAN_HOST, useBrowser } from "../support/browser.ts";
import { heading } from "../support/companion.ts";
import {
  accept,
  acceptAll,
  closeDialog,
  duelMove,
  fromMenu,
  inviteLinks,
  join,
  post,
  shown,
  sitDown,
  takeTurn,
  timeline,
  watcherOf,
} from "../support/room-pages.ts";
import { createRoom, nextAction, playOn, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

async function openRoom(page, url, prepare) {
  await page.goto(`${url}/#/new-room/duel`);
  await prepare?.();
  await button(page, "この内容で部屋を作る").click();
  await shown(page, "オンライン");
}

test("a change withdraws the acceptances and is pointed out, and the match starts at its agreed time", async () => {
  const server = await testServer();
  const [aoi, ren] = [await newPage(DESKTOP), await newPage()];
  for (const page of [aoi, ren]) {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => sessionStorage.setItem("asked", "to persist");
    });
  }
  await openRoom(aoi, server.url, () => checkScreen(aoi, "room-new"));
  const [invite] = await inviteLinks(aoi);
  await checkScreen(aoi, "room-invite");
  await button(aoi, "条件を変える").click();
  await aoi.getByLabel("開始日時").fill("2099-01-02T21:00");
  await ren.goto(invite);
  await ren.getByLabel("2人目の名前").fill("アオイ");
  await shown(ren, "別々の名前");
  await ren.getByLabel("2人目の名前").fill("ミサキ");
  await ren.reload();
  await checkScreen(ren, "room-join");
  await button(ren, "このキャラクターで参加する").click();
  await button(ren, "約束と条件に同意する").click();
  expect(await button(ren, "控えたので、同意する").isDisabled()).toBe(true);
  await checkScreen(ren, "room-keep-link");
  await button(ren, "自分用リンクをコピー").click();
  expect(await clipboard(ren)).toMatch(/#\/room\/[\w-]+\/key\/\w{32}$/);
  await button(ren, "控えたので、同意する").click();
  await heading(ren, "アオイの同意を待っています");
  await checkScreen(ren, "room-lobby-waiting");
  for (const page of [aoi, ren]) expect(await page.evaluate(() => sessionStorage.asked)).toBe("to persist");

  await aoi.getByLabel("ミサキのHP").fill("40");
  await checkScreen(aoi, "room-terms");
  await button(aoi, "この条件にする").click();
  await shown(ren, "同意が取り消されました");
  expect(await ren.getByRole("definition").filter({ hasText: "変更", hasNotText: "変更後" }).allInnerTexts()).toEqual([
    expect.stringContaining("ミサキ 40"),
    expect.stringContaining("2099年1月2日(金) 21:00"),
  ]);
  await post(ren, "応援・質問・相談", "HPありがとうございます。21時で大丈夫です！");
  await shown(aoi, "21時で大丈夫です");
  await checkScreen(ren, "room-changed");
  for (const page of [aoi, ren]) await accept(page);
  await heading(ren, "2099年1月2日(金) 21:00 JSTに始まります");

  server.clock.ahead = Date.parse("2099-01-02T21:00+09:00") - Date.now();
  await shown(timeline(ren), "ミサキ");
  await fromMenu(ren, "条件とシート");
  expect(await button(ren, "条件を変える").count()).toBe(0);
  await checkScreen(ren, "room-frozen");
});

test("an invite works once, points at the public address, and can be replaced", async () => {
  const server = await testServer({ publicUrl: "https://mogisen.example/play" });
  const [host, guest, latecomer] = [await newPage(), await newPage(), await newPage()];
  await openRoom(host, server.url);
  const [first] = await inviteLinks(host);
  expect(first).toMatch(/^https:\/\/mogisen\.example\/play\/#\/room\/[\w-]+\/invite\/[\w-]+$/);
  expect(await host.getByText("でしか開けません").count()).toBe(0);
  const here = (link) => server.url + link.slice(link.indexOf("/#"));

  await host.goto(here(first));
  await heading(host, "招待リンクを相手に送りましょう");
  await button(host, "ゲスト2の席を変更").click();
  await checkScreen(host, "room-seat");
  await button(host, "招待リンクを作り直す").click();
  await expect.poll(() => inviteLinks(host)).not.toEqual([first]);
  const [second] = await inviteLinks(host);
  await join(guest, `${here(second)}）。`);
  for (const link of [first, second]) {
    await latecomer.goto("about:blank");
    await latecomer.goto(here(link));
    await shown(latecomer, "使用済みか、発行し直されています");
  }
  await checkScreen(latecomer, "room-spent");
  await latecomer.goto(`${server.url}/#/room/${"x".repeat(22)}`);
  await shown(latecomer, "部屋が見つかりません");
});

test("a bot takes a seat, and odds and hints follow the terms", async () => {
  const server = await testServer();
  const page = await newPage();
  await openRoom(page, server.url, async () => {
    await page.getByLabel("2人目の操作").selectOption({ label: "CPU（気まま）" });
    await page.getByLabel("行動の前に確率を表示する").uncheck();
    await page.getByLabel("ヒント（おすすめの行動）を見てもよい").check();
  });
  await shown(page, "CPU（気まま）");
  await acceptAll([page]);
  await button(page, /^SPD/).click();
  await shown(page, "ヒント");
  expect(await button(page, /^攻撃/).innerText()).not.toContain("%");
  await button(page, /^攻撃/).click();
  await shown(timeline(page), /レンの(攻撃|回復)/);

  const players = await startedRoom(server.url);
  const { player } = nextAction(await playOn(players, 2));
  await sitDown(page, players[player]);
  expect(await button(page, /^攻撃/).innerText()).toContain("%");
  expect(await page.getByText("ヒント").count()).toBe(0);
});

test("one player takes both seats, and posts as either", async () => {
  const server = await testServer();
  const page = await newPage(DESKTOP);
  await openRoom(page, server.url);
  await button(page, "ゲスト2の席を変更").click();
  await button(page, "この席も自分で受け持つ").click();
  await acceptAll([page]);
  const watcher = watcherOf(server, page);
  for (let turn = 0; turn < 4; turn++) await takeTurn(watcher, [page], duelMove);
  await page.getByLabel("投稿するキャラクター").last().selectOption("レン");
  await post(page, "ロールを書く", "「こちらの番だ」");
  expect((await watcher.view()).threads.roleplay).toMatchObject([{ seat: 1, text: "「こちらの番だ」" }]);
});

test("a room works over plain HTTP on a LAN name, in English", async () => {
  const server = await testServer({ pushContact: "mailto:host@example.com" });
  const [host, guest] = [await newPage({ locale: "en-GB" }), await newPage({ locale: "en-GB", ...DESKTOP })];
  await host.goto(server.url.replace("127.0.0.1", LAN_HOST));
  expect(await host.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, "undefined"]);
  await host.getByRole("region", { name: "Duel" }).getByRole("link", { name: "Open a room" }).click();
  await button(host, "Open the room").click();
  await shown(host, "only on the same network");
  await button(host, "Copy: Invite for Guest 2").click();
  await shown(host, "Copied");
  await checkScreen(host, "room-invite-en");
  await guest.goto(server.url);
  await guest.goto(await clipboard(guest));
  await button(guest, "Join with this character").click();
  await shown(guest, "Two promises");
  await checkScreen(guest, "room-accept-en");
  for (const page of [host, guest]) {
    for (const name of ["Accept the promises and terms", "Copy: Private link", "I have kept it: accept"])
      await button(page, name).click();
  }
  const watcher = watcherOf(server, host);
  await guest.getByRole("tab", { name: "Rolls and RP" }).click();
  await heading(guest, "[Mock battle] Aoi vs Ren [RP]");
  for (const name of [/^POW/, /^WIZ/, /^Attack/])
    await takeTurn(watcher, [host, guest], (page) => button(page, name).click());
  await checkScreen(host, "room-duel-en");

  await button(host, "Menu").click();
  await shown(host, "Notifications are not available here");
  await checkScreen(host, "room-menu-en");
  await button(host, "Concede or draw").click();
  await button(host, "Aoi concedes").click();
  await button(guest, "Check the dice").click();
  await shown(guest, "No roll was changed");
  await checkScreen(guest, "room-dice-en");
});

test("the front page lists my rooms, those waiting for me first, and loads no rules", async () => {
  const server = await testServer();
  const named = (rival) => ({ settings: { fighters: [{ name: "アオイ" }, { name: rival }] } });
  const [mine, theirs, over] = [
    await startedRoom(server.url, named("レン")),
    await startedRoom(server.url, named("ミサキ")),
    await startedRoom(server.url, named("ソウタ")),
  ];
  for (const [player, players] of [mine, theirs].entries()) {
    while (nextAction(await players[0].view()).player !== player) await playOn(players, 1);
  }
  await over[1].act({ type: "concede", seat: 1 });
  const empty = await createRoom(server.url, named("ゲスト2"));
  const page = await newPage();
  for (const visitor of [over[0], theirs[0], mine[0], empty]) await sitDown(page, visitor);
  await over[1].act({ type: "rematch" });

  const home = await page.context().newPage();
  const scripts = [];
  home.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await home.goto(server.url);
  await home.getByText("決着した部屋（1）").click();
  const rows = home.getByRole("listitem");
  await expect
    .poll(() => rows.getByRole("link").allInnerTexts())
    .toEqual([
      expect.stringMatching(/アオイ vs ソウタ\s+あなたの番.*同意待ち/s),
      expect.stringMatching(/アオイ vs レン\s+あなたの番/),
      expect.stringContaining("相手の参加を待っています"),
      expect.stringContaining("ミサキの行動待ち"),
      expect.stringContaining("アオイの勝利"),
    ]);
  expect(scripts.length).toBeGreaterThan(0);
  for (const script of scripts) expect(await (await fetch(script)).text()).not.toContain("healAmount");
  await checkScreen(home, "room-list");
  await button(home, "アオイ vs ゲスト2を一覧から外す").click();
  await button(home, "一覧から外す").click();
  await expect.poll(() => rows.count()).toBe(4);

  await rows.getByRole("link", { name: /ミサキ/ }).click();
  await button(home, "「あなたの番です」を送る").click();
  await shown(home, "コピーしました");
  expect(await clipboard(home)).toBe(`あなたの番です（アオイ vs ミサキ）\n${server.url}/#/room/${theirs[0].room}`);
  await fromMenu(home, "観戦リンク");
  await checkScreen(home, "room-watch-link");
  await closeDialog(home);
});
