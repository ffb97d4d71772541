// Starts Chromium and lends out its profiles. A new process spends longer on fonts and on compiling than a test on playing.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** A name that is not localhost, so the page is not a secure context, as on a LAN. */
export const LAN_HOST = "lan.test";

export const FULL_CHROMIUM = ["chromium", "chromium-browser", "google-chrome"];
export const LIGHT_CHROMIUM = ["chromium-headless-shell", ...FULL_CHROMIUM];

const FLAGS = [
  "--disable-background-networking",
  "--disable-gpu",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  // All tabs of a profile share one process.
  "--renderer-process-limit=1",
  "--disable-site-isolation-trials",
  // A page lives for seconds, so optimising repays only its hottest code.
  "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=50000 --single-threaded-gc --min-semi-space-size=32 --no-lazy-feedback-allocation",
];

export function launch(names) {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", `for name in ${names.join(" ")}; do command -v $name; done | head -1`], {
      encoding: "utf8",
    }).trim();
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** The methods, of a context or its clock, whose effects outlive a tab. */
const LASTING = /^(set|add(?!Listener)|route|grant|clear|expose|close|install|pauseAt|fastForward|runFor)/;

function onLastingChange(target, notice) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(target)).filter((each) => LASTING.test(each))) {
    const method = target[name];
    target[name] = (...given) => {
      notice();
      return method.apply(target, given);
    };
  }
}

/** One person's browser. A blank tab keeps its process alive from one test to the next. */
export class Profile {
  #origins = new Set();
  #blankTab;
  #altered;

  constructor(context, options) {
    this.context = context;
    this.#altered = Boolean(options.storageState) || options.serviceWorkers !== "block";
    for (const target of [context, context.clock]) onLastingChange(target, () => (this.#altered = true));
    context.on("page", (page) => page.on("framenavigated", (frame) => this.#origins.add(new URL(frame.url()).origin)));
  }

  async newPage() {
    if (!this.#altered) this.#blankTab ??= await this.context.newCDPSession(await this.context.newPage());
    return this.context.newPage();
  }

  /** Removes all that a test has left, or else closes the profile. Says whether it can be used again. */
  async wipe() {
    if (this.#altered) {
      await this.context.close();
      return false;
    }
    for (const page of this.context.pages().slice(1)) {
      // What a page stores as it closes could arrive after the clearing.
      await page.evaluate(() => void Object.assign(Storage.prototype, { setItem() {} })).catch(() => {});
      await page.close();
    }
    for (const origin of this.#origins) {
      await this.#blankTab.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    }
    this.#origins.clear();
    return true;
  }
}
