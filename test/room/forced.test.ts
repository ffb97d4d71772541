import { expect, test } from "vitest";
import { verifyRoom } from "../../src/index.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { TWO_V_TWO } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

test.each(["server", "typed"])("a room with %s dice plays the forced moves, and never waits for one", (dice) => {
  const table = Table.started({ rules: "tactics", settings: TWO_V_TWO, dice });
  for (let step = 0; step < 80 && !table.room.state.outcome; step++) {
    const { rules, state, match } = table.room;
    expect(rules.forced(state)).toBeUndefined();
    expect(pendingRequests(match).some(({ moot }) => moot)).toBe(false);
    table.play(1);
  }
  const { rules, record, states } = table.room.match;
  const forced = record.entries.filter((_, index) => rules.forced(states[index])).map(({ move }) => move.command.type);
  expect(new Set(forced)).toEqual(new Set(["place", "begin", "end"]));
  expect(verifyRoom(table.exported).ok).toBe(true);
});
