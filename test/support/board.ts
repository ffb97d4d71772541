import { expect } from "vitest";
import { button } from "./browser.ts";

// With this EXA, and no 防技, neither check can matter, so the page does not ask for them.
const STATS = "HP1000 AP200 物攻200 命中50 回避10 EXA-50 機動力4";

/** 命中, 回避 and 命中度 for a クリーンヒット between two such fighters. */
export const CLEAN_HIT = "60 40 50";

/**
 * A script that has placed everyone, in listed order. Each fighter is [name, cell, more lines of their sheet].
 * Its own rolls are all 50; those that follow it are typed in.
 */
export function position(settings, fighters, ...lines) {
  const sheets = fighters.map(
    ([name, , ...more], index) => `キャラ: ${name}\n${STATS} 反応${-index}\n通常レンジ: 1\n${more.join("\n")}`,
  );
  const placements = fighters.map(([name, at]) => `${name} 配置 ${at}`);
  return ["ルール: 実戦形式", settings, "省略した出目: 50", ...sheets, ...placements, ...lines].join("\n");
}

export const board = (page) => page.getByRole("grid");
export const cell = (page, square) => board(page).locator(`[data-square="${square}"]`);
export const labelOf = (page, square) => cell(page, square).getAttribute("aria-label");

/** The squares whose labels say so. */
const squaresThat = (page, fact) =>
  board(page)
    .getByRole("button", { name: new RegExp(`、${fact}(、|$)`) })
    .evaluateAll((cells) => cells.map((each) => each.dataset.square).join(" "));

export const expectSquares = (page, fact, squares) => expect.poll(() => squaresThat(page, fact)).toBe(squares);

export const action = (page, name) =>
  page.getByRole("group", { name: /行動$|スキル$/ }).getByRole("button", { name: new RegExp(`^${name}( |$)`) });

/** Picks an action, taps the squares and presses the button that declares it. */
export async function declare(page, name, squares, declaration) {
  await action(page, name).click();
  for (const square of squares) await cell(page, square).click();
  await button(page, declaration).click();
}

/** Types the numbers for the roll of that heading, and for any that follow it. */
export async function roll(page, asked, numbers) {
  await page.getByRole("heading", { name: asked, exact: true }).waitFor();
  await page.getByLabel("出目", { exact: true }).fill(numbers);
  await button(page, "確定").click();
}

export const expectHp = (page, name, hp) =>
  expect.poll(() => page.getByRole("meter", { name: `${name}のHP` }).getAttribute("aria-valuenow")).toBe(String(hp));

export const expectAlert = (page, text) => expect.poll(() => page.getByRole("alert").textContent()).toMatch(text);

/** With the page scrolled to its top, the board and the control both lie clear of the bar at the bottom. */
export async function expectInView(page, control, field = board(page)) {
  await page.evaluate(() => scrollTo(0, 0));
  const bar = await button(page, "裁定・設定").boundingBox();
  for (const shown of [field, control]) {
    const { y, height } = await shown.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
}
