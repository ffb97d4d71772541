import { readFileSync } from "node:fs";
import { button, clipboard } from "./browser.ts";

export const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

export const openTab = (page, name) => page.getByRole("tab", { name }).click();

const KEYS = { " ": "区切り", "⏎": "確定" };

/** Presses the keypad's keys. The companion plays a whole roll by itself; a room waits for ⏎. */
export async function tapDice(page, keys) {
  for (const key of keys) await button(page, KEYS[key] ?? key).click();
}

export const playAs = (page, name) =>
  page.getByRole("group", { name: "自分のキャラは？" }).getByRole("button", { name }).click();

export const roleplayBox = (page) => page.getByRole("textbox", { name: "ロール", exact: true });

export const postText = (page) => page.getByRole("region", { name: "投稿する文面" });

export async function chooseTemplate(page, name) {
  await openTab(page, "投稿");
  await page.getByLabel("書式", { exact: true }).selectOption(name);
}

export async function copyPost(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "投稿をコピー").click();
  await page.waitForFunction(() => navigator.clipboard.readText());
  return clipboard(page);
}

export async function openScript(page, url, script) {
  await page.goto(`${url}#/open`);
  await page.getByLabel("テキストログ、または書き出したJSON").fill(script);
  await button(page, "この対戦を開く").click();
  await button(page, "裁定・設定").waitFor();
}

export async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Waits until the service worker can serve the whole app, then cuts the network. */
export async function goOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
}
