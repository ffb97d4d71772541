import { expect, test } from "vitest";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { clubEvent } from "../support/club.ts";
import { exported, heading } from "../support/companion.ts";
import { pushService } from "../support/push-service.ts";
import { accept, closeDialog, fromMenu, shown } from "../support/room-pages.ts";
import { playOn, spectator, testServer, until, Visitor } from "../support/rooms.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

const dialog = (page) => page.getByRole("dialog").last();
const link = (page, name) => page.getByRole("link", { name }).first();
const privateLink = (page) => page.getByRole("textbox", { name: "自分用リンク" }).inputValue();
const podium = (page) => page.locator("section", { has: page.getByRole("heading", { name: "表彰台" }) });

async function confirm(page, name) {
  await button(page, name).click();
  await button(dialog(page), name).last().click();
}

async function openResult(page, verb, names, choice) {
  await button(page, `${verb} ${names}`).first().click();
  await dialog(page).getByRole("radio", { name: choice, exact: true }).check();
}

async function record(page, label = "この結果にする") {
  await button(page, label).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("an organiser and five entrants go from the sign-up link to the podium", async () => {
  const server = await testServer();
  const organiser = await newPage();
  await organiser.goto(server.url);
  await link(organiser, "大会").click();
  await link(organiser, "大会を開く").click();
  await organiser.getByLabel("大会名").fill("第3回 <b>旅団</b>最強決定戦");
  await organiser.getByText("ハンデを付ける").waitFor();
  expect(await organiser.getByText("途中から始める").count()).toBe(0);
  await organiser.getByLabel("説明").fill("優勝者には団長の手料理。\n一週間に一回戦ずつ進めます。");
  await organiser.getByLabel("3位決定戦を行う").check();
  await organiser.getByLabel("1人目のHP").fill("３");
  expect(await organiser.getByLabel("2人目のHP").inputValue()).toBe("3");
  await checkScreen(organiser, "event-new");
  await button(organiser, "この内容で大会を開く").click();
  await heading(organiser, "第3回 <b>旅団</b>最強決定戦");
  await button(organiser, "QRコード").click();
  await organiser.getByRole("img", { name: "参加リンクのQRコード" }).waitFor();
  await closeDialog(organiser);
  await button(organiser, "参加リンクをコピー").click();
  const signUpLink = await clipboard(organiser);

  const [pages, keys] = [{}, {}];
  for (const name of ["アオイ", "レン", "ミオ", "ソラ", "カイ"]) {
    const page = await newPage();
    pages[name] = page;
    await page.goto(`${signUpLink}）。`);
    const signUpAs = async (typed) => {
      await page.getByLabel("キャラクターの名前").fill(typed);
      await button(page, "ルールに同意して申し込む").click();
    };
    if (name === "レン") {
      for (const term of ["決着がつくまで再試合", "主催者にできること"]) await shown(page, term);
      await signUpAs("アオイ");
      await shown(page, "「アオイ」という名前の参加者がすでにいます。");
      await checkScreen(page, "event-sign-up");
    }
    if (name === "ミオ") {
      // The first answer is lost on its way back, and the request is sent again.
      await page.route("**/sign-up", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    }
    await signUpAs(name === "カイ" ? "カイト" : name);
    await heading(page, "申し込みました");
    expect(page.url()).toBe(organiser.url());
    await button(page, "自分用リンクを控える").click();
    keys[name] = await privateLink(page);
    await button(page, "控えました").click();
  }
  await button(pages.カイ, "キャラクターを変える").click();
  await pages.カイ.getByLabel("キャラクターの名前").fill("カイ");
  await button(pages.カイ, "このキャラクターにする").click();

  await button(organiser, "アオイを承認").click();
  await heading(pages.アオイ, "出場が決まりました");
  await button(organiser, "カイを承認").waitFor();
  await checkScreen(organiser, "event-admit");
  await button(organiser, "4人をまとめて承認").click();
  await button(organiser, "大会を始める").click();
  await shown(dialog(organiser), "ソラ vs カイ");
  await shown(dialog(organiser), /不戦勝：.*アオイ/);
  await checkScreen(organiser, "event-start");
  await button(dialog(organiser), "大会を始める").click();
  await heading(pages.アオイ, "次の対戦相手を待っています");

  const id = /#\/event\/([\w-]+)/.exec(organiser.url())[1];
  const summary = async () => (await fetch(`${server.url}/api/events/${id}`)).json();
  /** The API's hold on the two seats of an entrant's open match. */
  async function seatsOf(name) {
    const isOpen = ({ result, sides }) => !result && sides.some((side) => side.name === name);
    const { room, sides } = await until(async () => (await summary()).matches.find(isOpen));
    await until(async () => (await new Visitor(server.url, room).send("GET", "")).status === 200);
    return sides.map((side) => new Visitor(server.url, room, keys[side.name].split("/").at(-1)));
  }
  async function begun(name) {
    const seats = await seatsOf(name);
    for (const seat of seats) await seat.accept();
    return seats;
  }

  // A draw, and its rematch.
  const [sora, kai] = await seatsOf("ソラ");
  await link(pages.ソラ, "対戦部屋へ vs カイ").click();
  await accept(pages.ソラ);
  await kai.accept();
  await until(async () => (await kai.get("")).phase === "playing");
  await sora.act({ type: "answer", offer: await kai.offer({ type: "draw" }), agree: true });
  await shown(pages.カイ, "1回戦 再試合");
  await checkScreen(pages.カイ, "event-next-match");
  await (await begun("カイ"))[1].act({ type: "concede", seat: 1 });
  await heading(pages.カイ, "あなたの試合はすべて終わりました");

  // A forum result.
  await openResult(organiser, "結果を入力", "レン vs ミオ", "レンの勝ち");
  const address = organiser.getByLabel("スレッドのURL");
  await address.fill("javascript:alert(1)");
  await button(organiser, "この結果にする").click();
  await shown(organiser, "http:// か https:// で始まるURLを入れてください。");
  await address.fill("【模擬戦】レンvsミオ　https://forum.example/thread?id=42");
  await checkScreen(organiser, "event-result");
  // It gets no answer before the page is closed, and is sent at the next visit.
  await organiser.route("**/actions", (route) => route.abort());
  await button(organiser, "この結果にする").click();
  await shown(organiser, "自動で送り直します");
  const eventPage = organiser.url();
  await organiser.goto("about:blank");
  await organiser.unroute("**/actions");
  await organiser.goto(eventPage);
  expect(await link(pages.ミオ, /スレッドを読む/).getAttribute("href")).toBe("https://forum.example/thread?id=42");

  // The organiser's link has got out, and is replaced.
  await button(organiser, "自分用リンクを控える").click();
  const [stranger, leaked] = [await newPage(), await privateLink(organiser)];
  await stranger.goto(leaked);
  await heading(stranger, "今は、主催者がすることはありません");
  await organiser.getByText("人に知られてしまったら").click();
  await button(organiser, "リンクを作り直す").click();
  await shown(organiser, "新しいリンクになりました");
  await button(organiser, "控えました").click();
  // Someone who had opened it signs up, and that does not bring it back to life.
  await stranger.goto(signUpLink);
  await stranger.locator("summary", { hasText: "補欠として申し込む" }).click();
  await stranger.getByLabel("キャラクターの名前").fill("ユズ");
  await button(stranger, "ルールに同意して申し込む").click();
  await heading(stranger, "補欠として待機中です");
  await stranger.goto(leaked);
  await shown(stranger, "この大会の誰のものでもありません");

  // A withdrawal, from another device.
  const laptop = await newPage(DESKTOP);
  await laptop.goto(keys.ソラ);
  await link(laptop, "対戦部屋へ vs アオイ").waitFor();
  await checkScreen(laptop, "event-playing");
  await button(laptop, "メニュー").click();
  await confirm(laptop, "棄権する");
  await shown(pages.アオイ, "アオイの不戦勝（ソラが棄権）");

  // The final is played out, while one phone has no signal.
  await link(pages.アオイ, "対戦部屋へ vs レン").waitFor();
  await checkScreen(organiser, "event-running");
  await pages.ミオ.context().setOffline(true);
  await shown(pages.ミオ, "接続が切れています");
  for (let drawn = true; drawn; ) {
    const seats = await begun("アオイ");
    // A room's player 0 is the organiser, so a spectator stands there.
    const { id: room, state } = await playOn([spectator(seats[0]), ...seats]);
    drawn = state.outcome.winners.length !== 1;
    await until(async () => (await summary()).matches.find((match) => match.room === room).result);
  }
  await pages.ミオ.context().setOffline(false);
  await shown(pages.ミオ, "ミオの成績：3位");
  const { standings } = await summary();
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5]);
  await shown(pages[standings[0].name], `${standings[0].name}の成績：優勝`);
  for (const page of [organiser, laptop]) for (const { name } of standings.slice(0, 3)) await shown(podium(page), name);
  await checkScreen(pages.ミオ, "event-podium");

  await button(organiser, "メニュー").click();
  await confirm(organiser, "大会を削除する");
  await heading(organiser, "大会");
  await shown(laptop, "この大会は削除されました。");
});

test("an entrant who replaces their link is still told of their next match", async () => {
  const service = await pushService();
  const club = await clubEvent((await testServer(service.serverOptions)).url, ["アオイ", "レン", "ミオ"]);
  const page = await newPage({ fullBrowser: true, serviceWorkers: "allow", permissions: ["notifications"] });
  await page.addInitScript((subscription) => {
    PushManager.prototype.subscribe = async () => subscription;
  }, service.subscription);
  await page.goto(`${club.address}/key/${club.tokens[0]}`);
  await button(page, "試合が決まったら通知する").click();
  await shown(page, "この端末に通知します");
  await fromMenu(page, "自分用リンク");
  await page.getByText("人に知られてしまったら").click();
  await Promise.all([page.waitForResponse("**/push"), button(page, "リンクを作り直す").click()]);
  await club.enterResults(1);
  await until(() => service.received.length > 0);
});

test("an event with no server is run from two tabs, and moves by a backup", async () => {
  const page = await newPage();
  await page.goto(`${host.url}#/new-event`);
  await page.getByLabel("大会名").fill("掲示板杯");
  await page.getByLabel("ルール", { exact: true }).selectOption({ index: 1 });
  await shown(page, "陣営");
  await button(page, "この内容で大会を開く").click();
  await page.getByLabel("追加する人の名前").fill("１．アオイ\n\n・レン\nミオ　\nソラ\nアオイ\nカイ");
  await button(page, "6人を追加").click();
  await shown(page, "「アオイ」という名前の参加者がすでにいます。");
  expect(await page.getByLabel("追加する人の名前").inputValue()).toBe("アオイ\nカイ");
  await button(page, "ソラのシード順を上げる").click();
  await checkScreen(page, "event-local");
  await confirm(page, "大会を始める");

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await openResult(page, "結果を入力", "アオイ vs ミオ", "アオイの勝ち");
  await openResult(tab, "結果を入力", "レン vs ソラ", "レンの勝ち");
  await Promise.all([record(page), record(tab)]);
  await openResult(tab, "結果を入力", "アオイ vs レン", "レンの勝ち");
  await record(tab);
  await tab.close();

  await openResult(page, "訂正", "レン vs ソラ", "ソラの勝ち");
  await shown(dialog(page), "決勝：アオイ vs レン（レンの勝ち");
  await checkScreen(page, "event-correct");
  await record(page, "1試合を無効にして確定する");
  await button(page, "期限を決める 決勝").click();
  await page.getByLabel("日時").fill("2020-01-01T00:00");
  await button(page, "この期限にする").click();
  await shown(page, "期限を過ぎました");
  await page.locator("summary", { hasText: "出場者（4人）" }).click();
  await page.getByText("補欠を名前で追加する").click();
  await page.getByLabel("追加する人の名前").fill("カイ");
  await button(page, "1人を追加").click();
  await button(page, "ソラの詳細").click();
  await page.getByText("代理を立てる").click();
  await checkScreen(page, "event-substitute");
  await record(page, "カイに交代する");

  await button(page, "メニュー").click();
  await link(page, "バックアップを保存する").click();
  const buffer = Buffer.from(await exported(page, "バックアップを保存"));
  const other = await newPage();
  await other.goto(`${host.url}#/backup`);
  await other.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await other.getByRole("row", { name: "大会 1件を追加" }).waitFor();
  await other.goto(host.url);
  await link(other, /掲示板杯/).click();
  await openResult(other, "結果を入力", "アオイ vs カイ", "不戦敗");
  await other.getByRole("radio", { name: "アオイの不戦敗" }).check();
  await record(other);
  await expect.poll(() => podium(other).getByRole("listitem").first().innerText()).toMatch(/カイ/);
});
