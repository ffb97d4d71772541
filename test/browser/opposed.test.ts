import { expect, test } from "vitest";
import { SAMPLE_NAMES } from "../../src/games/opposed/text/keywords.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { copyPost, heading, openScript, playAs, tapDice } from "../support/companion.ts";
import {
  exportRoom,
  fromMenu,
  hpOf,
  playToResult,
  shown,
  sitDown,
  takeTurn,
  timeline,
  verifyExport,
  watcherOf,
} from "../support/room-pages.ts";
import { startedRoom, testServer } from "../support/rooms.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
const answer = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function addBand(page, number, roll, from, to, effects) {
  await button(page, "特別な出目を足す").click();
  const band = page.getByRole("group", { name: `特別な出目${number}` });
  await band.getByLabel("どちらの").selectOption({ label: roll });
  for (const [label, value] of Object.entries({ いくつから: from, いくつまで: to, ...effects })) {
    await band.getByLabel(label).fill(value);
  }
  return band;
}

test("a club's 10 HP rule is built in the editor, shared, and played from typed dice", async () => {
  const page = await newPage();
  await page.goto(host.url);
  await page.getByRole("region", { name: "攻防" }).getByRole("link", { name: "手元で判定" }).click();
  await page.getByLabel("全員のHP").fill("１０");
  await unfold(page, "ルールの文面に合わせて直す");
  await answer(page, "0として扱う");
  await answer(page, "攻撃側の勝ち");
  await page.getByLabel("1回のダメージ").fill("2");
  await addBand(page, 1, "攻撃", "90", "99");
  const more = await addBand(page, 2, "攻撃", "100", "100");
  await shown(more, "この出目は0〜99です");
  for (const end of ["いくつから", "いくつまで"]) await more.getByLabel(end).fill("99");
  await addBand(page, 3, "防御", "90", "99", { "ダメージ±": "", 反撃: "1" });
  await addBand(page, 4, "防御", "0", "10");
  await page.getByLabel("復活のダイスを振れる").check();
  await page.getByLabel("復活する出目（から）").fill("60");
  await page.getByLabel("復活する出目（まで）").fill("99");
  expect(await page.getByLabel("近い型を選ぶ").locator(":checked").textContent()).toBe("反撃と復活");

  await unfold(page, "出目を入れて確かめる");
  await shown(page, "命中、3ダメージ");
  await page.getByLabel("防御の出目", { exact: true }).fill("９５");
  await shown(page, "防いだ、反撃で1ダメージ");
  await checkScreen(page, "opposed-editor");

  await button(page, "保存・共有").click();
  await page.getByLabel("ルールの名前").fill("道場の流儀");
  await button(page, "ルールのリンクをコピー").click();

  const guest = await newPage();
  await guest.goto(await clipboard(page));
  await shown(guest, "防御の出目が90〜99：防げたら反撃で1ダメージ");
  await checkScreen(guest, "opposed-shared");
  await guest.getByRole("link", { name: "手元で判定" }).click();
  await button(guest, "はじめる").click();
  await tapDice(guest, "7230");
  await button(guest, /^レンに攻撃/).click();
  await tapDice(guest, "99");
  await shown(guest, "攻撃は99");
  await checkScreen(guest, "opposed-defence");
  await tapDice(guest, "05");
  await expect.poll(() => hpOf(guest, "レン")).toBe(5);
  await button(guest, /^アオイに攻撃/).click();
  await tapDice(guest, "2090");
  await expect.poll(() => hpOf(guest, "レン")).toBe(4);
  await checkScreen(guest, "opposed-two");

  await button(guest.getByRole("region", { name: "戦況" }), "ルール").click();
  await shown(guest.getByRole("dialog"), "HPは全員10です。");
  await checkScreen(guest, "opposed-rules");
  await button(guest, "説明文をコピー").click();
  await expect.poll(() => clipboard(guest)).toContain("・防御の出目が0〜10：受けるダメージ+1");
});

test("the rules page leads to a trial, and a match of three is taken over in the middle", async () => {
  const page = await newPage(DESKTOP);
  await page.goto(host.url);
  await checkScreen(page, "opposed-home");
  await page.getByRole("region", { name: "攻防" }).getByRole("link", { name: "ルール" }).click();
  await shown(page, "命中、3ダメージ");
  await checkScreen(page, "opposed-rules-page");
  await page.getByRole("link", { name: "CPUと練習してみる" }).first().click();
  await button(page, /^レンに攻撃/).click();
  await shown(page, "その前：");

  await page.goto(`${host.url}#/new/opposed`);
  for (const _ of ["ミオ", "ソラ"]) await button(page, "対戦者を増やす").click();
  await unfold(page, "途中から始める");
  await page.getByLabel("ミオの残りHP").fill("1");
  await page.getByLabel("先攻判定はもう済んでいる").check();
  await page.getByLabel("1番手").selectOption({ label: "ソラ" });
  await button(page, "レンを外す").click();
  await checkScreen(page, "opposed-start");
  await button(page, "はじめる").click();
  await heading(page, "ソラの攻撃の宣言");
  expect(await hpOf(page, "ミオ")).toBe(1);

  await button(page, "裁定・設定").click();
  await button(page, "裁定で値を直す").click();
  await page.getByRole("dialog").getByRole("radio", { name: "ミオ" }).check();
  await page.getByLabel("減らす量").fill("1");
  await page.getByRole("dialog").locator("button[type=submit]").click();
  await button(page, /^アオイに攻撃/).waitFor();
});

test("among twelve, a target is tapped, and a defence is a post of its own", async () => {
  const page = await newPage();
  const names = SAMPLE_NAMES.ja.with(3, "ヴァレンティーナ・ローゼンベルク").join("、");
  await openScript(
    page,
    host.url,
    `ルール: 攻防\n対戦者: ${names}\n先攻順: ${names}\nHP: 300\nダメージ: 差\n開始状態: カイ HP0`,
  );
  await button(page, "イトを狙う").click();
  await shown(button(page, /^イトに攻撃/), "命中 49.5%");
  expect(await button(page, /を狙う$/).count()).toBe(10);
  await checkScreen(page, "opposed-twelve");
  await button(page, /^イトに攻撃/).click();
  await tapDice(page, "80");

  await playAs(page, "イト");
  expect(await copyPost(page)).toContain("【防御】");
  await tapDice(page, "30");
  await expect.poll(() => hpOf(page, "イト")).toBe(250);
  await page.getByLabel("相手の投稿").fill("レン 2019年3月23日\n【攻撃→イト】\n55");
  await checkScreen(page, "opposed-forum");
  await button(page, "取り込む").click();
  expect(await copyPost(page)).toMatch(/レン 攻撃55.*【防御】/s);
});

test("four players finish a free-for-all in a room", async () => {
  const server = await testServer();
  const names = SAMPLE_NAMES.ja.slice(0, 4);
  const settings = { fighters: names.map((name) => ({ name, hp: 2 })), defense: false, order: "reversing" };
  const players = await startedRoom(server.url, { rules: "opposed", settings });
  const pages = [];
  for (const [seat, player] of players.entries())
    pages.push(await sitDown(await newPage(seat === 1 ? DESKTOP : {}), player));
  await fromMenu(pages[2], "ルールを読む");
  await shown(pages[2].getByRole("dialog", { name: "この対戦のルール" }), "HPは全員2です。");
  await pages[2].reload();
  const watcher = watcherOf(server, pages[0]);
  const attacked = [];
  const attack = async (page, { fighter }) => {
    const { fighters } = (await watcher.view()).state;
    const targets = [...names.keys()].filter((each) => each !== fighter && fighters[each].hp > 0);
    if (targets.length > 1) await button(page, `${names[targets[0]]}を狙う`).click();
    await button(page, new RegExp(`^${names[targets[0]]}に攻撃`)).click();
    attacked.push(targets[0]);
  };
  await takeTurn(watcher, pages, attack);
  const defender = pages[attacked[0]];
  await button(defender, "受けのロールを書く").click();
  await defender.keyboard.insertText("「まだまだ！」");
  await button(defender, "投稿").click();
  await shown(timeline(pages[3]), "まだまだ");
  await checkScreen(pages[0], "opposed-room");
  await playToResult(watcher, pages, attack);

  const { places } = (await watcher.view()).state.outcome;
  const ranked = [1, 2, 3, 4].map((place) => names[places.indexOf(place)]);
  for (const page of pages) await heading(page, `${ranked[0]}の勝利`);
  const rows = await pages[0].getByRole("list", { name: "順位" }).getByRole("listitem").allTextContents();
  expect(rows).toEqual(ranked.map((name, at) => expect.stringMatching(`^${at + 1}位.*${name}$`)));
  for (const page of pages.slice(0, 2)) await checkScreen(page, "opposed-result");
  expect(await exportRoom(pages[1], "読み物（HTML）")).toContain(`<li>4位 ${ranked[3]}</li>`);
  expect(await verifyExport(pages[1])).toMatch(/against the commitment: all match/);

  for (const kind of ["テキストログ", "全記録（JSON）"]) {
    const reader = await newPage();
    await openScript(reader, host.url, await exportRoom(pages[1], kind));
    await shown(reader, "まだまだ");
  }
});
