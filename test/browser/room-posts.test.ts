import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, checkScreen, DESKTOP, useBrowser } from "../support/browser.ts";
import { heading } from "../support/companion.ts";
import { longRoom } from "../support/long-room.ts";
import {
  closeDialog,
  duelOf,
  exportRoom,
  feed,
  fromMenu,
  openThread,
  post,
  shown,
  sitDown,
  timeline,
} from "../support/room-pages.ts";
import { nextAction, playOn, spectator, startedRoom, testServer } from "../support/rooms.ts";

const newPage = useBrowser();

async function roleplayPage(options = duelOf(999)) {
  const server = await testServer();
  const players = await startedRoom(server.url, options);
  const room = await playOn(players, 2);
  const mover = players[nextAction(room).player];
  const page = await sitDown(await newPage(), mover);
  await openThread(page, "RP");
  return { page, mover, other: players.find((player) => player !== mover), room };
}

test("the Enter of Japanese input sends nothing, and nor does any other Enter", async () => {
  const { page, mover, room } = await roleplayPage();
  const devTools = await page.context().newCDPSession(page);
  const boxes = ["ロール（行動と一緒に投稿されます）", "ロールを書く"].map((label) => page.getByLabel(label));
  for (const box of boxes) {
    await box.click();
    await devTools.send("Input.imeSetComposition", { text: "いざ", selectionStart: 2, selectionEnd: 2 });
    for (const modifiers of [0, 2]) {
      await devTools.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key: "Enter",
        windowsVirtualKeyCode: 229,
        modifiers,
      });
    }
    await devTools.send("Input.insertText", { text: "いざ" });
    await page.keyboard.press("Enter");
    await page.keyboard.insertText("勝負");
    expect(await box.inputValue()).toBe("いざ\n勝負");
  }
  await page.keyboard.press("Control+Enter");
  await shown(feed(page, "RP"), "勝負");
  const after = await mover.view();
  expect(after.length).toBe(room.length + 1);
  expect(after.threads.roleplay).toMatchObject([{ text: "いざ\n勝負" }]);
});

test("drafts survive a reload, going past the limit and the end of the match", async () => {
  const { page, other, room } = await roleplayPage();
  const tooLong = "あ".repeat(4001);
  await page.getByLabel("ロール（行動と一緒に投稿されます）").fill("「これで決める」");
  await page.getByLabel("ロールを書く").fill(tooLong);
  await page.reload();
  expect(await page.getByLabel("ロールを書く").inputValue()).toBe(tooLong);
  await shown(page, "4000文字までです（いま4001文字）");
  expect(await button(page, "投稿").isDisabled()).toBe(true);
  await page.getByLabel("ロールを書く").fill("息を整える。");

  await other.act({ type: "concede", seat: 1 - nextAction(room).player });
  await expect.poll(() => page.getByLabel("締めのロールを書く").inputValue()).toBe("息を整える。\n「これで決める」");
});

const ACTION_BOX = "ロール（行動と一緒に投稿されます）";

test("a draft stays that repeats the last post, or is edited while it is being posted", async () => {
  const { page, mover, other } = await roleplayPage();
  const [actionBox, box] = [page.getByLabel(ACTION_BOX), page.getByLabel("ロールを書く")];
  const players = (await mover.get("/me")).player === 0 ? [mover, other] : [other, mover];
  await actionBox.fill("「はっ！」");
  await button(page, /^攻撃/).click();
  await shown(feed(page, "RP"), "はっ！");
  await playOn(players, 2);
  expect(await actionBox.inputValue()).toBe("");
  await actionBox.fill("「はっ！」");
  await page.reload();
  expect(await actionBox.inputValue()).toBe("「はっ！」");

  await box.fill("行くぞ");
  // The edit comes in the same task as the tap, and so before any answer.
  await box.evaluate((element) => {
    element.focus();
    element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
    document.execCommand("insertText", false, "！！");
  });
  await feed(page, "RP").getByText("行くぞ", { exact: true }).waitFor();
  await button(page, "投稿").and(page.locator(":not([aria-disabled=true])")).last().waitFor();
  expect(await box.inputValue()).toBe("行くぞ！！");
});

test("a code that has been named outlasts an offer, declined or agreed", async () => {
  const { page, other } = await roleplayPage();
  await page.locator("summary", { hasText: /コード/ }).click();
  const code = page.getByRole("textbox", { name: /コード/ });
  await code.fill("紅蓮の剣");
  for (const answer of ["断る", "同意する"]) {
    await other.offer({ type: "adjust", adjustments: [{ fighter: 0, field: "hp", by: -1 }], reason: "" });
    await code.waitFor({ state: "hidden" });
    await button(page, answer).click();
    expect(await code.inputValue()).toBe("紅蓮の剣");
  }
});

test("𠮷 counts as one character, and role-play that is too long holds its action back in words", async () => {
  const { page, mover, room } = await roleplayPage();
  await page.getByLabel(ACTION_BOX).fill("𠮷".repeat(4001));
  await button(page, /^攻撃/).click();
  await shown(page, "ロールは4000文字までです。短くしてから");
  expect((await mover.view()).length).toBe(room.length);
  await page.getByLabel(ACTION_BOX).fill("𠮷".repeat(4000));
  await shown(page, "4000 / 4000");

  const fan = await sitDown(await newPage(), spectator(mover));
  await openThread(fan, "観戦");
  const name = fan.getByLabel("お名前");
  await name.fill("田");
  await name.press("Home");
  await fan.keyboard.insertText("𠮷".repeat(50));
  expect(await name.inputValue()).toBe(`${"𠮷".repeat(39)}田`);
  await post(fan, "応援・質問・相談", "𠮷".repeat(900));
  expect((await mover.view()).threads.spectators).toMatchObject([{ text: "𠮷".repeat(900) }]);
});

test("a post is corrected by its author and says so, and the players can close the spectators' thread", async () => {
  const { page, other } = await roleplayPage();
  const fan = await sitDown(await newPage(DESKTOP), spectator(other));
  await openThread(fan, "RP");
  await other.act({ type: "post", thread: "roleplay", text: "「来い」" });
  await post(page, "ロールを書く", "剣を抜いた。");
  await button(page, "この投稿を訂正").click();
  await page.getByLabel("訂正後の文").fill("静かに、剣を抜いた。");
  await checkScreen(page, "room-correct");
  await button(page, "訂正する").click();
  await shown(feed(fan, "RP").getByRole("article").filter({ hasText: "静かに、剣を抜いた。" }), "訂正済み");
  expect(await fan.getByRole("textbox").count()).toBe(0);

  await openThread(fan, "観戦");
  await fan.getByLabel("お名前").fill("通りすがり");
  await post(fan, "応援・質問・相談", "どちらも頑張れ！");
  await page.getByRole("tab", { name: "観戦 未読 1" }).click();
  await shown(feed(page, "観戦"), "通りすがり");
  await checkScreen(fan, "room-spectators");
  await fromMenu(page, "観戦スレッドを閉じる");
  await shown(fan, "対戦者が閉じています");
  expect(await fan.getByRole("textbox").count()).toBe(0);
});

test("markup in a name, a post, the setting or an icon file stays inert", async () => {
  const markup = `<img src=x onerror="window.ran=1">`;
  const settings = { fighters: [{ name: markup }, { name: "<b>レン</b>" }] };
  const { page, mover } = await roleplayPage({ settings, stage: markup });
  await post(page, "ロールを書く", `${markup}<script>window.ran=1</script>`);
  await shown(feed(page, "RP"), "<script>window.ran=1</script>");

  await fromMenu(page, "条件とシート");
  await button(page, /の色とアイコン$/).click();
  const choose = (buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await choose(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1"/>`));
  await shown(page, "この画像は使えません");
  await choose(Buffer.concat([readFileSync("src/web/public/icon-192.png"), Buffer.from(markup)]));
  await button(page, "画像を外す").waitFor();
  await button(page, "決定").click();
  await button(page, "保存").click();
  await feed(page, "RP").locator("img").waitFor();
  await closeDialog(page);
  const { icon } = (await mover.view()).seats.find(({ look }) => look).look;
  expect(Buffer.from(icon.split(",")[1], "base64").includes("onerror")).toBe(false);
  await checkScreen(page, "room-markup");

  const html = await exportRoom(page, "読み物（HTML）");
  await page.getByRole("link", { name: /トップへ/ }).click();
  await page.getByRole("link", { name: markup }).waitFor();
  const reader = await newPage();
  await reader.setContent(html);
  await heading(reader, /<b>レン<\/b>$/);
  for (const shownIn of [page, reader]) {
    expect(await shownIn.evaluate(() => [window.ran, document.querySelector("img[src=x]")])).toEqual([undefined, null]);
  }
});

test("on a phone, a thread opens where it was left, and a move that comes leaves it in place and calls", async () => {
  const { page, mover, other } = await roleplayPage();
  const say = (text) => other.act({ type: "post", thread: "roleplay", text: `${text}\n\n\n……` });
  await button(page, /^攻撃/).click();
  await say("読んだ投稿");
  await shown(page, "読んだ投稿");
  await openThread(page, "判定");
  for (let number = 1; number <= 8; number++) await say(`留守中の投稿${number}`);
  await page.getByRole("tab", { name: "RP 未読 8" }).click();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const unread = page.getByText("ここから未読");
  const { y } = await unread.boundingBox();
  expect(Math.abs(y - (await feed(page, "RP").boundingBox()).y)).toBeLessThan(2);

  const players = (await mover.get("/me")).player === 0 ? [mover, other] : [other, mover];
  await playOn(players, 2);
  await button(page, "あなたの番です").waitFor();
  expect(Math.abs((await unread.boundingBox()).y - y)).toBeLessThan(2);
  await button(page, "あなたの番です").click();
  await button(page, "あなたの番です").waitFor({ state: "detached" });
});

test("a room of 1,000 entries opens at its end, and new posts leave what is being read in place", async () => {
  const server = await testServer();
  const players = await longRoom(server.url, 1000);
  const page = await sitDown(await newPage(DESKTOP), players[0]);
  const inView = (text) =>
    timeline(page)
      .getByText(text)
      .evaluate((words) => {
        const [own, frame] = [words, words.closest("section")].map((each) => each.getBoundingClientRect());
        return own.top >= frame.top && own.bottom <= frame.bottom + 1;
      });
  for (const text of ["短い投稿", `長い投稿${"\n……".repeat(40)}`]) {
    await players[1].act({ type: "post", thread: "roleplay", text });
    await shown(timeline(page), text.slice(0, 4));
  }
  expect([await inView("長い投稿"), await inView("短い投稿")]).toEqual([false, true]);
  expect(await timeline(page).getByRole("article").count()).toBeLessThan(50);

  await openThread(page, "RP");
  const thread = feed(page, "RP");
  const posts = thread.getByRole("article");
  const say = async (text) => {
    await players[1].act({ type: "post", thread: "roleplay", text });
    await thread.getByText(text).waitFor();
  };
  const topOf = (target) => target.evaluate((element) => element.getBoundingClientRect().top);
  expect(await page.getByRole("article").count()).toBeLessThan(300);

  const last = await posts.last().elementHandle();
  const atEnd = await topOf(last);
  expect(atEnd).toBeLessThan(DESKTOP.viewport.height);
  await say("最後の行を読んでいる間に届く投稿");
  expect(await topOf(last)).toBe(atEnd);

  const earlier = thread.getByRole("button", { name: /^前の記録を表示/ });
  await earlier.scrollIntoViewIfNeeded();
  const reading = await posts.first().elementHandle();
  const place = await topOf(reading);
  await earlier.click();
  for (const number of [1, 2, 3]) await say(`読み返している間に届く投稿${number}`);
  await playOn(players, 2);
  expect(Math.abs((await topOf(reading)) - place)).toBeLessThan(1);
  await checkScreen(page, "room-long");

  await button(page, "最新へ").click();
  await expect.poll(() => topOf(posts.last())).toBeLessThan(DESKTOP.viewport.height);
});
