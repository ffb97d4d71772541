import { describe, expect, test } from "vitest";
import { eventEntrySchema } from "../../src/event/entries.ts";
import { readAddress } from "../../src/text/event/address.ts";
import { writePairings, writeStandings } from "../../src/text/event/forum.ts";
import { describeEventLog } from "../../src/text/event/log.ts";
import { programmeOf } from "../../src/text/event/programme.ts";
import { groupName } from "../../src/text/event/rounds.ts";
import { podiumOf } from "../../src/text/event/standings.ts";
import { describeEventTerms } from "../../src/text/event/terms.ts";
import { treesOf } from "../../src/text/event/tree.ts";
import { PureEvent, started } from "../event/events.ts";

const LEAGUE = { format: { type: "round-robin" } };
const GROUPS = { format: { type: "groups", groups: 2, advance: 2 } };
const writeTime = (time) => `${time}時`;
const JAPANESE = { language: "ja", writeTime };

const roundsOf = ({ event }, language = "ja") => programmeOf(event, language).map(({ name }) => name);
const pairsOf = ({ event }, language = "ja") =>
  programmeOf(event, language).flatMap(({ bouts }) =>
    bouts.map(({ corners }) => corners.map(({ name }) => name).join(" / ")),
  );
const logOf = ({ entries }, language = "ja") =>
  describeEventLog(entries, language, writeTime).map(({ lines }) => lines.map(({ text }) => text));
const news = (club) => logOf(club).at(-1);

test.each([
  [2, {}, "決勝"],
  [4, {}, "準決勝,決勝"],
  [5, {}, "1回戦,準決勝,決勝"],
  [64, {}, "1回戦,2回戦,3回戦,準々決勝,準決勝,決勝"],
  [3, LEAGUE, "第1節,第2節,第3節"],
  [4, GROUPS, "予選 第1節,準決勝,決勝"],
])("the rounds of %i in %j", (entrants, terms, names) => {
  expect(roundsOf(started(entrants, terms)).join()).toBe(names);
});

test("groups past Z have names of their own", () => {
  expect([0, 25, 26, 31].map((group) => groupName(group, "ja"))).toEqual(
    ["A", "Z", "AA", "AF"].map((letter) => `予選${letter}グループ`),
  );
});

test("a side that is not known yet says where it will come from", () => {
  expect(pairsOf(started(5))).toEqual([
    "e4 / e5",
    "e1 / 1回戦の勝者",
    "e2 / e3",
    "準決勝 第1試合の勝者 / 準決勝 第2試合の勝者",
    "準決勝 第1試合の敗者 / 準決勝 第2試合の敗者",
  ]);
  expect(pairsOf(started(4, GROUPS), "en").slice(2)).toEqual([
    "1st in Group A / 2nd in Group B",
    "1st in Group B / 2nd in Group A",
    "Winner of Semi-final 1 / Winner of Semi-final 2",
  ]);
});

test("a tree has everyone once, and a thick line only as far as each has won", () => {
  for (const size of [2, 3, 5, 33, 64]) {
    const [{ leaves, wonLines }] = treesOf(started(size).event, "ja");
    expect([leaves.length, new Set(leaves.map(({ person }) => person.id)).size, wonLines]).toEqual([size, size, ""]);
  }
  const club = started(3, { format: { type: "knockout" } });
  club.report(0, "second");
  expect(treesOf(club.event, "ja")[0].wonLines).toBe("M0 2.5H1V2M1 2H2");
  club.report(1, "first");
  const [{ leaves, wonLines }] = treesOf(club.event, "ja");
  expect(wonLines).toBe("M0 2.5H1V2M0 0.5H2V1.25M1 2H2M2 1.25h0.6");
  expect(leaves.map(({ isOut }) => isOut)).toEqual([false, true, true]);
});

test.each([
  ["first", "M0 3.5H2V4M2 4H3"],
  ["second", "M0 4.5H2V4M2 4H3"],
])("of two who both had a bye, only the %s gets a thick line for winning", (score, line) => {
  const club = started(5);
  club.report(club.matchOf("e2-e3"), score);
  expect(treesOf(club.event, "ja")[0].wonLines).toBe(line);
});

test("a place that is shared says so", () => {
  const club = started(4, { format: { type: "knockout" } });
  expect(podiumOf(club.event, "ja")).toEqual([]);
  club.playOut();
  expect(podiumOf(club.event, "ja").map(({ name }) => name)).toEqual(["優勝", "準優勝", "3位タイ", "3位タイ"]);
});

test("the terms say what a draw means, and speak of points only where there is a league", () => {
  const said = (terms) =>
    Object.fromEntries(
      describeEventTerms(new PureEvent(0, terms).event, "ja").map(({ topic, sentences }) => [
        topic,
        sentences.join(""),
      ]),
    );
  expect(said({}).draw).toMatch(/^トーナメント.*再試合/);
  expect(said({}).points).toBeUndefined();
  expect(said({ ...LEAGUE, points: { win: 5, draw: 2, loss: 1 } })).toMatchObject({
    draw: "引き分けでは、両者に勝ち点2が入ります。",
    points: expect.stringMatching(/勝ち5・引き分け2・負け1.*同順位/),
  });
  expect(said({ ...GROUPS, draw: "roll" })).toMatchObject({
    format: expect.stringMatching(/^2グループ.*上位2人/),
    draw: expect.stringMatching(/^予選の引き分け.*1D100/),
    points: expect.stringMatching(/シード順/),
  });
});

describe("the log gives a plain outcome for", () => {
  test("a withdrawal", () => {
    const club = started(4);
    club.act({ type: "withdraw", entrant: 4 }, 4);
    expect(news(club)).toEqual([
      "e4が棄権しました。終わった試合の結果はそのままで、残りの試合は不戦敗になります。",
      "準決勝 第1試合（e1 vs e4）：e1の不戦勝（e4が棄権）。",
    ]);
    expect(describeEventLog(club.entries, "ja", writeTime).slice(-2)).toMatchObject([{ by: "主催者" }, { by: "e4" }]);
  });

  test("a no-show", () => {
    const club = started(2);
    club.act({ type: "set-deadline", stage: "knockout", round: 1, at: 1 });
    expect(news(club)).toEqual(["決勝の期限は1時です。"]);
    club.act({ type: "result", match: 0, score: "second", cause: "no-show", note: "連絡なし" });
    expect(news(club)).toEqual(["決勝（e1 vs e2）：e2の不戦勝（e1が期限までに対戦せず）。メモ「連絡なし」"]);
  });

  test("a substitute", () => {
    const club = started(2);
    club.signUp();
    club.act({ type: "substitute", entrant: 2, by: 3 });
    expect(news(club)).toEqual([
      "e2に代わって、e3が出場します。ここまでの成績を引き継ぎます。",
      "決勝（e1 vs e2）：代理出場のため、この試合は無効になりました。",
      "決勝（e1 vs e3）：対戦が決まりました。対戦部屋ができました。",
    ]);
  });

  test("a rewind, in time and too late, and a correction", () => {
    const club = started(3, { format: { type: "knockout" } });
    club.report(0, "first");
    club.report(0, null);
    expect(news(club)).toEqual([
      "準決勝（e2 vs e3）：対戦部屋で巻き戻しがあり、「e2の勝ち」は取り消されました。試合は続きます。",
      "決勝（e1 vs e2）：前の試合の結果が変わったため、この試合は無効になりました。",
    ]);
    club.report(0, "first");
    club.report(2, "first");
    club.report(0, "second");
    expect(news(club)).toEqual([expect.stringMatching(/「e3の勝ち」に変わりましたが.*大会の結果はそのままです/)]);
    club.act({ type: "result", match: 0, score: "second", cause: "ruling" });
    expect(news(club)).toEqual([
      "準決勝（e2 vs e3）：結果を「e2の勝ち」から「e3の勝ち（主催者の裁定）」に訂正しました。",
      "決勝（e1 vs e2）：前の試合の結果が変わったため、この試合は無効になりました。「e1の勝ち」は取り消されます。",
      "決勝（e1 vs e3）：対戦が決まりました。対戦部屋ができました。",
    ]);
  });

  test("every kind of fact, in both languages", () => {
    const club = new PureEvent(6, { draw: "roll" });
    for (const action of [
      { type: "edit", name: "Cup", description: "" },
      { type: "set-sign-up", open: false },
      { type: "add", fighter: { name: "x" } },
      { type: "set-character", entrant: 7, fighter: { name: "y" } },
      { type: "reissue", entrant: 7, token: "t".repeat(22) },
      { type: "reissue", entrant: 0, token: "o".repeat(22) },
      { type: "remove", entrant: 7 },
      ...["draw-lots", "draw-lots"].map((type) => ({ type })),
      { type: "seed", order: [1, 2, 3, 4, 5, 6] },
      { type: "start" },
      { type: "set-deadline", stage: "knockout", round: 1, at: null },
      { type: "replay", match: 1 },
      { type: "add", fighter: { name: "z" } },
      { type: "substitute", entrant: 6, by: 8 },
      { type: "withdraw", entrant: 8 },
    ])
      expect(club.act(action)).toBeUndefined();
    club.report(0, "draw");
    club.playOut();
    club.report(0, null);
    club.deleteRoom(0);
    club.act({ type: "delete" });
    const kinds = eventEntrySchema.shape.facts.element.options.map(({ shape }) => shape.type.value);
    expect(new Set(club.entries.flatMap(({ facts }) => facts.map(({ type }) => type)))).toEqual(new Set(kinds));
    for (const line of logOf(club).flat()) expect(line).toMatch(/[ぁ-ん]/);
    for (const line of logOf(club, "en").flat().slice(1))
      expect(line).toMatch(/^(?!.*(undefined|null|[ぁ-ん])).{10,}$/);
    expect(logOf(club).join()).toMatch(
      /xを登録.*xからyに.*抽選（2回目）.*引き分け。ダイス勝負で決めます.*\d+対\d+で、e[45]の勝ち/,
    );
  });
});

test("a round's post has its deadline, its results, a thread's address and its byes", () => {
  const club = started(6);
  club.act({ type: "set-deadline", stage: "knockout", round: 1, at: 21 });
  club.report(0, "draw");
  club.act({ type: "result", match: 1, score: "second", cause: "forum", address: "https://forum.example/t/1" });
  const link = "https://club.example/#/event/x";
  expect(writePairings(club.event, programmeOf(club.event, "ja")[0], { ...JAPANESE, link })).toBe(`【秋の大会】1回戦

期限 21時

第1試合：e4 vs e5
→ 引き分け
→ 再試合：開始前
第2試合：e3 vs e6
→ e6の勝ち（掲示板で対戦）
https://forum.example/t/1

不戦勝：e1、e2

${link}`);
  expect(writeStandings(club.event, JAPANESE)).toBeUndefined();
});

test("standings have each table, and the places once a knockout is over", () => {
  const league = started(2, LEAGUE);
  league.report(0, "draw");
  expect(writeStandings(league.event, JAPANESE)).toBe(
    "【秋の大会】最終順位\n\n1位：e1 勝ち点1（0勝1分0敗）\n1位：e2 勝ち点1（0勝1分0敗）",
  );
  const groups = started(4, { format: { ...GROUPS.format, advance: 1 } });
  expect(writeStandings(groups.event, JAPANESE)).toMatch(/^【秋の大会】順位表\n\n■予選Aグループ\n1位：e1 勝ち点0/);
  groups.playOut();
  expect(writeStandings(groups.event, { language: "en", writeTime })).toMatch(
    /^\[秋の大会\] Final standings\n\nChampion: e1\nRunner-up: e2\nJoint 3rd: e3\n.*1st: e1 \(qualified\) 3 points \(W1 D0 L0\)/s,
  );
});

test("only an http or https address becomes a link", () => {
  for (const address of [
    "javascript:alert(1)",
    "data:text/html,x",
    "//forum.example",
    "javascript:x#/link/1.A",
    undefined,
  ])
    expect(readAddress(address)).toBeUndefined();
  expect(readAddress("https://club.example@forum.example/t")).toMatchObject({ type: "thread", host: "forum.example" });
  expect(readAddress("http://club.example/#/link/1.A-b_")).toEqual({ type: "companion", packed: "1.A-b_" });
});

test("the terms and the log name the organiser's own character, for as long as it is in", () => {
  const club = new PureEvent(1);
  club.signUp("団長", true);
  const powers = () => describeEventTerms(club.event, "ja").at(-1).sentences.join("");
  expect(powers()).toContain("主催者は団長として出場もします");
  expect(logOf(club).join()).toContain("団長が申し込みました。主催者のキャラクターです。");
  club.act({ type: "withdraw", entrant: 2 });
  expect(powers()).not.toContain("団長");
});
