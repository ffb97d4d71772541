import { expect, test } from "vitest";
import { describeRoomRefusal } from "../../src/text/room/refusals.ts";
import { DUEL } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

const start = { turn: 5, first: 1, fighters: [{ hp: 12, ability: "POW" }, { ability: "SPD" }] };

test("a room's match starts from the position in its terms", () => {
  const table = new Table({ settings: { ...DUEL, start } });
  table.join(1);
  for (const player of [0, 1]) table.attempt(player, { type: "accept", revision: table.room.revision });
  expect([table.room.state.turn, table.room.state.fighters[0].hp, table.awaited]).toEqual([5, 12, [1]]);
});

test("an impossible position is refused with its cause", () => {
  const { refused } = new Table({ settings: { ...DUEL, turnCap: 4, start } });
  expect(describeRoomRefusal(refused, null, "en")).toContain("The starting turn (5) is past the last turn (4).");
});
