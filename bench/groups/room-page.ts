// Needs Chromium, on PATH or in CHROMIUM.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { startServer } from "../../src/server/start.ts";
import { median, percentile } from "../measure.ts";
import { report } from "../report.ts";
import { productDuelAt } from "../server/duels.ts";

const ENTRIES = 5000;
const OPENINGS = 9;
const FRAMES = 300;
const EARLIER_PAGES = 10;
const ROOT = join(import.meta.dirname, "../../../..");
const PHONE = { viewport: { width: 360, height: 740 }, locale: "ja-JP", serviceWorkers: "block" } as const;

/** From the navigation, with nothing cached, to the frame that shows the end of the timeline or a thread. */
async function open(browser: Browser, url: string, room: string, view: "timeline" | "referee") {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(({ key, json }) => localStorage.setItem(key, json), {
    key: `mogisen.1.room.${room}.thread`,
    json: JSON.stringify(view),
  });
  await page.goto(`${url}/#/room/${room}`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector("article") && performance.now());
  const feed = page.getByRole("region", { name: view === "timeline" ? "タイムライン" : "判定スレッド" });
  await feed.waitFor();
  return { page, feed, time: Number(await shown.jsonValue()) };
}

/** Runs in the page: scrolls the log up by a fast flick's worth a frame, and gives the time between frames. */
async function scrollUp(feed: Element, frames: number): Promise<number[]> {
  const times: number[] = [];
  feed.scrollIntoView();
  // At its very end, the log lets go of its earlier pages.
  feed.scrollTop = feed.scrollHeight - 2 * feed.clientHeight;
  for (let last = await new Promise(requestAnimationFrame); times.length < frames; ) {
    feed.scrollTop -= 100;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

execFileSync("npm", ["run", "-s", "build:web"], { cwd: ROOT });
const dataDir = mkdtempSync(join(tmpdir(), "mogisen-bench-"));
const server = await startServer({
  port: 0,
  dataDir,
  webRoot: join(ROOT, "dist/web"),
  backupHours: 0,
  limitScale: 1000,
});
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
try {
  const [fresh, long] = [await productDuelAt(server.url), await productDuelAt(server.url)];
  for (let move = 0; move < ENTRIES; move++) await long.move("heal");
  const openings = [
    [fresh.room, "timeline"],
    [long.room, "timeline"],
    [long.room, "referee"],
  ] as const;
  const times = openings.map((): number[] => []);
  for (let round = 0; round < OPENINGS; round++) {
    for (const [index, [room, view]] of openings.entries()) {
      const { page, time } = await open(browser, server.url, room, view);
      times[index]?.push(time);
      await page.close();
    }
  }
  const [freshTime = 0, longTime = 0, logTime = 0] = times.map(median);

  const { feed } = await open(browser, server.url, long.room, "timeline");
  for (let count = 0; count < EARLIER_PAGES; count++) await feed.locator("> button").click();
  const frames = await feed.evaluate(scrollUp, FRAMES);
  const rows = await feed.locator("article").count();
  for (const duel of [fresh, long]) duel.close();
  report([
    {
      work: "Opening a room of 5,000 moves",
      measured: `${longTime.toFixed(0)} ms, ${(longTime / freshTime).toFixed(2)} times a new room's ${freshTime.toFixed(0)} ms`,
    },
    {
      work: "Its timeline against its 判定 thread",
      measured: `${(longTime / logTime).toFixed(2)} times the thread's ${logTime.toFixed(0)} ms`,
    },
    {
      work: `A frame while scrolling ${rows} of its scenes`,
      measured: `median ${median(frames).toFixed(1)} ms, p95 ${percentile(frames, 0.95).toFixed(1)} ms`,
    },
  ]);
} finally {
  await browser.close();
  await server.close();
  rmSync(dataDir, { recursive: true });
}
