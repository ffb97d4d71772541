import { expect, test } from "vitest";
import { pendingRequests } from "../../src/match/requests.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { heading } from "../support/companion.ts";
import {
  acceptAll,
  closeDialog,
  duelMove,
  duelOf,
  exportRoom,
  feed,
  fromMenu,
  inviteLinks,
  openThread,
  playToResult,
  post,
  shown,
  sitDown,
  takeTurn,
  timeline,
  verifyExport,
  watcherOf,
} from "../support/room-pages.ts";
import { playOn, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

test("two people play a whole duel before a spectator, through a restart of the server", async () => {
  const server = await testServer();
  const [aoi, ren, fan] = [await newPage(), await newPage(DESKTOP), await newPage()];
  await aoi.goto(server.url);
  await aoi.getByRole("region", { name: "決闘" }).getByRole("link", { name: "部屋を作る" }).click();
  await aoi.getByLabel("アオイのHP").fill("１８");
  await aoi.getByLabel("ゲスト2のHP").fill("18");
  await aoi.getByLabel("舞台").fill("夕暮れの訓練場。西からの風が強い。");
  await checkScreen(aoi, "room-new");
  await button(aoi, "この内容で部屋を作る").click();

  const [invite] = await inviteLinks(aoi);
  await shown(aoi, "このリンクは、この端末でしか開けません");
  await checkScreen(aoi, "room-invite");
  await ren.goto(invite);
  await heading(ren, "アオイから、模擬戦の招待です");
  expect(ren.url()).toBe(aoi.url());
  await shown(ren, "夕暮れの訓練場");
  await checkScreen(ren, "room-join");
  await button(ren, "このキャラクターで参加する").click();
  await shown(aoi, "ふたつの約束");
  await expect.poll(() => aoi.title()).toBe("【あなたの番】アオイ vs レン | Mogisen");
  await checkScreen(aoi, "room-accept");
  await checkScreen(ren, "room-accept");
  await acceptAll([aoi, ren]);

  await fromMenu(aoi, "観戦リンク");
  await button(aoi, "観戦リンクをコピー").click();
  await fan.goto(await clipboard(aoi));
  await closeDialog(aoi);
  await shown(timeline(fan), "夕暮れの訓練場");
  for (const page of [fan, ren]) await openThread(page, "判定");
  await heading(fan, "【模擬戦】アオイvsレン【判定】");
  await heading(ren, "【模擬戦】アオイvsレン【ＲＰ】");
  await shown(feed(ren, "RP"), "ルール：《威猛煮魁２》（決闘）");

  const [watcher, players] = [watcherOf(server, aoi), [aoi, ren]];
  for (const _ of players) await takeTurn(watcher, players, duelMove);
  const lines = [
    "「手加減はなしだ」\n　砂を蹴って、一気に間合いを詰める。",
    "「望むところ」\n　半歩退き、刃を返した。",
  ];
  for (const line of lines) {
    await takeTurn(watcher, players, async (page, request) => {
      await page.getByLabel("ロール（行動と一緒に投稿されます）").fill(line);
      await duelMove(page, request);
    });
  }
  await fan.getByRole("tab", { name: "RP 未読 2" }).click();
  await shown(feed(fan, "RP"), "砂を蹴って");
  expect(await fan.getByRole("button", { name: /^攻撃/ }).count()).toBe(0);
  await checkScreen(fan, "room-watching");
  await checkScreen(aoi, "room-duel");
  await checkScreen(ren, "room-duel");

  await server.close();
  for (const page of [aoi, ren, fan]) await shown(page, "オフライン");
  await checkScreen(aoi, "room-offline");
  await testServer({ dataDir: server.dataDir, port: Number(new URL(server.url).port) });
  for (const page of [aoi, ren, fan]) await shown(page, "オンライン");
  await ren.reload();
  await playToResult(watcher, players, duelMove);

  for (const page of [aoi, ren, fan]) await heading(page, /の勝利$|^引き分け$/);
  await button(aoi, "締めのロールへ").click();
  await aoi.keyboard.insertText("「いい勝負だった」");
  await button(aoi, "投稿").click();
  await shown(feed(fan, "RP"), "いい勝負だった");
  await openThread(fan, "観戦");
  await post(fan, "応援・質問・相談", "おつかれさま！");
  await checkScreen(aoi, "room-result");
  await checkScreen(ren, "room-result");

  await button(aoi, "ダイスを検証").click();
  await shown(aoi, "出目に書き換えはありませんでした");
  await shown(aoi, "どれもダイスが振られる前に、このブラウザが控えた");
  await shown(aoi, /出目\d+回分に、控えておいた自分の乱数が使われています/);
  await checkScreen(aoi, "room-dice");
  await closeDialog(aoi);
  await button(fan, "ダイスを検証").click();
  await shown(fan, /出目\d+回分は、このブラウザがハッシュを控える前に振られました/);

  expect(await verifyExport(ren)).toMatch(/against the commitment: all match/);
  const html = await exportRoom(ren, "読み物（HTML）");
  for (const part of ["砂を蹴って", "いい勝負だった"]) expect(html).toContain(part);

  await ren.getByRole("link", { name: "リプレイ" }).click();
  await button(ren, "最後へ").click();
  await heading(ren, /の勝利$|^引き分け$/);
  await ren.getByRole("link", { name: "部屋に戻る" }).click();
  await button(ren, "再戦する").click();
  await button(aoi, "再戦の部屋へ").click();
  await acceptAll(players);
  expect(watcherOf(server, aoi).room).toBe((await watcher.get("")).rematch);
});

test("a double tap acts once, also when the same player opens the next turn", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, duelOf(999));
  const before = await playOn(players, 3);
  const [{ fighter }] = pendingRequests(before.match);
  const page = await sitDown(await newPage({ realPauses: true }), players[fighter]);
  const attack = button(page, /^攻撃/);

  // The second tap comes at the worst moment: as soon as the next turn's button is there.
  await attack.evaluate((first) => {
    const again = new MutationObserver(() => {
      const next = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.startsWith("攻撃"));
      if (!next || next === first) return;
      again.disconnect();
      next.click();
      document.body.dataset.tapped = "again";
    });
    again.observe(document.body, { childList: true, subtree: true });
    first.click();
    first.click();
  });
  await page.locator("body[data-tapped]").waitFor();
  await attack.click({ trial: true });

  const after = await players[0].view();
  expect(after.length).toBe(before.length + 1);
  expect(pendingRequests(after.match)).toMatchObject([{ fighter }]);
});
