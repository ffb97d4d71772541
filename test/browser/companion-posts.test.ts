import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, SMALL_PHONE, useBrowser } from "../support/browser.ts";
import {
  chooseTemplate,
  copyPost,
  exported,
  heading,
  openScript,
  openTab,
  playAs,
  postText,
  roleplayBox,
  tapDice,
} from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const OPENED =
  "ルール: 決闘\n対戦者: アオイ、レン\nアオイ 先攻判定 [7,2]\nレン 先攻判定 [3,0]\nアオイ 能力 POW\nレン 能力 SPD\n";
const TWO_TURNS = `${OPENED}アオイ 攻撃 [4,4]\nレン 攻撃 [6,6]\nレン 攻撃 [9,3]\nアオイ 攻撃 [1,2]\n`;

test("a draft survives a reload, and a copied post can be rewritten, edited later and copied again", async () => {
  const page = await newPage(SMALL_PHONE);
  await openScript(page, host.url, TWO_TURNS);
  await checkScreen(page, "who-are-you");
  await playAs(page, "アオイ");
  await page.getByRole("radio", { name: "WIZ" }).check();
  await button(page, "ユーベルコード名を添える").click();
  await page.getByLabel("ユーベルコード名", { exact: true }).fill("紅蓮");
  await roleplayBox(page).fill("<b>行くよ！</b> #1");
  await page.reload();
  const written = "【アオイ 1,2→外れ】【HP25】\n<b>行くよ！</b> #1\n【3ターン目・攻撃 WIZ「紅蓮」】";
  await expect.poll(() => postText(page).textContent()).toBe(written);
  expect(await copyPost(page)).toBe(written);
  await heading(page, "アオイの攻撃");
  await checkScreen(page, "forum-die");

  await button(page, "書き直す").click();
  expect(await postText(page).textContent()).toBe(written);
  await page.getByRole("radio", { name: "回復" }).check();
  await openTab(page, "投稿");
  await page.getByLabel("結果をどこから書くか").selectOption("第2ターン「レン 9,3→3ダメ」から");
  const posted = await copyPost(page);
  expect(posted).toMatch(/^【レン 9,3→3ダメ、アオイ 1,2→外れ】.*【3ターン目・回復 WIZ「紅蓮」】$/s);
  await tapDice(page, "33");

  await page.getByText("これまでの投稿（1件）").click();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "1件目をコピー").click();
  await expect.poll(() => clipboard(page)).toBe(posted);

  await openTab(page, "ログ");
  await button(page, "このロールを直す").click();
  await page.getByLabel("本文").fill("いざ。");
  await checkScreen(page, "roleplay");
  await button(page, "保存").click();
  await page.getByRole("listitem").filter({ hasText: "アオイいざ。" }).waitFor();
  await checkScreen(page, "log-with-roleplay");

  // The next match with a fighter of that name needs no question. With the same dice, it would be this match.
  await openScript(page, host.url, OPENED.replace("[7,2]", "[8,1]"));
  await heading(page, "アオイの投稿");
});

test("what the player has picked, typed or put off outlasts an adjustment, a reload and an undo", async () => {
  const page = await newPage(SMALL_PHONE);
  await openScript(page, host.url, TWO_TURNS);
  await playAs(page, "アオイ");
  await page.getByRole("radio", { name: "回復" }).check();
  await openTab(page, "コマンド");
  await page.getByLabel("コマンドを入力").fill("アオイ 裁定 HP -5");
  await page.getByLabel("コマンドを入力").press("Control+Enter");
  await expect.poll(() => postText(page).textContent()).toMatch(/【HP20】\n【3ターン目・回復 POW】$/);

  await openScript(page, host.url, `ルール: 決闘\n対戦者: アオイ、レン\nアオイ 先攻判定 72\nレン 先攻判定 31`);
  await roleplayBox(page).fill("参る。");
  await copyPost(page);
  await button(page, "投稿を書く").click();
  await roleplayBox(page).fill("まだ？");
  await page.reload();
  expect(await roleplayBox(page).inputValue()).toBe("まだ？");
  await button(page, "元に戻す").click();
  await expect.poll(() => roleplayBox(page).inputValue()).toBe("参る。\nまだ？");
});

test("the bar leads back to the prompt, and role-play edited before the die is in the post copied again", async () => {
  const page = await newPage(SMALL_PHONE);
  const scrolled = () => page.evaluate(() => scrollY);
  const scrollDown = async () => {
    await button(page, "ロールを書き足す").evaluate((below) => below.scrollIntoView());
    expect(await scrolled()).toBeGreaterThan(0);
  };
  await openScript(page, host.url, OPENED.replaceAll("レン", "『槍』レン"));
  await playAs(page, "アオイ");
  await page.getByRole("region", { name: "戦況" }).getByText("槍", { exact: true }).waitFor();
  await roleplayBox(page).fill("いくそ！");
  await scrollDown();
  const mistyped = await copyPost(page);
  await expect.poll(scrolled).toBe(0);

  await button(page, "このロールを直す").click();
  await page.getByLabel("本文").fill("いくぞ！");
  await button(page, "保存").click();
  await button(page, "もう一度コピー").click();
  await expect.poll(() => clipboard(page)).toBe(mistyped.replace("いくそ", "いくぞ"));
  await button(page, "書き直す").click();
  expect(await roleplayBox(page).inputValue()).toBe("いくぞ！");

  await button(page, "投稿せず進む").click();
  await scrollDown();
  await button(page, "投稿を書く").click();
  await expect.poll(scrolled).toBe(0);
});

test("a rematch is another match: it has its own identity, and nothing that was pasted into the last", async () => {
  const page = await newPage(SMALL_PHONE);
  const identity = async () => {
    await openTab(page, "共有");
    return JSON.parse(await exported(page, /JSON/)).identity;
  };
  await openScript(page, host.url, `${OPENED}アオイ 攻撃 [4,4]`);
  await playAs(page, "アオイ");
  const field = page.getByRole("textbox", { name: "相手の投稿" });
  await field.fill("【攻撃】\n95");
  await openTab(page, "コマンド");
  await page.getByLabel("コマンドを入力").fill("レン 降参");
  await page.getByLabel("コマンドを入力").press("Control+Enter");
  const first = await identity();
  await button(page, "同じ条件でもう一戦").click();
  await button(page, "相手が先に投稿した").click();
  expect(await field.inputValue()).toBe("");
  const second = await identity();
  expect(second).toMatch(/^[0-9a-f]{16}$/);
  expect(second).not.toBe(first);
});

test("a template is edited with a preview, kept, and shared by a link", async () => {
  const page = await newPage(DESKTOP);
  await openScript(page, host.url, TWO_TURNS);
  await playAs(page, "アオイ");
  await checkScreen(page, "forum-write");
  await openTab(page, "投稿");
  await button(page, "書式を編集").click();
  const text = page.getByLabel("書式の内容");
  await text.fill("◆{顔文字}");
  await page.getByText("{顔文字} という部品はない").waitFor();
  await text.fill("◆");
  for (const part of ["{名前}", "{結果}"]) await button(page, part).click();
  expect(await page.getByRole("region", { name: "仕上がり" }).textContent()).toBe("◆アオイ【アオイ 1,2→外れ】");
  await checkScreen(page, "template");
  await button(page, "共有リンク").click();
  await page.getByText("コピーしました").waitFor();
  const link = await clipboard(page);
  await button(page, "保存して使う").click();
  await page.reload();
  await expect.poll(() => postText(page).textContent()).toBe("◆アオイ【アオイ 1,2→外れ】");

  const other = await newPage();
  await other.goto(link);
  await checkScreen(other, "shared-template");
  await button(other, "保存して使う").click();
  await openScript(other, host.url, OPENED.replace("[3,0]", "[8,0]").replace(/アオイ 能力.*/s, ""));
  await playAs(other, "レン");
  expect(await copyPost(other)).toBe("◆レン【アオイ 7,2→72、レン 8,0→80、レン 先攻】");
});

test("someone who types in both sides copies everything since their last copy", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/new/duel`);
  await button(page, "はじめる").click();
  await playAs(page, "両方");
  for (const dice of ["72", "30"]) await tapDice(page, dice);
  for (const ability of [/^POW/, /^SPD/]) await button(page, ability).click();
  expect(await copyPost(page)).toContain("アオイ 7,2→72、レン 3,0→30");
  for (const dice of ["44", "95"]) {
    await button(page, /^攻撃/).click();
    await tapDice(page, dice);
  }
  const both = "【アオイ 4,4→8ダメ、レン 9,5→5ダメ】【アオイ HP30、レン HP27】\n【次】レンの行動【パス】";
  expect(await copyPost(page)).toBe(both);
  await chooseTemplate(page, "計算つき");
  expect(await copyPost(page)).toMatch(/^アオイの攻撃 POW \[4,4\].*レンの攻撃 SPD \[9,5\]/s);

  await page.getByText("スレ立て用の文面").click();
  await page.getByLabel("開始時刻（任意）").fill("今夜21時");
  await page.getByText(/ルール：《威猛煮魁２》（決闘）\s開始時刻：今夜21時/).waitFor();
});
