import { describe, expect, test } from "vitest";
import { arena, traits } from "./arena.ts";

const wielding = (data, defender = {}, attacker = {}) => arena([{ skills: [data], ...attacker }, defender]).begin();
const keyed = (keyword, defender, attacker) => wielding({ keywords: [keyword] }, defender, attacker);
const STRIKE = { type: "attack", aim: 1, skill: 0 };

describe("keywords of an attack", () => {
  test("必殺 denies the EXF check", () => {
    const match = keyed("fatal", { hp: 200, exf: 100 }).strike(1);
    expect([match.hp[1], match.kinds.includes("exf"), match.event("fell").fatal]).toEqual([0, false, true]);
  });

  test("不殺 still fells", () => expect(keyed("nonlethal", { hp: 200 }).strike(1).state.outcome.winners).toEqual([0]));

  test("防無 allows no 防技 check", () => {
    const match = keyed("ignore-defense", { defense: 70 }).strike(1);
    expect([match.hp[1], match.kinds.includes("defense")]).toEqual([800, false]);
  });

  test("弱点 halves the reduction, after its limit", () =>
    expect(keyed("weak-point", { defense: 99 }).strike(1).hp[1]).toBe(870));

  test("呪殺 adds 100 for each BS already there, at any grade, past 防技, 無 and 物無", () => {
    const hexed = (keywords, defender, dice) =>
      wielding({ keywords: ["hex", ...keywords], statuses: ["bleed"] }, defender)
        .afflict(1, "poison", "burn")
        .strike(1, dice).hp[1];
    expect(hexed([], { defense: 50 })).toBe(700);
    expect(hexed([], {}, { grade: 1 })).toBe(700);
    expect(hexed([], {}, { evasion: 100 })).toBe(1000);
    expect(hexed(["no-damage"], {})).toBe(800);
    expect(hexed([], { sources: traits("physical-immunity") })).toBe(800);
  });

  test.each(["no-damage", "healing"])("%s deals nothing, but makes every roll and inflicts its BS", (keyword) => {
    const match = wielding({ keywords: [keyword], statuses: ["poison"] }, { defense: 50 }).strike(1);
    expect([match.hp[1], match.statuses(1)]).toEqual([1000, ["poison"]]);
    expect(match.kinds).toEqual(["accuracy", "evasion", "grade", "defense", "resistance"]);
  });

  test("反動 is paid once, hit or miss, and allows EXF", () => {
    expect(wielding({ recoil: 30 }, {}, { fumble: 1 }).strike(1, { accuracy: 1 }).hp).toEqual([970, 1000]);
    expect(arena([{ skills: [{ recoil: 30, area: "cell" }] }, {}, {}]).strike(1).hp).toEqual([970, 800, 800]);
    expect(wielding({ recoil: 30, keywords: ["fatal"] }, {}, { hp: 30, exf: 50 }).strike(1).hp[0]).toBe(1);
  });

  test("ブレイク strips buffs on a クリーンヒット, before the 抵抗 checks", () => {
    const ward = { range: "self", keywords: ["self-buff"], traits: [{ id: "poison-immunity" }] };
    const struck = (grade) =>
      arena([{ skills: [ward] }, { skills: [{ keywords: ["break"], statuses: ["poison"] }] }])
        .use(0)
        .end()
        .strike(0, { grade });
    expect(struck(39).state.fighters[0].buffs).toHaveLength(1);
    expect(struck(40).state.fighters[0]).toMatchObject({ buffs: [], statuses: [{ status: "poison" }] });
  });

  test("副 takes the sub action, or a main action once that is spent", () => {
    const match = keyed("sub");
    const spent = () => match.strike(1).event("attack-declared").spent;
    expect([spent(), spent()]).toEqual(["sub", "main"]);
    expect(match.refusal(STRIKE).code).toBe("no-main-action");
    expect(keyed("sub").play({ ...STRIKE, type: "full-attack" }).state.slot).toMatchObject({ sub: true, mains: 0 });
  });
});

describe("連", () => {
  const chain = (data = {}, defender = { hp: 9999 }, attacker = {}) =>
    wielding({ keywords: ["chain"], ap: 10, ...data }, defender, attacker);
  const swings = (match) => match.kinds.filter((kind) => kind === "accuracy").length;

  test("repeats after each critical 命中, even one that is evaded, with no more AP or 反動", () => {
    const match = chain({ recoil: 30 }).strike(1, { accuracy: [100, 100, 99], evasion: 100 });
    expect([swings(match), match.ap(0), match.hp[0]]).toEqual([3, 190, 970]);
  });

  test("repeats ten times at most", () => expect(swings(chain({}, { hp: 9999 }, { critical: 50 }).strike(1))).toBe(11));

  test("stops when its targets or its user have fallen", () => {
    expect(swings(chain({}, { hp: 500 }, { critical: 50 }).strike(1))).toBe(3);
    expect(swings(chain({ recoil: 1000 }).strike(1, { accuracy: 100 }))).toBe(1);
  });

  test("follows a target who was pushed out of range", () => {
    const match = chain({ range: 1, keywords: ["chain", "knockback"] }, { at: "A1" }).strike(1, { accuracy: 100 });
    expect(match.cell(1)).toBe("A3");
  });
});

describe("溜", () => {
  const charged = (charge = 1, attacker = {}) =>
    wielding({ charge, ap: 150, modifiers: { physical: 300 } }, { at: "J9" }, { exa: 50, ...attacker }).strike(1);

  test("declaring pays the AP, needs no target in range, and takes every main action", () => {
    const match = charged();
    expect([match.ap(0), match.asked]).toEqual([50, []]);
    expect(match.refusal({ type: "full-defense" })).toEqual({ code: "charging", fighter: 0, skill: 0, turn: 2 });
    expect(match.move("A1").cell(0)).toBe("A1");
  });

  test("the user has no main action in between", () => {
    const match = charged(2).put(1, "A0").skipTo(2);
    expect([match.refusal(STRIKE).code, match.refusal({ type: "focus-attack" })]).toEqual(["charging", null]);
    expect(match.skipTo(3).strike(1).hp[1]).toBe(500);
  });

  test("the release is aimed then, takes one main action, and costs nothing more", () => {
    const match = charged().skipTo(2);
    expect(match.refusal(STRIKE).code).toBe("out-of-range");
    match.put(1, "A0").strike(1);
    expect([match.hp[1], match.ap(0), match.state.slot.mains]).toEqual([500, 50, 1]);
    expect(match.refusal(STRIKE).code).toBe("not-enough-ap");
  });

  test("a charge that is not released in that slot is lost", () => {
    expect(charged().skipTo(2).end().event("charge-lost").cause).toBe("unreleased");
    expect(charged().afflict(0, "petrify").skipTo(2).begin({ trigger: 100 }).state.fighters[0].charge).toBeNull();
  });

  test("and so is one under 封印", () =>
    expect(charged().afflict(0, "seal").event("charge-lost").cause).toBe("sealed"));
});

describe("healing", () => {
  const healer = (data, sheet = {}) =>
    arena([{ side: "a", skills: [{ range: 1, ap: 20, ...data }], ...sheet }, { side: "a" }, {}])
      .adjust(1, { field: "hp", value: 700 })
      .adjust(1, { field: "ap", value: 100 })
      .begin();

  test("restores HP and AP up to the maximum, on one 発動 die", () => {
    const match = healer({ restoreHp: 150, restoreAp: 150 }).use(1, 0, { activation: 1 });
    expect([match.kinds, match.hp[1], match.ap(1), match.ap(0)]).toEqual([["activation"], 850, 200, 180]);
  });

  test("fails only on a fumble, and the AP is still spent", () => {
    const match = healer({ restoreHp: 150 }, { fumble: 5 }).use(1, 0, { activation: 5 });
    expect([match.hp[1], match.ap(0)]).toEqual([700, 180]);
  });

  test.each([
    [69, {}, ["poison", "curse"]],
    [70, {}, []],
    [60, { critical: 40 }, []],
  ])("BS回復30 on %i with %j leaves %j", (activation, sheet, left) => {
    const match = healer({ cure: 30, restoreHp: 10 }, sheet).afflict(1, "poison", "curse").use(1, 0, { activation });
    expect([match.statuses(1), match.hp[1]]).toEqual([left, 710]);
  });

  test("is declared with 使用, and an attack with 攻撃", () => {
    expect(healer({ restoreHp: 1 }).refusal(STRIKE).code).toBe("not-an-attack");
    expect(healer({}).refusal({ ...STRIKE, type: "use" }).code).toBe("not-a-support-skill");
    expect(healer({}).refusal({ ...STRIKE, skill: 1 }).code).toBe("no-such-skill");
    expect(healer({}).refusal({ type: "charge", skill: 0 }).code).toBe("not-a-charge-skill");
  });

  test("a 自 or 自付 skill is for its user alone", () => {
    expect(healer({ range: "self", restoreHp: 1 }).refusal({ ...STRIKE, type: "use" }).code).toBe("only-on-self");
    expect(healer({ keywords: ["self-buff"] }).refusal({ ...STRIKE, type: "use" }).code).toBe("only-on-self");
  });
});

describe("a buff", () => {
  const buff = (modifiers, granted = []) => ({ keywords: ["buff"], modifiers, traits: granted });

  test("lasts eight turns, this one included, and casting it again restarts it", () => {
    const cast = () => wielding(buff({ physical: 100 })).use(0);
    expect([cast().skipTo(8), cast().skipTo(9)].map((match) => match.stat(0, "physical"))).toEqual([300, 200]);
    const again = cast().skipTo(3).use(0);
    expect([
      again.stat(0, "physical"),
      again.skipTo(10).stat(0, "physical"),
      again.skipTo(11).stat(0, "physical"),
    ]).toEqual([300, 300, 200]);
  });

  test("for each stat, one's own best plus, others' best plus and every minus count", () => {
    const caster = (one, other) => ({ exa: 50, skills: [buff(one), buff(other)] });
    const match = arena([
      caster({ physical: 10, evasion: -1 }, { physical: 30, evasion: -2 }),
      caster({ physical: 5, evasion: -4 }, { accuracy: 3 }),
      caster({ physical: 7, evasion: 20 }, { accuracy: 1 }),
    ]);
    for (const _caster of [0, 1, 2]) match.use(0, 0).use(0, 1).end();
    expect(["physical", "evasion", "accuracy"].map((stat) => match.stat(0, stat))).toEqual([237, 13, 63]);
  });

  test("grants its traits", () => {
    const match = wielding(buff({}, [{ id: "thorns" }, { id: "regeneration", amount: 50 }]))
      .use(0)
      .end()
      .attack(0);
    expect([match.hp, match.end().begin().hp]).toEqual([
      [800, 940],
      [850, 940],
    ]);
  });

  test("its FB does not touch the die that casts it", () => {
    expect(
      wielding(buff({ fumble: 90 }))
        .use(0)
        .stat(0, "fumble"),
    ).toBe(90);
  });

  test("may raise the maximum HP, which takes HP with it as it ends", () => {
    const match = wielding(buff({ hp: 200 }))
      .use(0)
      .adjust(0, { field: "hp", value: 1200 });
    expect(match.skipTo(9).hp[0]).toBe(1000);
  });
});

describe("where a trait comes from", () => {
  const from = (kind, trait) => ({ sources: [{ kind, traits: [trait], modifiers: { physical: 80 } }] });

  test.each([
    ["trait", 940],
    ["passive", 940],
    ["equipment", 940],
    ["racial", 1000],
    ["non-combat", 1000],
  ])("棘 on a %s line leaves the attacker %i", (kind, hp) => {
    expect(arena([{}, from(kind, { id: "thorns" })]).attack(1).hp[0]).toBe(hp);
  });

  test.each(["racial", "non-combat"])(
    "on a %s line numbers and the named traits work, and modifiers are not added again",
    (kind) => {
      const match = arena([from(kind, { id: "recharge", amount: 9 }), from(kind, { id: "aquatic" })], { field: "sea" });
      expect(match.adjust(0, { field: "ap", value: 0 }).begin().ap(0)).toBe(9);
      expect([match.stat(1, "accuracy"), match.stat(1, "physical")]).toEqual([60, 200]);
    },
  );
});
