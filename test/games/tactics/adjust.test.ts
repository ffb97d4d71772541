import { describe, expect, test } from "vitest";
import { actionOptions } from "../../../src/games/tactics/engine/legality/choices.ts";
import { statOf } from "../../../src/games/tactics/engine/model/fighter.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { arena, at, unplaced } from "./arena.ts";

const refusalOf = ({ state }, adjustment) => tactics.adjust(state, { fighter: 0, ...adjustment }, "").refusal;
const modifier = (amount, turns) => ({ field: "modifier", stat: "accuracy", amount, turns });

describe("an adjustment", () => {
  test("is logged with its reason and the value before", () => {
    const adjustment = { fighter: 0, field: "hp", value: 5 };
    const { events } = unwrap(tactics.adjust(arena([{}, {}]).state, adjustment, "計算ミス"));
    expect(events).toEqual([{ type: "adjusted", adjustment, before: 1000, reason: "計算ミス" }]);
  });

  test("stays within the maximums and on the field", () => {
    const match = arena([{}, {}]);
    expect(refusalOf(match, { field: "ap", value: 201 })).toEqual({
      code: "above-maximum",
      stat: "ap",
      value: 201,
      max: 200,
    });
    expect(refusalOf(match, { field: "cell", value: at("A0@1") }).code).toBe("off-field");
    expect(refusalOf(unplaced([{}, {}]), { field: "cell", value: at("A0") }).code).toBe("not-placed");
  });

  test("to HP 0 fells with no EXF check, and can end the match", () => {
    const match = arena([{ exf: 100 }, {}]).adjust(0, { field: "hp", value: 0 });
    expect([match.asked, match.state.outcome]).toEqual([[], { winners: [1], cause: "knockout" }]);
  });

  test("stands a fallen fighter up", () => {
    const match = arena([{}, { hp: 100 }, {}])
      .attack(1)
      .adjust(1, { field: "hp", value: 1 });
    expect(match.end().request).toMatchObject({ kind: "open", fighter: 1 });
  });

  test("takes the place of an EXF check that is waited for", () => {
    const { state } = arena([{ hp: 100 }, {}]).afflict(0, "poison");
    const waiting = unwrap(tactics.command(state, 0, { type: "begin" })).state;
    const adjusted = unwrap(tactics.adjust(waiting, { fighter: 0, field: "hp", value: 9 }, "")).state;
    expect([waiting, adjusted].map((each) => tactics.requests(each)[0].kind)).toEqual(["exf", "recovery"]);
  });

  test("of position ends a hold", () => {
    expect(
      arena([{}, {}])
        .play({ type: "mark", target: 1, exit: at("A1") })
        .put(1, "B0").state.holds,
    ).toEqual([]);
  });

  test("adds and removes a status, and 怒り needs to know its enemy", () => {
    const match = arena([{}, {}, {}])
      .afflict(0, "poison", "burn")
      .adjust(0, { field: "status", status: "poison", present: false });
    expect(match.statuses(0)).toEqual(["burn"]);
    expect(refusalOf(match, { field: "status", status: "rage", present: true }).code).toBe("rage-needs-enemy");
    expect(refusalOf(match, { field: "status", status: "rage", present: true, source: 0 }).code).toBe(
      "rage-needs-enemy",
    );
  });

  test("sets a modifier for some turns, replacing the last for that stat", () => {
    const match = arena([{}, {}]).adjust(0, modifier(5, 9)).adjust(0, modifier(-20, 2));
    expect([2, 3].map((turn) => match.skipTo(turn).stat(0, "accuracy"))).toEqual([40, 60]);
    expect(match.adjust(0, modifier(5, 9)).adjust(0, modifier(0, 1)).state.fighters[0].modifiers).toEqual([]);
  });
});

test("adjustmentsToward makes up for a different die", () => {
  const skills = [
    { range: 1, ap: 10, statuses: ["poison", "rage"], keywords: ["knockback"] },
    { keywords: ["buff", "sub"], modifiers: { evasion: 9 } },
  ];
  const played = (die) =>
    arena([{ fumble: 1, skills }, { at: "A1" }])
      .use(0, 1, { activation: die })
      .strike(1, { accuracy: die });
  const outline = (match) => [match.hp, match.cell(1), match.statuses(1), match.stat(0, "evasion")];
  for (const [was, is] of [
    [1, 50],
    [50, 1],
  ]) {
    const match = played(was);
    for (const { fighter, ...change } of tactics.adjustmentsToward(match.state, played(is).state))
      match.adjust(fighter, change);
    expect(outline(match)).toEqual(outline(played(is)));
    expect(tactics.adjustmentsToward(match.state, played(is).state)).toEqual([]);
  }
});

test("a stat lists what changed it", () => {
  const match = arena([{}, {}], { field: "sea" }).afflict(0, "chill").play({ type: "focus-attack" });
  expect(statOf(match.state, 0, "accuracy")).toEqual({
    base: 60,
    changes: [
      { cause: { type: "stance", stance: "focus-attack" }, amount: 5 },
      { cause: { type: "status", status: "chill" }, amount: -5 },
      { cause: { type: "field", effect: "water-drag" }, amount: -10 },
    ],
    total: 50,
  });
});

test("an action that leads nowhere says why", () => {
  const { state } = arena([{ skills: [{ ap: 999 }] }, { at: "A3" }]).move("A1");
  const reasons = actionOptions(state).map(
    ({ choice, refusal }) => `${(choice.command ?? choice.draft).type} ${refusal?.code ?? "legal"}`,
  );
  expect(reasons).toEqual(
    expect.arrayContaining([
      "move no-sub-action",
      "attack out-of-range",
      "attack not-enough-ap",
      "block not-in-same-cell",
      "full-move legal",
    ]),
  );
});
