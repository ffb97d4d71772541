import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { mogisen } from "../support/cli.ts";

const PAGES = [
  "README.md",
  "README.ja.md",
  ...readdirSync("docs").flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : [])),
];

function found(pattern) {
  const all = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(pattern)].map(([, ...parts]) => [page, ...parts]),
  );
  if (all.length === 0) throw new Error(`Nothing in the docs fits ${pattern}.`);
  return all;
}

/** A line of `…` stands for any lines. */
const elided = (shown) => new RegExp(`^${shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/^…\n/gm, "[^]*")}$`);

describe("the docs' examples", () => {
  test.each(found(/^```js\n([\s\S]*?)^```\n(?:\n```output\n([\s\S]*?)^```)?/gm))(
    "%s: program %#",
    (_, program, output) => {
      const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
        input: program,
        encoding: "utf8",
      });
      expect(stderr + stdout).toBe(output);
    },
  );

  test.each(found(/^```console\n\$ (?:npx )?mogisen (.*)\n([\s\S]*?)^```/gm))(
    "%s: mogisen %s",
    (_, command, output) => {
      expect(mogisen(command.split(" ")).stdout).toMatch(elided(output));
    },
  );
});

test("every link between the docs, and every picture, leads to a file", () => {
  const links = found(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g);
  expect(links.filter(([page, target]) => !existsSync(join(dirname(page), target)))).toEqual([]);
});

test("the library's page lists exactly what is exported", () => {
  const table = readFileSync("docs/library.md", "utf8").split("## Every export")[1];
  const listed = [...table.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) =>
    [...cell.matchAll(/`(\w+)[(`]/g)].map(([, name]) => name),
  );
  expect(listed.sort()).toEqual(Object.keys(library).sort());
});
