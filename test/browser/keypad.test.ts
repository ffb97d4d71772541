import { expect, test } from "vitest";
import { button, checkScreen, useBrowser } from "../support/browser.ts";
import { heading, openScript, tapDice } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const [newPage, host] = [useBrowser(), useStaticHost()];

const LONG = "Wolfeschlegelsteinhausenbergerdorff_Snr";

test("the companion's keypad plays a whole roll at once, and waits while the keys could go on", async () => {
  const page = await newPage({ viewport: { width: 360, height: 640 }, realPauses: true });
  await openScript(page, host.url, `ルール: 決闘\n対戦者: ${LONG}、レン`);
  await tapDice(page, "⏎");
  expect(await page.getByRole("alert").textContent()).toContain("赤7・青2なら「72」");

  // The tap guard now never lets go, so every later key comes within a double tap's time.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (act, delay) => (delay === 350 ? 0 : wait(act, delay));
  });
  await tapDice(page, "10 1000");
  await page.getByRole("heading", { name: `${LONG}の先攻判定` }).waitFor();
  await tapDice(page, "10");
  const preview = page.getByText("確定すると").locator("..");
  expect(await preview.textContent()).toContain(`${LONG}の先攻判定 [1,0]`);
  await checkScreen(page, "keypad-long-name");
  expect(await preview.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await tapDice(page, "⏎");

  await page.getByLabel("出目", { exact: true }).fill("(2D10) ＞ 9[7,2] ＞ 9");
  await heading(page, "レンの先攻判定");
  await button(page, "確定").click();
  await heading(page, "レンの能力選択");
});
