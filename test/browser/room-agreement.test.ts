import { expect, test } from "vitest";
import { button, checkScreen, DESKTOP, useBrowser } from "../support/browser.ts";
import { heading, tapDice } from "../support/companion.ts";
import {
  duelMove,
  duelOf,
  feed,
  fromMenu,
  hpOf,
  openThread,
  playToResult,
  shown,
  sitDown,
  takeTurn,
  timeline,
  verifyExport,
  withoutSocket,
} from "../support/room-pages.ts";
import { playOn, spectator, startedRoom, testServer } from "../support/rooms.ts";
import { HOUR } from "../support/table.ts";

const newPage = useBrowser();

async function seatedDuel(options, steps = 0) {
  const server = await testServer();
  const players = await startedRoom(server.url, options);
  await playOn(players, steps);
  const pages = [await sitDown(await newPage(), players[0]), await sitDown(await newPage(DESKTOP), players[1])];
  return { players, pages, watcher: spectator(players[0]) };
}

async function offerRewind(page) {
  await openThread(page, "判定");
  await button(page, "ここから巻き戻す").last().click();
  await button(page, "巻き戻しを提案").click();
}

test("a rewind waits for its answer, can be declined or withdrawn, and stays in the log", async () => {
  const { pages, watcher } = await seatedDuel(duelOf(999), 4);
  const [aoi, ren] = pages;
  const before = await watcher.view();
  await timeline(aoi).locator("summary").last().click();
  await button(aoi, "ここから巻き戻す").last().click();
  await checkScreen(aoi, "room-rewind");
  await button(aoi, "巻き戻しを提案").click();
  await heading(ren, "アオイから巻き戻しの提案");
  await shown(ren.getByRole("region", { name: "取り消される内容" }), /の攻撃/);
  await shown(timeline(ren), /アオイが巻き戻しを提案（取り消す内容：.+ 攻撃/);
  await expect.poll(() => ren.title()).toContain("【あなたの番】");
  for (const page of pages) expect(await button(page, /^攻撃/).count()).toBe(0);
  await checkScreen(ren, "room-offer");
  await checkScreen(aoi, "room-offer");
  await button(ren, "断る").click();
  await shown(timeline(aoi), "レンが提案を断りました");

  await offerRewind(aoi);
  await button(aoi, "提案を取り下げる").click();
  await shown(timeline(ren), "アオイが提案を取り下げました");
  expect((await watcher.view()).state).toEqual(before.state);

  await offerRewind(aoi);
  await button(ren, "同意する").click();
  await shown(feed(aoi, "判定"), "取り消し済み");
  expect((await watcher.view()).state.turn).toBe(before.state.turn - 1);
  await takeTurn(watcher, pages, duelMove);
  await checkScreen(ren, "room-rewound");

  await fromMenu(ren, "降参・引き分け");
  expect(await button(ren, "アオイが降参する").count()).toBe(0);
  await button(ren, "レンが降参する").click();
  await heading(aoi, "アオイの勝利");
  expect(await verifyExport(aoi)).toContain("all match");
});

test("a rewind after the result resumes play under a new commitment, and an adjustment sets a value", async () => {
  const { pages, watcher } = await seatedDuel(duelOf(10), Infinity);
  const [aoi, ren] = pages;
  const finished = await watcher.view();
  await offerRewind(ren);
  await button(aoi, "同意する").click();
  await shown(feed(ren, "判定"), "ダイスを新しく用意しました");
  const { dice, state } = await watcher.view();
  expect(dice.commitment).not.toBe(finished.dice.commitment);
  expect([dice.secret, state.outcome]).toEqual([null, null]);

  await button(aoi, "メニュー").click();
  await checkScreen(aoi, "room-menu");
  await button(aoi, "裁定を提案").click();
  const hp = state.fighters[0].hp === 9 ? 8 : 9;
  await aoi.getByRole("radio", { name: "値を指定" }).check();
  await aoi.getByLabel("変更後の値").fill(String(hp));
  await aoi.getByLabel("理由").fill("応援を受けて");
  await button(aoi, "裁定を提案").click();
  await heading(ren, "アオイから裁定の提案");
  await shown(ren, `→ ${hp}`);
  await checkScreen(ren, "room-adjustment");
  await button(ren, "同意する").click();
  for (const page of pages) await expect.poll(() => hpOf(page, "アオイ")).toBe(hp);

  await playToResult(watcher, pages, duelMove);
  await button(aoi, "ダイスを検証").click();
  await shown(aoi, "出目に書き換えはありませんでした");
  expect(await verifyExport(ren)).toContain("all match");
});

test("in a room with typed dice, each player enters their own, and they are marked", async () => {
  const { pages, watcher } = await seatedDuel({ ...duelOf(5), dice: "typed" });
  const [aoi, ren] = pages;
  await heading(ren, "レンの先攻判定");
  await tapDice(aoi, "72⏎");
  await heading(aoi, "レンの先攻判定を待っています");
  await tapDice(ren, "30⏎");
  await button(aoi, /^POW/).click();
  await button(ren, /^SPD/).click();
  await button(aoi, /^攻撃/).click();
  await aoi.getByRole("textbox", { name: "出目" }).fill("９，８");
  await checkScreen(aoi, "room-typed");
  await button(aoi, "確定").click();
  await button(ren, /^攻撃/).click();
  await tapDice(ren, "12⏎");
  await heading(ren, /^レンの凌駕/);
  await tapDice(ren, "12⏎");
  await heading(aoi, "アオイの勝利");
  expect(await timeline(aoi).getByText("手入力").count()).toBe(3);
  await openThread(aoi, "判定");
  expect(await feed(aoi, "判定").getByText("手入力").count()).toBe(5);
  expect((await watcher.view()).dice.rolls).toBe(0);
  await checkScreen(ren, "room-typed");
  expect(await verifyExport(aoi)).toContain("The players typed in 5 rolls");
});

test("the players agree a draw, and then delete the room", async () => {
  const { pages, watcher } = await seatedDuel({}, 2);
  const [aoi, ren] = pages;
  const fan = await sitDown(await newPage(), watcher);
  await fromMenu(aoi, "降参・引き分け");
  await button(aoi, "引き分けを提案する").click();
  await heading(fan, "アオイから引き分けの提案");
  expect(await button(fan, "同意する").count()).toBe(0);
  await button(ren, "同意する").click();
  await heading(aoi, "引き分け");
  await verifyExport(aoi);

  await fromMenu(ren, "部屋の削除を提案");
  await button(ren, "部屋の削除を提案").last().click();
  await heading(aoi, "レンから部屋の削除の提案");
  await checkScreen(aoi, "room-delete");
  await button(aoi, "同意する").click();
  for (const page of [aoi, ren, fan]) await shown(page, "この部屋は削除されました");
  await aoi.reload();
  await shown(aoi, "この部屋は削除されました");
  await checkScreen(aoi, "room-deleted");
  expect(await aoi.evaluate(() => JSON.stringify(localStorage))).not.toContain(watcher.room);
});

test("the page offers no way round an absent winner, and none to a retired player", async () => {
  const server = await testServer();
  const players = await startedRoom(server.url, { absenceHours: 1 });
  const away = (await players[0].get("")).requests[0].fighter;
  server.clock.ahead += HOUR;
  await players[1 - away].act({ type: "retire", seat: away });
  const retired = await sitDown(await newPage(), players[away]);
  await openThread(retired, "判定");
  expect(await button(retired, "ここから巻き戻す").count()).toBe(0);
  await shown(retired, /留守の間に、.+は退場/);
  await button(retired, "確認しました").click();
  expect(await retired.getByText("留守の間に").count()).toBe(0);
  await button(retired, "メニュー").click();
  await shown(retired, "退場した対戦者は、提案や");
  expect(await button(retired, "部屋の削除を提案").isDisabled()).toBe(true);
  await checkScreen(retired, "room-retired-menu");

  const [loser] = await startedRoom(server.url, { absenceHours: 1 });
  await loser.act({ type: "concede", seat: 0 });
  await loser.offer({ type: "rewind", to: 0 });
  server.clock.ahead += HOUR;
  const page = await sitDown(await newPage(), loser);
  await shown(page, "決着後は、ほかの人の席を招待し直したり");
  expect(await button(page, /退場させる|招待し直す/).count()).toBe(0);
  await checkScreen(page, "room-absent-winner");
});

test("the dice check names a changed die, and a record that replaced the one this browser saw", async () => {
  const { pages, players, watcher } = await seatedDuel(duelOf(10));
  const [page] = pages;
  await playOn(players);
  const { entries } = await watcher.get("/export");
  await withoutSocket(page);
  const check = async (forged) => {
    await page.route("**/export", (route) =>
      route.fulfill({ json: { type: "mogisen-room", format: 1, entries: forged } }),
    );
    await page.route("**/stream*", (route) => route.abort());
    await page.reload();
    await button(page, "ダイスを検証").click();
    return page.getByRole("alert").innerText();
  };

  const changed = structuredClone(entries);
  const { move } = changed.flatMap(({ facts }) => facts).find(({ roll }) => roll === 1);
  move.dice[0] = (move.dice[0] + 1) % 10;
  expect(await check(changed)).toMatch(/食い違いがあります.*ダイス1（/s);

  const others = await startedRoom(watcher.url, duelOf(10));
  await playOn(others);
  const other = (await others[0].get("/export")).entries;
  other[0].facts[0].room = watcher.room;
  expect(await check(other)).toContain("控えておいたハッシュ");
});
