import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, SMALL_PHONE, useBrowser } from "../support/browser.ts";
import {
  accept,
  closeDialog,
  feed,
  fromMenu,
  openThread,
  post,
  shown,
  timeline,
  watcherOf,
} from "../support/room-pages.ts";
import { DUEL, randomHex, spectator, testServer, until } from "../support/rooms.ts";

const newPage = useBrowser();

const nameBox = (page) => page.getByRole("textbox", { name: /名前/ }).first();

async function confirm(page, name) {
  await button(page, name).click();
  await page.getByRole("dialog", { name }).getByRole("button", { name }).click();
}

test("an organiser fills a battle royale by one link, starts it with three, and settles it with a ruling", async () => {
  const server = await testServer();
  const host = await newPage(SMALL_PHONE);
  await host.goto(`${server.url}/#/new-room/opposed`);
  await host.getByLabel("主催者として開く").check();
  await host.getByLabel("定員").selectOption({ label: "5人" });
  await checkScreen(host, "organiser-new");
  await button(host, "この内容で部屋を作る").click();
  const link = await host.getByRole("textbox", { name: "募集リンク" }).inputValue();
  await button(host, "QRコード").click();
  const code = host.getByRole("img", { name: "募集リンクのQRコード" });
  await expect.poll(() => code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await checkScreen(host, "organiser-qr");
  await closeDialog(host);

  // All three have the form open at once, and one takes the name of a vacant seat's stand-in.
  const names = ["ヒバリ", "ゲスト5", "ツグミ"];
  const players = [await newPage(SMALL_PHONE), await newPage(), await newPage(DESKTOP)];
  for (const [index, page] of players.entries()) {
    await page.goto(link);
    await nameBox(page).fill(names[index]);
  }
  const [hibari, , tsugumi] = players;
  await shown(hibari, "止まった対戦を、裁定で決着させる");
  await checkScreen(hibari, "organiser-join");
  for (const page of players) {
    await button(page, "同意して参加する").click();
    await shown(page, "自分用リンクを控える");
  }
  await button(host, "この3人で始める").waitFor();
  expect(await hibari.getByRole("button", { name: /を変更$|条件を変える|席を増やす/ }).count()).toBe(1);
  await checkScreen(host, "organiser-lobby");
  await checkScreen(tsugumi, "organiser-lobby-player");

  await button(host, "主催者の操作").click();
  await confirm(host, "対戦条件の固定を解除する");
  await button(hibari, "条件を変える").waitFor();
  await host.getByRole("dialog").getByText("ゲスト5", { exact: true }).click();
  await checkScreen(host, "organiser-tools");
  await confirm(host, "ゲスト5の席を空ける");
  await shown(players[1], "空けられたか");
  await confirm(host, "対戦条件を固定する");
  await button(host, "対戦条件の固定を解除する").waitFor();
  await closeDialog(host);
  await players[1].goto(link);
  await nameBox(players[1]).fill("モズ");
  await button(players[1], "同意して参加する").click();
  for (const page of [hibari, tsugumi]) await accept(page);
  await post(host, "応援・質問・相談", "まもなく始めます");
  await expect.poll(() => feed(hibari, "観戦").getByRole("article").innerText()).toMatch(/^主催者.*まもなく始めます/s);
  await confirm(host, "この3人で始める");
  await timeline(host).waitFor();
  const watcher = watcherOf(server, host);
  expect((await watcher.get("")).seats.map(({ name }) => name)).toEqual(["ヒバリ", "モズ", "ツグミ"]);

  expect(new Set((await watcher.get("")).seats.map(({ colour }) => colour)).size).toBe(3);

  // The organiser carries on from another device.
  await fromMenu(host, "自分用リンク");
  await button(host, "自分用リンクをコピー").click();
  const laptop = await newPage(DESKTOP);
  await laptop.goto(await clipboard(host));
  await closeDialog(host);
  await button(laptop, "主催者の操作").click();
  await laptop.getByLabel("結果").selectOption({ label: "ツグミの勝利" });
  await laptop.getByLabel("理由").fill("<b>期限切れ</b>");
  await checkScreen(laptop, "organiser-ruling");
  await confirm(laptop, "裁定で決着させる");
  const uses = [
    "主催者が部屋を開きました（対戦条件は固定）",
    "主催者が参加者の募集を始めました",
    "主催者が対戦条件の固定を解除しました",
    "主催者が、ゲスト5の席を空けました",
    "主催者が対戦条件を固定しました",
    "主催者が、集まった3人で始めることにしました",
    "主催者の裁定：ツグミの勝利、相手は降参の扱い（理由：<b>期限切れ</b>）",
  ];
  await expect
    .poll(() =>
      timeline(hibari)
        .getByText(/^主催者/)
        .allTextContents(),
    )
    .toEqual(uses);
  await checkScreen(hibari, "organiser-ruled");
  await checkScreen(laptop, "organiser-ruled");
  await openThread(hibari, "判定");
  expect(
    await feed(hibari, "判定")
      .getByText(/^主催者/)
      .allTextContents(),
  ).toEqual(uses);
  await button(host, "ダイスを検証").click();
  await shown(host, /出目に書き換えはありませんでした|サーバーが振ったダイスはありません/);

  await laptop.goto(server.url);
  await laptop.getByText("決着した部屋（1）").click();
  expect(await laptop.getByRole("link", { name: /ヒバリ vs モズ/ }).innerText()).toMatch(/主催\s+ツグミの勝利/);
});

test("the front page leads an entrant to a new match, whose room knows its event and says when it is called off", async () => {
  const { url } = await testServer();
  const send = async (path, token, body, headers) => {
    const response = await fetch(`${url}/api/events${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }), ...headers },
      body: body && JSON.stringify({ id: randomHex(), ...body }),
    });
    expect(response.status).toBeLessThan(300);
    return response.json();
  };
  const [organiser, ...tokens] = [randomHex(), randomHex(), randomHex()];
  const terms = {
    name: "冬の陣",
    rules: "duel",
    match: { settings: DUEL },
    format: { type: "knockout" },
    draw: "roll",
  };
  const { event, invite } = await send("", organiser, { terms });
  for (const [index, token] of tokens.entries())
    await send(
      `/${event}/sign-up`,
      token,
      { fighter: DUEL.fighters[index], value: randomHex() },
      { "mogisen-invite": invite },
    );
  const organise = (action) => send(`/${event}/actions`, organiser, { action });
  for (const action of [{ type: "admit", entrants: [1, 2] }, { type: "draw-lots" }, { type: "start" }])
    await organise(action);
  const [{ room }] = (await send(`/${event}`, organiser)).matches;
  await until(async () => (await spectator({ url, room }).send("GET", "")).status === 200);

  const pages = [await newPage(SMALL_PHONE), await newPage(DESKTOP)];
  for (const [index, page] of pages.entries()) {
    const entrant = { token: tokens[index], player: index + 1, linkKept: true };
    // The second entrant is also the organiser, and was last there as that.
    const held = index === 0 ? entrant : { token: organiser, player: 0, others: [entrant] };
    await page.addInitScript(
      (events) => localStorage.setItem("mogisen.1.events", events),
      JSON.stringify({ [event]: held }),
    );
    await page.goto(url);
    await shown(page, "新しい試合");
    await checkScreen(page, "event-home");
    await page.getByRole("link", { name: /新しい試合/ }).click();
    await shown(page, "大会「冬の陣」の試合です");
    if (index === 0) await checkScreen(page, "event-room");
    await accept(page);
  }
  const [phone] = pages;
  await timeline(phone).waitFor();
  expect(await phone.getByRole("link", { name: "大会へ" }).getAttribute("href")).toContain(`/event/${event}`);
  await organise({ type: "withdraw", entrant: 2 });
  for (const page of pages) {
    await page.getByRole("heading", { name: "この試合は打ち切られました" }).waitFor();
    expect(await button(page, /^(SPD|攻撃)/).count()).toBe(0);
  }
  await checkScreen(phone, "event-called-off");
});
