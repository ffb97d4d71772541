import { expect, test } from "vitest";
import { checkScreen, useBrowser } from "../support/browser.ts";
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
