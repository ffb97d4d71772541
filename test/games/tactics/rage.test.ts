import { describe, expect, test } from "vitest";
import { formatCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { enragedAt } from "../../../src/games/tactics/engine/legality/rage.ts";
import { arena, at, drawn, traits } from "./arena.ts";

const TAUNTER = { skills: [{ statuses: ["rage"], keywords: ["no-damage"] }] };
const END = { type: "end" };

/** Fighter 0 is enraged at fighter 1, and their slot has begun. */
const enraged = (sheet, enemy, settings = {}, ...others) =>
  arena([sheet, enemy, ...others], settings)
    .adjust(0, { field: "status", status: "rage", present: true, source: 1 })
    .begin();

const stops = (match, type = "move") => match.choices({ type }).map(({ command }) => command.cell);
const actions = (match) =>
  match.choices().map(({ command, draft }) => [(command ?? draft).type, (command ?? draft).skill].join(""));

describe("whom it binds to", () => {
  test("the enemy who inflicted it last, until they fall", () => {
    const match = arena([TAUNTER, { ...TAUNTER, hp: 1 }, {}])
      .strike(2)
      .end()
      .strike(2)
      .end();
    expect(enragedAt(match.state, 2)).toBe(1);
    expect(enragedAt(match.attack(1).state, 2)).toBeNull();
    expect(match.move("A3").cell(2)).toBe("A3");
  });

  test("never an ally", () => {
    const match = arena([{ ...TAUNTER, side: "a" }, { side: "a" }, {}]).strike(1);
    expect([match.statuses(1), match.event("status-prevented").cause]).toEqual([[], "no-enemy"]);
  });

  test("nobody, once recovery ends it in that slot", () => {
    const match = arena([{}, { at: "J9" }])
      .afflict(0, "rage")
      .begin({ recovery: 100 });
    expect(match.refusal(END)).toBeNull();
  });
});

describe("the move", () => {
  test("comes first, and ends on one of the nearest cells", () => {
    const match = enraged({ mobility: 3, normalRange: 9 }, { at: "C4" }, { field: { rows: 4, columns: 5 } });
    expect(actions(match)).toEqual(["move"]);
    expect(match.map(stops(match))).toEqual(
      drawn(`
        . . . # .
        . . # . .
        . # . . .
        . . . . .`),
    );
    expect(match.refusal({ type: "attack", aim: 1 })).toMatchObject({ code: "rage-must-approach", enemy: 1 });
  });

  test("goes all the way into the enemy's cell", () =>
    expect(stops(enraged({ normalRange: 1 }, { at: "A1" }))).toEqual([at("A1")]));

  test("a flyer climbs if that is nearer, and a walker stops below", () => {
    const SKY = { altitude: { min: 0, max: 4 } };
    const flyer = (mobility) => ({ mobility, sources: traits("flight") });
    expect(stops(enraged(flyer(5), { at: "A1@2" }, SKY)).map(formatCell)).toEqual(["A1@1"]);
    expect(stops(enraged(flyer(4), { at: "A2@1" }, SKY)).map(formatCell)).toEqual(["A2"]);
    expect(stops(enraged({ mobility: 9 }, { at: "A1@2" }, SKY)).map(formatCell)).toEqual(["A1"]);
  });

  test("makes no detour round a wall", () => {
    expect(stops(enraged({ mobility: 9 }, { at: "E0" }, { field: "indoor" }))).toEqual([at("C0")]);
  });

  test("if no step gets nearer, the sub action is free for anything but moving", () => {
    const match = enraged({ at: "C0", skills: [{ keywords: ["sub", "buff"] }] }, { at: "D0" }, { field: "indoor" });
    expect(actions(match)).toEqual(["focus-attack", "focus-defense", "use0", "end"]);
  });

  test("a hold whose exit leads away leaves no step", () => {
    const match = arena([{ at: "B1" }, { at: "B5" }, { at: "B1" }]).adjust(2, {
      field: "status",
      status: "rage",
      present: true,
      source: 1,
    });
    expect(
      match
        .play({ type: "mark", target: 2, exit: at("B0") })
        .end()
        .end()
        .refusal(END),
    ).toBeNull();
  });
});

describe("each main action", () => {
  const near = (sheet, ...others) => enraged({ mobility: 2, ...sheet }, { at: "A4" }, {}, ...others).move("A2");

  test("is a damaging attack on the enemy, forced if one reaches", () => {
    const skills = [{ range: 2 }, { range: 2, keywords: ["no-damage"] }, { keywords: ["buff", "sub"] }];
    const match = near({ skills, exa: 50 }, { at: "A2" });
    expect(actions(match)).toEqual(["attack0", "full-attack0"]);
    expect(match.refusal({ type: "attack", aim: 2 }).code).toBe("rage-must-attack");
    expect(match.strike(1).refusal(END).code).toBe("rage-must-attack");
    expect(match.strike(1).refusal(END)).toBeNull();
  });

  test("an area is aimed at the enemy's cell", () => {
    const match = near({ skills: [{ range: 2, area: "burst" }] });
    expect(match.choices({ type: "attack", skill: 0 }).map(({ command }) => command.aim)).toEqual([at("A4")]);
  });

  test("is otherwise a 全力移動 toward them, or nothing", () => {
    const match = near({});
    expect(actions(match)).toEqual(["full-move", "end"]);
    expect(stops(match, "full-move")).toEqual([at("A3")]);
    expect(match.refusal({ type: "full-defense" }).code).toBe("rage-forbids");
  });

  test("a skill that cannot be used forces nothing", () => {
    expect(near({ skills: [{ range: 2, ap: 201 }] }).refusal(END)).toBeNull();
    expect(
      near({ skills: [{ range: 2 }] })
        .afflict(0, "seal")
        .refusal(END),
    ).toBeNull();
  });

  test("特 and 溜 are allowed, but never forced", () => {
    const match = near({
      skills: [
        { range: 2, area: "special" },
        { range: 2, charge: 1 },
      ],
    });
    expect(actions(match)).toEqual(["attack0", "full-attack0", "charge1", "full-move", "end"]);
  });

  test("nothing is forced while charging", () => {
    const match = enraged({ skills: [{ charge: 1 }] }, {}).strike(1);
    expect([match.refusal(END), match.skipTo(2).refusal(END)]).toEqual([null, null]);
  });

  test("待機 stands for 終了, and the ordinary 待機 is still allowed", () => {
    expect(near({}).wait().event("slot-ended").cause).toBe("declared");
    expect(enraged({}, {}).refusal({ type: "wait" }).code).toBe("rage-must-attack");
    expect(arena([{}, {}]).afflict(0, "rage").wait().state.order).toEqual([1, 0]);
  });
});
