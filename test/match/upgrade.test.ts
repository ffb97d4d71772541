import { describe, expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { readRecord } from "../../src/match/import.ts";
import { openRecord, play, playAll, startMatch } from "../../src/match/match.ts";
import { pendingRequests, requestId } from "../../src/match/requests.ts";
import { absorbEntry, openRoom } from "../../src/room/fold.ts";
import { verifyRoom } from "../../src/room/verify.ts";
import { unwrap } from "../../src/rules/result.ts";
import { packLink, unpackLink } from "../../src/text/link.ts";
import { readMatch } from "../../src/text/read-match.ts";
import { writeReport } from "../../src/text/report.ts";
import { playLines } from "../../src/text/script/read.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { Table } from "../support/table.ts";
import { FIRST, SECOND } from "../support/two-versions.ts";

const stored = (match) => JSON.parse(JSON.stringify(match.record));
const hpOf = ({ state }) => state.fighters.map(({ hp }) => hp);
const typesOf = ({ record }, from) => record.entries.slice(from).map(({ move }) => move.type);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

const roll = (fighter, kind, ...dice) => ({ type: "roll", fighter, kind, dice });
const command = (fighter, command) => ({ type: "command", fighter, command });
const attack = (fighter, ...dice) => [command(fighter, { type: "attack" }), roll(fighter, "attack", ...dice)];
const OPENING = [
  roll(0, "initiative", 9, 9),
  roll(1, "initiative", 1, 2),
  ...[0, 1].map((fighter) => command(fighter, { type: "ability", ability: "POW" })),
];

function playedUnderFirst(moves, hp = 35) {
  const fighters = ["A", "B"].map((name) => ({ name, hp }));
  return unwrap(playAll(unwrap(startMatch(FIRST, { fighters })), moves));
}

const misread = () => playedUnderFirst([...OPENING, ...attack(0, 9, 9), ...attack(1, 5, 6)]);

describe.each([
  ["a save", (record) => openRecord(SECOND, record)],
  ["an export", (record) => unwrap(readRecord([SECOND], record))],
])("%s of the first version", (_, open) => {
  test("keeps its past, which the second version's words can read", () => {
    const record = stored(misread());
    expect([record.opening.state.fighters, record.settings.turnCap]).toEqual([undefined, undefined]);
    const match = open(record);
    expect(hpOf(match)).toEqual([29, 35]);
    expect(match.state.settings.turnCap).toBeNull();
    expect(match.record.entries).toEqual(record.entries);
    expect(writeReport(match, "en")).toContain("29/35");
  });

  test("records its upgrade before its next move, and opens again after it", () => {
    const played = unwrap(playLines(open(stored(misread())), "B 攻撃 [9,9]\nA 攻撃 [1,2]"));
    expect(typesOf(played, 8)).toEqual(["upgrade", "command", "roll", "command", "roll"]);
    expect(hpOf(played)).toEqual([11, 35]);
    expect(open(stored(played)).states).toEqual(played.states);
  });

  test("is upgraded again after a rewind to before its upgrade", () => {
    const upgraded = unwrap(playLines(open(stored(misread())), "B 攻撃 [1,2]"));
    const played = unwrap(playAll(upgraded, [{ type: "rewind", to: 4 }, ...attack(0, 9, 9), ...attack(1, 1, 2)]));
    expect(typesOf(played, 11).slice(0, 3)).toEqual(["rewind", "upgrade", "command"]);
    expect(hpOf(open(stored(played)))).toEqual([35, 17]);
  });
});

test("an upgraded export is checked from its upgrade on, and is too new for the first version", () => {
  const record = stored(unwrap(playLines(openRecord(SECOND, stored(misread())), "B 攻撃 [5,6]")));
  expect(readRecord([FIRST], record).refusal.code).toBe("newer-record");
  record.entries.at(-1).move.dice = [1, 2];
  expect(readRecord([SECOND], record).refusal.code).toBe("damaged-record");
});

test("an upgrade does not make the other fighter's open roll stale", () => {
  const match = openRecord(SECOND, stored(playedUnderFirst([])));
  const idOf = (each) => requestId(each, pendingRequests(each).at(-1));
  expect(idOf(unwrap(play(match, OPENING[0])))).toBe(idOf(match));
});

describe("a room of the first version", () => {
  const upgradedRoom = () =>
    Table.started({ ruleSets: [FIRST] })
      .play(5)
      .reopen([SECOND])
      .play();
  const movesOf = ({ entries }) => entries.flatMap(({ facts }) => facts.filter(({ type }) => type === "moved"));

  test("plays to its end, and verifies", () => {
    const table = upgradedRoom();
    const moves = movesOf(table);
    expect(moves.filter(({ move }) => move.type === "upgrade")).toHaveLength(1);
    const rolls = moves.filter(({ roll }) => roll !== undefined).length;
    expect(unwrap(verifyRoom([SECOND], table.exported))).toMatchObject({ checked: rolls, unchecked: 0 });
    expect(verifyRoom([FIRST], table.exported).refusal.code).toBe("newer-export");
  });

  test("comes to the same state in a server, which keeps no patches", () => {
    const { entries, room } = upgradedRoom();
    const absorb = (lean, entry) => absorbEntry(lean, entry, { movesOnly: true });
    expect(entries.slice(1).reduce(absorb, openRoom([SECOND], entries.slice(0, 1))).state).toEqual(room.state);
  });

  test("does not verify if its upgrade changed anything else", () => {
    const { exported } = upgradedRoom();
    const upgrade = movesOf(exported).find(({ move }) => move.type === "upgrade");
    upgrade.patch.push({ op: "replace", path: "/fighters/0/hp", value: 99 });
    expect(verifyRoom([SECOND], exported).refusal.code).toBe("wrong-result");
  });

  test("that had not begun begins under the second", () => {
    const table = Table.seated({ ruleSets: [FIRST] }).reopen([SECOND]);
    for (const player of [0, 1]) table.act(player, { type: "accept", revision: table.room.revision });
    expect(unwrap(verifyRoom([SECOND], table.play().exported)).replayed).toBe(true);
  });
});

describe.each([
  ["link", (match) => unpackLink([SECOND], unwrap(packLink({ match })))],
  // The misread dice are in the moves, which is all that the writer looks at.
  ["script", (match) => readMatch([SECOND], writeScript(openRecord(SECOND, stored(match))))],
])("a %s of the first version", (_, reopen) => {
  test("that the correction does not touch opens with the same result", () => {
    const read = unwrap(reopen(playedUnderFirst([...OPENING, ...attack(0, 1, 2), ...attack(1, 5, 6)])));
    expect([hpOf(read.match), codesOf(read)]).toEqual([[29, 35], ["older-rules"]]);
  });

  test("that the correction touches says so", () => {
    const read = unwrap(reopen(misread()));
    expect([hpOf(read.match), codesOf(read)]).toEqual([
      [29, 17],
      ["older-rules", "result-changed"],
    ]);
    expect(read.notices[1].message.en).toBe("A corrected rule gives another result from turn 1 on. [9,9] hits.");
  });

  test("whose later moves no longer fit opens up to them", () => {
    const match = playedUnderFirst([...OPENING, ...attack(0, 9, 9), ...attack(1, 1, 2), ...attack(1, 1, 2)], 10);
    const read = unwrap(reopen(match));
    expect(pendingRequests(read.match)).toMatchObject([{ fighter: 1, kind: "survival" }]);
    expect(codesOf(read).at(-1)).toBe("moves-left-out");
  });
});

test("a program cannot record an upgrade to a version that the rules do not have", () => {
  const match = openRecord(SECOND, stored(misread()));
  const codes = [2, 3].map((version) => library.play(match, { type: "upgrade", version }).refusal?.code);
  expect(codes).toEqual([undefined, "bad-argument"]);
});
