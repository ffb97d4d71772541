import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, LAN_HOST, useBrowser } from "../support/browser.ts";
import { chooseTemplate, exported, goOffline, heading, openScript, openTab, tapDice } from "../support/companion.ts";
import { startStaticHost, useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const OPENING = `ルール: 決闘
対戦者: アオイ、レン
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
`;

const listed = async (page, status) => {
  await page.goto(host.url);
  await page.getByRole("link", { name: status }).waitFor();
};

const hearNothing = () => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });

/** The page's match, in a tab that is not told of other tabs' writes. */
async function deafTabOf(page) {
  const tab = await page.context().newPage();
  await tab.addInitScript(hearNothing);
  await listed(tab, /アオイの能力選択/);
  await tab.goto(page.url());
  return tab;
}

test("a second tab follows the first", async () => {
  const page = await newPage();
  await openScript(page, host.url, OPENING);
  const tab = await page.context().newPage();
  await listed(tab, /アオイの能力選択/);
  await tab.getByRole("link", { name: /アオイ vs レン/ }).click();
  await button(tab, /^WIZ/).click();
  await heading(page, "レンの能力選択");
  await button(page, /^SPD/).click();
  await heading(tab, "アオイの行動");
});

test("a tab that missed another's step does not overwrite it", async () => {
  const page = await newPage();
  await page.addInitScript(hearNothing);
  await openScript(page, host.url, OPENING);
  const tab = await page.context().newPage();
  await listed(tab, /アオイの能力選択/);
  await tab.goto(page.url());
  await button(tab, /^WIZ/).click();
  await tab.getByRole("link", { name: /トップへ/ }).click();
  await tab.getByRole("link", { name: /レンの能力選択/ }).waitFor();

  await button(page, /^POW/).click();
  await page.getByRole("alert").getByText("別のタブ").waitFor();
  expect(await page.getByRole("region", { name: "戦況" }).innerText()).toMatch(/WIZ/);
});

/** Keeps every other tab's writes waiting, as a slow disk would, until the returned function is called. */
async function holdWrites(page) {
  const tab = await page.context().newPage();
  await listed(tab, /アオイの能力選択/);
  await tab.evaluate(async () => {
    const opening = indexedDB.open("mogisen-matches");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const saves = opening.result.transaction("saves", "readwrite").objectStore("saves");
    const keepBusy = () => window.released || saves.count().addEventListener("success", keepBusy);
    await new Promise((begun) => saves.count().addEventListener("success", begun));
    keepBusy();
  });
  return () => tab.evaluate(() => Object.assign(window, { released: true }).released);
}

test("steps that were not yet written when the page closed are there the next time", async () => {
  const page = await newPage();
  await openScript(page, host.url, OPENING);
  const release = await holdWrites(page);
  await button(page, /^POW/).click();
  await button(page, /^SPD/).click();
  await heading(page, "アオイの行動");
  await page.reload();
  await release();
  await heading(page, "アオイの行動");
  await listed(page, /アオイの行動/);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unwritten");
});

test("an unwritten step that a full store refused does not replace those played since", async () => {
  const page = await newPage();
  await openScript(page, host.url, OPENING);
  const release = await holdWrites(page);
  await button(page, /^POW/).click();
  await heading(page, "レンの能力選択");
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...what) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, what);
    };
  });
  await page.reload();
  await release();
  await button(page, /^WIZ/).click();
  await page.getByRole("alert").getByText("ブラウザに保存できません").waitFor();
  const tab = await page.context().newPage();
  await listed(tab, /アオイの能力選択/);
  await page.evaluate(() => void Object.assign(window, { hasRoom: true }));
  await button(page, /^SPD/).click();
  await listed(tab, /アオイの行動/);
});

test.each([
  ["its own write, which it never saw finish", true, "アオイの行動"],
  ["another tab's write", false, "レンの能力選択"],
])("unwritten steps that find %s", async (_, isOwn, expected) => {
  const page = await newPage();
  await openScript(page, host.url, OPENING);
  const tab = await deafTabOf(page);
  await button(tab, /^POW/).waitFor();
  await tab.evaluate(() => {
    const listen = IDBTransaction.prototype.addEventListener;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      if (this.mode !== "readwrite" || type !== "complete") listen.call(this, type, listener);
    };
  });
  await button(isOwn ? tab : page, /^POW/).click();
  await listed(page, /レンの能力選択/);
  if (!isOwn) await button(tab, /^POW/).click();
  await button(tab, /^SPD/).click();
  await heading(tab, "アオイの行動");
  await tab.reload();
  await heading(tab, expected);
});

test.each([
  [
    "full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  ],
  [
    "blocked",
    () => {
      const blocked = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: blocked });
    },
  ],
])("with storage %s, the page says so, plays on and offers the file", async (name, breakStorage) => {
  const page = await newPage();
  await page.addInitScript(breakStorage);
  await openScript(page, host.url, OPENING);
  await page.getByRole("alert").getByText("ブラウザに保存できません").waitFor();
  await button(page, /^POW/).click();
  await heading(page, "レンの能力選択");
  await page.getByText("ファイルに保存する").click();
  await checkScreen(page, `storage-${name}`);
  expect(await exported(page, "テキストログ")).toContain("アオイ 能力 POW");
});

test("a deleted match stays deleted: on Back, in a tab that heard nothing of it, and after a reload", async () => {
  const page = await newPage();
  await openScript(page, host.url, OPENING);
  const tab = await deafTabOf(page);
  await button(tab, /^WIZ/).waitFor();

  await openTab(page, "コマンド");
  await page.getByLabel("コマンドを入力").fill("書きかけ");
  await page.getByRole("link", { name: /トップへ/ }).click();
  await button(page, "アオイ vs レンを削除").click();
  await button(page, "削除する").click();
  await page.getByRole("heading", { name: "この端末の対戦" }).waitFor({ state: "detached" });
  await page.waitForFunction(() => history.state === null);
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain("書きかけ");
  await page.goBack();
  await page.getByText("この対戦は削除されました").waitFor();
  await button(tab, /^WIZ/).click();
  await tab.getByText("この対戦は削除されました").waitFor();
  await page.reload();
  expect(await page.getByRole("alert").innerText()).toContain("このブラウザに保存されていません");
});

test("offline, the app starts whatever query a chat app has added", async () => {
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(host.url);
  await goOffline(page);
  for (const address of ["?openExternalBrowser=1", "index.html?fbclid=x&a", "?"]) {
    await page.goto(`${host.url}${address}#/new/duel`);
    await button(page, "はじめる").waitFor();
  }
});

test("a script with an error loads up to that line and names the cause", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/open`);
  const file = {
    name: "duel.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`${OPENING}アオイ 能力 POW\nレン 能力 DEX\n`),
  };
  await page.locator("input[type=file]").setInputFiles(file);
  expect(await page.getByRole("alert").innerText()).toBe(
    "6行目: 「DEX」が読み取れません。ここに書けるもの：POW、SPD、WIZ",
  );
  await checkScreen(page, "open");
  await button(page, "6行目の手前まで開く").click();
  await heading(page, "レンの能力選択");
});

test.each([
  ["1.AAAAbm90IGEgbWF0Y2g", "リンクが壊れています"],
  [`1.${"A".repeat(100_001)}`, "リンクに収まる大きさを超えています"],
])("a bad link gets a clear message (%#)", async (fragment, message) => {
  const page = await newPage();
  await page.goto(`${host.url}#/link/${fragment}`);
  expect(await page.getByRole("alert").innerText()).toContain(message);
  await checkScreen(page, "bad-link");
});

test("markup in a name stays text, in the page and in each export", async () => {
  const name = `<img src=x onerror=alert(1)>`;
  const code = `</pre><script>alert(2)</script>`;
  const page = await newPage(DESKTOP);
  const script = `${OPENING}アオイ 能力 POW\nレン 能力 SPD\nアオイ 攻撃「${code}」[4,4]\n`.replaceAll("アオイ", name);
  await openScript(page, host.url, script);
  await openTab(page, "ログ");
  await page
    .getByRole("listitem")
    .filter({ hasText: `${name}の攻撃「${code}」` })
    .waitFor();
  expect(await page.locator("main img, main script").count()).toBe(0);

  await openTab(page, "共有");
  const [text, json, html] = [
    await exported(page, "テキストログ"),
    await exported(page, "全記録（JSON）"),
    await exported(page, "読み物（HTML）"),
  ];
  for (const file of [text, json]) {
    const elsewhere = await newPage(DESKTOP);
    await openScript(elsewhere, host.url, file);
    await chooseTemplate(elsewhere, "計算つき");
    expect(await elsewhere.locator("pre").first().innerText()).toContain(`${name}の攻撃「${code}」`);
  }
  const reader = await newPage(DESKTOP);
  await reader.setContent(html);
  expect(await reader.locator("img, script, link").count()).toBe(0);
  expect(await reader.locator("main").innerText()).toContain(`${name}の攻撃「${code}」`);
  await checkScreen(reader, "html-export");
});

test("copying works on plain HTTP", async () => {
  const page = await newPage(DESKTOP);
  await openScript(
    page,
    host.url.replace("127.0.0.1", LAN_HOST),
    `${OPENING}アオイ 能力 POW\nレン 能力 SPD\nアオイ 攻撃`,
  );
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await tapDice(page, "44");
  await heading(page, "レンの行動");
  await button(page, "投稿をコピー").click();
  await page.getByText("コピーしました").waitFor();
  await page.goto(host.url);
  expect(await clipboard(page)).toContain("【アオイ 4,4→8ダメ】【アオイ HP35、レン HP27】");
});

test("it can be installed, and a new version waits until the match's tab is closed", async () => {
  const folder = mkdtempSync(join(tmpdir(), "mogisen-static-"));
  cpSync("dist/static", folder, { recursive: true });
  const own = await startStaticHost(folder);
  onTestFinished(() => own.close().then(() => rmSync(folder, { recursive: true })));
  const page = await newPage({ fullBrowser: true, serviceWorkers: "allow" });
  await openScript(page, own.url, OPENING);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  writeFileSync(join(folder, "sw.js"), `${readFileSync(join(folder, "sw.js"))}\n// the next version`);
  await page.evaluate(async () => {
    window.sameLoad = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  await goOffline(page);
  await button(page, /^POW/).click();
  await heading(page, "レンの能力選択");
  await page.getByRole("link", { name: /トップへ/ }).click();
  await page.getByText("更新があります").waitFor();
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

test.each(["web", "static"])("the front page of dist/%s needs at most 150 kB of gzipped JavaScript", async (folder) => {
  const own = await startStaticHost(`dist/${folder}`);
  onTestFinished(own.close);
  const page = await newPage();
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(own.url, { waitUntil: "networkidle" });
  await heading(page, "決闘");
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test("what the first release stored in a browser opens whole", async () => {
  const stored = JSON.parse(readFileSync("test/fixtures/companion-1/browser.json", "utf8"));
  const page = await newPage({
    storageState: { cookies: [], origins: [{ ...stored, origin: new URL(host.url).origin }] },
  });
  const hp = (name) =>
    page
      .getByRole("meter", { name: `${name}のHP` })
      .first()
      .getAttribute("aria-valuenow");

  await page.goto(host.url);
  await page.getByRole("link", { name: /アオイ vs レン/ }).click();
  await button(page, "やり直す").click();
  await expect.poll(() => hp("アオイ")).toBe("33");

  await page.goto(host.url);
  await page.getByRole("link", { name: /ソラ vs ウミ/ }).click();
  expect(await hp("ウミ")).toBe("450");
  await tapDice(page, "01");
  await page
    .getByText(/ウミに【毒】を付与/)
    .first()
    .waitFor();

  await page.goto(`${host.url}#/characters`);
  await button(page, /^ユキ/).waitFor();
  await page.goto(`${host.url}#/new/tactics`);
  expect(await page.getByLabel("1人目の名前").inputValue()).toBe("ユキ");
});
