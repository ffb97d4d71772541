import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { chooseTemplate, copyPost, goOffline, heading, openScript, openTab, tapDice } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const hp = (page, name) => page.getByRole("meter", { name: `${name}のHP` }).getAttribute("aria-valuenow");
const expectHp = (page, aoi, ren) =>
  expect.poll(async () => [await hp(page, "アオイ"), await hp(page, "レン")].map(Number)).toEqual([aoi, ren]);

async function act(page, action, digits) {
  await button(page, new RegExp(`^${action}`)).click();
  await tapDice(page, digits);
}

const TWO_TURNS = `ルール: 決闘
対戦者: アオイ、レン
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 POW
レン 能力 SPD
アオイ 攻撃 [4,4]
レン 攻撃 [6,6]
レン 攻撃 [9,3]
アオイ 回復 [1,2]
`;

test("a whole duel is refereed offline on a phone, from the static folder", async () => {
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(host.url);
  await goOffline(page);
  await page.reload();
  await heading(page, "決闘");
  expect(await page.getByRole("link", { name: "部屋を作る" }).count()).toBe(0);
  await checkScreen(page, "home");

  await page.getByRole("region", { name: "決闘" }).getByRole("link", { name: "手元で判定" }).click();
  await page.getByLabel("アオイのHP").fill("２０");
  await page.getByLabel("レンのHP").fill("20");
  await checkScreen(page, "duel-setup");
  await button(page, "はじめる").click();

  await heading(page, "アオイの先攻判定");
  await tapDice(page, "7230");
  await heading(page, "アオイの能力選択");
  await checkScreen(page, "duel-abilities");
  await button(page, /^POW/).click();
  await button(page, /^SPD/).click();

  await button(page, /^攻撃/).click();
  await page.getByLabel("出目", { exact: true }).fill("４，５");
  await page.getByText("確定すると").waitFor();
  await checkScreen(page, "duel-keypad");
  await button(page, "確定").click();
  await heading(page, "レンの行動");
  await act(page, "攻撃", "66");
  await expectHp(page, 13, 20);
  expect(await copyPost(page)).toContain("アオイ 4,5→外れ、レン 6,6→7ダメ】【アオイ HP13、レン HP20】");

  await act(page, "攻撃", "93");
  await chooseTemplate(page, "計算つき");
  expect(await copyPost(page)).toMatchInlineSnapshot(`
    "レンの攻撃 SPD [9,3] → 3ダメージ（命中 赤9 ≧ 5、威力 青3）
    【ダメージ】アオイに3
    【残りHP】アオイ 13/20（ターン終了時 10）、レン 20/20
    【次】アオイの行動
    【パス】"
  `);
  await checkScreen(page, "duel-action");

  // The first attack was really [5,5]: 10 damage, not a miss.
  await openTab(page, "ログ");
  await page.getByRole("listitem").filter({ hasText: "[4,5]" }).getByRole("button").click();
  await page.getByLabel("正しい出目").fill("55");
  await page.getByRole("dialog").getByText("HP 10/20").waitFor();
  await checkScreen(page, "duel-correct");
  await button(page, "ここから判定し直す").click();
  await expectHp(page, 13, 10);

  await page.reload();
  await expectHp(page, 13, 10);
  await openTab(page, "共有");
  await button(page, "対戦のリンクをコピー").click();
  await page.getByText("コピーしました").waitFor();
  const link = await clipboard(page);
  await checkScreen(page, "duel-share");

  const other = await newPage();
  await other.goto(link);
  await expectHp(other, 13, 10);
  await checkScreen(other, "link");
  await button(other, "この端末に保存して続ける").click();
  await act(other, "攻撃", "05");
  await heading(other, "レンの凌駕判定");
  await tapDice(other, "12");
  await heading(other, "アオイの勝利");
  expect(await copyPost(other)).toContain("決着→アオイの勝利】【アオイ HP10、レン HP0】");
  await checkScreen(other, "duel-result");

  await other.getByRole("link", { name: /トップへ/ }).click();
  await other.getByRole("link", { name: /アオイ vs レン.*アオイの勝利/ }).waitFor();
  await checkScreen(other, "home-with-match");
});

test("a wrong die can be settled by an adjustment instead", async () => {
  const page = await newPage(DESKTOP);
  await openScript(page, host.url, TWO_TURNS);
  await expectHp(page, 30, 27);
  await openTab(page, "ログ");
  await page.getByRole("listitem").filter({ hasText: "[4,4]" }).getByRole("button").click();
  await page.getByLabel("正しい出目").fill("4,3");
  await button(page, "今の進行のまま、裁定で差を埋める").click();
  await expectHp(page, 30, 35);
  await page.getByRole("listitem").filter({ hasText: "【裁定】レンのHP 27 → 35（出目の訂正 [4,4]→[4,3]）" }).waitFor();
  await checkScreen(page, "duel-log");

  await page.getByRole("link", { name: "この判定のルール" }).first().click();
  await page.getByRole("dialog", { name: "先攻判定" }).waitFor();
  await checkScreen(page, "rule-dialog");
  await page.getByRole("link", { name: "ルールの全文を読む" }).click();
  await heading(page, "決闘のルール");
  await checkScreen(page, "duel-rules");
});

test("undo and redo go any distance, and what was undone stays in the log", async () => {
  const page = await newPage();
  await openScript(page, host.url, TWO_TURNS);
  for (let step = 0; step < 8; step++) await button(page, "元に戻す").click();
  await heading(page, "アオイの先攻判定");
  expect(await button(page, "元に戻す").isDisabled()).toBe(true);
  for (let step = 0; step < 6; step++) await button(page, "やり直す").click();
  await expectHp(page, 28, 27);
  await openTab(page, "ログ");
  await page.getByText("巻き戻した2件").waitFor();

  await act(page, "回復", "33");
  await heading(page, "アオイの行動");
  expect(await button(page, "やり直す").isDisabled()).toBe(true);
});

test("in set-up, a person in a bot's place brings the forum's dice back, after a reload too", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/new/duel`);
  const forumDice = page.getByRole("radio", { name: "掲示板の出目を入力" });
  await page.getByLabel("レンの操作").selectOption({ index: 1 });
  expect(await forumDice.isChecked()).toBe(false);
  await page.reload();
  await page.getByLabel("レンの操作").selectOption({ label: "自分で操作する" });
  expect(await forumDice.isChecked()).toBe(true);
});

test("a double tap acts once, although the same player opens the next turn", async () => {
  const page = await newPage({ ...DESKTOP, realPauses: true });
  await openScript(page, host.url, TWO_TURNS.split("レン 攻撃")[0]);
  await button(page, "裁定・設定").click();
  await page.getByRole("radio", { name: "この端末で振る" }).check();
  await checkScreen(page, "menu");
  await button(page, "閉じる").click();
  await button(page, /^回復/).evaluate(async (heal) => {
    heal.click();
    await new Promise(requestAnimationFrame);
    [...document.querySelectorAll("button")].find((next) => next.textContent.startsWith("回復")).click();
  });
  await openTab(page, "ログ");
  await page.waitForFunction(() => document.querySelector("[aria-disabled]") === null);
  expect(await page.getByRole("listitem").filter({ hasText: "レンの回復" }).count()).toBe(1);
  await heading(page, "レンの行動");
});

test("the command box completes, shows its reading, and names a mistake", async () => {
  const page = await newPage();
  await openScript(page, host.url, TWO_TURNS);
  await openTab(page, "コマンド");
  const box = page.getByLabel("コマンドを入力");
  const completion = (name) => page.getByRole("group", { name: "入力候補" }).getByRole("button", { name });
  await box.fill("アオ");
  await completion("アオイ").click();
  await completion("攻撃").click();
  await completion("WIZ").click();
  expect(await box.inputValue()).toBe("アオイ 攻撃 WIZ ");

  await box.fill("レン 攻撃 [1,1]");
  await button(page, "実行").click();
  await page.getByRole("alert").getByText("待っているのはアオイの行動です").waitFor();

  await box.fill("アオイ　攻撃　ｗｉｚ［１，１］");
  await page.getByText("アオイ 攻撃 WIZ [1,1]").waitFor();
  await checkScreen(page, "command");
  await box.press("Control+Enter");
  await heading(page, "レンの行動");
  expect(await box.inputValue()).toBe("");
});

test("an adjustment, a concession and the replay", async () => {
  const page = await newPage();
  await openScript(page, host.url, TWO_TURNS);
  await button(page, "裁定・設定").click();
  await button(page, "裁定で値を直す").click();
  await page.getByRole("radio", { name: "値を指定" }).check();
  await page.getByLabel("変更後の値").fill("36");
  await page.getByText("35以下にしてください").waitFor();
  await page.getByLabel("変更後の値").fill("１２");
  await page.getByLabel("理由").fill("落とし穴");
  await checkScreen(page, "adjust");
  await button(page, "裁定を反映").click();
  await expectHp(page, 12, 27);

  await button(page, "裁定・設定").click();
  await button(page, "降参・引き分け").click();
  await button(page, "アオイが降参する").click();
  await heading(page, "レンの勝利");

  await page.getByRole("link", { name: "リプレイ" }).click();
  await expectHp(page, 35, 35);
  for (let step = 0; step < 6; step++) await button(page, "1つ進む").click();
  await expectHp(page, 28, 27);
  await checkScreen(page, "replay");
  await button(page, "最後へ").click();
  await heading(page, "レンの勝利");
});

test("the page speaks English too", async () => {
  const page = await newPage({ ...DESKTOP, locale: "en-GB" });
  await page.goto(host.url);
  await checkScreen(page, "home-en");
  await page.getByRole("region", { name: "Duel" }).getByRole("link", { name: "On this device" }).click();
  await page.getByRole("radio", { name: "Roll on this device" }).check();
  await button(page, "Start").click();
  await button(page, /^POW/).click();
  await button(page, /^WIZ/).click();
  await button(page, /^Attack/).click();
  await page.getByRole("listitem").filter({ hasText: "attacks" }).waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/[ぁ-ヶ一-龠]/);
  await checkScreen(page, "duel-en");
  await button(page, "日本語").click();
  await page.getByRole("listitem").filter({ hasText: "の攻撃" }).waitFor();
});
