import { expect, test } from "vitest";
import { formatCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { arena, at } from "./arena.ts";

const TARGET = "objective";

/** A die of 50 puts the target on C0, where everyone stands. */
const defense = (destroyer = {}, guardians = [{}], settings = {}, dice = {}) =>
  arena(
    [{ side: "破壊者", at: "C0", ...destroyer }, ...guardians.map((sheet) => ({ side: "守護者", at: "C0", ...sheet }))],
    { field: "defense", ...settings },
    dice,
  );

function destroying(count, settings) {
  const match = defense({}, [{}], settings);
  for (let turn = 1; turn <= count; turn++) match.skipTo(turn).attack(TARGET);
  return match;
}

test.each([
  [37, "B3"],
  [100, "A0"],
  [1, "A0"],
  [2, "A1"],
  [19, "A4"],
  [20, "B0"],
  [99, "E4"],
])("a die of %i puts the target on %s", (objective, cell) => {
  expect(formatCell(defense({}, [{}], {}, { objective }).state.objective.cell)).toBe(cell);
});

test("on a field of another size the digits are spread over it", () => {
  const field = { rows: 2, columns: 10, effects: ["objective"] };
  expect(formatCell(defense({ at: "A0" }, [{ at: "A0" }], { field }, { objective: 57 }).state.objective.cell)).toBe(
    "B7",
  );
});

test("it is rolled before 反応, by the first-listed fighter even if fallen, and moves if it stands", () => {
  const fighters = [{ side: "守護者", hp: 1 }, { side: "破壊者" }, { side: "守護者" }];
  const match = arena(fighters, { field: "defense" }).end().attack(0).end().begin().end({ objective: 99 });
  expect(match.asked.map(({ kind, fighter }) => `${kind} ${fighter}`)).toEqual([
    "objective 0",
    "reaction 1",
    "reaction 2",
  ]);
  expect(match.state.objective).toMatchObject({ cell: at("E4"), destroyed: 0 });
});

test("its 回避 is 20 for each step of the stated range, and the first-listed 守護者 rolls it without their own luck", () => {
  const match = defense({ skills: [{ range: 2 }] }, [{ critical: 50, evasion: 99 }, {}]).strike(TARGET);
  expect(match.roll("evasion")).toMatchObject({ fighter: 1, stat: { total: 40 }, luck: { criticalFrom: 100 } });
  expect(match.kinds.slice(-3)).toEqual(["evasion", "grade", "defense"]);
  expect(match.state.objective).toMatchObject({ cell: null, destroyed: 1 });
});

test("there is none to attack until the next turn", () => {
  const match = defense({ exa: 50 }).attack(TARGET);
  expect(match.refusal({ type: "attack", aim: TARGET }).code).toBe("no-such-target");
  expect(match.skipTo(2).attack(TARGET).state.objective.destroyed).toBe(2);
  expect(arena([{}, {}]).refusal({ type: "attack", aim: TARGET }).code).toBe("no-such-target");
});

test("it takes no BS and outlasts a hit for nothing, but can be pushed", () => {
  const skills = [{ range: 1, keywords: ["no-damage", "knockback"], statuses: ["poison"] }];
  const match = defense({ at: "B0", skills }).strike(TARGET, { grade: 100 });
  expect(match.kinds).not.toContain("resistance");
  expect(match.state.objective).toMatchObject({ cell: at("D0"), destroyed: 0 });
});

test("an area catches it after the fighters", () => {
  expect(
    defense({ skills: [{ area: "cell" }] })
      .strike(1)
      .event("attack-declared").targets,
  ).toEqual([1, TARGET]);
});

test("a 守護者's attacks never harm it", () => {
  const match = defense({}, [{ exa: 50, skills: [{ area: "cell" }] }])
    .end()
    .strike(at("C0"))
    .attack(TARGET);
  expect([match.state.objective.destroyed, match.hp[0]]).toEqual([0, 800]);
});

test("a 守護者 may cover it, which 貫 gets past", () => {
  const covered = () =>
    defense({ skills: [{ area: "pierce" }] })
      .wait()
      .play({ type: "cover", target: TARGET })
      .end();
  expect([covered().attack(TARGET).hp[1], covered().attack(TARGET).state.objective.destroyed]).toEqual([800, 0]);
  expect(covered().strike(TARGET).state.objective.destroyed).toBe(1);
  expect(defense().refusal({ type: "cover", target: TARGET }).code).toBe("not-an-ally");
});

test("it cannot be held or healed, and 混乱 ignores it", () => {
  const match = defense({ skills: [{ restoreHp: 1 }] }, [{ at: "E4" }]);
  expect(match.refusal({ type: "mark", target: TARGET, exit: at("C1") }).code).toBe("not-on-objective");
  expect(match.refusal({ type: "use", aim: TARGET, skill: 0 }).code).toBe("not-on-objective");
  expect(match.afflict(0, "confusion").begin({ trigger: 100 }).kinds).not.toContain("victim");
});

test("after turn 10, six win for the 破壊者 and five for the 守護者, whatever the turn cap", () => {
  expect(destroying(6).skipTo(10).state.outcome).toBeNull();
  expect(destroying(6).skipTo(11).state).toMatchObject({ turn: 10, outcome: { winners: [0], cause: "objective" } });
  expect(destroying(5, { turnCap: 10 }).skipTo(11).state.outcome).toEqual({ winners: [1], cause: "objective" });
});

test("a knockout ends it earlier", () => {
  expect(defense({}, [{ hp: 1 }]).attack(1).state.outcome).toEqual({ winners: [0], cause: "knockout" });
});
