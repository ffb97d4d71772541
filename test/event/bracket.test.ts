import { describe, expect, it } from "vitest";
import { addressSchema } from "../../src/event/terms.ts";
import { checkLots } from "../../src/event/verify.ts";
import { PureEvent, started } from "./events.ts";

const LEAGUE = { format: { type: "round-robin" } };

describe("a knockout", () => {
  it("gives its byes to the top seeds, and places everyone", () => {
    const event = started(6);
    expect(event.pairs).toEqual(["e4-e5", "e3-e6"]);
    expect(event.playOut()).toBe("1:e1 2:e2 3:e3 4:e4 5:e5 5:e6");
    expect(started(4, { format: { type: "knockout" } }).playOut()).toBe("1:e1 2:e2 3:e3 3:e4");
    expect(started(3).playOut()).toBe("1:e1 2:e2 3:e3");
  });

  it("plays a draw again, or rolls for it with dice that can be checked", () => {
    const again = started(2);
    again.report(0, "draw");
    expect(again.open).toMatchObject([{ match: 1, room: "room 1" }]);

    const rolled = new PureEvent(2, { draw: "roll" });
    for (const type of ["draw-lots", "start"]) rolled.act({ type });
    rolled.report(0, "draw");
    expect(rolled.summary.standings.map(({ place }) => place)).toEqual([1, 2]);
    expect(checkLots(rolled.entries).map(({ fair }) => fair)).toEqual([true, true]);
    rolled.entries.at(-1).facts.find(({ rolls }) => rolls).rolls[0][0]++;
    expect(checkLots(rolled.entries).map(({ fair }) => fair)).toEqual([true, false]);
  });

  it("takes a room's result once, and passes over an older report or another room's", () => {
    const event = started(4);
    event.report(0, "first", { length: 9 });
    for (const [score, more] of [
      ["first", { length: 9 }],
      [null, { length: 8 }],
      ["second", { length: 10, room: "lost" }],
    ]) {
      event.report(0, score, more);
      expect(event.entries.at(-1).facts).toEqual([]);
    }
  });
});

describe("a changed result", () => {
  function toTheFinal() {
    const event = started(4);
    for (const match of [0, 1]) event.report(match, "first");
    return event;
  }

  it("moves the bracket back while the next round has not begun", () => {
    const event = toTheFinal();
    event.report(0, null);
    expect(event.pairs).toEqual(["e1-e4"]);
    event.report(0, "second");
    expect(event.pairs).toEqual(["e1-e3", "e4-e2"]);
  });

  it("is noted, and stands, once it has", () => {
    const event = toTheFinal();
    event.report(event.matchOf("e1-e2"), null);
    event.report(0, "second");
    expect([event.pairs, event.event.matches[0].diverged]).toEqual([["e4-e3", "e1-e2"], { score: "second" }]);
  });

  it("from the organiser voids only the matches whose fighters change", () => {
    const event = started(8);
    event.playOut();
    event.act({ type: "result", match: event.matchOf("e1-e8"), score: "second", cause: "ruling" });
    expect(event.pairs).toEqual(["e8-e4"]);
    expect(event.summary.matches).toHaveLength(6);
  });
});

describe("real life", () => {
  it("a withdrawal loses every later match by walkover", () => {
    const event = started(4);
    expect(event.act({ type: "withdraw", entrant: 1 }, 2).code).toBe("not-the-organiser");
    event.act({ type: "withdraw", entrant: 1 }, 1);
    expect(event.playOut()).toBe("1:e2 2:e4 3:e3 4:e1");
  });

  it("a no-show needs a deadline that has passed, and time alone decides nothing", () => {
    const event = started(4);
    const noShow = { type: "result", match: 0, score: "neither", cause: "no-show" };
    event.act({ type: "set-deadline", stage: "knockout", round: 1, at: 5 });
    expect(event.act(noShow).code).toBe("deadline-not-passed");
    event.at = 6;
    expect(event.pairs).toHaveLength(2);
    event.act(noShow);
    expect(event.playOut()).toBe("1:e2 2:e3 3:e1 3:e4");
  });

  it("a final that both lose leaves no champion", () => {
    const event = started(2);
    event.act({ type: "result", match: 0, score: "neither", cause: "ruling" });
    expect(event.playOut()).toBe("2:e1 2:e2");
  });

  it("a substitute takes over a place with its results, and plays its open match afresh", () => {
    const event = started(4);
    for (const match of [0, 1]) event.report(match, "first");
    event.signUp("代理");
    event.act({ type: "substitute", entrant: 1, by: 5 });
    expect(event.pairs).toEqual(["e4-e3", "代理-e2"]);
  });
});

describe("a league", () => {
  it("gives points for draws, and separates equals by their own match", () => {
    const event = started(4, LEAGUE);
    const wins = { "1-2": 2, "1-3": 1, "1-4": 1, "2-3": 3, "2-4": 2, "3-4": null };
    for (const { match, sides } of event.open) {
      const winner =
        wins[
          sides
            .map(({ entrant }) => entrant)
            .sort()
            .join("-")
        ];
      event.report(match, winner === null ? "draw" : sides[0].entrant === winner ? "first" : "second");
    }
    expect(event.summary.tables[0].map(({ name, rank, points }) => `${rank}:${name}:${points}`)).toEqual([
      "1:e2:6",
      "2:e1:6",
      "3:e3:4",
      "4:e4:1",
    ]);
  });

  it("of 64 opens seven matches each at a time", () => {
    expect(started(64, LEAGUE).open).toHaveLength((64 * 7) / 2);
  });

  it("sends its best on, to meet another group", () => {
    const event = started(9, { format: { type: "groups", groups: 3, advance: 2, thirdPlace: true } });
    while (event.open[0].stage === "league") {
      const [{ match, sides }] = event.open;
      event.report(match, sides[0].entrant < sides[1].entrant ? "first" : "second");
    }
    const groupOf = ({ name }) => event.summary.tables.findIndex((rows) => rows.some((row) => row.name === name));
    expect(event.open.filter(({ round }) => round === 1).map(({ sides }) => new Set(sides.map(groupOf)).size)).toEqual([
      2, 2,
    ]);
    expect(event.playOut()).toMatch(/^1:e1 .* 7:e7 7:e8 7:e9$/);
  });
});

it("refuses a name twice, and any address but a web one", () => {
  expect(new PureEvent(2).signUp("Ｅ１").code).toBe("name-taken");
  const addresses = ["https://example.com/t/1", "javascript:alert(1)", "data:text/html,x", "https:x", "https://a b"];
  expect(addresses.filter((address) => addressSchema.safeParse(address).success)).toEqual([addresses[0]]);
});

it("refuses a verdict that arrives after its match, or one that it would void, has moved on", () => {
  const event = started(4);
  const verdict = (match, score) => ({ type: "result", match, score, cause: "forum", seen: event.event.length });
  const [first, second] = [verdict(0, "first"), verdict(1, "first")];
  event.report(0, "second");
  expect([event.act(first), event.act(second)]).toEqual([{ code: "match-changed" }, undefined]);
  const correction = verdict(1, "second");
  event.report(3, "first");
  expect([event.act(correction), event.act(verdict(1, "second"))]).toEqual([{ code: "match-changed" }, undefined]);
});

it("takes no withdrawal and no substitute once it is over", () => {
  const event = started(2);
  event.signUp();
  event.playOut();
  for (const action of [{ type: "withdraw" }, { type: "substitute", by: 3 }])
    expect(event.act({ ...action, entrant: 1 })).toEqual({ code: "event-over" });
});
