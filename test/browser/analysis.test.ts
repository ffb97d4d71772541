import { expect, test } from "vitest";
import { simulate } from "../../src/analysis/lab.ts";
import { findBot } from "../../src/analysis/rule-analysis.ts";
import { finish } from "../../src/analysis/work.ts";
import { ledgerOf } from "../../src/games/duel/analysis/ledger.ts";
import { analyzeDuel } from "../../src/games/duel/analysis/position.ts";
import { reviewDuel } from "../../src/games/duel/analysis/review.ts";
import { withPreset } from "../../src/games/duel/engine/presets.ts";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";
import { duel } from "../../src/games/duel/index.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { percent, points } from "../../src/text/analysis/figures.ts";
import { readScript } from "../../src/text/script/read.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { button, checkScreen, clipboard, DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { heading, openScript } from "../support/companion.ts";
import { randomMatch } from "../support/play.ts";
import { sitDown } from "../support/room-pages.ts";
import { startedRoom, testServer } from "../support/rooms.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser({ unaskedAnalysis: true });
const host = useStaticHost();

async function checkAtBothWidths(page, name) {
  await checkScreen(page, name);
  await page.setViewportSize(DESKTOP.viewport);
  await checkScreen(page, name);
}

const midDuel = (rules) => `ルール: 決闘
対戦者: アオイ、レン
${rules}
アオイ 先攻判定 [7,2]
レン 先攻判定 [3,0]
アオイ 能力 POW
レン 能力 SPD
アオイ 攻撃 [4,4]
レン 攻撃 [6,3]
レン 攻撃 [9,5]
アオイ 攻撃 [1,2]`;

const card = (page, title) =>
  page.locator("section.card", { has: page.getByRole("heading", { name: title, exact: true }) });
const implied = (page) => page.getByRole("region", { name: "試合の長さの目安" });
const textOf = (locator) => expect.poll(() => locator.textContent(), { timeout: 90_000 });

test("hints are off until asked for, and then follow the match", async () => {
  const page = await newPage();
  const script = midDuel("HP: 20");
  await openScript(page, host.url, script);
  expect(await card(page, "期待勝率").count()).toBe(0);

  await button(page, "ヒント").click();
  const { scores, choices } = finish(analyzeDuel(readScript(RULE_SETS, script).value.match.state));
  await textOf(card(page, "期待勝率")).toContain(`厳密解アオイ${percent(scores[0].value)}`);
  expect(choices.length).toBeGreaterThan(1);
  for (const { score } of choices) await textOf(card(page, "期待勝率")).toContain(percent(score.value, 2));
  const hint = page.getByRole("note", { name: "ヒント" });
  await textOf(hint).toMatch(/^おすすめ：.*(攻撃|回復).+す$/);
  const [above, choice] = [await hint.boundingBox(), await button(page, /^回復/).boundingBox()];
  expect(above.y).toBeGreaterThan(0);
  expect(choice.y + choice.height).toBeLessThan(PHONE.viewport.height);
  await textOf(page.getByRole("region", { name: "戦況" })).toMatch(/直前 \[6,3\] 3ダメージ.*5ダメージ/);
  await checkAtBothWidths(page, "hints");

  await button(page, /^回復/).click();
  await textOf(card(page, "期待勝率")).not.toContain("の選択肢");
  await button(page, "ヒント").click();
  expect(await card(page, "期待勝率").count()).toBe(0);
});

test("beside a forum, the hint stands above the post in which the choice is made", async () => {
  const page = await newPage();
  await openScript(page, host.url, midDuel("HP: 20\n回復回数: 1"));
  await button(page, "アオイ").click();
  await button(page, "ヒント").click();
  const hint = page.getByRole("note", { name: "ヒント" });
  await textOf(hint).toContain("おすすめ：");
  const [above, choice] = [await hint.boundingBox(), await page.getByRole("group", { name: "行動" }).boundingBox()];
  expect(above.y).toBeGreaterThan(0);
  expect(choice.y).toBeGreaterThan(above.y);
  await checkScreen(page, "hints-forum");
});

test("rules past the budget get a labelled simulation, which can be cancelled and run again", async () => {
  const page = await newPage();
  await openScript(page, host.url, midDuel("HP: 300"));
  await button(page, "ヒント").click();
  await button(page, "中止").click();
  await button(page, "計算し直す").click();
  await textOf(card(page, "期待勝率")).toMatch(
    /シミュレーションアオイ[\d.]+%[\d.]+%〜[\d.]+%.*決着しないことがあります/,
  );
  await checkScreen(page, "hints-simulated");
});

test("a finished duel shows its swings when asked, with luck apart from decisions", async () => {
  const page = await newPage();
  const match = randomMatch(duel, { fighters: ["アオイ", "レン"].map((name) => ({ name, hp: 20 })), healLimit: 2 }, 3);
  await openScript(page, host.url, writeScript(match));
  await button(page, "勝負を振り返る").waitFor();
  expect(await card(page, "形勢の推移").count()).toBe(0);
  await button(page, "勝負を振り返る").click();
  const [{ change }] = ledgerOf(match, finish(reviewDuel(match))).lines;
  await textOf(card(page, "形勢の推移")).toContain(`アオイの出目${points(change)}${points(-change)}`);
  await page.getByRole("img", { name: "アオイの期待勝率の推移" }).waitFor();
  await heading(page, "別の選び方もあった場面");
  await checkAtBothWidths(page, "review");
});

test("a long review shows its progress, and can be cancelled", async () => {
  const page = await newPage();
  await openScript(page, host.url, `${midDuel("HP: 100")}\nレン 降参`);
  await button(page, "勝負を振り返る").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await button(page, "中止").click();
  await button(page, "計算し直す").waitFor();
  await checkScreen(page, "review-cancelled");
});

test("setting up a duel shows the length that its rules imply", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/new/duel`);
  await textOf(implied(page)).toMatch(/ふつうに戦うと約11ターン.*最善を尽くすと約2\d0ターン.*長引きます/);
  await checkScreen(page, "implied-length");

  await page.getByLabel("短期決戦").check();
  expect(await page.getByLabel("アオイのHP").inputValue()).toBe("20");
  await textOf(implied(page)).toMatch(/ふつうに戦うと約6ターン.*最善を尽くすと約6ターン/);

  await page.getByLabel("標準", { exact: true }).check();
  await page.getByText("ハウスルールを変える").click();
  await page.getByLabel("回復量", { exact: true }).fill("30");
  await page.getByLabel("ゾロ目の回復量").fill("30");
  await textOf(implied(page)).toContain("回復し続ければ倒れません");
});

test("the perfect bot thinks in a worker, and answers", async () => {
  const page = await newPage({ realPauses: true });
  await page.goto(`${host.url}#/new/duel`);
  await page.getByLabel("短期決戦").check();
  for (const name of ["アオイ", "レン"]) await page.getByLabel(`${name}の操作`).selectOption({ label: "CPU（最善）" });
  await button(page, "はじめる").click();
  // A critical can end a short duel in its first turn.
  await page
    .getByText(/^第(?!1ターン)\d+ターン$/)
    .or(button(page, "同じ条件でもう一戦"))
    .first()
    .waitFor();
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining("analysis.worker")]);
});

test("the lab gives the library's figures for the same seed", async () => {
  const page = await newPage();
  await page.goto(host.url);
  await page.getByRole("link", { name: "ルール研究室" }).click();
  await page.getByLabel("短期決戦").check();
  await page.getByLabel("レンを動かすCPU").selectOption({ label: "強気" });
  await page.getByLabel("試合数", { exact: true }).fill("５００");
  await page.getByLabel("シード", { exact: true }).fill("ａ1");
  await button(page, "実験する").click();

  const bots = [findBot(duel), findBot(duel, "bold")];
  const report = finish(
    simulate(duel, { settings: withPreset(STANDARD_DUEL, "short"), bots, seed: "a1", matches: 500 }),
  );
  await textOf(card(page, "勝敗")).toContain(`レン（強気）の勝ち${percent(report.sides[1].wins.share.value)}`);
  await textOf(card(page, "試合の長さ")).toContain(`平均 ${report.turns.mean.value.toFixed(1)} ターン`);
  await textOf(card(page, "先攻の有利さ")).toContain(points(report.firstMoverEdge.value));
  await heading(page, "能力の相性（厳密値）");
  await checkAtBothWidths(page, "lab");

  await page.setViewportSize(PHONE.viewport);
  await page.getByLabel("回復制限").check();
  await page.getByLabel("試合数", { exact: true }).fill("1000000");
  await page.getByText("これは変更前の結果です").waitFor();
  await button(page, "実験する").click();
  await textOf(card(page, "結論")).toContain("1,000,000試合のうち");
  await button(page, "中止").last().click();
  await button(page, "実験する").waitFor();
  const soFar = await card(page, "結論").textContent();
  await page.reload();
  expect(await page.getByLabel("シード", { exact: true }).inputValue()).toBe("ａ1");
  await page.getByLabel("実戦形式").check();
  await page.getByText("ここに結果が出ます").waitFor();
  await page.getByLabel("決闘").check();
  await textOf(card(page, "結論")).toBe(soFar);
  await textOf(card(page, "前の結果との比較")).toMatch(
    /前HP：20.*今回HP：35.*平均ターン数[\d.]+\+[\d.]+偶然を超える差/s,
  );
  await checkAtBothWidths(page, "lab-compared");

  await button(page, "リンクをコピー").click();
  await page.getByText("コピーしました").waitFor();
  const link = await clipboard(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await heading(page, "ルール研究室の結果");
  await textOf(card(page, "結論")).toBe(soFar);
  await checkScreen(page, "lab-link");
  await button(page, "この設定を研究室で開く").click();
  expect(await page.getByLabel("シード", { exact: true }).inputValue()).toBe("a1");
  await page.goto(link.slice(0, -20));
  await page.getByText("リンクが壊れています").waitFor();

  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${host.url}#/lab/opposed`);
  await button(page, "実験する").click();
  await textOf(card(page, "結論")).toMatch(/互角です.*厳密値/s);
  await checkScreen(page, "lab-exact");
});

test("a worker that can't be loaded is reported, and can be tried again", async () => {
  const page = await newPage();
  await page.route("**/analysis.worker*", (route) => route.abort(), { times: 1 });
  await openScript(page, host.url, midDuel("HP: 20"));
  await button(page, "ヒント").click();
  await page.getByText("計算できませんでした。").waitFor();
  await button(page, "計算し直す").click();
  await textOf(card(page, "期待勝率")).toContain("厳密解");
});

test.each([
  ["a phone", PHONE, ["実験する", "試合数", "勝敗", "（戦術家）の勝ち"]],
  ["a desktop, in English", { ...DESKTOP, locale: "en-GB" }, ["Run", "Matches", "Results", "(Tactician)"]],
])("the lab plays two parties on a field, on %s", async (_name, size, [run, matches, results, winner]) => {
  const page = await newPage(size);
  await page.goto(`${host.url}#/lab/tactics`);
  await page.getByLabel(matches, { exact: true }).fill("20");
  await button(page, run).click();
  await textOf(card(page, results)).toContain(winner);
  await checkScreen(page, "lab-tactics");
});

test("a long duel's graph still fits a phone", async () => {
  const page = await newPage();
  const match = randomMatch(duel, { fighters: ["アオイ", "レン"].map((name) => ({ name, hp: 20 })) }, 1, 4_000);
  expect(match.state.turn).toBeGreaterThan(100);
  await openScript(page, host.url, writeScript(match));
  await button(page, "勝負を振り返る").click();
  await page.getByRole("img", { name: "ターンごとの増減の内訳" }).waitFor();
  await checkScreen(page, "review-long");
});

test.each([true, false])("a room whose terms have hints: %s offers them accordingly", async (hints) => {
  const server = await testServer();
  const [player] = await startedRoom(server.url, { hints });
  const page = await sitDown(await newPage(), player);
  await page.getByRole("region", { name: "戦況" }).waitFor();
  expect(await button(page, "ヒント").count()).toBe(hints ? 1 : 0);
  if (!hints) return;
  await button(page, "ヒント").click();
  await textOf(card(page, "期待勝率")).toContain("厳密解");
  await checkScreen(page, "room-hints");
});
