import { expect, test } from "vitest";
import { button, useBrowser } from "../support/browser.ts";
import { heading } from "../support/companion.ts";
import { sitDown } from "../support/room-pages.ts";
import { startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

const dialogsOpen = (page, count) =>
  page.waitForFunction(
    (open) => document.querySelectorAll("dialog[open]").length === open && (history.state?.dialogs ?? 0) === open,
    count,
  );

async function inMatch() {
  const page = await newPage();
  await page.goto((await testServer()).url);
  await page.getByRole("link", { name: "手元で判定" }).first().click();
  await button(page, "はじめる").click();
  await button(page, "裁定・設定").click();
  await dialogsOpen(page, 1);
  return page;
}

async function expectOneBackFromFrontPage(page) {
  await dialogsOpen(page, 0);
  expect(page.url()).toContain("#/match/");
  await page.goBack();
  await heading(page, "この端末の対戦");
}

test("Back closes one dialog at a time, and only then leaves the page", async () => {
  const page = await inMatch();
  await page.getByText("色とアイコン", { exact: true }).click();
  await button(page, "アオイの色とアイコン").click();
  await dialogsOpen(page, 2);
  await page.goBack();
  await dialogsOpen(page, 1);
  await button(page, "裁定で値を直す").click();
  await dialogsOpen(page, 1);
  await page.goBack();
  await expectOneBackFromFrontPage(page);
});

test("a dialog that is left any other way costs no extra Back", async () => {
  const page = await inMatch();
  for (const leave of [
    () => button(page, "閉じる").click(),
    () => page.keyboard.press("Escape"),
    () => page.reload(),
  ]) {
    await leave();
    await dialogsOpen(page, 0);
    await button(page, "裁定・設定").click();
    await dialogsOpen(page, 1);
  }
  await page.getByRole("link", { name: "ルールを読む" }).click();
  await page.waitForURL(/#\/rules\/duel/);
  await page.goBack();
  await expectOneBackFromFrontPage(page);
});

test("Back closes a room's dialog too", async () => {
  const [host] = await startedRoom((await testServer()).url);
  const page = await newPage();
  await sitDown(page, host);
  await button(page, "メニュー").click();
  await dialogsOpen(page, 1);
  await page.goBack();
  await dialogsOpen(page, 0);
  expect(page.url()).toMatch(new RegExp(`#/room/${host.room}$`));
});
