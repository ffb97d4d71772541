import { expect, test } from "vitest";
import { button, checkScreen, PHONE, useBrowser } from "../support/browser.ts";
import { openScript, openTab } from "../support/companion.ts";
import { hpOf, shown } from "../support/room-pages.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const ONE_TURN = `ルール: 決闘
対戦者: アオイ、レン
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 WIZ
レン 能力 SPD
アオイ 攻撃 [6,2]
レン 攻撃 [1,2]
`;

async function open(script) {
  const page = await newPage({ ...PHONE, viewport: { width: 360, height: 640 } });
  await openScript(page, host.url, script);
  return page;
}

const expectHp = (page, ...hp) =>
  expect.poll(() => Promise.all(["アオイ", "レン"].map((name) => hpOf(page, name)))).toEqual(hp);

const choose = (page, name) => page.getByRole("dialog").getByRole("radio", { name }).check();

async function takeSevenMore(page) {
  await openTab(page, "ログ");
  await page.getByRole("listitem").filter({ hasText: "[6,2]" }).getByRole("button").click();
  await page.getByLabel("正しい出目").fill("6,9");
}

test("the form makes several changes as one, and they carry a corrected die through", async () => {
  const page = await open(ONE_TURN);
  await button(page, "裁定・設定").click();
  await button(page, "裁定で値を直す").click();
  await page.getByLabel("減らす量").fill("１");
  await button(page, "ほかの値もまとめて直す").click();
  await button(page, "「アオイ HP -1」をやめる").click();
  await page.getByLabel("減らす量").fill("－３");
  await button(page, "ほかの値もまとめて直す").click();
  await choose(page, "レン");
  await choose(page, "値を指定");
  await page.getByLabel("変更後の値").fill("28");
  await checkScreen(page, "adjust-batch");
  await button(page, "裁定を反映").click();
  await expectHp(page, 32, 28);
  await button(page, "元に戻す").click();
  await expectHp(page, 35, 33);
  await button(page, "やり直す").click();
  await expectHp(page, 32, 28);

  await takeSevenMore(page);
  await button(page, "ここから判定し直す").click();
  await expectHp(page, 32, 21);
});

test("a correction asks about a later adjustment that set a value", async () => {
  const page = await open(`${ONE_TURN}レン 裁定 HP 28`);
  await takeSevenMore(page);
  await shown(page, "「レン 裁定 HP -5」として判定し直します。");
  await checkScreen(page, "correct-before-adjustment");
  await choose(page, "値を残す");
  await shown(page, "あとの裁定まで含めると、結果は同じになります。");
  await choose(page, "増減を残す");
  await button(page, "今の進行のまま、裁定で差を埋める").click();
  await expectHp(page, 35, 21);
});
