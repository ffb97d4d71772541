import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verifyRoom } from "../../src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { mogisen } from "../support/server-process.ts";
import { Table } from "../support/table.ts";

const table = Table.started().play();
const { commitment, rolls } = table.room.dice;
const factsOf = ({ entries }) => entries.flatMap(({ facts }) => facts);
const factIn = (file, type) => factsOf(file).find((fact) => fact.type === type);
const rollIn = (file, number) => factsOf(file).find(({ roll }) => roll === number);
const { value } = factIn(table.exported, "contributed");

function altered(alter) {
  const file = table.exported;
  alter(file);
  return file;
}

function changeDie(number) {
  return altered((file) => {
    const { dice } = rollIn(file, number).move;
    dice[1] = (dice[1] + 1) % 10;
  });
}

test("any one changed die fails it, naming the roll", () => {
  expect(rolls).toBeGreaterThan(4);
  for (let roll = 0; roll < rolls; roll++) {
    expect(verifyRoom(changeDie(roll)).refusal).toMatchObject({ code: "wrong-dice", roll });
  }
});

test.each([
  ["wrong-result", "a die changed only where it is shown", (file) => rollIn(file, 0).events[0].pair.fill(10)],
  ["wrong-result", "a changed effect", (file) => rollIn(file, 4).patch.pop()],
  [
    "wrong-result",
    "changed terms",
    (file) => Object.assign(factIn(file, "created").terms.settings.fighters[0], { hp: 99 }),
  ],
  ["wrong-dice", "a changed value", (file) => Object.assign(factIn(file, "contributed"), { value: "0".repeat(32) })],
  ["wrong-secret", "another secret", (file) => Object.assign(factIn(file, "revealed"), { secret: "0".repeat(64) })],
  ["secret-withheld", "no secret", (file) => file.entries.at(-1).facts.pop()],
  ["roll-out-of-order", "a skipped roll", (file) => Object.assign(rollIn(file, 3), { roll: 4 })],
  ["uncommitted-roll", "a roll passed off as typed", (file) => Object.assign(rollIn(file, 3), { roll: undefined })],
  ["damaged-export", "a missing entry", (file) => file.entries.splice(4, 1)],
  ["newer-export", "a later format", (file) => Object.assign(file, { format: 2 })],
  ["not-an-export", "another kind of file", (file) => Object.assign(file, { type: "other" })],
])("%s is the verdict on %s", (code, _, alter) => {
  expect(verifyRoom(altered(alter)).refusal.code).toBe(code);
});

test("a room that agrees with itself still fails against what the browser kept", () => {
  const forged = Table.started({ seed: "other" }).play().exported;
  expect(verifyRoom(forged).ok).toBe(true);
  expect(verifyRoom(forged, [{ commitment }]).refusal.code).toBe("commitment-missing");
  expect(verifyRoom(table.exported, [{ commitment, value: "0".repeat(32) }]).refusal.code).toBe("value-missing");
  expect(verifyRoom(table.exported, [{ commitment, value }]).value.ownRolls).toBe(rolls);
});

test("any value anywhere in the file gives a verdict, never a crash", () => {
  const pathsOf = (node) =>
    Object.entries(Object(node) === node ? node : {}).flatMap(([key, child]) => [
      [key],
      ...pathsOf(child).map((path) => [key, ...path]),
    ]);
  const replace = (path, junk) => (file) =>
    Object.assign(
      path.slice(0, -1).reduce((node, key) => node[key], file),
      { [path.at(-1)]: junk },
    );
  const paths = pathsOf(table.exported);
  const judged = (index, junk) => typeof verifyRoom(altered(replace(paths[index], junk))).ok === "boolean";
  fc.assert(fc.property(fc.nat(paths.length - 1), fc.jsonValue(), judged), { numRuns: 200 });
});

describe("mogisen verify", () => {
  function verify(content, ...flags) {
    const file = join(scratchFolder(), "room.json");
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
    return mogisen("verify", file, ...flags);
  }

  test("passes a finished room, also as an editor saves it", async () => {
    const saved = `\uFEFF${JSON.stringify(table.exported, null, 2).replaceAll("\n", "\r\n")}`;
    const { code, stdout } = await verify(saved, "--commitment", commitment.toUpperCase(), "--value", value);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Checked ${rolls} server rolls`)]);
  });

  test("fails a changed die with exit 1, in either language", async () => {
    expect(await verify(changeDie(5))).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Roll 5 \(entry/) });
    expect((await verify(changeDie(5), "--lang", "ja")).stderr).toMatch(/^ダイス5（/);
    expect(JSON.parse((await verify("{", "--json")).stdout).error.code).toBe("not-an-export");
  });

  test("exits with 2 while the secret is not yet published", async () => {
    const { code, stdout } = await verify(Table.started().play(3).exported, "--json");
    expect([code, JSON.parse(stdout).checked]).toEqual([2, 0]);
  });
});
