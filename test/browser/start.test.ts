import { expect, test } from "vitest";
import { button, checkScreen, useBrowser } from "../support/browser.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

async function startFold(rules) {
  const page = await newPage();
  await page.goto(`${host.url}#/new/${rules}`);
  const fold = page.locator("details", { hasText: "途中から始める" });
  await fold.locator("summary").click();
  await fold.getByLabel("開始ターン").fill("５");
  return { page, fold, group: (name) => fold.getByRole("group", { name, exact: true }) };
}

const begin = (page) => page.locator("button[type=submit]").click();

test("a duel is taken over in the middle, once its position is possible", async () => {
  const { page, fold, group } = await startFold("duel");
  await fold.getByLabel("そのターンの先攻").selectOption({ label: "レン" });
  await group("アオイ").getByText("POW").click();
  await group("レン").getByText("SPD").click();
  await group("アオイ").getByLabel("残りHP").fill("40");
  await page.getByText("アオイの開始状態：HP40は最大値（35）を超えています。").waitFor();
  await checkScreen(page, "start-duel-form");
  await group("アオイ").getByLabel("残りHP").fill("12");
  await begin(page);
  await page.getByRole("region", { name: "戦況" }).getByText("第5ターン").waitFor();
  expect(await page.getByRole("meter").first().getAttribute("aria-valuenow")).toBe("12");
  await checkScreen(page, "start-duel-match");
  await page.goto(`${host.url}#/new/duel`);
  expect(await fold.getByLabel("開始ターン").inputValue()).toBe("");
});

test("tactics is taken over with cells and a status", async () => {
  const { page, group } = await startFold("tactics");
  await group("カガリ").getByLabel("残りHP").fill("600");
  await group("カガリ").getByLabel("位置").fill("ｅ４");
  await group("ミナモ").getByLabel("位置").fill("E6");
  await group("カガリ").getByLabel("BS・付与など").selectOption({ label: "毒" });
  await button(group("カガリ"), "追加").click();
  await group("毒").getByLabel("自然回復の判定回数").fill("2");
  await checkScreen(page, "start-tactics-form");
  await begin(page);
  await page.getByText("毒(2)").first().waitFor({ state: "attached" });
  await checkScreen(page, "start-tactics-match");
});
