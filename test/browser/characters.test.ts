import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, checkScreen, DESKTOP, LAN_HOST, useBrowser } from "../support/browser.ts";
import { exported, heading, openScript, playAs, roleplayBox } from "../support/companion.ts";
import { portraitFile } from "../support/portraits.ts";
import { accept, inviteLinks, join, shown, timeline } from "../support/room-pages.ts";
import { createRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

const LINE = "「天を貫け、蒼き槍！」";
const DUEL = "ルール: 決闘\n対戦者: <b>ソラ、レン\n<b>ソラ 先攻判定 72\nレン 先攻判定 30";

test("a character is made, fights, and moves to another device with their matches", async () => {
  const { url } = await testServer();
  const page = await newPage();
  await page.goto(`${url}/#/characters`);
  await button(page, "キャラクターを作る").click();
  await page.getByLabel("名前").fill("<b>ソラ");
  await button(page, "決定").click();
  await page.getByLabel("称号（任意）").fill("蒼天の槍");
  await page.locator("input[type=file]").setInputFiles(["aoi-calm", "aoi-fierce"].map(portraitFile));
  await page
    .getByLabel(/クレジット/)
    .nth(1)
    .fill("絵：ミズキ");
  await page.getByRole("radio", { name: "WIZ" }).check();
  await button(page, "ユーベルコードを追加").click();
  await page.getByLabel("ユーベルコード1の名前").fill("蒼穹一閃");
  // The page closes before storage has answered.
  await page.evaluate(() => {
    indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await page.getByLabel(/^詠唱/).fill(LINE);
  await page.reload();
  expect(await page.getByLabel(/^詠唱/).inputValue()).toBe(LINE);
  expect(await page.evaluate(() => localStorage.getItem("mogisen.1.characters-in-flight"))).toBeNull();
  const ownPage = page.url();
  await openScript(page, url, `${DUEL}\nレン 降参`);

  await page.goto(`${url}/#/new-room/duel`);
  await page.getByLabel("1人目の名前").fill("<b>ソラ");
  expect(await button(page, "<b>ソラ").getAttribute("aria-pressed")).toBe("false");
  await button(page, "<b>ソラ").click();
  expect(await button(page, "<b>ソラ").getAttribute("aria-pressed")).toBe("true");
  await checkScreen(page, "own-characters");
  await button(page, "この内容で部屋を作る").click();
  await inviteLinks(page);

  await page.goto(`${url}/#/backup`);
  const backup = await exported(page, "バックアップを保存");
  const other = await newPage(DESKTOP);
  await other.goto(`${url}/#/backup`);
  const restore = (text) =>
    other
      .locator("input[type=file]")
      .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const rows = () => other.getByRole("row").allTextContents();
  await restore(backup.slice(0, -20));
  await shown(other, "途中で切れている");
  await restore(backup);
  await expect
    .poll(rows)
    .toEqual(expect.arrayContaining(["キャラクター1件を追加", "対戦1件を追加", "部屋のリンク1件を追加"]));
  await checkScreen(other, "backup");

  await other.goto(ownPage);
  await expect.poll(rows).toContain("レン1勝 0敗");
  await other.getByRole("link", { name: /vs ゲスト2.*対戦部屋/ }).waitFor();
  expect(
    await other
      .getByLabel(/クレジット/)
      .nth(1)
      .inputValue(),
  ).toBe("絵：ミズキ");
  await checkScreen(other, "character-page");
  await other.getByLabel("称号（任意）").fill("新しい称号");
  await other.goto(`${url}/#/backup`);
  await restore(backup);
  await expect
    .poll(rows)
    .toEqual(expect.arrayContaining(["キャラクター1件はこの端末のものを優先", "対戦1件は変更なし"]));

  const moved = url.replace("127.0.0.1", LAN_HOST);
  await other.goto(`${moved}/#/backup`);
  await restore(backup);
  await shown(other, "復元していません");
  expect(await other.evaluate(() => localStorage.getItem("mogisen.1.rooms"))).toBeNull();
  await button(other, /同じサーバー/).click();
  await expect.poll(rows).toContain("部屋のリンク1件を追加");
  await other.goto(ownPage.replace(url, moved));
  await other.getByRole("link", { name: /vs ゲスト2.*対戦部屋/ }).click();
  await inviteLinks(other);

  await openScript(page, url, DUEL.replaceAll("レン", "ガイ"));
  await playAs(page, "<b>ソラ");
  expect(await page.getByRole("radio", { name: "WIZ" }).isChecked()).toBe(true);
  await page.getByRole("radio", { name: "アイコン2" }).waitFor();
  await openScript(page, url, `${DUEL}\n<b>ソラ 能力 WIZ\nレン 能力 SPD`.replaceAll("レン", "ミオ"));
  await button(page, "蒼穹一閃").click();
  await button(page, "ロールに入れる").click();
  expect(await roleplayBox(page).inputValue()).toBe(LINE);
  expect(await page.getByRole("region", { name: "投稿する文面" }).textContent()).toContain("蒼穹一閃");
  const [hint, box] = await Promise.all([button(page, "ヒント"), roleplayBox(page)].map((part) => part.boundingBox()));
  expect(hint.y).toBeLessThan(box.y);
  await checkScreen(page, "own-codes");

  await page.goto(`${url}/#/thread`);
  await page
    .getByRole("textbox")
    .fill(readFileSync("examples/duel-thread.txt", "utf8").replaceAll("アオイ", "<b>ソラ"));
  await button(page, "この続きから判定する").click();
  await timeline(page).locator("article img").first().waitFor();

  const start = { turn: 1, first: 1, fighters: [{ ability: "SPD" }, { ability: "WIZ" }] };
  const host = await createRoom(url, { settings: { fighters: [{ name: "レン" }, { name: "ゲスト2" }], start } });
  await join(page, `${url}/#/room/${host.room}/invite/${host.invites[0].token}`, () => button(page, "<b>ソラ").click());
  await accept(page);
  await host.accept();
  await button(page, "蒼穹一閃").click();
  await button(page, "ロールに入れる").click();
  await checkScreen(page, "own-codes-room");
  await button(page, /^攻撃/).click();
  await expect.poll(async () => (await host.view()).threads.roleplay.map(({ text }) => text)).toEqual([LINE]);
  await page.goto(ownPage);
  await heading(page, "戦績");
  await checkScreen(page, "character-page");
});
