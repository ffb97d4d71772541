import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 860 } };

/** A name that is not localhost, so the page is not a secure context, as on a LAN. */
export const LAN_HOST = "lan.test";

const findChromium = () =>
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium chromium-browser google-chrome | head -1"], {
    encoding: "utf8",
  }).trim();

/** Starts Chromium for a test file. Each `newPage` is a separate, Japanese browser whose errors fail the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    const executablePath = findChromium();
    if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM.");
    const args = ["--disable-background-networking", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => browser?.close());

  return async function newPage(options = {}) {
    const context = await browser.newContext({
      locale: "ja-JP",
      timezoneId: "Asia/Tokyo",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...(options.viewport ? {} : PHONE),
      ...options,
    });
    context.setDefaultTimeout(30_000);
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return context.newPage();
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Runs axe in both themes and checks that nothing overflows sideways. With SCREENSHOTS set, saves pictures too. */
export async function checkScreen(page, name) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules(["color-contrast"]) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    if (process.env.SCREENSHOTS) {
      mkdirSync("screenshots", { recursive: true });
      const fullPage = (await page.locator("dialog[open]").count()) === 0;
      await page.screenshot({ path: `screenshots/${name}-${page.viewportSize().width}-${colorScheme}.png`, fullPage });
    }
    expect(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} overflows`).toBeLessThanOrEqual(page.viewportSize().width);
}
