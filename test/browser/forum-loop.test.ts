import { expect, test } from "vitest";
import { ROLL_NAMES } from "../../src/games/tactics/text/vocabulary.ts";
import { playLines, readMatch, roleplayOf, summarize } from "../../src/index.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { unwrap } from "../../src/rules/result.ts";
import { composePost } from "../../src/text/forum/compose.ts";
import { stockTemplate } from "../../src/text/forum/template.ts";
import { phaseOf } from "../../src/web/companion/forum/phase.ts";
import { unpostedFrom, withPostCopied } from "../../src/web/companion/forum/posts.ts";
import { newSession, playUnasked, stepped } from "../../src/web/companion/session.ts";
import { declare } from "../support/board.ts";
import { button, checkScreen, clipboard, SMALL_PHONE, useBrowser } from "../support/browser.ts";
import {
  copyPost,
  exported,
  heading,
  openScript,
  openTab,
  playAs,
  postText,
  roleplayBox,
  tapDice,
} from "../support/companion.ts";
import { startForum, visitForum } from "../support/mock-forum.ts";
import { matchOf } from "../support/script.ts";
import { useStaticHost } from "../support/static-host.ts";
import { countTaps } from "../support/taps.ts";

const newPage = useBrowser();
const host = useStaticHost();

const DUEL = "ルール: 決闘\n対戦者: アオイ、レン\nHP: 20";
const OPENED = `${DUEL}\nアオイ 先攻判定 [7,2]\nレン 先攻判定 [3,0]\nアオイ 能力 POW\nレン 能力 SPD`;
const STORY = "甘いね。(槍の柄で刃を外へ流す)\n今度はこっちの番だ！(半歩踏み込み、足元を払おうとする)";

const TAUNTS = ["いざ。(短刀を逆手に構える)", "そこだ！(低く踏み込もうとする)", "まだ終わらんよ。"];

/** The keypad waits after 10, which could still become a ten or a hundred. */
const tapDie = (page, die) => tapDice(page, die === "10" ? "10⏎" : die);

async function pasteAnswer(page, text) {
  await page.getByRole("textbox", { name: "相手の投稿" }).fill(text);
  await button(page, "取り込む").click();
}

async function expectUnscrolled(page, ...parts) {
  await page.evaluate(() => scrollTo(0, 0));
  const bar = await button(page, "裁定・設定").boundingBox();
  for (const part of parts) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(bar.y);
  }
  expect(await postText(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
}

async function keptMatch(page) {
  await openTab(page, "共有");
  return unwrap(readMatch(await exported(page, /JSON/))).match;
}

test("a whole duel is played against a forum, and an opponent who writes by hand", async () => {
  const page = await newPage(SMALL_PHONE);
  const forum = await startForum("duel");
  const thread = await visitForum(page, forum, "アオイ");
  await openScript(page, host.url, DUEL);
  await playAs(page, "アオイ");

  // The test keeps its own score, from the forum's dice alone.
  let score = matchOf(DUEL);
  const note = (line) => {
    score = unwrap(playLines(score, line));
  };
  const TAGS = { initiative: "先攻判定", survival: "凌駕", action: "攻撃" };
  while (!score.state.outcome) {
    const [{ fighter, kind }] = pendingRequests(score);
    if (fighter === 0) {
      await roleplayBox(page).fill(kind === "action" ? STORY : "よろしくね。");
      await expectUnscrolled(page, roleplayBox(page), postText(page));
      const die = await thread.post(await copyPost(page));
      if (kind !== "ability") await tapDie(page, die);
      note(kind === "ability" ? "アオイ 能力 POW" : `アオイ ${TAGS[kind]} ${die}`);
    } else {
      const tags = kind === "ability" ? "【SPD】" : `【${TAGS[kind]}】【HP${score.state.fighters[1].hp}】`;
      const die = forum.add("レン", tags + TAUNTS[score.state.turn % TAUNTS.length]);
      await pasteAnswer(page, await thread.readLatest());
      note(kind === "ability" ? "レン 能力 SPD" : `レン ${TAGS[kind]} ${die}`);
    }
  }
  await checkScreen(page, "forum-last-post");
  await thread.post(await copyPost(page));

  const kept = await keptMatch(page);
  expect(kept.state).toEqual(score.state);
  expect(roleplayOf(kept).map(({ fighter }) => fighter)).toEqual(
    forum.posts.slice(0, -1).map(({ name }) => Number(name === "レン")),
  );
  await expect(forum.thread()).toMatchFileSnapshot("threads/duel.txt");
});

const TACTICS = `ルール: 実戦形式
開始状態: アオイ E4
開始状態: レン E5
キャラ: アオイ
HP1500 AP100 物攻200 命中60 回避10 反応20 機動力4
通常レンジ: 1
キャラ: レン
HP1500 AP100 物攻150 命中50 回避10 反応10 機動力4
通常レンジ: 1`;

/** The line that a player who attacks once in each slot, and never rolls EXA, plays next without a die. */
function nextLine(match, me) {
  const [name, enemy] = me === 0 ? ["アオイ", "レン"] : ["レン", "アオイ"];
  const open = pendingRequests(match).find(({ fighter }) => fighter === me);
  if (!open || open.type === "roll") return open?.kind === "exa" && `${name} EXA [-]`;
  const lines = ["開始", `攻撃 ${enemy}`, "終了"].map((line) => `${name} ${line}`);
  return open.kind === "act" ? lines.slice(1).find((line) => playLines(match, line).ok) : lines[0];
}

/** レン's player, who keeps the match too and posts as Mogisen would have them. */
function opponent(forum) {
  let session = newSession(matchOf(TACTICS), { poster: 1 });
  const note = (line) => {
    session = stepped(session, playUnasked(unwrap(playLines(session.match, line)), session));
  };
  const rollOf = (me) => pendingRequests(session.match).find(({ fighter, type }) => fighter === me && type === "roll");
  return {
    note,
    rollOf,
    match: () => session.match,
    /** Says whether there was anything to post. */
    post() {
      while (nextLine(session.match, 1)) note(nextLine(session.match, 1));
      if (phaseOf(session, 1, false) !== "write") return false;
      const since = unpostedFrom(session);
      const template = stockTemplate("short", "ja");
      const composed = composePost(session.match, { language: "ja", template, since, poster: 1, roleplay: "" });
      session = withPostCopied(session, session.match, since, composed);
      const die = forum.add("レン", composed.text);
      if (rollOf(1)) note(`レン ${ROLL_NAMES[rollOf(1).kind][0]} ${die}`);
      return true;
    },
  };
}

test("three turns of tactics are played against a forum", async () => {
  const page = await newPage(SMALL_PHONE);
  const forum = await startForum("tactics");
  const thread = await visitForum(page, forum, "アオイ");
  const ren = opponent(forum);
  await openScript(page, host.url, TACTICS);
  await playAs(page, "アオイ");
  const PRESSES = {
    "アオイ 開始": () => button(page, "手番を始める").click(),
    "アオイ EXA [-]": () => button(page, "EXAは振らない（失敗扱い）").click(),
    "アオイ 攻撃 レン": () => declare(page, "通常攻撃", [], "レンを攻撃"),
    "アオイ 終了": () => button(page, "終了").click(),
  };
  while (ren.match().state.turn <= 3) {
    const bothMayPost = ren.rollOf(0) !== undefined;
    if (ren.post()) {
      if (bothMayPost) await button(page, "相手が先に投稿した").click();
      await pasteAnswer(page, await thread.readLatest());
      continue;
    }
    for (let line = nextLine(ren.match(), 0); line; line = nextLine(ren.match(), 0)) {
      await PRESSES[line]();
      ren.note(line);
    }
    const roll = ren.rollOf(0);
    await roleplayBox(page).fill(roll?.kind === "accuracy" ? STORY : "");
    await expectUnscrolled(page, roleplayBox(page), postText(page));
    if (roll?.kind === "accuracy" && ren.match().state.turn === 1) await checkScreen(page, "forum-tactics-write");
    const die = await thread.post(await copyPost(page));
    if (!roll) continue;
    if (roll.kind === "accuracy") {
      await button(page, "ロール").click();
      await expect.poll(() => clipboard(page)).toBe(STORY);
    }
    await tapDie(page, die);
    ren.note(`アオイ ${ROLL_NAMES[roll.kind][0]} ${die}`);
  }

  const kept = await keptMatch(page);
  expect(kept.state).toEqual(ren.match().state);
  expect(roleplayOf(kept).map(({ text }) => text)).toEqual([STORY, STORY, STORY]);
  await expect(forum.thread()).toMatchFileSnapshot("threads/tactics.txt");
});

test("a duel turn takes 5 taps with the post copied, whether the answer is typed or pasted", async () => {
  const page = await newPage(SMALL_PHONE);
  await openScript(page, host.url, OPENED);
  await playAs(page, "アオイ");
  const taps = await countTaps(page);
  await copyPost(page);
  await tapDice(page, "44");
  await checkScreen(page, "forum-answer");
  await tapDice(page, "95");
  await page.getByText("第2ターン", { exact: true }).waitFor();
  expect(await taps()).toBe(5);

  await pasteAnswer(page, "お返しだ！\n【攻撃】【HP12】\n12");
  await copyPost(page);
  await tapDice(page, "31");
  await page.getByText("第3ターン", { exact: true }).waitFor();
  expect(await taps()).toBe(5);
});

test("a pasted post whose HP is off can be queried politely, or agreed to", async () => {
  const page = await newPage(SMALL_PHONE);
  await openScript(page, host.url, `${OPENED}\nアオイ 攻撃 [4,4]`);
  await playAs(page, "アオイ");
  await page.getByRole("textbox", { name: "相手の投稿" }).fill("【回復】【HP14】まだまだ。\n12");
  await button(page, "確認の一言をコピー").click();
  await expect.poll(() => clipboard(page)).toMatch(/14.*12|12.*14/s);
  await checkScreen(page, "forum-dispute");
  await heading(page, "貼り付けた投稿");
  expect(await page.getByLabel("出目", { exact: true }).count()).toBe(0);
  await button(page, "申告に合わせる").click();
  await button(page, "取り込む").click();
  await heading(page, "レンの攻撃");
  expect(summarize(await keptMatch(page)).fighters[1].hp).toBeGreaterThan(14);
});

test("a pasted post that reports an adjustment says, in view, that it is still to be made", async () => {
  const page = await newPage(SMALL_PHONE);
  const hit = "アオイ 攻撃 レン 一時停止\nアオイ 命中 80\nレン 回避 20\nアオイ 命中度 60\nレン 防技 10";
  await openScript(page, host.url, `${TACTICS}\nアオイ 反応 88\nレン 反応 12\nアオイ EXA [-]\n${hit}`);
  await playAs(page, "レン");
  await page
    .getByRole("textbox", { name: "相手の投稿" })
    .fill("【レン 裁定 ダメージ 400→350、レン 350ダメ→HP1150】【HP1500】\n【1ターン目・手番終了】");
  await page.getByText("「レン 裁定 ダメージ 400→350」は貼り付けでは反映されません。").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  const [read, bar] = await Promise.all(
    [page.getByText("次はレンの手番"), button(page, "裁定・設定")].map((part) => part.boundingBox()),
  );
  expect(read.y + read.height).toBeLessThan(bar.y);
});
