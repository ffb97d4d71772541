import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, useBrowser } from "../support/browser.ts";
import { testServer } from "../support/rooms.ts";

const newPage = useBrowser();

test("the set-up drafts that the first release stored open, and start a match and a room", async () => {
  const { url } = await testServer();
  const stored = JSON.parse(readFileSync("test/fixtures/release-1/browser.json", "utf8"));
  const localStorage = stored.localStorage.filter(({ name }) => /\.(setup|new-room)\./.test(name));
  expect(localStorage).toHaveLength(4);
  const page = await newPage({ storageState: { cookies: [], origins: [{ origin: url, localStorage }] } });
  for (const { name, value } of localStorage) {
    const [, , screen, rules] = name.split(".");
    const [first] = JSON.parse(value).settings.fighters;
    await page.goto(`${url}/#/${screen === "setup" ? "new" : screen}/${rules}`);
    await button(page, "初期設定に戻す").waitFor();
    expect(await page.getByLabel("1人目の名前").inputValue()).toBe(first.name);
    await button(page, screen === "setup" ? "はじめる" : "この内容で部屋を作る").click();
    await page.waitForURL(screen === "setup" ? /#\/match\// : /#\/room\//);
  }
});
