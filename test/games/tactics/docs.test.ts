import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatSquare } from "../../../src/games/tactics/engine/board/cell.ts";
import { EFFECT_IDS } from "../../../src/games/tactics/engine/board/field.ts";
import { FIELD_IDS, FIELDS } from "../../../src/games/tactics/engine/board/fields.ts";
import { PROFILE, PROFILE_KEYS } from "../../../src/games/tactics/engine/model/profile.ts";
import { profileLabel } from "../../../src/games/tactics/text/profile-labels.ts";

/** The cells of the table whose heading row starts this way. */
function table(page, heading) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8");
  const [lines] = text.slice(text.indexOf(heading)).split(/\r?\n\r?\n/);
  const rows = lines.trim().split(/\r?\n/).slice(2);
  return rows.map((row) =>
    row
      .replaceAll("`", "")
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

test("the profile's page has every entry as it is", () => {
  const rows = PROFILE_KEYS.map((key) => {
    const { value, mark, min, max } = PROFILE[key];
    return [key, profileLabel(key, "ja"), profileLabel(key, "en"), `${value}`, `[${mark}]`, `${min} to ${max}`];
  });
  expect(table("tactics-profile.md", "| Key |")).toEqual(rows);
});

test("the rules' page has every field as it is, and every effect", () => {
  const rows = FIELD_IDS.map((id) => {
    const { rows: height, columns, altitude, effects } = FIELDS[id];
    const last = formatSquare({ row: height - 1, column: columns - 1 });
    return [id, `A0 to ${last}`, [...new Set([altitude.min, altitude.max])].join(" to "), effects.join(", ")];
  });
  expect(table("tactics.md", "| Field |").map((row) => row.slice(1))).toEqual(rows);
  expect(table("tactics.md", "| Effect |").map(([effect]) => effect)).toEqual(EFFECT_IDS);
});
