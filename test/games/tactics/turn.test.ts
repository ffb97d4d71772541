import { describe, expect, test } from "vitest";
import { forcedCommand } from "../../../src/games/tactics/engine/legality/choices.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { startMatch } from "../../../src/match/match.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { step } from "../../../src/rules/step.ts";
import { readScript } from "../../../src/text/script/read.ts";
import { writeScript } from "../../../src/text/script/write.ts";
import { arena, at, traits, unplaced } from "./arena.ts";

describe("先制判定 and placement", () => {
  test("the order is by die + 反応, then by the stat, then as listed", () => {
    const fighters = [{ reaction: 0 }, { reaction: 10 }, { reaction: 10 }, { reaction: -5 }];
    expect(unplaced(fighters, {}, { reaction: [60, 50, 50, 66] }).state.order).toEqual([3, 1, 2, 0]);
  });

  test("the 反応 rolls are open at once, and come in any order", () => {
    const { state } = tactics.start(arena([{}, {}, {}]).state.settings);
    const next = unwrap(step(tactics, state, { type: "roll", fighter: 1, kind: "reaction", dice: [9] })).state;
    expect(tactics.requests(next).map(({ fighter }) => fighter)).toEqual([0, 2]);
  });

  test("everyone is placed in that order, anywhere on the ground, and turn 1 keeps it", () => {
    const match = unplaced([{}, {}], { altitude: { min: -1, max: 1 } }, { reaction: [1, 2] });
    expect(match.request).toMatchObject({ kind: "place", fighter: 1 });
    expect(match.choices()).toHaveLength(100);
    expect(match.refusal({ type: "place", cell: at("A0@1") }).code).toBe("start-on-ground");
    expect(match.refusal({ type: "place", cell: at("K0") })).toMatchObject({ code: "off-field", rows: 10 });
    expect(match.refusal({ type: "end" })).toEqual({ code: "wrong-moment", command: "end", awaited: "place" });
    match.play({ type: "place", cell: at("J9") }).play({ type: "place", cell: at("J9") });
    expect(match.asked).toEqual([]);
    expect(match.request).toMatchObject({ kind: "open", fighter: 1 });
  });

  test("later turns roll again, without the fallen", () => {
    const match = arena([{}, { hp: 1 }, {}])
      .attack(1)
      .end()
      .begin()
      .end({ reaction: [10, 90] });
    expect(match.state).toMatchObject({ turn: 2, order: [2, 0] });
  });
});

describe("待機", () => {
  test("goes after everyone still to act, once a turn", () => {
    const match = arena([{}, {}, {}]).wait().wait();
    expect(match.state.order).toEqual([2, 0, 1]);
    expect(match.end().refusal({ type: "wait" }).code).toBe("already-waited");
    expect(match.skipTo(2).refusal({ type: "wait" })).toBeNull();
  });

  test("is not for the last one left, the fallen aside", () => {
    expect(
      arena([{}, {}, { hp: 1 }])
        .attack(2)
        .end()
        .refusal({ type: "wait" }).code,
    ).toBe("last-cannot-wait");
  });

  test("comes before anything in the slot, and not once it has begun", () => {
    const match = arena([{}, {}]).afflict(0, "poison").wait();
    expect(match.hp[0]).toBe(1000);
    expect(match.end().begin().refusal({ type: "wait" }).code).toBe("wrong-moment");
  });
});

describe("a slot", () => {
  test("runs 再生, losses, triggers, recovery and EXA in that order", () => {
    const sources = traits({ id: "regeneration", amount: 30 }, { id: "recharge", amount: 5 });
    const match = arena([{ sources }, {}]).adjust(0, { field: "hp", value: 80 }).adjust(0, { field: "ap", value: 0 });
    match.afflict(0, "paralysis", "choke", "poison").begin();
    expect([match.hp[0], match.ap(0)]).toEqual([10, 0]);
    expect(match.events.slice(1, 6).map(({ type }) => type)).toEqual([
      "restored",
      "restored",
      "ap-lost",
      "damaged",
      "trigger-rolled",
    ]);
    expect(match.kinds).toEqual(["trigger", "recovery", "recovery", "recovery", "exa"]);
  });

  test("再生 and 充填 add up, and stop at the maximum", () => {
    const sources = traits(
      { id: "regeneration", amount: 30 },
      { id: "regeneration", amount: 20 },
      { id: "recharge", amount: 50 },
    );
    const match = arena([{ sources }, {}])
      .adjust(0, { field: "hp", value: 900 })
      .adjust(0, { field: "ap", value: 190 });
    expect([match.begin().hp[0], match.ap(0)]).toEqual([950, 200]);
  });

  test("has one sub action and one main action, in either order", () => {
    const match = arena([{}, {}]).attack(1);
    expect(match.refusal({ type: "full-defense" }).code).toBe("no-main-action");
    expect(forcedCommand(match.state)).toBeUndefined();
    expect(match.move("A1").refusal({ type: "focus-attack" }).code).toBe("no-sub-action");
    expect(forcedCommand(match.state)).toEqual({ type: "end" });
  });

  test("ends by itself when its fighter falls", () => {
    const match = arena([{ hp: 100 }, {}, {}])
      .afflict(0, "poison", "burn")
      .begin();
    expect(match.kinds).toEqual(["exf"]);
    expect(match.event("slot-ended").cause).toBe("fell");
    expect(match.request).toMatchObject({ kind: "open", fighter: 1 });
  });
});

describe("EXA", () => {
  test("counts 0, 5, 10, 20, 30 and 40 less on successive rolls", () => {
    const match = arena([{ exa: 50 }, {}]).begin({ exa: [50, 55, 60, 70, 80, 89] });
    expect(match.asked.map(({ needs }) => needs)).toEqual([50, 55, 60, 70, 80, 90]);
    expect(match.state.slot.mains).toBe(6);
  });

  test("has no criticals or fumbles", () => {
    expect(arena([{ critical: 90 }, {}]).begin({ exa: 99 }).state.slot.mains).toBe(1);
    expect(arena([{ exa: 60, fumble: 90 }, {}]).begin({ exa: [40, 1] }).state.slot.mains).toBe(2);
  });

  test("fails if it is not rolled, and is moot only if no face can pass", () => {
    expect(arena([{ exa: 200 }, {}]).begin({ exa: null }).state.slot.mains).toBe(1);
    expect(
      arena([{}, {}])
        .begin({ exa: [100, 100] })
        .asked.map(({ moot }) => moot),
    ).toEqual([false, true]);
  });
});

describe("action modifiers", () => {
  const STATS = ["accuracy", "critical", "fumble", "evasion", "defense", "resistance"];
  const statsOf = (match) => STATS.map((stat) => match.stat(0, stat));
  const fresh = () => arena([{ accuracy: 0, exa: 50 }, {}]);

  test.each([
    [{ type: "focus-attack" }, [5, 1, 0, 0, 0, 0]],
    [{ type: "focus-defense" }, [0, 0, 0, 3, 6, 6]],
    [{ type: "full-attack", aim: 1 }, [5, 5, 10, -10, 0, 0]],
    [{ type: "full-defense" }, [0, 0, 0, 10, 20, 0]],
  ])("%j lasts until the turn ends", (command, stats) => {
    const match = fresh().play(command).end();
    expect(statsOf(match)).toEqual(stats);
    expect(statsOf(match.end())).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("of different actions add up, and of one action do not", () => {
    const full = { type: "full-attack", aim: 1 };
    expect(statsOf(fresh().play({ type: "focus-attack" }).play(full).play(full))).toEqual([10, 6, 10, -10, 0, 0]);
  });

  test("全力攻撃 counts for its own 命中 die", () => {
    expect(fresh().play({ type: "full-attack", aim: 1 }, { accuracy: 10 }).event("accuracy-rolled").sum).toMatchObject({
      total: 15,
      fortune: "fumble",
    });
  });
});

describe("the result", () => {
  test("the last side standing wins, with its fallen", () => {
    const match = arena([{ side: "a" }, { side: "a", hp: 1 }, { hp: 1 }])
      .attack(1)
      .end()
      .end()
      .attack(2);
    expect(match.state).toMatchObject({ turn: 2, outcome: { winners: [0, 1], cause: "knockout" } });
    expect(tactics.requests(match.state)).toEqual([]);
  });

  test("is a draw if the last fighters fall to one action", () => {
    const match = arena([{ hp: 30, skills: [{ recoil: 30 }] }, { hp: 1 }]).strike(1);
    expect(match.state.outcome).toEqual({ winners: [], cause: "knockout" });
    expect(match.event("slot-ended").cause).toBe("fell");
  });

  test("is a draw when the capped turn ends", () => {
    const match = arena([{}, {}], { turnCap: 2 }).skipTo(2).end();
    expect(match.state.outcome).toBeNull();
    expect(match.end().state).toMatchObject({ turn: 2, outcome: { winners: [], cause: "turn-cap" } });
  });

  test.each([
    ["the share, not the amount", [{ hp: 2000 }, { hp: 100 }], [1000, 51], [1]],
    ["equal shares", [{ hp: 300 }, { hp: 900 }], [100, 300], []],
    ["a side's total, its fallen included", [{ side: "白" }, { side: "白" }, {}], [1000, 0, 501], [2]],
    ["a side's total, which its fallen share", [{ side: "白" }, { side: "白" }, {}], [1000, 0, 499], [0, 1]],
    ["a tie at the top of three", [{}, {}, {}], [700, 700, 1], []],
  ])("at the cap can go by HP left: %s", (_case, fighters, hp, winners) => {
    const match = arena(fighters, { turnCap: 1, capResult: "hp-share" });
    for (const [fighter, value] of hp.entries()) match.adjust(fighter, { field: "hp", value });
    expect(match.skipTo(2).state.outcome).toEqual({ winners, cause: "turn-cap" });
  });

  test("by HP left counts nothing for one who conceded, and shows its working", () => {
    const match = arena([{}, {}, {}], { turnCap: 1, capResult: "hp-share" }).concede(2);
    match.adjust(0, { field: "hp", value: 400 }).adjust(1, { field: "hp", value: 500 }).skipTo(2);
    expect(tactics.text.words.ja.event(match.event("ended"), match.state)).toMatchObject({
      text: "決着：fighter 1の勝利（ターン上限）",
      working: "残りHPの割合：fighter 0 400/1000=40.0%、fighter 1 500/1000=50.0%、fighter 2 0/1000=0.0%",
    });
  });

  test.each(["ja", "en"])("by HP left is a line of the script in %s, and a draw needs none", (language) => {
    const settingsOf = (script) => unwrap(readScript([tactics], script)).match.state.settings;
    const { settings } = arena([{}, {}], { turnCap: 3, capResult: "hp-share" }).state;
    const script = writeScript(unwrap(startMatch(tactics, settings)), language);
    expect(settingsOf(script).capResult).toBe("hp-share");
    expect(settingsOf(script.replace(/残りHPの割合|HP share/, "引き分け"))).not.toHaveProperty("capResult");
  });

  test("may be an agreed draw", () => {
    expect(tactics.draw(arena([{}, {}]).state).state.outcome).toEqual({ winners: [], cause: "agreement" });
  });

  test("one concession takes out one fighter, and the last gives the match away", () => {
    const match = arena([{ side: "a" }, { side: "a" }, {}])
      .begin()
      .concede(0);
    expect(match.request).toMatchObject({ kind: "open", fighter: 1 });
    expect(tactics.concede(match.state, 0).refusal.code).toBe("already-out");
    expect(match.concede(1).state.outcome).toEqual({ winners: [2], cause: "concession" });
  });

  test("nothing more is asked of a fighter who concedes, even in their own attack", () => {
    const match = arena([{ skills: [{ keywords: ["knockback"] }] }, {}, {}]).strike(1);
    expect(match.request.kind).toBe("push");
    expect(match.concede(0).request).toMatchObject({ kind: "open", fighter: 1 });
    expect(unplaced([{}, {}, {}]).concede(0).request).toMatchObject({ kind: "place", fighter: 1 });
  });
});
