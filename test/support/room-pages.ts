import { expect } from "vitest";
import { button } from "./browser.ts";
import { mogisen } from "./cli.ts";
import { exported } from "./companion.ts";
import { Visitor } from "./rooms.ts";

export const shown = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const feed = (page, thread) => page.getByRole("region", { name: `${thread}スレッド`, exact: true });

export const timeline = (page) => page.getByRole("region", { name: "タイムライン" });

export const openThread = (page, thread) => page.getByRole("tab", { name: new RegExp(thread) }).click();

/** The API's view of the room that a page has open. */
export const watcherOf = (server, page) => new Visitor(server.url, /#\/room\/([\w-]+)/.exec(page.url())[1]);

/** Seats a page by the private link of a player who was made through the API. */
export async function sitDown(page, { url, room, token }) {
  await page.goto(`${url}/#/room/${room}${token ? `/key/${token}` : ""}`);
  await shown(page, /^(オンライン|Online)$/);
  return page;
}

/** Call it before the page loads. Its requests then go by HTTP, where `page.route` sees them. */
export const withoutSocket = (page) =>
  page.addInitScript(() => {
    delete window.SharedWorker;
    delete window.WebSocket;
  });

export const inviteLinks = async (page, count = 1) => {
  const links = page.getByRole("textbox", { name: /の招待リンク$/ });
  await expect.poll(() => links.count()).toBe(count);
  return links.evaluateAll((inputs) => inputs.map(({ value }) => value));
};

export async function join(page, link, prepare) {
  await page.goto(link);
  await prepare?.(page);
  await button(page, "このキャラクターで参加する").click();
  await shown(page, "自分用リンクを控える");
}

/** Accepts the terms, keeping the private link first if the page asks for that. */
export async function accept(page) {
  const asks = await button(page, "約束と条件に同意する")
    .waitFor()
    .then(() => button(page, "自分用リンクを控える").count());
  await button(page, "約束と条件に同意する").click();
  if (!asks) return;
  await button(page, "自分用リンクをコピー").click();
  await button(page, "控えたので、同意する").click();
}

export async function acceptAll(pages) {
  for (const page of pages) await accept(page);
  for (const page of pages) await timeline(page).waitFor();
}

export async function fromMenu(page, name) {
  await button(page, "メニュー").click();
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

export const closeDialog = (page) =>
  page.getByRole("dialog").getByRole("button", { name: "閉じる", exact: true }).click();

export async function post(page, label, text) {
  const box = page.getByRole("textbox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Control+Enter");
  await expect.poll(() => box.inputValue()).toBe("");
}

/** Has `act` make the move of whichever page the room waits for, and waits for the room to move on. */
export async function takeTurn(watcher, pages, act) {
  const before = await watcher.get("");
  const [request] = before.requests;
  await act(pages[before.seats[request.fighter].player], request);
  await expect.poll(async () => (await watcher.get("")).moves, { interval: 20 }).toBeGreaterThan(before.moves);
}

export async function playToResult(watcher, pages, act) {
  while ((await watcher.get("")).phase === "playing") await takeTurn(watcher, pages, act);
}

export const duelMove = (page, { kind }) => button(page, kind === "ability" ? /^SPD/ : /^攻撃/).click();

export async function exportRoom(page, format) {
  await fromMenu(page, "書き出し");
  const text = await exported(page, format);
  await closeDialog(page);
  return text;
}

/** Saves the room from its page, and has `mogisen verify` check the file. Gives what it printed. */
export async function verifyExport(page) {
  const { status, stdout, stderr } = mogisen(["verify", "-", "--lang", "en"], {
    input: await exportRoom(page, "全記録（JSON）"),
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

export const hpOf = async (page, name) =>
  Number(await page.getByRole("meter", { name: `${name}のHP` }).getAttribute("aria-valuenow"));

/** The options of a room whose duelists have this much HP. */
export const duelOf = (hp) => ({ settings: { fighters: ["アオイ", "レン"].map((name) => ({ name, hp })) } });
