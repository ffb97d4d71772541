import { expect, test } from "vitest";
import { action, cell, expectAlert, expectHp, expectInView, expectSquares, position } from "../support/board.ts";
import { button, checkScreen, PHONE, useBrowser } from "../support/browser.ts";
import { heading, openScript, tapDice } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";
import { countTaps } from "../support/taps.ts";

const newPage = useBrowser();
const host = useStaticHost();

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

/** レン is out of range, and has a 防技 to roll, so that a hit takes all four dice. */
const APART = position(
  "",
  [
    ["アオイ", "E2", "スキル: 斬撃 物近単：AP10"],
    ["レン", "E6", "防技30"],
  ],
  "アオイ 開始",
);

test("an attack that hits takes 10 taps with typed dice, its move into range included", async () => {
  const page = await newPage(SMALL);
  await openScript(page, host.url, APART);
  const taps = await countTaps(page);
  await cell(page, "E6").tap();
  await button(page, /命中 \d+%/).waitFor();
  await checkScreen(page, "tactics-approach");
  await expectInView(page, button(page, "近づいて攻撃"));
  await button(page, "近づいて攻撃").tap();
  for (const [asked, die] of Object.entries({
    アオイの命中: "60",
    レンの回避: "40",
    アオイの命中度: "50",
    レンの防技: "80",
  })) {
    await heading(page, asked);
    await tapDice(page, die);
  }
  await expectHp(page, "レン", 860);
  await expectSquares(page, "アオイ", "E5");
  expect(await taps()).toBe(10);
});

test("a skill out of range offers the move, whose cell can be changed, and one undo takes both back", async () => {
  const page = await newPage(SMALL);
  await openScript(page, host.url, APART.replace("配置 E2", "配置 E3"));
  await checkScreen(page, "tactics-approach-menu");
  await action(page, "斬撃").tap();
  await page.getByText("E5へ移動してから、レンを攻撃します。").waitFor();
  await expectSquares(page, "選べます", "D6 E5 E7 F6");
  await cell(page, "E4").tap();
  await expectAlert(page, /距離2/);
  await checkScreen(page, "tactics-refused-cell");
  await expectInView(page, page.getByRole("alert"));
  const [reason, confirm] = await Promise.all(
    [page.getByRole("alert"), button(page, "近づいて攻撃")].map((each) => each.boundingBox()),
  );
  expect(reason.y + reason.height).toBeLessThanOrEqual(confirm.y);
  await cell(page, "D6").tap();
  await button(page, "近づいて攻撃").tap();
  await heading(page, "アオイの命中");
  await expectSquares(page, "アオイ", "D6");
  await button(page, "元に戻す").tap();
  await expectSquares(page, "アオイ", "E3");
});

/** Every die that the page rolls shows this face. */
function loadDice(face) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (words) => (words instanceof Uint32Array ? words.fill(face - 1) : random(words));
}

const trialOf = (page, name) => page.getByRole("region", { name }).getByRole("link", { name: /^おためし/ });

test("from the front page, a first hit takes 4 taps", async () => {
  const page = await newPage(SMALL);
  await page.addInitScript(loadDice, 60);
  await page.goto(host.url);
  await checkScreen(page, "home-trial");
  const taps = await countTaps(page);
  await trialOf(page, "実戦形式").tap();
  await button(page, "手番を始める").tap();
  await checkScreen(page, "tactics-trial");
  await cell(page, "E6").tap();
  await button(page, "近づいて攻撃").tap();
  await expectHp(page, "ミナモ", 1400);
  expect(await taps()).toBe(4);

  await page.goBack();
  await heading(page, "実戦形式");
  await expect.poll(() => page.getByRole("link", { name: /カガリ vs ミナモ/ }).count()).toBe(1);
  await page.addInitScript(() => delete crypto.getRandomValues);
  await page.reload();
  await trialOf(page, "決闘").tap();
  await heading(page, "アオイの能力選択");
});
