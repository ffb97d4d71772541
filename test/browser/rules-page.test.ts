import { expect, test } from "vitest";
import { button, checkScreen, DESKTOP, useBrowser } from "../support/browser.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

test("the tactics rules page opens at a section, with its rulings and the profile's marks", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/rules/tactics/rage`);
  const top = async () => (await page.getByRole("heading", { name: "怒り", exact: true }).boundingBox()).y;
  await expect.poll(top).toBeLessThan(100);
  expect(await page.getByText("Mogisenの解釈", { exact: true }).count()).toBeGreaterThan(10);
  expect(await page.getByRole("row", { name: /^クリティカルの基準値/ }).innerText()).toMatch(/100\s+\[O\]/);
  await checkScreen(page, "tactics-rules");
});

test("the duel's rules page works rolls, returns to its contents, and leads into a practice match", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/rules/duel/abilities`);
  const section = page.locator("#rule-abilities");
  const results = () => section.getByRole("listitem").locator("b").allTextContents();
  await button(section, "[1,1]").click();
  expect((await results()).map((line) => line.replace("アオイの攻撃 ", ""))).toEqual([
    "POW [1,1] → クリティカル！ 2ダメージ",
    "SPD [1,1] → 1ダメージ",
    "WIZ [1,1] → クリティカル！ 30ダメージ",
  ]);
  await page.locator("#rule-turn").getByText("3-7+5=1").waitFor();
  await checkScreen(page, "duel-rules");
  await expect
    .poll(() => button(section, "振ってみる").click().then(results), { timeout: 20_000 })
    .not.toContain("アオイの攻撃 SPD [1,1] → 1ダメージ");

  await section.getByRole("link", { name: "目次へ" }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await page.setViewportSize(DESKTOP.viewport);
  await checkScreen(page, "duel-rules");
  await page.getByRole("link", { name: "CPUと練習してみる" }).first().click();
  await page.getByRole("region", { name: "戦況" }).waitFor();
});
