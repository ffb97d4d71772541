import { expect, test } from "vitest";
import { button, DESKTOP, useBrowser } from "../support/browser.ts";
import { exported } from "../support/companion.ts";
import { releasedJson, releasedServer } from "../support/released.ts";
import { closeDialog, hpOf, shown } from "../support/room-pages.ts";

const newPage = useBrowser();

test("a browser that used the first release keeps its matches, characters, drafts and seats", async () => {
  const { url } = await releasedServer();
  const origins = [{ ...releasedJson("browser.json"), origin: url }];
  const page = await newPage({ ...DESKTOP, storageState: { cookies: [], origins } });
  const open = (path) => page.goto(`${url}/#/${path}`);
  const typed = () => page.locator("input, textarea").evaluateAll((fields) => fields.map(({ value }) => value));
  const expectTyped = (...values) => expect.poll(typed).toEqual(expect.arrayContaining(values));

  await open("");
  await page.getByRole("link", { name: /アオイ vs レン.*Turn 2/ }).click();
  expect(await page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme])).toEqual(["en", "dark"]);
  await page.getByRole("tab", { name: "Command" }).click();
  await expectTyped("アオイ 攻撃 [5,5]");
  expect(await page.locator('img[src^="data:image/webp"]').count()).toBeGreaterThan(0);

  // The rest of the test is in Japanese, as the other tests' helpers are.
  await page.evaluate(() => localStorage.setItem("mogisen.1.language", '"ja"'));
  await page.reload();
  const matchPage = page.url();
  await open("backup");
  const firstBackup = await exported(page, "バックアップを保存");
  await page.goto(matchPage);
  await button(page, "やり直す").click();
  await expect.poll(() => hpOf(page, "アオイ")).toBe(25);

  await open("match/5c7fdd87c67eebec");
  await expect.poll(() => hpOf(page, "ウミ")).toBe(630);
  await button(page, /^終了/).click();
  await shown(page, "第2ターン");

  await open("match/bdc39720bee00ead");
  await hpOf(page, "ユキ");
  await button(page, "裁定・設定").click();
  await expect
    .poll(() => page.locator("dialog option:checked").allTextContents())
    .toContainEqual(expect.stringContaining("CPU"));
  await closeDialog(page);

  await open("characters");
  await button(page, /^ソラ/).waitFor();
  await button(page, /^ウミ/).waitFor();

  await open("open");
  await expectTyped("ルール: 決闘\n対戦者: ガイ、ミオ");
  await open("new/duel");
  await expectTyped("アオイ", "30");
  await open("new-room/duel");
  await expectTyped("アオイ", "60");
  await open("lab/duel");
  await expectTyped("seed-duel", "12");

  await open(`room/${releasedJson("rooms/seats.json").duel.room}`);
  await expectTyped("息を整える。", "「これで決める」");
  await button(page, /^攻撃/).click();
  await expect.poll(typed).not.toContain("「これで決める」");
  await shown(page, "「これで決める」");

  // All of it moves to another device, where a later backup carries on the matches that were played above.
  await open("backup");
  const laterBackup = await exported(page, "バックアップを保存");
  const other = await newPage();
  await other.goto(`${url}/#/backup`);
  const restore = async (text, ...rows) => {
    await other
      .locator("input[type=file]")
      .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await expect.poll(() => other.getByRole("row").allTextContents()).toEqual(expect.arrayContaining(rows));
  };
  await restore(firstBackup, "キャラクター2件を追加", "対戦3件を追加", "部屋のリンク3件を追加");
  await restore(laterBackup, "キャラクター2件は変更なし", expect.stringMatching(/^対戦[23]件を新しい内容に更新/));
  await other.goto(matchPage);
  await expect.poll(() => hpOf(other, "アオイ")).toBe(25);
});
