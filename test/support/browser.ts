import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { contrastFaults, structureFaults } from "./accessibility.ts";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
};
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 860 } };

/** A name that is not localhost, so the page is not a secure context, as on a LAN. */
export const LAN_HOST = "lan.test";

const FULL_CHROMIUM = ["chromium", "chromium-browser", "google-chrome"];
const LIGHT_CHROMIUM = ["chromium-headless-shell", ...FULL_CHROMIUM];

function launch(names) {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", `for name in ${names.join(" ")}; do command -v $name; done | head -1`], {
      encoding: "utf8",
    }).trim();
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM.");
  const args = ["--disable-background-networking", "--disable-gpu", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath, args });
}

/** The pauses that pace a person (the tap guard, a bot's move, a retry) pass at once. Longer timers keep their time. */
function skipPauses() {
  const wait = window.setTimeout;
  window.setTimeout = (act, delay = 0, ...rest) => wait(act, delay < 1000 ? delay / 50 : delay, ...rest);
}

/**
 * Runs Chromium for a test file. Each `newPage` is a separate, Japanese browser whose errors fail the test.
 * Besides Playwright's options, it takes `realPauses`, and `fullBrowser` for what the headless shell lacks:
 * installing and notifications.
 */
export function useBrowser() {
  const browsers = new Map();
  afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

  return async function newPage({ realPauses = false, fullBrowser = false, ...options } = {}) {
    const kind = fullBrowser ? FULL_CHROMIUM : LIGHT_CHROMIUM;
    if (!browsers.has(kind)) browsers.set(kind, launch(kind));
    const browser = await browsers.get(kind);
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
    if (!realPauses) await context.addInitScript(skipPauses);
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
  // Until its code has come, a screen has no heading.
  await page.locator("h1").first().waitFor({ state: "attached" });
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const found = await contrastFaults(page);
    if (process.env.SCREENSHOTS) {
      mkdirSync("screenshots", { recursive: true });
      const fullPage = (await page.locator("dialog[open]").count()) === 0;
      await page.screenshot({ path: `screenshots/${name}-${page.viewportSize().width}-${colorScheme}.png`, fullPage });
    }
    expect(found, `${name}, ${colorScheme}`).toEqual([]);
  }
  expect(await structureFaults(page), `${name}, structure`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} overflows`).toBeLessThanOrEqual(page.viewportSize().width);
}
