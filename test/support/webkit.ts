import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { afterAll, beforeAll, expect, vi } from "vitest";
import { layoutFaults } from "./layout.ts";

export const NARROW = { width: 320, height: 640 };
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 860 };

const SCREEN = { width: 1600, height: 3000 };
const PATIENCE = { timeout: 15_000, interval: 30 };

/** Runs in the page: the first usable element whose label or text is `name`, or matches `pattern`. */
function findInPage(selector, name, pattern) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...root.querySelectorAll(selector)].find((element) => {
    const label = element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent.trim();
    const usable = element.checkVisibility() && !element.matches(":disabled, [aria-disabled=true]");
    return usable && (pattern ? new RegExp(pattern).test(label) : !name || label === name);
  });
}

/** One WebKit window. A `name` is a whole label or text, or a RegExp; every call waits for its element. */
class WebKitPage {
  /** Selenium's WebDriver, for whatever has no method here. */
  driver;
  display;

  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async resize({ width, height }) {
    const toolbar = await this.evaluate(() => outerHeight - innerHeight);
    await this.driver
      .manage()
      .window()
      .setRect({ x: 0, y: 0, width, height: height + toolbar });
    await vi.waitFor(
      async () => expect(await this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]),
      PATIENCE,
    );
    // The page hears of its new size just before the next frame.
    await this.driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
  }

  /** Loads the address afresh, in Japanese. WebKit takes its own language from locales that may not be installed. */
  async goto(url) {
    await this.driver.get(new URL("icon.svg", url).href);
    await this.evaluate(() => localStorage.setItem("mogisen.1.language", '"ja"'));
    await this.driver.get(url);
    await this.find("main h1, main h2");
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  find(selector, name = "") {
    const wanted = name instanceof RegExp ? ["", name.source] : [name, ""];
    return vi.waitFor(async () => {
      const element = await this.evaluate(findInPage, selector, ...wanted);
      if (!element) throw new Error(`Nothing on the page is ${selector} ${name}`);
      return element;
    }, PATIENCE);
  }

  /** A real click, which fails if something covers the element. */
  click(selector, name) {
    return vi.waitFor(async () => {
      const element = await this.find(selector, name);
      await this.evaluate((target) => target.scrollIntoView({ block: "center" }), element);
      await element.click();
    }, PATIENCE);
  }

  press(name) {
    return this.click("button, a, summary", name);
  }

  heading(name) {
    return this.find("h1, h2, h3", name);
  }

  /** Replaces a field's text as an input method would: the driver's keys reach only what the keyboard layout has. */
  async fill(label, text) {
    const insert = (field, value) => {
      field.focus();
      field.select();
      document.execCommand("insertText", false, value);
    };
    await this.evaluate(insert, await this.find("input, textarea", label), text);
  }

  /** Saves the viewport or, with `whole`, the page in a window as tall as it. The driver's own screenshots hang. */
  async screenshot(path, { whole = false } = {}) {
    const [width, height, pageHeight, toolbar] = await this.evaluate(() => [
      innerWidth,
      innerHeight,
      document.documentElement.scrollHeight,
      outerHeight - innerHeight,
    ]);
    const tall = whole ? Math.min(pageHeight, SCREEN.height - toolbar) : height;
    await this.resize({ width, height: tall });
    // Nothing tells when a frame has reached the X server.
    await this.driver.sleep(300);
    const crop = ["-crop", `${width}x${tall}+0+${toolbar}`, "+repage"];
    execFileSync("import", ["-display", this.display, "-silent", "-window", "root", ...crop, path]);
    await this.resize({ width, height });
  }

  /** Checks the layout at each size, and stays at the last. With SCREENSHOTS set, saves pictures too. */
  async checkScreen(name, sizes = [DESKTOP, NARROW]) {
    for (const size of sizes) {
      await this.resize(size);
      await this.evaluate(() => scrollTo(0, 0));
      if (process.env.SCREENSHOTS) {
        mkdirSync("screenshots", { recursive: true });
        await this.screenshot(`screenshots/webkit-${name}-${size.width}.png`);
      }
      expect.soft(await this.evaluate(layoutFaults), `${name} at ${size.width}px`).toEqual([]);
    }
  }
}

/** Starts WebKitGTK, on a virtual display of its own, for a test file. */
export function useWebKit() {
  const page = new WebKitPage();
  let xvfb;
  let service;
  beforeAll(async () => {
    const screen = `${SCREEN.width}x${SCREEN.height}x24`;
    xvfb = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen]);
    await once(xvfb, "spawn");
    page.display = `:${Number(await once(xvfb.stdout, "data"))}`;
    const port = await findFreePort("127.0.0.1");
    const env = {
      ...process.env,
      DISPLAY: page.display,
      GDK_BACKEND: "x11",
      XDG_CONFIG_HOME: fileURLToPath(new URL("../webkit/config", import.meta.url)),
      // Without a GPU, compositing is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    service = new DriverService("WebKitWebDriver", { hostname: "127.0.0.1", port, args: [`--port=${port}`], env });
    page.driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), {});
    await page.resize(PHONE);
  });
  afterAll(async () => {
    try {
      await page.driver?.quit();
    } finally {
      await service?.kill();
      xvfb?.kill();
    }
  });
  return page;
}
