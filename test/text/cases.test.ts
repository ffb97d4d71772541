import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { readScript } from "../../src/text/script/read.ts";
import { summarize } from "../../src/text/summary.ts";

const FOLDER = new URL("../fixtures/cases/", import.meta.url);

/**
 * `@@@` starts a prefix shared by the cases after it, and `=== name` starts a case. `#= path=value` states what the
 * summary must hold, and a line ending in `#!` is the one that must be refused.
 */
function casesIn(file) {
  return readFileSync(new URL(file, FOLDER), "utf8")
    .split(/^@@@$/m)
    .flatMap((group) => {
      const [prefix, ...cases] = group.split(/^=== /m);
      return cases.map((text) => {
        const [name, ...lines] = text.split("\n");
        return [name, [...prefix.split("\n"), ...lines]];
      });
    });
}

function valueAt(summary, path) {
  const [head, field] = path.split(".");
  return field ? summary.fighters.find(({ name }) => name === head)[field] : summary[head];
}

describe.each(readdirSync(FOLDER))("%s", (file) => {
  it.each(casesIn(file))("%s", (_name, lines) => {
    const read = readScript(RULE_SETS, lines.join("\n"));
    const refusedAt = lines.findIndex((line) => line.endsWith("#!")) + 1;
    if (refusedAt) return expect(read.refusal?.line).toBe(refusedAt);
    expect(read.refusal && `${read.refusal.line}: ${read.refusal.message.en}`).toBeUndefined();
    const wanted = lines.filter((line) => line.startsWith("#= ")).flatMap((line) => line.slice(3).split(" "));
    const summary = summarize(read.value.match);
    const paths = wanted.map((pair) => pair.split("=")[0]);
    expect(paths).not.toEqual([]);
    expect(paths.map((path) => `${path}=${valueAt(summary, path)}`)).toEqual(wanted);
  });
});
