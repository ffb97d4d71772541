import { expect, test } from "vitest";
import { checkScreen, useBrowser } from "../support/browser.ts";
import { openScript } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const screen = (body) => `<!doctype html><html lang="en"><title>A screen</title>
<meta name="viewport" content="width=device-width">
<style>:root { color-scheme: light dark } main { color: light-dark(#000, #fff); background: light-dark(#fff, #000) }</style>
<main><h1>A screen</h1><p>Plain words</p>${body}</main>`;

test("the check of a screen finds each kind of fault, also after a like screen has passed", async () => {
  const page = await newPage();
  await page.setContent(screen(""));
  await checkScreen(page, "sound");
  for (const [body, fault] of [
    ['<p style="color: #222">Lost in the dark</p>', "faulty, dark"],
    ['<div style="background: light-dark(#111, #000)"><p>Lost in the light</p></div>', "faulty, light"],
    [
      '<dialog id="d"><p style="color: #222">Lost in a dialog</p></dialog><script>d.showModal()</script>',
      "faulty, dark",
    ],
    ["<button></button>", "faulty, structure"],
    ['<p style="width: 500px">Too wide</p>', "faulty overflows"],
  ]) {
    await page.setContent(screen(body));
    await expect(checkScreen(page, "faulty")).rejects.toThrow(fault);
  }
});

test.each([1, 2])("a test finds nothing that the one before it stored (%i)", async () => {
  const page = await newPage();
  const stored = () => page.evaluate(async () => [localStorage.length, (await indexedDB.databases()).length]);
  await page.goto(`${host.url}icon-192.png`);
  expect(await stored()).toEqual([0, 0]);
  await openScript(page, host.url, "ルール: 決闘\n対戦者: アオイ、レン");
  await page.evaluate(() => localStorage.setItem("left", "behind"));
  expect(await stored()).not.toContain(0);
});
