import { expect, test } from "vitest";
import { ruleSetById } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { houseRuleOf, packHouseRule } from "../../src/text/house-rule.ts";
import { button, checkScreen, clipboard, useBrowser } from "../support/browser.ts";
import { closeDialog, inviteLinks, shown } from "../support/room-pages.ts";
import { TWO_V_TWO, testServer } from "../support/rooms.ts";

const newPage = useBrowser({ unaskedAnalysis: true });

const NAME = "<b>道場</b>の流儀";
const link = (page, name) => page.getByRole("link", { name, exact: true });
const length = (page) =>
  page
    .getByRole("region", { name: "試合の長さの目安" })
    .getByText(/約\d+ターン・約\d+投稿/)
    .waitFor();

function ruleOf(id, setup) {
  const rules = ruleSetById(id);
  return houseRuleOf(rules, rules.settingsSchema.parse(setup), NAME);
}
const addressOf = ({ url }, rule) => `${url}/#/house-rule/${unwrap(packHouseRule(rule))}`;

test("a rule is named and shared, and its link opens a room whose guest sees the rule and its length", async () => {
  const server = await testServer();
  const [owner, host] = [await newPage(), await newPage()];
  await owner.goto(`${server.url}/#/new/duel`);
  await owner.getByLabel("アオイのHP").fill("8");
  await owner.getByLabel("レンのHP").fill("6");
  await owner.getByText("ハンデを付ける").click();
  await owner.getByLabel("レンのダメージ補正").fill("－２");
  await button(owner, "保存・共有").click();
  await owner.getByLabel("ルールの名前").fill(NAME);
  await button(owner, "この端末に保存").click();
  await shown(owner, "として保存してあります");
  await checkScreen(owner, "house-rule-save");
  await button(owner, "テキストでコピー").click();
  const text = await clipboard(owner);
  expect(text).not.toMatch(/アオイ|レン/);
  await button(owner, "ルールのリンクをコピー").click();
  const address = await clipboard(owner);
  await closeDialog(owner);
  await checkScreen(owner, "house-rule-setup");

  await host.goto(address);
  await host.getByRole("heading", { name: NAME }).waitFor();
  await shown(host, "ダメージ補正：1人目 0、2人目 -2");
  await length(host);
  await checkScreen(host, "house-rule-duel");
  await link(host, "部屋を作る").click();
  await button(host, "この内容で部屋を作る").click();
  const [invite] = await inviteLinks(host);

  await button(owner, "初期設定に戻す").click();
  await button(owner, "ルールを呼び出す").click();
  await owner.getByLabel("届いたリンクかテキスト").fill(text.slice(0, -9));
  await shown(owner, "途中で切れていないか");
  await owner.getByLabel("届いたリンクかテキスト").fill(text);
  await checkScreen(owner, "house-rule-load");
  await button(owner, "このルールを使う").click();
  expect(await owner.getByLabel("レンのHP").inputValue()).toBe("6");
  await button(owner, "前のルールに戻す").click();
  expect(await owner.getByLabel("レンのHP").inputValue()).toBe("35");
  await button(owner, "ルールを呼び出す").click();
  await button(owner, `${NAME}を使う`).click();
  expect(await owner.getByLabel("レンのHP").inputValue()).toBe("6");

  await owner.goto(invite);
  await shown(owner, "アオイ 0、ゲスト2 -2");
  await length(owner);
  await checkScreen(owner, "house-rule-join");
});

test("a link brings a field with its roles, or a seat for each HP, and one that no rule set allows is refused", async () => {
  const server = await testServer();
  const page = await newPage();
  const fighters = TWO_V_TWO.fighters.map((fighter, seat) => ({ ...fighter, side: seat < 2 ? "破壊者" : "守護者" }));
  const dictionary = [{ kind: "word", name: "追撃n", meaning: "固定ダメージn" }];
  const field = { name: "中庭", rows: 4, columns: 5, effects: ["objective"] };
  const tactics = ruleOf("tactics", { fighters, field, dictionary, turnCap: 2, capResult: "hp-share" });
  await page.goto(addressOf(server, tactics));
  await shown(page, "追撃n = 固定ダメージn");
  await length(page);
  await checkScreen(page, "house-rule-tactics");
  await button(page, "この端末に保存").click();
  await link(page, "手元で判定").click();
  await page.getByText("舞台・高度・ターン上限など").click();
  expect(await page.getByRole("radio", { name: "残りHPの割合で判定" }).isChecked()).toBe(true);
  await checkScreen(page, "house-rule-tactics-setup");
  await button(page, "はじめる").click();
  await page.waitForURL(/#\/match\//);

  const boss = ruleOf("opposed", { fighters: [9, 4, 3].map((hp) => ({ name: `HP${hp}`, hp })) });
  await page.goto(addressOf(server, boss));
  await length(page);
  await checkScreen(page, "house-rule-opposed");
  await link(page, "研究室で調べる").click();
  await page.getByLabel("3人目の名前").waitFor();

  for (const [change, message] of [
    [{ field: 7 }, "壊れています"],
    [{ weather: "rain" }, "新しい版"],
  ]) {
    await page.goto(addressOf(server, { ...tactics, settings: { ...tactics.settings, ...change } }));
    await shown(page, message);
  }
});
