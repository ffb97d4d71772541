import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { action, board, expectInView, position } from "../support/board.ts";
import { button, DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { heading, openScript } from "../support/companion.ts";
import { boardAndPanels, layoutFaults } from "../support/layout.ts";
import { sitDown } from "../support/room-pages.ts";
import { startedRoom, TWO_V_TWO, testServer } from "../support/rooms.ts";

const newPage = useBrowser({ unaskedAnalysis: true });

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 } };
const FIGHTERS = [
  ["アオイ", "E5"],
  ["レン", "E6"],
];
const ATTACK = position("", FIGHTERS, "アオイ 開始");

const expectSound = async (page, name) => expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);

async function seatAtKeypad(page, url) {
  const settings = { fighters: TWO_V_TWO.fighters };
  const [host] = await startedRoom(url, { rules: "tactics", settings, dice: "typed" });
  await sitDown(page, host);
  await button(page, "確定").waitFor();
}

test("nothing overflows at 320 px", async () => {
  const { url } = await testServer();
  const page = await newPage(NARROW);
  const pages = {
    "": "決闘",
    "new/duel": "決闘を手元で判定",
    "new/tactics": "実戦形式を手元で判定",
    "new-room/tactics": "実戦形式の部屋を作る",
    characters: "マイキャラ",
    "rules/tactics": "あらましと準備",
    "lab/duel": "実験のしかた",
  };
  for (const [path, title] of Object.entries(pages)) {
    await page.goto(`${url}/#/${path}`);
    await heading(page, title);
    await expectSound(page, title);
  }
  await button(page, "実験する").click();
  await page.getByRole("table").last().waitFor();
  await expectSound(page, "lab results");

  await openScript(page, url, readFileSync("examples/duel.txt", "utf8"));
  await button(page, "勝負を振り返る").click();
  await page.getByRole("img", { name: "ターンごとの増減の内訳" }).waitFor();
  await expectSound(page, "duel review");

  await openScript(page, url, ATTACK);
  await action(page, "通常攻撃").click();
  await button(page, /命中 \d+%/).waitFor();
  await expectSound(page, "tactics odds");
  await expectInView(page, button(page, "レンを攻撃"));
  await button(page, "レンを攻撃").click();
  await heading(page, "アオイの命中");
  await expectInView(page, button(page, "確定"), page.getByLabel("出目", { exact: true }));

  await seatAtKeypad(page, url);
  await expectSound(page, "room");
  await button(page, "メニュー").click();
  await heading(page, "部屋のメニュー");
  await expectSound(page, "room menu");
});

async function expectBoardLargest(page) {
  const sizes = [
    [1024, 768],
    [1180, 820],
    [1280, 650],
    [1920, 970],
  ];
  for (const viewport of [DESKTOP.viewport, ...sizes.map(([width, height]) => ({ width, height }))]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    const { board, largestPanel } = await page.evaluate(boardAndPanels);
    const size = `${viewport.width}x${viewport.height}`;
    expect.soft(board, size).toBeGreaterThan(largestPanel);
    const { y, height } = await button(page, "確定").boundingBox();
    expect.soft(y + height, size).toBeLessThanOrEqual(viewport.height);
    await expectSound(page, size);
  }
}

test("on a desktop the board keeps its size while dice are typed, and is the largest thing", async () => {
  const { url } = await testServer();
  const page = await newPage(DESKTOP);
  await openScript(page, url, ATTACK);
  const before = await board(page).boundingBox();
  await action(page, "通常攻撃").click();
  await button(page, "レンを攻撃").click();
  await heading(page, "アオイの命中");
  expect(await board(page).boundingBox()).toEqual(before);
  await expectBoardLargest(page);

  await seatAtKeypad(page, url);
  await expectBoardLargest(page);
});
