import { describe, expect, test } from "vitest";
import { tactics } from "../../../src/games/tactics/index.ts";
import { arena, traits } from "./arena.ts";

const duel = (attacker = {}, defender = {}, settings = {}) => arena([attacker, defender], settings).begin();
const verdict = (match) => match.event("evasion-rolled").verdict;

describe("dice", () => {
  const fortune = (sheet, die, settings) =>
    duel(sheet, {}, settings).attack(1, { accuracy: die }).event("accuracy-rolled").sum.fortune;

  test.each([
    [{ critical: 10 }, 89, "ordinary"],
    [{ critical: 10 }, 90, "critical"],
    [{}, 100, "critical"],
    [{ critical: -1 }, 100, "ordinary"],
    [{ fumble: 10 }, 10, "fumble"],
    [{ fumble: 10 }, 11, "ordinary"],
    [{ critical: 60, fumble: 50 }, 45, "fumble"],
  ])("with %j, %i is %s", (sheet, die, expected) => expect(fortune(sheet, die)).toBe(expected));

  test("with 00 as 0 the dice run from 0 to 99, and 0 fumbles", () => {
    expect(fortune({}, 0, { doubleZero: 0 })).toBe("fumble");
    expect(duel({}, {}, { doubleZero: 0 }).roll("exa")).toMatchObject({ shape: { min: 0, max: 99 }, moot: true });
  });

  test.each([
    [{ exf: 30 }, 69, false, 70],
    [{ exf: 30 }, 70, true, 70],
    [{ exf: -50, critical: 5 }, 95, true, 95],
    [{ exf: 200, fumble: 5 }, 5, false, 6],
    [{ exf: 200 }, null, false, 1],
  ])("a check with %j on %s succeeds: %s", (sheet, die, success, needs) => {
    const match = duel({}, { hp: 1, ...sheet }).attack(1, { exf: die });
    expect(match.event("exf-checked").check.success).toBe(success);
    expect(match.roll("exf")).toMatchObject({ needs, skippable: true, moot: false });
  });
});

describe("命中 against 回避", () => {
  const LUCKY = { critical: 10, fumble: 10 };

  test.each([
    [21, 80, "higher", ["grade", "defense"]],
    [20, 80, "evaded", []],
    [90, 90, "defender-critical", []],
    [89, 90, "defender-critical", []],
    [90, 89, "attacker-critical", ["grade"]],
    [11, 10, "defender-fumble", ["grade"]],
    [10, 10, "attacker-fumble", []],
  ])("%i against %i is %s", (accuracy, evasion, expected, later) => {
    const match = duel(LUCKY, LUCKY).attack(1, { accuracy, evasion });
    expect(verdict(match)).toBe(expected);
    expect(match.kinds.slice(2)).toEqual(later);
  });

  test("a critical or a fumble outweighs any total, and 命中度 still counts the totals", () => {
    expect(duel({}, { evasion: 500 }).attack(1, { accuracy: 100 }).event("grade-rolled")).toMatchObject({
      total: -340,
      grade: "light",
    });
    expect(verdict(duel({}, { evasion: 500, fumble: 1 }).attack(1, { evasion: 1 }))).toBe("defender-fumble");
  });

  test("after a fumble, 回避 need not be rolled", () => {
    const match = duel({ fumble: 1 }).attack(1, { accuracy: 1, evasion: null });
    expect(match.roll("evasion")).toMatchObject({ skippable: true, moot: true });
    expect(verdict(match)).toBe("attacker-fumble");
  });

  test("the requests say what each roll needs", () => {
    const match = duel({}, { evasion: 30 }).attack(1, { accuracy: 40 });
    expect(match.roll("evasion").needs).toBe(70);
    expect(match.roll("grade").grades).toEqual({ clean: 80, hard: 110, smash: 140 });
  });

  test("the skill's 命中, CT and FB count for the 命中 die alone", () => {
    const match = duel({ hp: 1, skills: [{ modifiers: { accuracy: 7, critical: 20, fumble: 3 }, recoil: 1 }] }).strike(
      1,
    );
    expect(match.roll("accuracy")).toMatchObject({ stat: { total: 67 }, luck: { criticalFrom: 80, fumbleUpTo: 3 } });
    expect(match.roll("exf").luck).toEqual({ criticalFrom: 100, fumbleUpTo: 0 });
  });

  test("回避 falls by 5 from the third attack, down to -50, until the turn ends", () => {
    const match = duel({ exa: 300, physical: 0, fumble: 1 });
    const penalty = (dice) => match.attack(1, dice).roll("evasion").stat.total;
    expect([penalty({ evasion: 100 }), penalty({ accuracy: 1 }), penalty({ accuracy: 1 })]).toEqual([0, 0, 0]);
    expect(Array.from({ length: 12 }, () => penalty())).toEqual([
      0, -5, -10, -15, -20, -25, -30, -35, -40, -45, -50, -50,
    ]);
    match.skipTo(2);
    expect(penalty()).toBe(0);
  });
});

describe("damage", () => {
  const taken = (match) => match.event("damaged").amount;

  test.each([
    [39, 100],
    [40, 201],
    [69, 201],
    [70, 301],
    [99, 301],
    [100, 402],
  ])("a 命中度 of 60 + %i deals %i of 201", (grade, damage) => {
    expect(taken(duel({ physical: 201 }).attack(1, { grade }))).toBe(damage);
  });

  test("the normal attack takes the higher stat, and 物 if they are equal", () => {
    const blow = (mystic) => duel({ mystic }).attack(1).event("damaged").cause.blow;
    expect([blow(200), blow(201)]).toMatchObject([
      { kind: "physical", damage: 200 },
      { kind: "mystic", damage: 201 },
    ]);
  });

  test("a skill takes the stat of its kind, with its own modifier, and pays its AP", () => {
    const match = duel({
      mystic: 50,
      skills: [{ kind: "mystic", ap: 200, modifiers: { mystic: 25 } }],
      exa: 50,
    }).strike(1);
    expect([taken(match), match.ap(0)]).toEqual([75, 0]);
    expect(match.refusal({ type: "attack", aim: 1, skill: 0 })).toMatchObject({
      code: "not-enough-ap",
      cost: 200,
      ap: 0,
    });
  });

  test("is at least 0", () => expect(duel({ physical: -50, mystic: -60 }).attack(1).hp[1]).toBe(1000));

  test.each([
    [-30, 205],
    [9, 205],
    [10, 185],
    [39, 144],
    [79, 62],
    [500, 62],
  ])("防技 %i leaves %i of 205", (defense, damage) => {
    const match = duel({ physical: 205 }, { defense }).attack(1, { defense: 100 });
    expect(taken(match)).toBe(damage);
    expect(match.roll("defense").moot).toBe(damage === 205);
  });

  test("a failed 防技 takes nothing off", () =>
    expect(taken(duel({}, { defense: 39 }).attack(1, { defense: 60 }))).toBe(200));

  test("EXF leaves HP 1 any number of times, and otherwise the fighter falls at 0", () => {
    const match = duel({ exa: 100 }, { hp: 200, exf: 50 });
    expect([match.attack(1).hp[1], match.attack(1).hp[1], match.attack(1, { exf: 49 }).hp[1]]).toEqual([1, 1, 0]);
    expect(duel({}, { hp: 201 }).attack(1).kinds).not.toContain("exf");
  });

  test.each([
    ["physical-immunity", [1000, 900]],
    ["mystic-immunity", [800, 1000]],
  ])("%s stops the damage of one kind, but not its BS", (trait, left) => {
    const struck = (kind) =>
      duel({ mystic: 100, skills: [{ kind, statuses: ["poison"] }] }, { sources: traits(trait) }).strike(1);
    expect([struck("physical"), struck("mystic")].map((match) => [match.hp[1], match.statuses(1)])).toEqual(
      left.map((hp) => [hp, ["poison"]]),
    );
  });
});

describe("反 and 棘", () => {
  const thorny = (attacker, ...ids) => duel(attacker, { sources: traits(...ids), defense: 50 });

  test.each([
    [["counter"], 980],
    [["thorns"], 970],
    [["counter", "thorns"], 950],
  ])("%j send back a share of what 防技 let through", (ids, hp) =>
    expect(thorny({}, ...ids).attack(1).hp).toEqual([hp, 900]),
  );

  test("count neither 恍惚 nor 呪殺", () => {
    const match = thorny({ skills: [{ keywords: ["hex"] }] }, "thorns")
      .afflict(1, "rapture")
      .strike(1);
    expect(match.hp).toEqual([970, 700]);
  });

  test("strike after the defender's EXF, even from the fallen, and count the whole blow", () => {
    const match = duel({ hp: 60 }, { hp: 10, sources: traits("thorns") }).attack(1);
    expect(match.asked.filter(({ kind }) => kind === "exf").map(({ fighter }) => fighter)).toEqual([1, 0]);
    expect(match.state.outcome.winners).toEqual([]);
  });

  test("an attacker who falls finishes the attack and picks its 飛, but inflicts no 怒り and makes no repeat", () => {
    const skills = [{ area: "cell", statuses: ["rage", "poison"], keywords: ["chain", "knockback"], recoil: 5 }];
    const match = arena([{ hp: 1, skills }, { sources: traits("thorns") }, {}]).strike(1, { accuracy: 100 });
    expect(match.request).toMatchObject({ kind: "push", fighter: 0 });
    match.play(match.choices()[0].command).play(match.choices()[0].command);
    expect([match.hp, match.statuses(1), match.statuses(2)]).toEqual([[0, 600, 600], ["poison"], ["poison"]]);
    expect([match.kinds, match.request.fighter]).toEqual([[], 1]);
  });
});

describe("by agreement", () => {
  test("one-off modifiers count for one attack, are logged, and need consent", () => {
    const command = { type: "attack", aim: 1, modifiers: { accuracy: 20, physical: 100 } };
    const match = duel({ exa: 50 }, {});
    expect(tactics.needsConsent(match.state, command)).toBe(true);
    expect(match.play(command).event("attack-declared").modifiers).toEqual(command.modifiers);
    expect([match.hp[1], match.attack(1).hp[1]]).toEqual([550, 350]);
  });

  test("a paused attack waits before its damage lands, and takes up an adjustment", () => {
    const match = duel().play({ type: "attack", aim: 1, pause: true });
    expect([match.request, match.hp[1]]).toMatchObject([{ kind: "pause", fighter: 0, blow: { damage: 200 } }, 1000]);
    match.adjust(0, { field: "modifier", stat: "physical", amount: 50, turns: 1 });
    expect(match.play({ type: "resume" }).hp[1]).toBe(750);
    expect(duel().play({ type: "attack", aim: 1, pause: true }, { evasion: 100 }).request.kind).toBe("act");
  });
});
