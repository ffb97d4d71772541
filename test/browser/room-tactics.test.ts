import { expect, test } from "vitest";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { action, cell, declare, roll } from "../support/board.ts";
import { button, checkScreen, DESKTOP, useBrowser } from "../support/browser.ts";
import { heading, openTab } from "../support/companion.ts";
import {
  acceptAll,
  exportRoom,
  feed,
  inviteLinks,
  join,
  openThread,
  post,
  shown,
  sitDown,
  timeline,
  verifyExport,
  watcherOf,
} from "../support/room-pages.ts";
import { spectator, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();
const ACTION_BOX = "ロール（行動と一緒に投稿されます）";

/** Everyone starts in one cell, and strikes the first enemy still standing. */
async function fight(page, { type, kind, fighter }, { state, rules }, square = "E4") {
  if (type === "roll") return roll(page, new RegExp(`^${state.settings.fighters[fighter].name}の[^を]+$`), "50");
  if (kind === "place") {
    await cell(page, square).click();
    return button(page, `${square}に配置`).click();
  }
  if (kind === "open") return button(page, "手番を始める").click();
  if (state.slot.mains === 0) return button(page, "終了").click();
  const sides = rules.sides(state.settings);
  const { name } = state.settings.fighters.find(
    (_, other) => sides[other] !== sides[fighter] && state.fighters[other].hp > 0,
  );
  await action(page, "通常攻撃").click();
  const target = page.getByRole("group", { name: "候補" }).getByRole("button", { name });
  if (await target.isVisible()) await target.click();
  await button(page, `${name}を攻撃`).click();
}

/** Plays until `done`. The server makes the forced moves. */
async function playUntil(watcher, pages, done, squares = []) {
  for (let room = await watcher.view(); !done(room); room = await watcher.view()) {
    const [request] = room.rules.requests(room.state);
    await fight(pages[room.seats[request.fighter].player], request, room, squares[request.fighter]);
    await expect.poll(async () => (await watcher.get("")).moves, { interval: 20 }).toBeGreaterThan(room.moves);
  }
}

const isOver = ({ state }) => state.outcome;
const mayAttack = ({ state, rules }) => rules.requests(state)[0].kind === "act" && state.slot.mains > 0;

/** One good blow fells this character. */
async function makeFrail(page) {
  await button(page, "シートを編集").click();
  for (const [stat, value] of Object.entries({ HP: "１５０", EXF: "0" })) {
    await page.getByRole("dialog").getByLabel(stat, { exact: true }).first().fill(value);
  }
  await button(page, "決定").click();
}

test("a 1 v 1 is played on phones from its invite to the closing words, before a spectator", async () => {
  const server = await testServer();
  const [host, guest, fan] = [await newPage(), await newPage(), await newPage(DESKTOP)];
  await host.goto(server.url);
  await host.getByRole("region", { name: "実戦形式" }).getByRole("link", { name: "部屋を作る" }).click();
  await button(host, "この内容で部屋を作る").waitFor();
  await checkScreen(host, "room-tactics-new");
  await button(host, "この内容で部屋を作る").click();
  await guest.goto((await inviteLinks(host))[0]);
  await makeFrail(guest);
  await checkScreen(guest, "room-tactics-join");
  await button(guest, "このキャラクターで参加する").click();
  await host.getByText("ミナモのシート").click();
  await checkScreen(host, "room-tactics-accept");
  await acceptAll([host, guest]);

  const [watcher, pages] = [watcherOf(server, host), [host, guest]];
  await sitDown(fan, watcher);
  await openThread(fan, "判定");
  await heading(fan, "【模擬戦】カガリvsミナモ【判定】");
  await feed(fan, "RP").getByText("ルール：実戦形式第二版").click();
  await shown(feed(fan, "RP"), "熾火斬り");
  await checkScreen(host, "room-tactics-place");
  await playUntil(watcher, pages, mayAttack);
  const mover = pages[(await watcher.get("")).requests[0].fighter];
  await mover.getByLabel(ACTION_BOX).fill("「参ります」");
  await checkScreen(mover, "room-tactics-act");
  await playUntil(watcher, pages, isOver);

  for (const page of [host, guest, fan]) await heading(page, /の勝利$/);
  await shown(feed(fan, "判定"), /【残りHP】.*ミナモ 0\/150|【残りHP】カガリ 0\//);
  await button(guest, "締めのロールへ").click();
  await post(guest, "締めのロールを書く", "「見事だ。次は負けんぞ」");
  for (const thread of [timeline(host), feed(fan, "RP")]) await shown(thread, "次は負けんぞ");
  await shown(timeline(host), "戦闘不能");
  await shown(feed(fan, "RP"), "参ります");
  await checkScreen(host, "room-tactics-result");
  await checkScreen(fan, "room-tactics-result");
  expect(await verifyExport(host)).toContain("all match");
});

test("four players play a 2 v 2", async () => {
  const server = await testServer();
  const pages = [await newPage(DESKTOP), await newPage(), await newPage(), await newPage()];
  const [host, ...guests] = pages;
  await host.goto(`${server.url}/#/new-room/tactics`);
  await makeFrail(host);
  await button(host, "対戦者を増やす").click();
  await button(host, "この内容で部屋を作る").click();
  await button(host, "席を増やす").click();
  const links = await inviteLinks(host, 3);
  await button(host, "条件を変える").click();
  await button(host, "2チームに分ける").click();
  await button(host, "この条件にする").click();
  await host.getByRole("dialog").waitFor({ state: "detached" });
  await host.getByRole("textbox", { name: "ゲスト3（味方）の招待リンク" }).waitFor();
  await checkScreen(host, "room-teams-invite");
  for (const [index, guest] of guests.entries()) await join(guest, links[index], makeFrail);
  await checkScreen(guests[0], "room-teams-accept");
  await acceptAll(pages);

  const watcher = watcherOf(server, host);
  expect((await watcher.get("")).seats.map(({ player, side }) => [player, side])).toEqual([
    [0, 0],
    [1, 1],
    [2, 0],
    [3, 1],
  ]);
  await playUntil(watcher, pages, ({ state }) => state.outcome || state.fighters.some(({ hp }) => hp <= 0));
  await checkScreen(host, "room-teams-play");
  await playUntil(watcher, pages, isOver);
  // The server's dice may fell the last two together.
  const { winners } = (await watcher.view()).state.outcome;
  expect(winners).toBeOneOf([[0, 2], [1, 3], []]);
  for (const page of pages) await heading(page, winners.length > 0 ? /^.+、.+の勝利$/ : "引き分け");
  expect(await verifyExport(guests[2])).toContain("all match");
});

test("twelve seats are taken, given up, removed and left to bots, and the bots play", async () => {
  const server = await testServer();
  const page = await newPage();
  await page.goto(`${server.url}/#/new-room/tactics`);
  for (let seat = 3; seat <= 12; seat++) await button(page, "対戦者を増やす").click();
  for (let seat = 4; seat <= 12; seat++)
    await page.getByLabel(`${seat}人目の操作`, { exact: true }).selectOption({ index: 2 });
  await button(page, "この内容で部屋を作る").click();
  await inviteLinks(page, 2);
  expect(await button(page, "席を増やす").count()).toBe(0);
  const watcher = watcherOf(server, page);
  const change = async (seat, option) => {
    await button(page, `${(await watcher.get("")).seats[seat].name}の席を変更`).click();
    await button(page, option).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  await change(1, "この席も自分で受け持つ");
  await change(1, "この席を空ける");
  await button(page, /の招待リンクを作る$/).click();
  await inviteLinks(page, 2);
  await change(1, "この席をなくす");
  await change(1, /^CPU（戦術家）/);
  await checkScreen(page, "room-crowd-accept");
  await acceptAll([page]);
  const { seats } = await watcher.get("");
  expect(seats.map(({ bot }) => bot)).toEqual([null, ...Array(10).fill("tactician")]);
  expect(new Set(seats.map(({ colour }) => colour)).size).toBe(11);

  await heading(page, "カガリの配置");
  await cell(page, "A0").click();
  await button(page, "A0に配置").click();
  await expect.poll(async () => (await watcher.get("")).requests[0]?.kind, { timeout: 60_000 }).not.toBe("place");
  await shown(timeline(page), "第1ターン");
  expect(
    await timeline(page)
      .getByText(/を[A-J]\dに配置/)
      .count(),
  ).toBe(11);
  await checkScreen(page, "room-crowd-play");
});

/** A room with typed dice, played until アオイ may act. */
async function typedRoom(squares) {
  const server = await testServer();
  const fighter = (name, reaction) =>
    readSheets(
      `キャラ: ${name}\nHP1000 AP200 物攻200 命中50 回避10 機動力4 反応${reaction}\nスキル: 乱れ雲 物遠特：AP10`,
    ).value[0].understood;
  const settings = { fighters: [fighter("アオイ", 50), fighter("レン", 0)] };
  const players = await startedRoom(server.url, { rules: "tactics", settings, dice: "typed" });
  const pages = [await sitDown(await newPage(), players[0]), await sitDown(await newPage(), players[1])];
  await playUntil(spectator(players[0]), pages, mayAttack, squares);
  return pages;
}

test("after its move, an attack with a one-off modifier waits for the other side's consent, and each player types in their own rolls", async () => {
  const [aoi, ren] = await typedRoom(["E2", "E4"]);
  await action(aoi, "通常攻撃").click();
  await button(aoi, "追加補正").click();
  await aoi.getByRole("dialog").getByLabel("命中").fill("+15");
  await button(aoi, "決定").click();
  await aoi.getByLabel(ACTION_BOX).fill("「そこだ」");
  await button(aoi, "近づいて攻撃").click();
  await shown(timeline(ren), /移動 E2→E4/);
  await heading(ren, "アオイから特別な行動の提案");
  await shown(ren, /命中\+15/);
  await checkScreen(ren, "room-tactics-consent");
  await button(ren, "同意する").click();
  await roll(aoi, /^アオイの命中/, "50");
  await heading(aoi, /^レンの回避.*を待っています/);
  await checkScreen(ren, "room-tactics-typed");
  await roll(ren, /^レンの回避/, "20");
  await timeline(aoi).getByRole("article").filter({ hasText: "そこだ" }).locator("summary").click();
  await shown(timeline(aoi), /50\+65/);
  await checkScreen(aoi, "room-tactics-working");
  await openThread(aoi, "判定");

  await feed(aoi, "判定").getByRole("article").filter({ hasText: "通常攻撃" }).getByRole("button").first().click();
  await button(aoi, "巻き戻しを提案").click();
  await button(ren, "同意する").click();
  await openThread(aoi, "RP");
  await shown(feed(aoi, "RP").getByRole("article").filter({ hasText: "そこだ" }), "取り消し済み");
  expect(await aoi.getByLabel(ACTION_BOX).inputValue()).toBe("");
  await checkScreen(aoi, "room-tactics-undone");
  expect(await exportRoom(aoi, "読み物（HTML）")).not.toContain("そこだ");
});

test("a 特 area is shown to the other side, who may decline it", async () => {
  const [aoi, ren] = await typedRoom();
  await aoi.getByLabel(ACTION_BOX).fill("「雲よ、乱れよ」");
  await declare(aoi, "乱れ雲", ["E5", "A9"], "E5を攻撃");
  await heading(ren, "アオイから特別な行動の提案");
  await shown(ren, /A9/);
  await checkScreen(ren, "room-tactics-special");
  await button(ren, "断る").click();
  await heading(aoi, "アオイの行動");
  expect(await aoi.getByLabel(ACTION_BOX).inputValue()).toBe("「雲よ、乱れよ」");
  await openThread(ren, "RP");
  expect(await feed(ren, "RP").getByRole("article").count()).toBe(0);
  expect(await aoi.getByRole("meter", { name: "アオイのAP" }).getAttribute("aria-valuenow")).toBe("200");
});

test("a spent slot ends by itself, and a rewind goes back past that to a choice", async () => {
  const [aoi, ren] = await typedRoom();
  for (const name of ["防御集中", "全力防御"]) await declare(aoi, name, [], name);
  await heading(aoi, /^レンの.+を待っています$/);
  await openThread(aoi, "判定");
  await feed(aoi, "判定").getByRole("article").filter({ hasText: "手番終了" }).getByRole("button").click();
  await shown(aoi.getByRole("dialog"), "全力防御");
  await button(aoi, "巻き戻しを提案").click();
  await button(ren, "同意する").click();
  await action(aoi, "通常攻撃").click();
  await button(aoi, "レンを攻撃").waitFor();
});

test("what a guest's pasted sheet asks of the terms is offered in the lobby", async () => {
  const server = await testServer();
  const [host, guest] = [await newPage(), await newPage()];
  await host.goto(`${server.url}/#/new-room/tactics`);
  await button(host, "この内容で部屋を作る").click();
  await guest.goto((await inviteLinks(host))[0]);
  await button(guest, "キャラを選ぶ").click();
  await openTab(guest, "貼り付け");
  await guest
    .getByLabel("シート", { exact: true })
    .fill("キャラ: ソラ\n陣営: 紅\nHP900\nスキル: 突き 物近単：AP10：【必中】、追撃20");
  await button(guest, "ソラを使う").click();
  await button(guest, "このキャラクターで参加する").click();
  await button(guest, "この陣営にする").click();
  const settings = async () => (await watcherOf(server, host).view()).terms.settings;
  await expect.poll(async () => (await settings()).fighters[1].side).toBe("紅");
  await button(guest, "追加用語をオンにする").click();
  await shown(guest, "追加用語1件を自動で処理します");
  await button(guest, "追撃20を定義する").click();
  await guest.getByLabel("効果", { exact: true }).fill("固定ダメージn");
  await button(guest, "この定義を使う").click();
  await shown(host, /追撃n = 固定ダメージn/);
  expect((await settings()).laterWords).toBe(true);
  await checkScreen(host, "room-words");
});
