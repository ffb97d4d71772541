import { describe, expect, test } from "vitest";
import { formatCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { FIELD_IDS, FIELDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { allCells, inSight } from "../../../src/games/tactics/engine/board/grid.ts";
import { inZone, nextZoneTurn } from "../../../src/games/tactics/engine/effects/closing-zone.ts";
import { reachable } from "../../../src/games/tactics/engine/legality/movement.ts";
import { arena, at, drawn, traits } from "./arena.ts";

const FLYER = { sources: traits("flight") };

test("each field has its extent", () => {
  const extents = FIELD_IDS.map((id) => [0, -1].map((end) => formatCell(allCells(FIELDS[id]).at(end))).join(" "));
  expect(extents).toEqual(["A0 J9", "A0 A0", "A0 E4", "A0@-4 F5@4", "A0 E4", "A0 J9@4", "A0 J9"]);
});

describe("血戦場", () => {
  const blood = (...fighters) => arena(fighters, { field: "blood" });

  test("takes off equipment, with its HP, its drawbacks and its traits, and nothing else", () => {
    const item = (kind) => ({
      kind,
      modifiers: { hp: 100, physical: 40, accuracy: -5 },
      traits: [{ id: kind === "equipment" ? "thorns" : "counter" }],
    });
    const match = blood({}, { sources: [item("equipment"), item("equipment"), item("passive")] });
    expect([match.hp[1], match.stat(1, "physical"), match.stat(1, "accuracy")]).toEqual([800, 120, 70]);
    expect(match.attack(1).hp[0]).toBe(960);
  });

  test("the normal attack takes the stat that is higher without equipment", () => {
    expect(
      blood({ mystic: 150, sources: [{ kind: "equipment", modifiers: { physical: 80 } }] }, {}).attack(1).hp[1],
    ).toBe(850);
  });

  test("bans every active skill", () => {
    const match = blood({ skills: [{}, { keywords: ["self-buff"] }, { charge: 1 }] }, {});
    const commands = [
      { type: "attack", aim: 1, skill: 0 },
      { type: "use", aim: 0, skill: 1 },
      { type: "charge", skill: 2 },
    ];
    for (const command of commands) expect(match.refusal(command).code).toBe("skills-banned");
  });
});

describe("屋内戦", () => {
  const match = arena([{ at: "B1", mobility: 3 }, {}], { field: "indoor" });
  const seen = (from) => match.map(allCells(FIELDS.indoor).filter((cell) => inSight(FIELDS.indoor, at(from), cell)));

  test("a move goes round the walls", () => {
    expect(match.map(reachable(match.state, 0, false).map(({ cell }) => cell))).toEqual(
      drawn(`
        # # # # .
        # . # . .
        # # . . .
        . . . . .
        . . . . .`),
    );
  });

  test("a wall blocks sight, even at its end", () => {
    expect(seen("C2")).toEqual(
      drawn(`
        . . # . .
        . . # . .
        # # # # #
        # . . . #
        . . . . .`),
    );
    expect(seen("B0")).toEqual(
      drawn(`
        # # # . .
        # # . . .
        # . . . .
        . # . . .
        . . # . .`),
    );
  });

  test("sight is the same both ways", () => {
    for (const one of allCells(FIELDS.indoor)) {
      for (const other of allCells(FIELDS.indoor))
        expect(inSight(FIELDS.indoor, one, other)).toBe(inSight(FIELDS.indoor, other, one));
    }
  });

  test("neither an attack nor healing passes a wall", () => {
    const walled = arena([{ at: "B1", normalRange: 1, skills: [{ range: 1, restoreHp: 1 }] }, { at: "B2" }], {
      field: "indoor",
    });
    expect(walled.refusal({ type: "attack", aim: 1 })).toEqual({
      code: "out-of-sight",
      from: at("B1"),
      cell: at("B2"),
    });
    expect(walled.refusal({ type: "use", aim: 1, skill: 0 }).code).toBe("out-of-sight");
  });
});

describe("洋上戦", () => {
  const sea = (sheet) => arena([{ mobility: 5, ...sheet }, {}], { field: "sea" });
  const WET = [50, -10, -10, 2];
  const DRY = [60, 0, 0, 5];

  test.each([
    [[], "A0", WET],
    [[], "A0@-1", WET],
    [["aquatic"], "A0", DRY],
    [["aquatic"], "A0@-4", DRY],
    [["breathless"], "A0", WET],
    [["flight"], "A0", DRY],
    [["wings"], "A0", DRY],
    [["flight"], "A0@-1", WET],
    [["flight"], "A0@1", [40, -20, -30, 5]],
  ])("%j at %s has %j", (ids, cell, stats) => {
    const match = sea({ at: cell, sources: traits(...ids) });
    expect(["accuracy", "evasion", "defense", "mobility"].map((stat) => match.stat(0, stat))).toEqual(stats);
  });

  test("機動力 is halved after a status lowers it", () =>
    expect(sea({}).afflict(0, "stasis").stat(0, "mobility")).toBe(1));

  test("a move's budget is set where it starts", () => {
    const match = sea(FLYER).move("A1@-4");
    expect(match.refusal({ type: "full-move", cell: at("A1@-2") })).toMatchObject({ budget: 1 });
  });

  test("the third slot in a row under water deals 100, and each after it 100 more", () => {
    const match = sea({ at: "A0@-1" });
    expect([3, 4, 5, 6].map((turn) => match.skipTo(turn).hp[0])).toEqual([1000, 900, 700, 400]);
  });

  test("ending a slot at the surface resets the count, but passing through it does not", () => {
    expect(sea({ at: "A0@-1" }).skipTo(3).move("A0").skipTo(4).move("A0@-1").skipTo(6).hp[0]).toBe(1000);
    expect(
      sea({ at: "A0@-1" })
        .skipTo(3)
        .move("A0")
        .play({ type: "full-move", cell: at("A0@-1") })
        .end().hp[0],
    ).toBe(900);
  });

  test("a slot lost to paralysis counts", () => {
    expect(sea({ at: "A0@-1" }).skipTo(3).afflict(0, "paralysis").begin({ trigger: 100 }).hp[0]).toBe(900);
  });

  test.each(["aquatic", "breathless"])("%s prevents the damage", (id) => {
    expect(sea({ at: "A0@-1", sources: traits(id) }).skipTo(6).hp[0]).toBe(1000);
  });
});

describe("大嵐戦", () => {
  const storm = (...fighters) => arena(fighters, { field: "storm" });
  const safe = (turn) =>
    allCells(FIELDS.storm)
      .filter((cell) => !inZone(FIELDS.storm, turn, cell))
      .map(formatCell);

  test.each([
    [5, "A0", "J9@4", 6],
    [6, "B1", "I8@3", 11],
    [10, "B1", "I8@3", 11],
    [11, "C2", "H7@2", 16],
    [25, "E4", "F5", 26],
    [26, undefined, undefined, null],
  ])("on turn %i what is safe runs from %s to %s", (turn, first, last, next) => {
    expect([safe(turn)[0], safe(turn).at(-1), nextZoneTurn(FIELDS.storm, turn)]).toEqual([first, last, next]);
  });

  test("ending a slot in the zone deals 30% of maximum HP, rounded down", () => {
    const match = storm({ hp: 1009 }, { at: "E4@4" }).skipTo(6);
    expect(match.event("zone-grew").rings).toBe(1);
    expect([match.hp, match.skipTo(7).hp, match.cell(1)]).toEqual([[1009, 1000], [707, 700], "E4@4"]);
    expect(match.move("B1").end().hp[0]).toBe(707);
  });

  test("the first to fall to it loses at once", () => {
    const match = storm({}, {}).skipTo(12);
    expect(match.state).toMatchObject({ turn: 9, outcome: { winners: [1] } });
  });

  test.each([
    [300, "A0@2", "A0@2", 700],
    [301, "A0@2", "A0@1", 699],
    [301, "A0@1", "A0", 599],
  ])("%i damage at %s leaves a flyer at %s with %i", (physical, from, to, hp) => {
    const match = storm({ physical, normalRange: 2 }, { at: from }).attack(1, { grade: 20 });
    expect([match.cell(1), match.hp[1]]).toEqual([to, hp]);
  });

  test("damage of any kind counts, and the fall has its own EXF check", () => {
    expect(storm({ at: "A0@1", hp: 300 }, {}).afflict(0, "bleed").begin().hp[0]).toBe(100);
    expect(
      storm({ at: "A0@1", hp: 100 }, {})
        .afflict(0, "bleed")
        .begin({ exf: [100, 100] })
        .cell(0),
    ).toBe("A0");
  });

  test("飛 to altitude 0 is a fall, and coming down by oneself is not", () => {
    const pusher = { at: "A0@2", skills: [{ range: 1, keywords: ["knockback", "no-damage"] }] };
    expect(storm(pusher, { at: "A0@1" }).strike(1).hp[1]).toBe(900);
    expect(arena([pusher, { at: "A0@1" }], { altitude: { min: 0, max: 4 } }).strike(1).hp[1]).toBe(1000);
    expect(storm({ at: "A0@1" }, {}).move("A0").hp[0]).toBe(1000);
  });

  test("the drop ignores holds, and comes before the attack's 飛", () => {
    const attacker = { ...FLYER, at: "A0@2", physical: 400, skills: [{ keywords: ["knockback"] }] };
    const match = storm(attacker, { ...FLYER, at: "A0@2" })
      .play({ type: "mark", target: 1, exit: at("A1@2") })
      .strike(1);
    expect([match.cell(1), match.hp[1], match.state.holds]).toEqual(["A0", 500, []]);
  });

  test("on a field with no sky, the zone closes by rings alone", () => {
    const match = arena([{ at: "A1" }, { at: "B1" }], { field: { rows: 3, columns: 3, effects: ["closing-zone"] } });
    expect(match.skipTo(7).hp).toEqual([700, 1000]);
  });
});

describe("密林戦", () => {
  const jungle = (...fighters) => arena(fighters, { field: "jungle" });

  test("each step of the stated range gives 命中 -10 and CT +5, 万能 or not", () => {
    const swing = jungle({ skills: [{ range: 3, keywords: ["versatile"] }] }, {})
      .strike(1)
      .roll("accuracy");
    expect([swing.stat.total, swing.luck.criticalFrom]).toEqual([30, 85]);
    expect(jungle({ normalRange: 1 }, {}).attack(1).roll("accuracy").stat.total).toBe(50);
  });

  test("攻撃集中 and 全力攻撃 are tripled, drawbacks too, and the defensive actions are not", () => {
    const match = jungle({}, {}).play({ type: "focus-attack" }).play({ type: "full-attack", aim: 1 }).end();
    expect(["accuracy", "critical", "evasion", "fumble"].map((stat) => match.stat(0, stat))).toEqual([90, 18, -30, 30]);
    expect(match.play({ type: "focus-defense" }).play({ type: "full-defense" }).stat(1, "evasion")).toBe(13);
  });

  test("超反射神経 gives CT +5 on evasion rolls alone, and only here", () => {
    const match = jungle({}, { sources: traits("reflexes") }).attack(1);
    expect(["evasion", "defense"].map((kind) => match.roll(kind).luck.criticalFrom)).toEqual([95, 100]);
    expect(
      arena([{}, { sources: traits("reflexes") }])
        .attack(1)
        .roll("evasion").luck.criticalFrom,
    ).toBe(100);
  });

  test.each([[["nature-speech"]], [["plant-speech"]], [["nature-speech", "plant-speech"]]])(
    "%j gives 回避 +5",
    (ids) => {
      expect(jungle({ sources: traits(...ids) }, {}).stat(0, "evasion")).toBe(5);
    },
  );
});

test("a custom field mixes effects", () => {
  const field = { rows: 26, columns: 2, altitude: { min: -1, max: 0 }, effects: ["drowning", "undergrowth"] };
  const match = arena([{ at: "Z1@-1", normalRange: 1 }, { at: "Z1" }], { field })
    .skipTo(4)
    .attack(1);
  expect([match.hp[0], match.roll("accuracy").stat.total]).toEqual([900, 50]);
});
