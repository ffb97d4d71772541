import { describe, expect, test } from "vitest";
import { formatCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { wall } from "../../../src/games/tactics/engine/board/field.ts";
import { reachable } from "../../../src/games/tactics/engine/legality/movement.ts";
import { arena, at, drawn, traits } from "./arena.ts";

const SMALL = { field: { rows: 5, columns: 5, altitude: { min: -2, max: 2 } } };
const FLYER = { sources: traits("flight") };
const move = (cell) => ({ type: "move", cell: at(cell) });
const destinations = (match, type = "move") =>
  match
    .begin()
    .choices({ type })
    .map(({ command }) => command.cell);
const costTo = (match, cell) => reachable(match.state, 0, false).find((stop) => formatCell(stop.cell) === cell)?.cost;

describe("a move", () => {
  test("spends 機動力 on steps, through enemies", () => {
    const match = arena([{ at: "B1", mobility: 2 }, { at: "B2" }], SMALL);
    expect(match.map(destinations(match))).toEqual(
      drawn(`
        # # # . .
        # . # # .
        # # # . .
        . # . . .
        . . . . .`),
    );
    expect(match.refusal(move("C3"))).toEqual({ code: "too-far", cell: at("C3"), cost: 3, budget: 2 });
  });

  test("全力移動 has half, rounded down, and what a move leaves over is lost", () => {
    const match = arena([{ mobility: 5 }, {}]).move("A1");
    expect(match.refusal({ type: "full-move", cell: at("A4") })).toMatchObject({ cost: 3, budget: 2 });
    expect(match.play({ type: "full-move", cell: at("A3") }).cell(0)).toBe("A3");
  });

  test("機動力 counts as at least 0", () => {
    expect(arena([{ mobility: -3 }, {}]).refusal(move("A1"))).toMatchObject({ code: "too-far", budget: 0 });
  });

  test.each([
    ["sideways under water", {}, "A0@-1", "A1@-1", 1],
    ["down", {}, "A0", "A0@-2", 2],
    ["up to the surface", {}, "A0@-2", "A0", 2],
    ["up into the air, for a walker", {}, "A0", "A0@1", undefined],
    ["up into the air", FLYER, "A0", "A0@1", 4],
    ["up into the air, with 飛翼", { sources: traits("wings") }, "A0@1", "A0@2", 4],
    ["sideways in the air", FLYER, "A0@2", "A1@2", 2],
    ["down from the air", FLYER, "A0@2", "A0", 2],
    ["along the ground and then up", FLYER, "A0", "B2@1", 7],
    ["down and then along the ground", FLYER, "A0@1", "A3", 4],
    ["down, for a walker left in the air", {}, "A0@2", "A0@1", 1],
    ["sideways, for a walker left in the air", {}, "A0@1", "A1@1", undefined],
  ])("%s", (_name, sheet, from, to, cost) => {
    expect(costTo(arena([{ ...sheet, at: from, mobility: 9 }, {}], SMALL), to)).toBe(cost);
  });

  test("says why there is no way at all", () => {
    expect(arena([{}, {}], SMALL).refusal(move("A0@1")).code).toBe("cannot-fly");
    expect(arena([FLYER, {}]).refusal(move("A0@1")).code).toBe("off-field");
    const shut = { field: { rows: 1, columns: 2, walls: [wall("A0", "A1")] } };
    expect(arena([{}, {}], shut).refusal(move("A1")).code).toBe("no-path");
  });

  test("in the air, 命中, 回避 and 防技 suffer", () => {
    const match = arena([{ ...FLYER, at: "A0@1" }, {}], SMALL);
    expect(["accuracy", "evasion", "defense"].map((stat) => match.stat(0, stat))).toEqual([40, -20, -30]);
  });
});

describe("マーク and ブロック", () => {
  const FLAT = { field: { rows: 5, columns: 5 } };
  const hold = (type, target, exit) => ({ type, target, ...(exit && { exit: at(exit) }) });
  const together = (...more) => arena([{ at: "C2" }, { at: "C2", mobility: 3 }, ...more], FLAT);

  test.each(["mark", "block"])("%s leaves only the exit, and bars the rest for the whole move", (type) => {
    const match = together()
      .play(hold(type, 1, "C3"))
      .end();
    expect(match.map(destinations(match))).toEqual(
      drawn(`
        . . . # .
        . . . # #
        . . . # #
        . . . # #
        . . . # .`),
    );
    expect(match.refusal(move("B2"))).toEqual({ code: "barred", cell: at("B2"), holders: [0], exits: [at("C3")] });
  });

  test("needs an enemy in the same cell", () => {
    const match = arena([{ side: "a" }, { side: "a" }, { at: "A2" }]);
    expect(match.refusal(hold("mark", 1, "A1")).code).toBe("not-an-enemy");
    expect(match.refusal(hold("mark", 2, "A1"))).toEqual({ code: "not-in-same-cell", target: 2, distance: 2 });
  });

  test("the exit is a cell that the target could step into", () => {
    const field = { rows: 2, columns: 2, altitude: { min: -1, max: 1 }, walls: [wall("A0", "A1")] };
    const exits = (target) => arena([FLYER, target], { field }).refusal(hold("mark", 1)).exits.map(formatCell);
    expect(exits({})).toEqual(["B0", "A0@-1"]);
    expect(exits(FLYER)).toEqual(["B0", "A0@1", "A0@-1"]);
    expect(together().refusal(hold("mark", 1, "C2")).code).toBe("bad-exit");
  });

  test("where there is no such cell, none is named", () => {
    const match = arena([{}, {}], { field: "blood" });
    expect(match.refusal(hold("block", 1, "A1")).code).toBe("bad-exit");
    expect(match.play(hold("block", 1)).state.holds).toHaveLength(1);
  });

  test("two different exits pin the target", () => {
    const pinned = together()
      .play(hold("mark", 1, "C3"))
      .play(hold("block", 1, "C1"))
      .end();
    expect(destinations(pinned)).toEqual([]);
    expect(
      together()
        .play(hold("mark", 1, "C3"))
        .play(hold("block", 1, "C3"))
        .end()
        .refusal(move("C3")),
    ).toBeNull();
  });

  test("ends once a move parts the two, whoever moves", () => {
    const left = together()
      .play(hold("mark", 1, "C3"))
      .end()
      .move("B3");
    expect(left.play({ type: "full-move", cell: at("B2") }).cell(1)).toBe("B2");
    expect(
      together()
        .play(hold("block", 1, "C3"))
        .move("C1").state.holds,
    ).toEqual([]);
  });

  test("マーク ends with the turn, and ブロック as its user's next slot begins", () => {
    const match = together()
      .end()
      .play(hold("mark", 0, "C3"))
      .play(hold("block", 0, "C3"))
      .end();
    expect(match.state.holds.map(({ kind }) => kind)).toEqual(["block"]);
    expect(match.wait().state.holds).toHaveLength(1);
    expect(match.begin().state.holds).toEqual([]);
  });

  test("ends when its user falls", () => {
    const match = arena([{ hp: 1 }, {}, {}])
      .play(hold("block", 1, "A1"))
      .end()
      .attack(0);
    expect(match.refusal(move("B0"))).toBeNull();
  });
});

describe("飛", () => {
  const pusher = (cell) => ({ at: cell, skills: [{ range: 4, keywords: ["knockback"] }] });
  const pushes = (from, to, settings = SMALL) => {
    const match = arena([pusher(from), { at: to, hp: 9999 }], settings).strike(1, { grade: 100 });
    return match.request.kind === "push" ? match.request.cells.map(formatCell) : match.cell(1);
  };

  test.each([
    ["straight back", "C0", "C2", "C3"],
    ["either way on a diagonal, however uneven", "A0", "B3", ["B4", "C3"]],
    ["any way but up from the same cell", "C2", "C2", ["B2", "C1", "C3", "D2", "C2@-1"]],
    ["by itself where the edge leaves one way", "A3", "B4", "C4"],
    ["nowhere at the edge", "A2", "A4", "A4"],
    ["never up", "C2", "C2@1", "C2@1"],
    ["sideways in the air", "C1", "C2@1", "C3@1"],
    ["down from above", "C2@1", "C2", "C2@-1"],
  ])("goes %s", (_name, from, to, expected) => expect(pushes(from, to)).toEqual(expected));

  test("does not go through a wall", () => expect(pushes("B0", "B1", { field: "indoor" })).toBe("B1"));

  test("the attacker's pick is one of those cells", () => {
    const match = arena([pusher("A0"), { at: "B1" }]).strike(1);
    expect(match.refusal({ type: "push", cell: at("B0") }).code).toBe("bad-push");
    expect(match.refusal({ type: "end" }).code).toBe("wrong-moment");
    expect(match.play({ type: "push", cell: at("C1") }).cell(1)).toBe("C1");
  });

  test("needs a クリーンヒット on a target who stands", () => {
    expect(
      arena([pusher("A0"), { at: "A1" }])
        .strike(1, { grade: 39 })
        .cell(1),
    ).toBe("A1");
    expect(
      arena([pusher("A0"), { at: "A1", hp: 1 }, {}])
        .strike(1)
        .cell(1),
    ).toBe("A1");
  });

  test("keeps a held fighter out of barred cells, but moves their holder, who loses the hold", () => {
    const held = () =>
      arena([{ at: "C2" }, pusher("C0"), { at: "C2" }])
        .play({ type: "block", target: 2, exit: at("B2") })
        .end();
    expect(held().strike(2).cell(2)).toBe("C2");
    const match = held().strike(0);
    expect([match.cell(0), match.state.holds]).toEqual(["C3", []]);
  });
});
