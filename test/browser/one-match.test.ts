import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { exported, heading, openScript, openTab } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const SCRIPT = `ルール: 決闘
対戦者: アオイ、レン
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 POW
レン 能力 SPD
アオイ 攻撃 [4,4]
`;

const released = (name) => readFileSync(`test/fixtures/release-1/${name}`, "utf8").trim();
const region = (page, name) => page.getByRole("region", { name, exact: true });

async function linkFrom(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await openTab(page, "共有");
  await button(page, "対戦のリンクをコピー").click();
  await expect.poll(() => clipboard(page)).toContain("#/link/");
  return clipboard(page);
}

async function choose(page, label) {
  await button(page, label).click();
  await page.waitForURL(/#\/match\//);
  return page.url();
}

async function enter(page, line) {
  await openTab(page, "コマンド");
  const box = page.getByLabel("コマンドを入力");
  await box.fill(line);
  await box.press("Control+Enter");
  await expect.poll(() => box.inputValue()).toBe("");
}

async function expectSaved(page, count) {
  const listed = () => page.getByRole("button", { name: /を削除$/ }).count();
  // Within the app first, since loading a page cuts off a save that is still being written.
  await page.goto(`${host.url}#/`);
  await expect.poll(listed).toBe(count);
  await page.reload();
  await expect.poll(listed).toBe(count);
}

test("a match that goes back and forth by link stays one match, until the two sides differ", async () => {
  const [aoi, ren] = [await newPage({ viewport: { width: 360, height: 640 } }), await newPage(DESKTOP)];
  await openScript(aoi, host.url, SCRIPT);
  const own = aoi.url();
  const first = await linkFrom(aoi);
  await ren.goto(first);
  await choose(ren, "この端末に保存して続ける");
  await enter(ren, "レン RP 「甘い！」");
  await enter(ren, "レン 攻撃 [9,5]");

  await aoi.goto(await linkFrom(ren));
  expect(await region(aoi, "新しく届いた分").innerText()).toMatch(/甘い！.*レンの攻撃/s);
  await checkScreen(aoi, "link-continues");
  expect(await choose(aoi, "更新して続ける")).toBe(own);

  await aoi.goto(first);
  expect(await region(aoi, "この端末にだけある分").innerText()).toContain("レンの攻撃");
  await checkScreen(aoi, "link-older");
  expect(await choose(aoi, "保存してある対戦を開く")).toBe(own);
  await expectSaved(aoi, 1);

  await aoi.goto(own);
  await enter(aoi, "レン 回復 [1,2]");
  await enter(ren, "レン 攻撃 [7,7]");
  const [healed, attacked] = [await linkFrom(aoi), await linkFrom(ren)];
  await aoi.goto(attacked);
  await aoi.getByText("第2ターンから違います").waitFor();
  expect(await region(aoi, "この端末の記録").innerText()).toContain("レンの回復");
  expect(await region(aoi, "届いた記録").innerText()).toContain("レンの攻撃");
  await checkScreen(aoi, "link-diverged");
  expect(await choose(aoi, "両方残す")).not.toBe(own);
  await expectSaved(aoi, 2);
  expect(await aoi.getByRole("link", { name: /別の記録あり/ }).allInnerTexts()).toEqual([
    expect.stringContaining("レンの攻撃"),
    expect.stringContaining("レンの回復"),
  ]);
  await checkScreen(aoi, "both-kept");

  await ren.goto(healed);
  await heading(ren, "この端末の記録と食い違っています");
  await checkScreen(ren, "link-diverged");
  await choose(ren, "届いた記録で続ける");
  await openTab(ren, "共有");
  expect(await exported(ren, "テキストログ")).toMatch(/# 巻き戻し済み: レン 攻撃 \[7,7\]\nレン 回復 \[1,2\]/);
  await expectSaved(ren, 1);
});

test("a link from the first release, opened twice, is one match", async () => {
  const page = await newPage();
  await page.goto(host.url + released("tactics.link"));
  const own = await choose(page, "この端末に保存して続ける");
  await expectSaved(page, 1);
  await page.goto(host.url + released("tactics.link"));
  expect(await choose(page, "保存してある対戦を開く")).toBe(own);
  await expectSaved(page, 1);
});

test("the first release's save is found by its link, is continued by a file, and takes its looks elsewhere", async () => {
  const { indexedDB } = JSON.parse(released("browser.json"));
  const origins = [{ origin: new URL(host.url).origin, localStorage: [], indexedDB }];
  const page = await newPage({ storageState: { cookies: [], origins } });
  await page.goto(host.url + released("duel.link"));
  await heading(page, "この対戦は保存済みです");
  const own = await choose(page, "保存してある対戦を開く");
  await button(page, "裁定・設定").click();
  await page.getByText("色とアイコン", { exact: true }).click();
  await checkScreen(page, "menu-looks");
  await button(page, "レンの色とアイコン").click();
  await button(page, "色5").click();
  await button(page, "決定").click();
  await button(page, "閉じる").click();

  const link = await linkFrom(page);
  await checkScreen(page, "share");
  const file = await exported(page, "テキストログ");
  const [byLink, byFile] = [await newPage(), await newPage()];
  await byLink.goto(link);
  await choose(byLink, "この端末に保存して続ける");
  await openScript(byFile, host.url, file);
  for (const elsewhere of [byLink, byFile]) {
    await elsewhere.locator("main img[src^='data:image/webp']").first().waitFor();
    await elsewhere.locator("main [style*='#c0396b']").first().waitFor();
  }
  await page.getByLabel("アイコンもリンクに入れる").uncheck();
  expect((await linkFrom(page)).length).toBeLessThan(link.length - 500);

  await enter(byFile, "アオイ 攻撃 [2,2]");
  await openTab(byFile, "共有");
  const buffer = Buffer.from(await exported(byFile, "全記録（JSON）"));
  await page.goto(`${host.url}#/open`);
  await page.locator("input[type=file]").setInputFiles({ name: "duel.json", mimeType: "application/json", buffer });
  await heading(page, "保存してある対戦の続きです");
  await checkScreen(page, "file-continues");
  expect(await choose(page, "更新して続ける")).toBe(own);
  await expectSaved(page, 3);
});
