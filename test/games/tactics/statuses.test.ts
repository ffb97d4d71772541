import { describe, expect, test } from "vitest";
import { STATUSES } from "../../../src/games/tactics/engine/sheet/statuses.ts";
import { arena, traits } from "./arena.ts";

const suffering = (statuses, sheet = {}, ...others) =>
  arena([sheet, ...(others.length > 0 ? others : [{}])]).afflict(0, ...statuses);
const inflicting = (statuses, defender = {}) => arena([{ skills: [{ statuses }], exa: 50 }, defender]).begin();

test("there are 39", () => expect(STATUSES).toHaveLength(39));

describe("each slot", () => {
  test.each([
    ["poison", 100, 0],
    ["venom", 127, 0],
    ["deadly-poison", 255, 0],
    ["burn", 100, 0],
    ["blaze", 127, 0],
    ["inferno", 255, 0],
    ["bleed", 100, 0],
    ["heavy-bleed", 200, 0],
    ["blood-loss", 300, 0],
    ["choke", 0, 50],
    ["agony", 0, 100],
    ["anguish", 0, 150],
  ])("%s takes %i of 2559 HP and %i AP", (status, hp, ap) => {
    const match = suffering([status], { hp: 2559 }).adjust(0, { field: "hp", value: 1000 }).begin();
    expect([1000 - match.hp[0], 200 - match.ap(0)]).toEqual([hp, ap]);
  });

  test("different statuses add up, even in one line, and AP stops at 0", () => {
    const match = suffering(["poison", "venom", "deadly-poison", "agony", "anguish"]).begin();
    expect([match.hp[0], match.ap(0)]).toEqual([750, 0]);
  });

  test("each loss has its own EXF check", () => {
    const match = suffering(["poison", "burn"], { hp: 50 }).begin({ exf: [100, 100] });
    expect(match.hp[0]).toBe(1);
  });
});

describe("stats", () => {
  const BASE = { accuracy: 0, fumble: 4, mobility: 4 };

  test.each([
    [["chill"], { accuracy: -5, evasion: -5 }],
    [["freeze"], { accuracy: -10, evasion: -10 }],
    [["icebound"], { accuracy: -15, evasion: -15 }],
    [["darkness"], { accuracy: -10, evasion: -10 }],
    [["numb"], { resistance: -20 }],
    [["shock"], { resistance: -40 }],
    [["electrified"], { resistance: -60 }],
    [["shaken"], { defense: -20 }],
    [["staggered"], { defense: -40 }],
    [["off-balance"], { defense: -60 }],
    [["slow"], { reaction: -20, mobility: 4 }],
    [["mire"], { reaction: -40, mobility: 3 }],
    [["stasis"], { reaction: -60, mobility: 2 }],
    [["omen"], { fumble: 14 }],
    [["misfortune"], { fumble: 8 }],
    [["doom"], { fumble: 12, critical: -10 }],
    [["doom", "misfortune", "omen"], { fumble: 84 }],
    [["chill", "freeze", "darkness"], { accuracy: -25 }],
  ])("%j gives %j", (statuses, stats) => {
    const match = suffering(statuses, BASE);
    expect(Object.fromEntries(Object.keys(stats).map((stat) => [stat, match.stat(0, stat)]))).toEqual(stats);
  });

  test("the FB of a skill and of 全力攻撃 is added before 不運 multiplies", () => {
    const match = suffering(["misfortune"], { fumble: 1, skills: [{ modifiers: { fumble: 2 } }] });
    expect(match.play({ type: "full-attack", aim: 1, skill: 0 }).roll("accuracy").luck.fumbleUpTo).toBe(26);
  });

  test("足止 counts in the next turn's 反応", () => expect(suffering(["slow"]).skipTo(2).state.order).toEqual([1, 0]));
});

describe("paralysis and mind", () => {
  test.each([
    ["paralysis", 80],
    ["bind", 70],
    ["petrify", 60],
    ["confusion", 80],
    ["madness", 70],
    ["charm", 60],
  ])("%s takes the slot's actions above %i", (status, safe) => {
    expect(suffering([status]).begin({ trigger: safe }).request).toMatchObject({ kind: "act", fighter: 0 });
    const match = suffering([status]).begin({ trigger: safe + 1 });
    expect([match.request.fighter, match.kinds.includes("exa"), match.event("slot-ended").cause]).toEqual([
      1,
      false,
      "actions-lost",
    ]);
  });

  test("the rolls go in the order inflicted, stop at the first that triggers, and recovery still follows", () => {
    const match = suffering(["charm", "bind", "madness"]).begin({ trigger: [1, 100], recovery: [1, 100, 1] });
    expect(match.asked.map(({ status }) => status)).toEqual(["charm", "bind", "charm", "bind", "madness"]);
    expect([match.request.fighter, match.hp[0]]).toEqual([1, 1000]);
  });

  test.each([
    [1, 1],
    [2, 2],
    [3, 4],
    [4, 1],
    [100, 1],
  ])("混乱 on a 対象 die of %i attacks fighter %i, of those in reach", (victim, struck) => {
    const match = suffering(
      ["confusion"],
      { side: "a", normalRange: 1 },
      { side: "a" },
      { at: "A1" },
      { at: "A2" },
      {},
    );
    expect(match.begin({ trigger: 100, victim }).hp).toEqual([0, 1, 2, 3, 4].map((id) => (id === struck ? 800 : 1000)));
  });

  test("with 00 as 0, a 対象 die of 0 picks the last", () => {
    const match = arena([{}, {}, {}, {}], { doubleZero: 0 }).afflict(0, "confusion").begin({ trigger: 99, victim: 0 });
    expect(match.hp[3]).toBe(800);
  });

  test("魅了 attacks an ally, even if the status has just ended, and with none loses the actions", () => {
    expect(
      suffering(["charm"], { side: "a" }, {}, { side: "a" }).begin({ trigger: 100, recovery: 100, victim: 1 }).hp,
    ).toEqual([1000, 1000, 800]);
    expect(suffering(["charm"]).begin({ trigger: 100 }).kinds).toEqual(["trigger", "recovery"]);
  });

  test("a wall keeps a fighter out of reach", () => {
    const match = arena([{ at: "B1", normalRange: 1 }, { at: "B2" }], { field: "indoor" }).afflict(0, "confusion");
    expect(match.begin({ trigger: 100 }).event("actions-lost").status).toBe("confusion");
  });

  test("狂気 is a クリーンヒット on oneself, with no rolls but EXF", () => {
    const match = suffering(["madness"], { defense: 99, sources: traits("thorns") }).begin({ trigger: 100 });
    expect([match.hp[0], match.kinds]).toEqual([800, ["trigger", "recovery"]]);
    expect(suffering(["madness"], { hp: 200 }).begin({ trigger: 100, exf: 1 }).state.outcome.winners).toEqual([1]);
  });
});

describe("being inflicted", () => {
  test("takes a クリーンヒット, and one failed 抵抗 for each", () => {
    expect(inflicting(["poison"]).strike(1, { grade: 39 }).kinds).not.toContain("resistance");
    expect(
      inflicting(["poison", "burn"], { resistance: 30 })
        .strike(1, { resistance: [70, 69] })
        .statuses(1),
    ).toEqual(["burn"]);
  });

  test("one that lowers 抵抗 counts for the next check", () => {
    expect(
      inflicting(["numb", "poison"], { resistance: 60 })
        .strike(1, { resistance: [1, 59] })
        .statuses(1),
    ).toEqual(["numb", "poison"]);
  });

  test("is not rolled for a target who fell", () => {
    expect(inflicting(["poison"], { hp: 1 }).strike(1).kinds).not.toContain("resistance");
  });

  test("again restarts the count, and keeps the place in the order", () => {
    const match = inflicting(["poison"]).afflict(1, "poison", "burn").skipTo(3).strike(1);
    expect(match.state.fighters[1].statuses).toMatchObject([
      { status: "poison", since: 3, checks: 0 },
      { status: "burn", since: 1, checks: 2 },
    ]);
  });

  test.each([
    ["poison-immunity", ["poison", "venom", "deadly-poison"]],
    ["fire-immunity", ["burn", "blaze", "inferno"]],
    ["cold-immunity", ["chill", "freeze", "icebound"]],
    ["shock-immunity", ["numb", "shock", "electrified"]],
    ["stagger-immunity", ["shaken", "staggered", "off-balance"]],
    ["slow-immunity", ["slow", "mire", "stasis"]],
    ["omen-immunity", ["omen", "misfortune", "doom"]],
    ["paralysis-immunity", ["paralysis", "bind", "petrify"]],
    ["mind-immunity", ["confusion", "madness", "charm"]],
    ["status-immunity", STATUSES],
  ])("%s keeps off its line, with no roll", (trait, line) => {
    const match = inflicting(STATUSES, { sources: traits(trait) }).strike(1);
    const rest = STATUSES.filter((status) => !line.includes(status));
    expect(match.statuses(1)).toEqual(rest);
    expect(match.asked.flatMap(({ status }) => status ?? [])).toEqual(rest);
  });

  test("an immunity gained later suspends what is already there", () => {
    const match = suffering(["poison", "darkness", "paralysis"], { sources: traits("status-immunity") }).begin();
    expect([match.hp[0], match.stat(0, "accuracy"), match.kinds.includes("trigger")]).toEqual([1000, 60, false]);
  });
});

describe("recovery", () => {
  test("is a 抵抗 check, after the loss", () => {
    const after = (recovery) => suffering(["poison"], { resistance: 25 }).begin({ recovery });
    expect([after(74), after(75)].map((match) => [match.hp[0], match.statuses(0)])).toEqual([
      [900, ["poison"]],
      [900, []],
    ]);
  });

  test("the fourth check ends a status with no roll", () => {
    const match = suffering(["poison"]).skipTo(4).begin();
    expect([match.hp[0], match.statuses(0), match.kinds]).toEqual([600, [], ["exa"]]);
  });

  test("呪い keeps the others from checks and from ageing, even in the slot that it ends", () => {
    const match = suffering(["curse", "darkness"]).begin({ recovery: 100 });
    expect(match.kinds).toEqual(["recovery", "exa"]);
    expect(match.state.fighters[0].statuses).toMatchObject([{ status: "darkness", checks: 0 }]);
    expect([5, 8, 9].map((turn) => suffering(["curse", "darkness"]).skipTo(turn).statuses(0))).toEqual([
      ["darkness"],
      ["darkness"],
      [],
    ]);
  });
});

describe("the rest", () => {
  test("致命 stops HP from being restored, but not AP", () => {
    const sheet = {
      sources: traits({ id: "regeneration", amount: 50 }),
      skills: [{ restoreHp: 50, restoreAp: 5, ap: 20 }],
    };
    const match = suffering(["mortal"], sheet).adjust(0, { field: "hp", value: 500 }).use(0);
    expect([match.hp[0], match.ap(0)]).toEqual([500, 185]);
  });

  test("封印 stops every skill, but not the normal attack", () => {
    const match = suffering(["seal"], { skills: [{}, { keywords: ["buff", "sub"] }] });
    expect(match.refusal({ type: "attack", aim: 1, skill: 0 }).code).toBe("sealed");
    expect(match.refusal({ type: "use", aim: 0, skill: 1 }).code).toBe("sealed");
    expect(match.refusal({ type: "attack", aim: 1 })).toBeNull();
  });

  test("恍惚 doubles the next damage after 防技, and ends", () => {
    const match = inflicting([], { defense: 50 }).afflict(1, "rapture");
    expect([match.attack(1).hp[1], match.statuses(1), match.attack(1).hp[1]]).toEqual([800, [], 700]);
  });

  test("恍惚 doubles damage of any kind, but outlasts a hit for nothing", () => {
    expect(suffering(["rapture", "poison", "burn"]).begin().hp[0]).toBe(700);
    expect(suffering(["rapture"], { skills: [{ recoil: 30 }] }).strike(1).hp[0]).toBe(940);
    expect(
      arena([{ physical: 0 }, {}])
        .afflict(1, "rapture")
        .attack(1)
        .statuses(1),
    ).toEqual(["rapture"]);
  });
});
