import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collections } from "../../src/games/tactics/web/collections.ts";
import { placeMatch } from "../../src/web/characters/backup/copies.ts";
import { MAX_BACKUP_MEGABYTES, readBackup, writeBackup } from "../../src/web/characters/backup/file.ts";
import { collectionUnder, isWorthKeeping } from "../../src/web/characters/backup/stored.ts";
import { ownCharacterSchema } from "../../src/web/characters/character.ts";
import { releasedJson } from "../support/released.ts";

const backup = { savedAt: 1, site: "https://example.org", characters: [], matches: [], stored: { theme: "dark" } };
const text = writeBackup(backup);
const merge = (key, here, arrived) => collectionUnder(key, collections).merge(here, arrived);

test("a backup reads back, also after an editor has indented it and added a BOM", async () => {
  for (const each of [text, `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`])
    expect(await readBackup(new Blob([each]))).toEqual({ ok: true, value: backup });
});

test("a backup of format 1 opens", async () => {
  const { value } = await readBackup(new Blob([readFileSync("test/fixtures/backup-1.json")]));
  expect(value.characters.map((each) => ownCharacterSchema.parse(each).name)).toEqual(["ウミ", "ソラ"]);
  expect(value.matches).toHaveLength(3);
});

test.each([
  ["damaged", new Blob([text.slice(0, -9)])],
  ["damaged", new Blob([text.replace("dark", "dork")])],
  ["newer", new Blob([text.replace('"format":1', '"format":2')])],
  ["not-a-backup", new Blob([JSON.stringify(releasedJson("duel.json"))])],
  ["not-a-backup", new Blob([])],
  ["too-large", { size: MAX_BACKUP_MEGABYTES * 1e6 + 1 }],
])("a file is refused as %s", async (refusal, file) => {
  expect(await readBackup(file)).toEqual({ ok: false, refusal });
});

test("a match replaces only a copy that it holds whole", () => {
  const record = releasedJson("duel.json");
  const upTo = (count, ...more) => ({ record: { ...record, entries: [...record.entries.slice(0, count), ...more] } });
  const fateBeside = (...copies) => placeMatch(copies, upTo(4).record).fate;
  const forked = upTo(3, { move: { type: "rewind", to: 0 } });
  expect([fateBeside(), fateBeside(upTo(4)), fateBeside(upTo(5)), fateBeside(forked)]).toEqual([
    "added",
    "same",
    "kept",
    "copied",
  ]);
  expect(placeMatch([forked, upTo(2)], upTo(4).record)).toEqual({ fate: "updated", over: upTo(2) });
});

test("a room's link replaces only one without a seat, and brings no push endpoint", () => {
  const here = { seated: { token: "a", player: 0 }, invited: { token: "b", invite: "i" } };
  const arrived = {
    seated: { token: "x", player: 1 },
    invited: { token: "y", player: 1 },
    fresh: { token: "z", player: 0, push: "p" },
  };
  expect(merge("rooms", here, arrived)).toEqual({
    value: { seated: here.seated, invited: arrived.invited, fresh: { token: "z", player: 0 } },
    fates: ["kept", "updated", "added"],
  });
});

test("templates, the dictionary and what was seen of the dice are joined", () => {
  const templates = (chosen, text) => ({ chosen, own: [{ name: "短め", text }] });
  const joined = merge("post-templates", templates("short", "a"), templates("full", "b")).value;
  expect(joined).toEqual({
    chosen: "short",
    own: [
      { name: "短め", text: "a" },
      { name: "短め 2", text: "b" },
    ],
  });
  expect(merge("post-templates", joined, templates("full", "b"))).toEqual({ value: joined, fates: ["same"] });

  const word = (name, meaning) => ({ kind: "word", name, meaning });
  expect(merge("dictionary.1", [word("追撃", "必中")], [word("追撃", "毒"), word("残心", "毒")])).toEqual({
    value: [word("追撃", "必中"), word("残心", "毒")],
    fates: ["kept", "added"],
  });
  expect(merge("room.R.dice", [{ value: "1" }], [{ value: "1" }, { value: "2" }]).value).toEqual([
    { value: "1" },
    { value: "2" },
  ]);
});

test("a key of a later version is kept, and only fills a gap", () => {
  expect(["later", "outbox", "browser-id"].filter(isWorthKeeping)).toEqual(["later"]);
  expect([merge("later", undefined, 1).value, merge("later", false, true).value]).toEqual([1, false]);
});
