import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { action, cell, expectAlert, expectHp, expectInView, labelOf, roll } from "../support/board.ts";
import { button, checkScreen, clipboard, DESKTOP, useBrowser } from "../support/browser.ts";
import { exported, heading, openTab } from "../support/companion.ts";
import { useStaticHost } from "../support/static-host.ts";

const newPage = useBrowser();
const host = useStaticHost();

async function visit(path, device?) {
  const page = await newPage(device);
  await page.goto(`${host.url}#${path}`);
  return page;
}

const dialog = (page) => page.getByRole("dialog");
const mine = (page) => page.locator("section").filter({ has: page.getByRole("heading", { name: "マイキャラ" }) });
const toList = (page) => page.getByRole("link", { name: "キャラクター一覧" }).click();
const upload = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
const zip = (files) => Buffer.from(zipSync(files));
const udonarium = (name) =>
  strToU8(`<character><data name="character">
    <data name="image"><data type="image" name="imageIdentifier">face</data></data>
    <data name="common"><data name="name">${name}</data></data>
    <data name="detail"><data type="numberResource" currentValue="10" name="HP">800</data></data>
  </data></character>`);

test("a character is made in the form, kept, exported and read back", async () => {
  const page = await visit("/characters");
  await button(page, "手で入力").click();
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  const addEffect = async (label) => {
    await field("効果").last().selectOption({ label });
    await button(page, "効果を追加").last().click();
  };
  await field("名前").fill("<b>ユキ</b>");
  await field("HP").fill("１，２００");
  await field("回避").fill("−5");
  await field("通常レンジ").fill("2");
  await button(page, "スキルを追加").click();
  await field("スキル名").fill("吹雪");
  await field("種別").selectOption({ label: "神" });
  await field("レンジ").selectOption({ label: "遠 R3" });
  await field("範囲").selectOption({ label: "域" });
  await field("消費AP").fill("60");
  for (const effect of ["神攻", "溜", "凍結", "毒", "識別"]) await addEffect(effect);
  await field("神攻").last().fill("90");
  await button(page, "毒を外す").click();
  await field("その他の効果").fill("足場が凍る");
  await checkScreen(page, "sheet-form");

  // Neither editing another nor closing the page loses anything.
  await button(page, "閉じる").click();
  await button(page, /^カガリ/).click();
  await button(page, "複製して編集").click();
  await field("HP").fill("1");
  await page.reload();
  await button(page, "続きから：カガリ").waitFor();
  await button(page, "続きから：<b>ユキ</b>").click();
  await button(page, "装備や特性を追加").click();
  await field("名称").fill("氷の杖");
  await addEffect("充填");
  await field("充填").fill("15");
  await dialog(page).getByText("愛称とスクリーンショット").click();
  await field("愛称").fill("ユキ");
  await button(page, "決定").click();

  await page.reload();
  await checkScreen(page, "characters");
  await mine(page)
    .getByRole("button", { name: /^<b>ユキ<\/b>/ })
    .click();
  await checkScreen(page, "character");
  const text = await exported(page, "シートを保存");
  expect(text.split("\n")).toEqual([
    "キャラ: <b>ユキ</b>",
    "愛称: ユキ",
    "HP1200 AP0 物攻0 神攻0 命中0 回避-5 防技0 抵抗0 EXA0 EXF0 CT0 FB0 反応0 機動力4",
    "通常レンジ: 2",
    "装備: 氷の杖：充填15",
    "スキル: 吹雪 神遠域：AP60：神攻+90、溜1、【凍結】【識別】、足場が凍る",
    "",
    "# mogisen colour 1 #0f7b7b",
    "",
  ]);
  await button(page, "コマをコピー").click();
  await page.getByText("コピーしました").waitFor();
  const piece = await clipboard(page);
  expect(JSON.parse(piece).kind).toBe("character");
  await toList(page);

  // A name that is taken gets a number, so that reading a file replaces nobody.
  await button(page, "貼り付ける").click();
  await upload(page, "yuki.json", Buffer.from(piece.replaceAll("1200", "1300")));
  await button(page, "マイキャラに保存").click();
  expect(await exported(page, "全員のシートを保存")).toBe(
    `${text}\n${text.replace("</b>", "</b> 2").replace("1200", "1300")}`,
  );

  await mine(page)
    .getByRole("button", { name: /^<b>ユキ<\/b> 2/ })
    .click();
  await button(page, "編集").click();
  await field("名前").fill("<b>ユキ</b>");
  await expectAlert(page, /同じ名前/);
  await button(page, "閉じる").click();
  await button(page, "キャラクターを削除").click();
  await button(page, "削除する").click();
  await expect.poll(() => mine(page).getByRole("listitem").count()).toBe(1);

  await page.goto(`${host.url}#/new/tactics`);
  await button(page, "キャラを選ぶ").first().click();
  await dialog(page)
    .getByRole("button", { name: /^<b>ユキ<\/b>/ })
    .click();
  await page.goto(`${host.url}#/characters`);
  await mine(page)
    .getByRole("button", { name: /^<b>ユキ<\/b>/ })
    .click();
  await button(page, "編集").click();
  await field("HP").fill("1234");
  await button(page, "決定").click();
  await dialog(page).waitFor({ state: "detached" });
  await page.goto(`${host.url}#/new/tactics`);
  await page.getByText("HP 1234").waitFor();
  await page.getByText("手動の効果：足場が凍る").waitFor();
  await button(page, "はじめる").click();
  await heading(page, "<b>ユキ</b>の反応");
});

test("a pasted sheet shows how it was read, and what was not", async () => {
  const page = await visit("/new/tactics");
  await button(page, "キャラを選ぶ").first().click();
  await checkScreen(page, "character-picker");
  await openTab(page, "貼り付け");
  const box = page.getByLabel("シート", { exact: true });
  await box.fill("キャラ: ソラ\n物攻200");
  await expectAlert(page, /HP/);
  expect(await button(page, "ソラを使う").count()).toBe(0);
  await upload(page, "sora.txt", Buffer.from([0x83, 0x5c, 0x83, 0x89]));
  await page.getByText(/UTF-8/).waitFor();

  const faulty = "キャラ: ウミ";
  await box.fill(`キャラ：ソラ\nＨＰ１，５００　物理攻撃力：２００\n今日はいい天気\n陣営: 紅\n${faulty}`);
  await button(page, "読み取れなかったところを見る（2件）").waitFor();
  await button(page, "3行目").click();
  expect(await box.evaluate(({ value, selectionEnd }) => value.slice(0, selectionEnd))).toMatch(/いい天気$/);
  expect(await dialog(page).locator("[data-mark=error]").getAttribute("data-text")).toBe(faulty);
  await page
    .getByText(/^書かれていない能力値は0とします：AP、神攻/)
    .first()
    .waitFor();
  expect(await dialog(page).locator("dl").first().textContent()).toMatch(/^HP1500AP0物攻200/);
  await checkScreen(page, "sheet-paste");
  await button(page, "ソラを使う").click();
  expect(await page.getByLabel("ソラの陣営").inputValue()).toBe("紅");
  await page.getByLabel("1人目の名前").press("Enter");
  await button(page, "キャラを選ぶ").first().click();
  await openTab(page, "貼り付け");
  expect(await box.inputValue()).toBe(faulty);
  await button(page, "閉じる").click();

  await page.getByRole("radio", { name: /^防衛戦/ }).check();
  await page.getByRole("radio", { name: /^血戦場/ }).check();
  expect(await page.getByLabel("ソラの陣営").inputValue()).toBe("紅");
  await page.getByText(/この戦場では装備が無効です/).waitFor();
  await button(page, "シートを編集").first().click();
  await page.getByLabel(/^装備なし/).check();
  await dialog(page).getByLabel("HP", { exact: true }).press("Enter");
  await button(page, "決定").click();
  await page.getByText(/この戦場では装備が無効です/).waitFor({ state: "detached" });
  await button(page, "はじめる").waitFor();

  await page.goto(`${host.url}#/characters`);
  await button(page, "貼り付ける").click();
  await box.fill(`キャラ: リク\nHP300\n${faulty}\nキャラ: カゼ\nHP400`);
  await button(page, "2人をマイキャラに保存").click();
  await expect.poll(() => box.inputValue()).toBe(faulty);

  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });
  await upload(page, "face.png", picture);
  await page.getByText(/これは画像のようです/).waitFor();
  expect(await box.inputValue()).toBe(faulty);
  await upload(page, "both.zip", zip({ "1.xml": udonarium("ツキ"), "2.xml": udonarium("ホシ") }));
  await button(page, "2人をマイキャラに保存").waitFor();
  await upload(page, "tsuki.zip", zip({ "data.xml": udonarium("ツキ"), "face.png": picture }));
  await dialog(page).locator("img").waitFor();
  await checkScreen(page, "sheet-udonarium");
  await button(page, "マイキャラに保存").click();
  await button(page, /^ツキ/).click();
  const saved = await exported(page, "シートを保存");
  expect(saved).toMatch(/^キャラ: ツキ\nHP800 .*# mogisen icon 1 data:image/s);
  await button(page, "キャラクターを削除").click();
  await button(page, "削除する").click();
  await button(page, "貼り付ける").click();
  await upload(page, "tsuki.txt", Buffer.from(saved));
  await button(page, "マイキャラに保存").click();
  await button(page, /^ツキ/).click();
  expect(await exported(page, "シートを保存")).toBe(saved);
});

test("later words are turned on and a club's are defined, played, and kept for the next match", async () => {
  const page = await visit("/new/tactics");
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  const sheets = [
    `キャラ: ソラ\nHP1000 AP200 物攻200 命中50 EXA-50 反応100 機動力4
スキル: 疾風 物近単：AP10：【移】【必中】【廃滅】、追撃20\nスキル: 旋風 物至範：AP10：【移】【識別】
スキル: 気合 神至単：AP10：【瞬付】、命中+10`,
    "キャラ: ウミ\nHP1000 EXA-50\nパッシブ: 残像：最初の攻撃をかわす",
  ];
  for (const [index, sheet] of sheets.entries()) {
    await button(page, "キャラを選ぶ").nth(index).click();
    await openTab(page, "貼り付け");
    await field("シート").fill(sheet);
    await button(page, /^(ソラ|ウミ)を使う/).click();
  }
  await page.getByText("ファンブル以外で外れる攻撃が、ライトヒットになる").waitFor();
  await checkScreen(page, "words-offered");
  await button(page, "追加用語をオンにする").click();

  await button(page, "追撃20を定義する").click();
  expect(await field("名前").inputValue()).toBe("追撃n");
  await field("効果").fill("大ダメージ");
  await button(page, "この定義を使う").click();
  await expectAlert(page, /「大ダメージ」が読み取れません/);
  await checkScreen(page, "words-definition");
  await field("効果").fill("固定ダメージｎ");
  await field("効果").press("Enter");
  await button(page, "【廃滅】を定義する").click();
  await field("独自BS").check();
  await field("効果").fill("HP-30");
  await button(page, "この定義を使う").click();
  await page.getByText("手動の効果（1件）").waitFor();
  expect(await page.getByText(/^手動の効果：/).allTextContents()).toEqual(["手動の効果：最初の攻撃をかわす"]);

  await page.getByText("追加用語と辞書（2件）").click();
  await button(page, "廃滅を編集").click();
  await field("効果").fill("HP-300");
  await button(page, "この定義を使う").click();
  await button(page, "追撃nをこの対戦から外す").click();
  await checkScreen(page, "words-dictionary");
  await button(page, "これらの定義を使う").click();
  await page.getByText(/^途中から/).click();
  const start = (name) => page.getByRole("group", { name, exact: true });
  await start("ソラ").getByLabel("位置").fill("E2");
  await start("ウミ").getByLabel("位置").fill("E6");
  await start("ソラ").getByLabel("BS・付与など").selectOption({ label: "廃滅" });
  await button(page, "はじめる").click();

  await roll(page, "ソラの反応", "50 50");
  await button(page, "手番を始める").click();
  expect(await action(page, "気合").textContent()).toContain("行動不要");
  await checkScreen(page, "words-menu");
  await action(page, "気合").click();
  await button(page, "ソラに使用").click();
  await roll(page, /^ソラの/, "50");
  await page.getByRole("img", { name: "残り：副行動1、主行動1" }).waitFor();

  await action(page, "旋風").click();
  await cell(page, "E6").click();
  await button(page, "E6へ移動（変更）").click();
  await cell(page, "A9").click();
  await expectAlert(page, /A9/);
  await button(page, "移動しない").click();
  expect(await button(page, "攻撃").isDisabled()).toBe(true);
  await button(page, "選び直す").click();
  await action(page, "疾風").click();
  await page.getByText(/【廃滅】、移、必中、固定ダメージ20/).waitFor();
  await button(page, "E5へ移動（変更）").waitFor();
  await cell(page, "D5").click();
  await expectAlert(page, /距離2/);
  await button(page, "E5へ移動（変更）").click();
  await cell(page, "E6").click();
  await checkScreen(page, "words-advance");
  await expectInView(page, button(page, "移動して攻撃"));
  await button(page, "移動して攻撃").click();
  await button(page, /^ウミの手動の効果：残像（最初の攻撃をかわす）/).waitFor();
  expect(await labelOf(page, "E6")).toMatch(/ソラ/);
  await checkScreen(page, "words-reminder");
  await roll(page, "ソラの命中", "10 90");
  await expectHp(page, "ウミ", 880);

  // Someone who has only the link gets the dictionary with it.
  await openTab(page, "共有");
  await button(page, "対戦のリンクをコピー").click();
  await expect.poll(() => clipboard(page)).toContain("#/link/");
  const other = await newPage();
  await other.goto(await clipboard(page));
  await expectHp(other, "ウミ", 880);
  await button(page, "裁定・設定").click();
  await button(page, "裁定で値を直す").click();
  await page.getByLabel("項目").selectOption({ label: "BS" });
  await page.getByLabel("BSの種類").selectOption({ label: "【廃滅】を付与" });

  await page.goto(`${host.url}#/lab/tactics`);
  await button(page, "キャラを選ぶ").first().click();
  await dialog(page).getByRole("button", { name: /^ソラ/ }).click();
  await page.getByText("独自BS: HP-300").first().waitFor();
  await button(page, "これらの定義を使う").click();
  await page.getByText("追加用語と辞書（2件）").waitFor();
});

test("the page says so when a character cannot be stored", async () => {
  const page = await visit("/characters", { ...DESKTOP, locale: "en-GB" });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await button(page, "Paste a sheet").click();
  await button(page, "Fill in an example").click();
  await page.getByText("Read as: Aoi").waitFor();
  expect(await dialog(page).locator("[data-tone]").count()).toBe(0);
  await button(page, "Save 1 character").click();
  await expectAlert(page, /could not store/);
  expect(await exported(page, "Save all the sheets")).toMatch(/Haze Cut.*\[Bleed\]/);
});

test("sides, the house rules and the profile's overrides reach the match", async () => {
  const page = await visit("/new/tactics", DESKTOP);
  await button(page, "対戦者を増やす").click();
  for (const name of ["カガリ", "ミナモ", "ガンテツ"]) await page.getByLabel(`${name}の陣営`).fill("紅");
  await expectAlert(page, /陣営は2つ以上/);
  await button(page, "2チームに分ける").click();
  await button(page, "対戦者を増やす").click();
  expect(await page.getByLabel("ツバメの陣営").inputValue()).toBe("黒");
  await page.getByRole("radio", { name: /^防衛戦/ }).check();
  await page.getByRole("group", { name: "ガンテツの陣営" }).getByLabel("守護者").check();

  await page.getByText("舞台・高度・ターン上限など").click();
  await page.getByLabel("舞台").fill("古い砦");
  await page.getByLabel("高度の上限").selectOption({ label: "2" });
  await page.getByLabel("ターン上限").fill("8");
  await page.getByLabel("0として扱う", { exact: true }).check();
  await page.getByLabel(/^特記/).fill("降参はいつでも");
  await page.getByText("戦闘の数値を変える").click();
  await page.getByLabel("項目を探す").fill("出血");
  await page.getByLabel("項目を探す").press("Enter");
  await button(page, "出血のHP減少 100 [F]").click();
  await page.getByLabel("出血のHP減少", { exact: true }).fill("50");
  await checkScreen(page, "tactics-setup");
  await button(page, "はじめる").click();

  await page.getByText("第1ターン / 8").waitFor();
  expect(await page.locator("form").first().textContent()).toContain("00=0");
  await roll(page, "カガリの反応", "00");
  await openTab(page, "共有");
  const script = await exported(page, "テキストログ");
  expect(script.match(/^陣営: .*/gm)).toEqual(["陣営: 破壊者", "陣営: 守護者", "陣営: 守護者", "陣営: 守護者"]);
  for (const term of [/高度: 0.2/, /古い砦/, /降参はいつでも/, /出血のHP減少.*50/, /カガリ 反応 \[0+\]/])
    expect(script).toMatch(term);
});
