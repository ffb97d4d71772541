import { mkdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { afterAll, expect, onTestFinished } from "vitest";
import { contrastFaults, structureFaults } from "./accessibility.ts";
import { FULL_CHROMIUM, LIGHT_CHROMIUM, launch, Profile } from "./chromium.ts";

export { LAN_HOST } from "./chromium.ts";

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
};
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const DESKTOP = { viewport: { width: 1280, height: 860 } };

/** The pauses that pace a person (the tap guard, a bot's move, a retry) pass at once. Longer timers keep their time. */
function skipPauses() {
  const wait = window.setTimeout;
  window.setTimeout = (act, delay = 0, ...rest) => wait(act, delay < 1000 ? delay / 50 : delay, ...rest);
}

/** A duel's set-up starts seconds of work by itself. That job never reaches the worker. */
function holdUnaskedAnalysis() {
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const isUnasked = ({ value }) => value?.name === "ordinaryLength" || value?.order?.seed === "length";
    if (!message?.argumentList?.some(isUnasked)) send.call(this, message, ...rest);
  };
}

/**
 * Runs Chromium for a test file. Each `newPage` is a separate, Japanese browser whose errors fail the test.
 * Besides Playwright's options, it takes `realPauses`, and `fullBrowser` for what the headless shell lacks:
 * installing and notifications. A file that looks at an implied length passes `unaskedAnalysis`.
 */
export function useBrowser({ unaskedAnalysis = Boolean(process.env.SCREENSHOTS) } = {}) {
  const browsers = new Map();
  afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

  const idle = [];

  async function newProfile({ realPauses = false, fullBrowser = false, ...given }) {
    const kind = fullBrowser ? FULL_CHROMIUM : LIGHT_CHROMIUM;
    if (!browsers.has(kind)) browsers.set(kind, launch(kind));
    const options = {
      locale: "ja-JP",
      timezoneId: "Asia/Tokyo",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...given,
    };
    const context = await (await browsers.get(kind)).newContext(options);
    context.setDefaultTimeout(30_000);
    if (!realPauses) await context.addInitScript(skipPauses);
    if (!unaskedAnalysis) await context.addInitScript(holdUnaskedAnalysis);
    return new Profile(context, options);
  }

  return async function newPage(given = {}) {
    const options = { ...(given.viewport ? {} : PHONE), ...given };
    const at = idle.findIndex((each) => isDeepStrictEqual(each.options, options));
    const profile = at < 0 ? await newProfile(options) : idle.splice(at, 1)[0].profile;
    const errors = [];
    const onError = (error) => errors.push(String(error.error()));
    const onMessage = (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text());
    profile.context.on("weberror", onError).on("console", onMessage);
    onTestFinished(async () => {
      if (await profile.wipe()) idle.push({ options, profile });
      profile.context.off("weberror", onError).off("console", onMessage);
      expect(errors).toEqual([]);
    });
    return profile.newPage();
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
