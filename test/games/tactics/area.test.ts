import { describe, expect, test } from "vitest";
import { formatCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { areaOf } from "../../../src/games/tactics/engine/legality/area.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { arena, at, drawn } from "./arena.ts";

const SMALL = { field: { rows: 5, columns: 5, altitude: { min: -1, max: 1 } } };
const INDOOR = { field: "indoor" };
const aim = (cell, ...cells) => ({ type: "attack", skill: 0, aim: at(cell), cells: cells.map(at) });
const caster = (area, range, cell, settings = SMALL) =>
  arena([{ at: cell, skills: [{ area, range }] }, { at: "E4" }], settings);
const cellsOf = (match, command) => match.play(command).event("attack-declared").cells;
const namesOf = (match, command) => cellsOf(match, command).map(formatCell);

describe("reach", () => {
  test("an attack reaches any distance up to its range", () => {
    const match = arena([{ skills: [{ range: 2 }] }, {}, { at: "B1" }, { at: "B2" }]);
    expect([1, 2].map((target) => match.refusal({ type: "attack", skill: 0, aim: target }))).toEqual([null, null]);
    expect(match.refusal({ type: "attack", skill: 0, aim: 3 })).toEqual({
      code: "out-of-range",
      cell: at("B2"),
      distance: 3,
      range: 2,
      fighter: 0,
      skill: 0,
    });
  });

  test("the normal attack has the sheet's 通常レンジ, or R0", () => {
    expect(arena([{}, { at: "A1" }]).refusal({ type: "attack", aim: 1 }).code).toBe("out-of-range");
    expect(arena([{ normalRange: 1 }, { at: "A1" }]).attack(1).hp[1]).toBe(800);
  });

  test("単 takes one standing fighter, an ally too, but not its user or a cell", () => {
    const match = arena([{ side: "a", exa: 50 }, { side: "a", hp: 1 }, {}]);
    expect(match.refusal({ type: "attack", aim: 0 }).code).toBe("not-on-self");
    expect(match.refusal({ type: "attack", aim: at("A0") }).code).toBe("needs-a-target");
    expect(match.refusal({ type: "attack", aim: 5 }).code).toBe("no-such-target");
    expect(match.refusal({ type: "attack", aim: 2, cells: [at("A1")] }).code).toBe("too-many-cells");
    expect(match.attack(1).hp).toEqual([1000, 0, 1000]);
    expect(match.refusal({ type: "attack", aim: 1 }).code).toBe("target-down");
  });

  test("an area may be aimed at an empty cell, and still rolls 命中", () => {
    expect(caster("cell", 2, "A0").begin().play(aim("A2")).kinds).toEqual(["accuracy"]);
  });

  test("a 自 area is centred on its user", () => {
    const match = arena([{ skills: [{ range: "self", area: "burst" }] }, { at: "A1" }]);
    expect(match.refusal(aim("A1")).code).toBe("out-of-range");
    expect(match.strike(0).hp).toEqual([1000, 800]);
  });
});

describe("cells", () => {
  test("範 is the target cell", () => expect(namesOf(caster("cell", 2, "A0"), aim("B1"))).toEqual(["B1"]));

  test("域 adds all six neighbours, but none behind a wall", () => {
    expect(namesOf(caster("burst", 2, "A0"), aim("B1"))).toEqual(["B1", "A1", "B0", "B2", "C1", "B1@1", "B1@-1"]);
    expect(namesOf(caster("burst", 2, "A1", INDOOR), aim("B1"))).toEqual(["B1", "A1", "B0"]);
  });

  test("貫 runs on for the skill's range, whatever the distance", () => {
    const match = caster("pierce", 2, "C0");
    expect(match.map(cellsOf(match, aim("C1")))).toEqual(
      drawn(`
        . . . . .
        . . . . .
        . # # # .
        . . . . .
        . . . . .`),
    );
  });

  test("貫 stops at the edge and at a wall", () => {
    expect(namesOf(caster("pierce", 4, "C0"), aim("C3"))).toEqual(["C3", "C4"]);
    expect(namesOf(caster("pierce", 4, "A0", INDOOR), aim("B0"))).toEqual(["B0", "C0"]);
    expect(namesOf(caster("pierce", 4, "A0", INDOOR), aim("C0"))).toEqual(["C0"]);
  });

  test("貫 on a diagonal needs its direction, unless only one is left", () => {
    const match = caster("pierce", 2, "A0");
    expect(match.refusal(aim("B1"))).toEqual({ code: "direction-needed", cells: [at("B2"), at("C1")] });
    expect(match.refusal(aim("B1", "B0")).code).toBe("bad-area-cell");
    expect(match.refusal(aim("B1", "B2", "B3")).code).toBe("too-many-cells");
    expect(namesOf(match, aim("B1", "C1"))).toEqual(["B1", "C1", "D1"]);
    expect(namesOf(caster("pierce", 2, "A3"), aim("B4"))).toEqual(["B4", "C4", "D4"]);
    expect(namesOf(caster("pierce", 2, "A3"), aim("B4", "C4"))).toEqual(["B4", "C4", "D4"]);
  });

  test("貫 in one's own cell goes any way, up too, and at R0 none is named", () => {
    expect(caster("pierce", 1, "C2").refusal(aim("C2")).cells).toHaveLength(6);
    expect(namesOf(caster("pierce", 2, "C2"), aim("C2", "C2@1"))).toEqual(["C2", "C2@1"]);
    expect(caster("pierce", 0, "C2").refusal(aim("C2", "C3")).code).toBe("too-many-cells");
    expect(namesOf(caster("pierce", 0, "C2"), aim("C2"))).toEqual(["C2"]);
  });

  test.each([
    ["row", 4, 2],
    ["row", 0, 2],
    ["fan", 3, 3],
    ["fan", 0, 0],
  ])("%s at R%i takes up to %i neighbours", (area, range, limit) => {
    const match = caster(area, range, "C2");
    const refusal = (count) => match.refusal(aim("C2", ...["B2", "C2@1", "D2", "C3"].slice(0, count)));
    for (let count = 0; count <= limit; count++) expect(refusal(count)).toBeNull();
    expect(refusal(limit + 1)).toEqual({ code: "too-many-cells", area, count: limit + 1, limit });
  });

  test("列 and 扇 pick distinct neighbours, on the field and not behind a wall", () => {
    const match = caster("row", 1, "A1", INDOOR);
    expect(match.refusal(aim("B1", "A0")).code).toBe("bad-area-cell");
    expect(match.refusal(aim("B1", "B1")).code).toBe("bad-area-cell");
    expect(match.refusal(aim("B1", "B2")).code).toBe("bad-area-cell");
    expect(match.refusal(aim("B1", "B0", "B0")).code).toBe("repeated-cell");
    expect(match.refusal(aim("B1", "B1@1")).code).toBe("off-field");
  });

  test("特 takes any cells, with the other side's consent", () => {
    const match = caster("special", 1, "A0").begin();
    expect(tactics.needsConsent(match.state, aim("A1", "E4"))).toBe(true);
    expect(tactics.needsConsent(match.state, { type: "attack", aim: 1 })).toBe(false);
    expect(match.refusal(aim("E4")).code).toBe("out-of-range");
    expect(match.play(aim("A1", "E4", "C0")).hp[1]).toBe(800);
  });

  test("the choices go from the target cell to its picks, one at a time", () => {
    const match = caster("row", 0, "A0", { field: { rows: 5, columns: 5 } }).begin();
    const [target] = match.choices({ type: "attack", skill: 0 });
    const firsts = match.choices(target.draft);
    expect(firsts.map(({ command }) => command.cells)).toEqual([[at("A1")], [at("B0")]]);
    expect(match.choices(firsts[0].draft)).toEqual([{ command: aim("A0", "A1", "B0") }]);
  });
});

describe("who is caught", () => {
  const caught = (type, data) => {
    const { state } = arena([{ side: "a", skills: [{ area: "cell", ...data }] }, {}, { side: "a" }]);
    return areaOf(state, 0, { type, skill: 0, aim: at("A0") }).targets;
  };

  test("an attack hits allies, but never its user", () => expect(caught("attack", {})).toEqual([1, 2]));
  test("識別 spares allies", () => expect(caught("attack", { keywords: ["selective"] })).toEqual([1]));
  test("healing reaches its user, and enemies", () => expect(caught("use", { restoreHp: 1 })).toEqual([0, 1, 2]));
  test("識別 helps only allies", () =>
    expect(caught("use", { restoreHp: 1, keywords: ["selective"] })).toEqual([0, 2]));

  test("one 命中 serves every target, who then roll in listed order", () => {
    const match = arena([{ skills: [{ area: "cell" }] }, {}, {}])
      .begin()
      .strike(2, { evasion: [100, 50] });
    expect(match.asked.map(({ kind, fighter }) => `${kind} ${fighter}`)).toEqual([
      "accuracy 0",
      "evasion 1",
      "evasion 2",
      "grade 0",
      "defense 2",
    ]);
  });
});

describe("かばう", () => {
  const cover = (target) => ({ type: "cover", target });
  /** Fighter 0 covers fighter 2, and fighter 1 is to act. */
  const covered = (data = {}, coverer = {}, attacker = {}) =>
    arena([{ side: "a", ...coverer }, { skills: [data], exa: 50, ...attacker }, { side: "a" }])
      .play(cover(2))
      .end();

  test("needs an ally in the same cell", () => {
    const match = arena([{ side: "a" }, {}, { side: "a", at: "A1" }]);
    expect([0, 1, 2].map((target) => match.refusal(cover(target)).code)).toEqual([
      "not-on-self",
      "not-an-ally",
      "not-in-same-cell",
    ]);
  });

  test("turns the strike to the one covering, who rolls but cannot evade", () => {
    const match = covered().attack(2, { accuracy: 2, evasion: 100 });
    expect(match.roll("evasion")).toMatchObject({ fighter: 0 });
    expect(match.hp).toEqual([900, 1000, 1000]);
  });

  test("the attacker's fumble still misses, and a strike on the one covering can be evaded", () => {
    expect(covered({}, {}, { fumble: 5 }).attack(2, { accuracy: 5 }).hp).toEqual([1000, 1000, 1000]);
    expect(covered().attack(0, { evasion: 100 }).hp).toEqual([1000, 1000, 1000]);
  });

  test("an area strikes the one covering twice, or until they fall", () => {
    expect(covered({ area: "cell" }).strike(2).hp).toEqual([600, 1000, 1000]);
    expect(covered({ area: "cell" }).strike(2, { evasion: [100, 100] }).hp).toEqual([900, 1000, 1000]);
    expect(covered({ area: "cell" }, { hp: 200 }).strike(2).hp).toEqual([0, 1000, 800]);
  });

  test("貫 strikes each once, and only the one covered can evade", () => {
    expect(covered({ area: "pierce" }).strike(2).hp).toEqual([800, 1000, 800]);
    expect(covered({ area: "pierce" }).strike(2, { evasion: [100, 100] }).hp).toEqual([900, 1000, 1000]);
  });

  test("holds only while both share a cell, and until the user's next slot begins", () => {
    expect(covered().put(0, "B0").attack(2).hp).toEqual([1000, 1000, 800]);
    expect(covered().skipTo(2).wait().attack(2).hp).toEqual([800, 1000, 1000]);
    expect(covered().skipTo(2).end().attack(2).hp).toEqual([1000, 1000, 800]);
  });

  test("the earliest cover takes the strike, and passes it on to nobody", () => {
    const allies = () => arena([{ side: "a" }, { side: "a" }, {}, { side: "a" }]);
    expect(allies().wait().play(cover(3)).end().wait().end().play(cover(3)).end().attack(3).hp).toEqual([
      1000, 800, 1000, 1000,
    ]);
    expect(allies().play(cover(3)).end().play(cover(0)).end().attack(3).hp).toEqual([800, 1000, 1000, 1000]);
  });

  test("never turns a strike on the attacker", () => {
    expect(
      arena([{ side: "a", exa: 50 }, { side: "a" }, {}])
        .play(cover(1))
        .attack(1).hp,
    ).toEqual([1000, 800, 1000]);
  });
});

describe("貫 and ブロック", () => {
  const PIERCER = { skills: [{ area: "pierce" }] };
  const held = (type, area = "pierce") =>
    arena([{}, { skills: [{ area }] }, PIERCER])
      .play({ type, target: 1, exit: at("A1") })
      .end();

  test("the blocker cannot evade it, but the one blocked can", () => {
    expect(
      held("block")
        .end()
        .strike(0, { evasion: [100, 100] }).hp,
    ).toEqual([900, 1000, 1000]);
  });

  test("not even from the one blocked", () => expect(held("block").strike(0, { evasion: 100 }).hp[0]).toBe(900));

  test("a marker can, and a blocker can evade any other area", () => {
    expect(held("mark").strike(0, { evasion: 100 }).hp[0]).toBe(1000);
    expect(held("block", "cell").strike(0, { evasion: 100 }).hp[0]).toBe(1000);
  });
});
