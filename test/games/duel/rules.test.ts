import { describe, expect, test } from "vitest";
import { duel } from "../../../src/games/duel/index.ts";
import { startMatch } from "../../../src/match/match.ts";
import { summarize } from "../../../src/text/summary.ts";
import { duelOpening, matchOf, refusalOf } from "../../support/script.ts";

/** Lines are separated by slashes. */
const script = (opening, lines) => opening + lines.replaceAll(" / ", "\n");

function after(opening, lines) {
  const { fighters, ...summary } = summarize(matchOf(script(opening, lines)));
  return { ...summary, hp: fighters.map(({ hp }) => hp), abilities: fighters.map(({ ability }) => ability) };
}

const refused = (opening, lines) => refusalOf(script(opening, lines)).code;

const [ODD, EVEN] = ["A 攻撃 [1,2] / B 攻撃 [1,2]", "B 攻撃 [1,2] / A 攻撃 [1,2]"];
const QUIET_OPENING = `${ODD} / ${EVEN}`;
const POW = duelOpening();

describe("the rule text's worked examples", () => {
  test.each([
    ["POW", "[4,4]", 27],
    ["SPD", "[6,6]", 28],
    ["WIZ", "[1,1]", 5],
  ])("%s with %s leaves %i", (ability, dice, hp) => {
    expect(after(duelOpening(`${ability} POW`), `A 攻撃 ${dice} / B 攻撃 [1,2]`).hp).toEqual([35, hp]);
  });

  test("at 28 HP, a critical heal restores only 7", () => {
    expect(after(POW, "A 攻撃 [7,5] / B 攻撃 [1,2] / B 回復 [3,3] / A 攻撃 [1,2]").hp).toEqual([35, 35]);
  });

  test("4 HP, 6 damage and 3 healed leave 1", () => {
    expect(after(duelOpening("POW POW", "HP: 35、4", "回復量: 3"), "A 攻撃 [5,6] / B 回復 [1,2]")).toMatchObject({
      hp: [35, 1],
      turn: 2,
    });
  });

  test("a change on turn 3 holds through turn 5, and the next is on turn 6", () => {
    const changed = `${QUIET_OPENING} / A 攻撃 SPD [1,2] / B 攻撃 [1,2]`;
    expect(refused(POW, `${changed} / B 攻撃 [1,2] / A 攻撃 WIZ [1,2]`)).toBe("ability-locked");
    expect(refused(POW, `${changed} / ${EVEN} / A 攻撃 WIZ [1,2]`)).toBe("ability-locked");
    expect(after(POW, `${changed} / ${EVEN} / ${ODD} / B 攻撃 [1,2] / A 攻撃 WIZ [1,2]`).abilities).toEqual([
      "WIZ",
      "POW",
    ]);
  });
});

describe("rulings", () => {
  const bare = "ルール: 決闘\n対戦者: A、B\n";

  test("tied initiative is rolled again by both", () => {
    const tied = "B 先攻判定 [4,2] / A 先攻判定 [4,2]";
    expect(refused(bare, `${tied} / A 先攻判定 [9,9] / A 能力 POW`)).toBe("missing-roll");
    expect(after(bare, `${tied} / A 先攻判定 [9,9] / B 先攻判定 [0,0]`).next).toBe("B");
  });

  test("nobody rolls initiative twice", () => {
    expect(refused(bare, "A 先攻判定 [1,2] / A 先攻判定 [9,9]")).toBe("not-awaited");
  });

  test("the first mover declares an ability first, and both do before any action", () => {
    const rolled = "A 先攻判定 [1,2] / B 先攻判定 [2,1]";
    expect(refused(bare, `${rolled} / A 能力 POW`)).toBe("not-awaited");
    expect(refused(bare, `${rolled} / B 攻撃 POW [5,5]`)).toBe("ability-first");
    expect(refused(POW, "A 能力 SPD")).toBe("ability-already-chosen");
  });

  test("the order swaps every turn", () => {
    expect([ODD, QUIET_OPENING, `${QUIET_OPENING} / ${ODD}`].map((lines) => after(POW, lines).next)).toEqual([
      "B",
      "A",
      "B",
    ]);
  });

  test("the second mover acts although the first one's blow is lethal", () => {
    expect(after(duelOpening("POW POW", "HP: 35、5"), "A 攻撃 [9,9] / B 攻撃 [5,6] / B 凌駕 [1,2]")).toMatchObject({
      hp: [29, 0],
      winners: ["A"],
      turn: 1,
    });
  });

  test("healing at full HP still offsets that turn's damage", () => {
    expect(after(POW, "A 回復 [1,2] / B 攻撃 [5,6]").hp).toEqual([34, 35]);
  });

  test("overkill counts against healing", () => {
    expect(after(duelOpening("POW POW", "HP: 5"), "A 回復 [1,2] / B 攻撃 [5,5]")).toMatchObject({
      hp: [0, 5],
      next: "A",
    });
  });

  test.each([
    ["[1,2]", "[3,4]", { finished: true, winners: [] }],
    ["[1,1]", "[3,4]", { finished: true, winners: ["A"], hp: [1, 0] }],
    ["[1,2]", "[0,0]", { finished: true, winners: ["B"], hp: [0, 1] }],
    ["[1,1]", "[0,0]", { finished: false, hp: [1, 1], turn: 2 }],
  ])("a double knockout with 凌駕 of %s and %s", (a, b, result) => {
    expect(
      after(duelOpening("POW POW", "HP: 5"), `A 攻撃 [5,6] / B 攻撃 [5,6] / B 凌駕 ${b} / A 凌駕 ${a}`),
    ).toMatchObject(result);
  });

  test("凌駕 can be rolled again and again", () => {
    const lines = "A 攻撃 [5,6] / B 攻撃 [1,2] / B 凌駕 [1,1] / B 攻撃 [1,2] / A 攻撃 [5,6] / B 凌駕 [2,2]";
    expect(after(duelOpening("POW POW", "HP: 5"), lines)).toMatchObject({ hp: [5, 1], turn: 3 });
  });

  test("naming the current ability is allowed under a lock, and locks nothing", () => {
    const lines = `A 攻撃 POW [1,2] / B 攻撃 [1,2] / ${EVEN} / A 攻撃 POW [1,2] / B 攻撃 [1,2] / B 攻撃 [1,2] / A 回復 SPD [1,2]`;
    expect(after(POW, lines).abilities).toEqual(["SPD", "POW"]);
  });

  test("a ユーベルコード changes no roll", () => {
    expect(matchOf(script(POW, "A 攻撃 「必殺」 [5,6] / B 回復 「癒し」 [1,2]")).state).toEqual(
      matchOf(script(POW, "A 攻撃 [5,6] / B 回復 [1,2]")).state,
    );
  });
});

describe("house rules", () => {
  const under = (...settings) => duelOpening("POW POW", ...settings);

  test.each([
    ["HP: 1", [1, 1]],
    ["HP: 999、30", [999, 30]],
  ])("%s", (setting, hp) => expect(after(under(setting), "").hp).toEqual(hp));

  test.each([0, 1000, 1.5])("HP of %d is refused", (hp) => {
    expect(startMatch(duel, { fighters: [{ name: "A", hp }, { name: "B" }] }).ok).toBe(false);
    expect(refusalOf(under(`HP: ${hp}`))).toMatchObject({ line: 3, code: "bad-number" });
  });

  test("a shorter lock leaves the opening lock at two turns", () => {
    expect(refused(under("能力固定: 1"), `${ODD} / B 攻撃 SPD [1,2]`)).toBe("ability-locked");
    const twice = `${QUIET_OPENING} / A 攻撃 SPD [1,2] / B 攻撃 [1,2] / B 攻撃 [1,2] / A 攻撃 WIZ [1,2]`;
    expect(after(under("能力固定: 1"), twice).abilities[0]).toBe("WIZ");
    expect(refused(under("能力固定: 2"), twice)).toBe("ability-locked");
  });

  test("no changes at all", () => {
    expect(refused(under("能力変更: なし"), `${QUIET_OPENING} / A 攻撃 SPD [1,2]`)).toBe("ability-changes-off");
  });

  test("both amounts of healing", () => {
    const lines = "A 攻撃 [0,0] / B 攻撃 [0,0] / B 回復 [1,2] / A 回復 [1,1]";
    expect(after(under("回復量: 2、7"), lines).hp).toEqual([22, 17]);
  });

  test("a limit on heals counts for each fighter", () => {
    const lines = "A 回復 [1,2] / B 攻撃 [1,2] / B 回復 [1,2]";
    expect(after(under("回復回数: 1"), lines).next).toBe("A");
    expect(refused(under("回復回数: 1"), `${lines} / A 回復 [1,2]`)).toBe("no-heals-left");
    expect(refused(under("回復: なし"), "A 回復 [1,2]")).toBe("no-heals-left");
  });

  test("a limit on 凌駕", () => {
    const felled = "A 攻撃 [5,6] / B 攻撃 [1,2]";
    expect(after(under("HP: 5", "凌駕: なし"), felled).winners).toEqual(["A"]);
    expect(
      after(under("HP: 5", "凌駕回数: 1"), `${felled} / B 凌駕 [1,1] / B 攻撃 [1,2] / A 攻撃 [5,6]`).winners,
    ).toEqual(["A"]);
  });

  test("without criticals a double still hits, heals the base amount and survives", () => {
    const plain = duelOpening("WIZ POW", "クリティカル: なし", "HP: 35、9");
    expect(after(plain, "A 攻撃 [1,1] / B 攻撃 [9,9] / B 攻撃 [1,2] / A 回復 [2,2]").hp).toEqual([31, 8]);
    expect(after(plain, "A 攻撃 [9,9] / B 攻撃 [1,2] / B 凌駕 [3,3]").hp).toEqual([35, 1]);
  });

  test("the hit threshold", () => {
    expect(after(under("命中値: 3"), "A 攻撃 [3,9] / B 攻撃 [2,9]").hp).toEqual([35, 26]);
  });

  test("at the turn cap the higher HP wins, after 凌駕, and equal HP draws", () => {
    expect(after(under("ターン上限: 2"), ODD).finished).toBe(false);
    expect(after(under("ターン上限: 2"), QUIET_OPENING)).toMatchObject({ finished: true, winners: [], turn: 2 });
    expect(after(under("ターン上限: 1"), "A 攻撃 [5,6] / B 攻撃 [5,7]").winners).toEqual(["B"]);
    const survived = "A 攻撃 [5,6] / B 攻撃 [1,2] / B 凌駕 [1,1]";
    expect(after(under("ターン上限: 1", "HP: 1、5"), survived)).toMatchObject({ finished: true, winners: [] });
  });
});

describe("agreements", () => {
  test("an adjustment sets HP, the ability, or what is due this turn", () => {
    expect(after(POW, "A 裁定 HP 20 「罠」 / B 裁定 能力 WIZ")).toMatchObject({
      hp: [20, 35],
      abilities: ["POW", "WIZ"],
    });
    expect(after(POW, "A 攻撃 [9,9] / B 裁定 ダメージ 4 / B 裁定 回復量 1 / B 攻撃 [1,2]").hp).toEqual([35, 32]);
    expect(refused(POW, "A 裁定 HP 36")).toBe("hp-above-maximum");
  });

  test("a fighter adjusted back above 0 has no 凌駕 to roll", () => {
    expect(after(duelOpening("POW POW", "HP: 5"), "A 攻撃 [5,6] / B 攻撃 [1,2] / B 裁定 HP 2")).toMatchObject({
      hp: [5, 2],
      turn: 2,
    });
  });

  test("either fighter may concede at any time, and both may draw", () => {
    expect(after(POW, "B 降参").winners).toEqual(["A"]);
    expect(after(POW, "引き分け")).toMatchObject({ finished: true, winners: [] });
    expect(refused(POW, "引き分け / A 降参")).toBe("match-over");
  });
});
