import fc from "fast-check";
import { expect, test } from "vitest";
import { distance, formatCell, parseCell } from "../../../src/games/tactics/engine/board/cell.ts";

test("a cell survives printing and parsing", () => {
  const cells = fc.record({ row: fc.nat(25), column: fc.nat(9), altitude: fc.integer({ min: -9, max: 9 }) });
  fc.assert(fc.property(cells, (cell) => void expect(parseCell(formatCell(cell))).toEqual(cell)));
});

test.each([
  ["Ｂ１", "B1"],
  ["b1@0", "B1"],
  ["B1@-0", "B1"],
  ["ｂ１＠＋２", "B1@2"],
  ["B1@−2", "B1@-2"],
  ["B1@－2", "B1@-2"],
  ["B1@ー2", "B1@-2"],
])("%s reads as %s", (typed, clean) => expect(parseCell(typed)).toEqual(parseCell(clean)));

test.each(["", "B", "1B", "BB1", "B1@", "B1@x", "B100", "あ1"])("%j is no cell", (text) => {
  expect(parseCell(text)).toBeNull();
});

test.each([
  ["A0", 0],
  ["A1", 1],
  ["B1", 2],
  ["B1@1", 3],
  ["A0@-4", 4],
])("A0 to %s is %i", (cell, expected) => expect(distance(parseCell("A0"), parseCell(cell))).toBe(expected));
