import { expect, test } from "vitest";
import { MAX_SKILLS, MAX_SOURCES } from "../../src/games/tactics/engine/sheet/sheet.ts";
import { MAX_EFFECT_LENGTH, MAX_EFFECTS } from "../../src/games/tactics/engine/sheet/skill.ts";
import { STATS } from "../../src/games/tactics/engine/sheet/stats.ts";
import { MAX_SHEET_LENGTH } from "../../src/games/tactics/text/sheet/read.ts";
import { verifyRoom } from "../../src/index.ts";
import { roomExportSchema } from "../../src/room/entries.ts";
import { MAX_BODY_BYTES, MAX_CREATION_BODY_BYTES, MAX_SEATS, MAX_SHEET_BYTES } from "../../src/room/limits.ts";
import { lastAccepted } from "../../src/web/room/lobby/changes.ts";
import { fighterOf, TWO_V_TWO } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const tactics = (fighters) => ({ rules: "tactics", settings: { fighters } });

/** Every list is full, and the written effects have this many characters in all. */
function fullSheet(name, characters) {
  const length = Math.floor(characters / (MAX_SKILLS + MAX_SOURCES) / MAX_EFFECTS);
  const effects = {
    modifiers: Object.fromEntries(STATS.map((stat) => [stat, -999_999])),
    traits: times(MAX_EFFECTS, () => ({ id: "regeneration", amount: 999_999 })),
    byHand: times(MAX_EFFECTS, () => "𠮷".repeat(length)),
  };
  const keywords = times(MAX_EFFECTS, () => "ignore-defense");
  return {
    ...fighterOf(name, null),
    skills: times(MAX_SKILLS, (index) => ({ name: `技${index}`, kind: "physical", range: 1, keywords, ...effects })),
    sources: times(MAX_SOURCES, () => ({ kind: "equipment", ...effects })),
  };
}

test("the longest sheet that can be pasted is taken, and twelve at the limit fit in a request", () => {
  const { room, refused } = new Table(tactics([fullSheet("アオイ", MAX_SHEET_LENGTH), fighterOf("レン", null)]));
  expect(refused).toBeUndefined();
  const notes = times(30, () => "𠮷".repeat(300));
  const rest = bytesOf({
    ...room.terms,
    stage: "𠮷".repeat(1000),
    settings: { ...room.terms.settings, notes, fighters: [] },
  });
  expect(MAX_SEATS * MAX_SHEET_BYTES + rest).toBeLessThan(MAX_BODY_BYTES);
  const looks = times(MAX_SEATS, () => ({ mine: true, look: { colour: "#000000", icon: "x".repeat(40_000) } }));
  expect(MAX_BODY_BYTES + bytesOf(looks)).toBeLessThan(MAX_CREATION_BODY_BYTES);
});

test("a sheet past its limit is refused by name", () => {
  const fighter = fullSheet("アオイ", (MAX_SKILLS + MAX_SOURCES) * MAX_EFFECTS * (MAX_EFFECT_LENGTH / 5));
  expect(Table.seated(tactics(TWO_V_TWO.fighters)).attempt(0, { type: "set-fighter", seat: 0, fighter })).toEqual({
    code: "sheet-too-large",
    name: "アオイ",
    limit: MAX_SHEET_BYTES,
  });
});

const wordy = (name) => ({
  ...fighterOf(name, null),
  sources: [{ kind: "equipment", byHand: times(40, () => name.repeat(300)) }],
});

function changedRoom() {
  const table = Table.seated(tactics([..."甲乙丙丁"].map(wordy)));
  const before = table.room.terms;
  table.act(3, { type: "accept", revision: 0 });
  table.act(1, { type: "set-fighter", seat: 1, fighter: wordy("戊") });
  const { terms, revision } = table.room;
  const fighters = terms.settings.fighters
    .toReversed()
    .map((fighter, seat) => ({ ...fighter, side: "赤青"[seat % 2] }));
  const changed = { ...terms, stage: "夕暮れ", settings: { ...terms.settings, fighters } };
  table.act(0, { type: "set-terms", revision, terms: changed, seats: [3, 2, 1, 0] });
  return { table, before, changed };
}

test("a change stores only the long sheets that it changes, and reads back whole", () => {
  const { table, before, changed } = changedRoom();
  const [ofFighter, ofTerms] = table.entries.slice(-2).map((entry) => JSON.stringify(entry).length);
  expect(ofFighter).toBeLessThan(14_000);
  expect(ofTerms).toBeLessThan(2000);
  expect(changed.settings.fighters.map(({ sources }) => sources[0].byHand[0][0])).toEqual([..."丁丙戊甲"]);
  expect(table.room.terms).toEqual(changed);
  expect(lastAccepted(table.room, 3)).toEqual(before);
  table.act(3, { type: "accept", revision: table.room.revision });
  table.act(1, { type: "set-fighter", seat: 2, fighter: wordy("己") });
  expect(lastAccepted(table.room, 3)).toEqual(changed);
});

test("a reader that takes each `terms-set` as whole has the right terms in a usual room, and in any from its start", () => {
  const lastTerms = ({ entries }) => entries.flatMap(({ facts }) => facts).findLast((fact) => fact.terms).terms;
  const usual = Table.seated(tactics(TWO_V_TWO.fighters));
  usual.act(1, { type: "set-fighter", seat: 1, fighter: wordy("戊") });
  expect(lastTerms(usual)).toEqual(usual.room.terms);

  const { table, changed } = changedRoom();
  const { revision } = table.room;
  for (const player of [0, 1, 2, 3]) table.act(player, { type: "accept", revision });
  expect(lastTerms(table)).toEqual(changed);
  expect([table.room.revision, table.room.seats.every(({ accepted }) => accepted)]).toEqual([revision, true]);
  expect(roomExportSchema.parse(table.play(4).exported)).toEqual(table.exported);
  expect(verifyRoom(table.exported).value.room.terms).toEqual(changed);
});
