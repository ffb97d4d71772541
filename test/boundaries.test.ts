import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/cli.ts";

// "third" and "fourth" are rule sets that biome.json has never heard of.

const FORBIDDEN = [
  ["cli/commands", "../../games/third/index.ts"],
  ["web/home", "../../games/third/web/card.tsx"],
  ["server", "../games/third/engine/game.ts"],
  ["library", "../games/third/text/text.ts"],
  ["text", "../games/index.ts"],
  ["games", "./third/index.ts"],
  ["games/third", "../fourth/index.ts"],
  ["games/third", "./web/screens.ts"],
  ["games/third/engine/steps", "../../../fourth/engine/game.ts"],
  ["games/third/engine", "../text/text.ts"],
  ["games/third/engine", "../../../match/match.ts"],
  ["games/third/analysis", "../../fourth/analysis/bots.ts"],
  ["games/third/analysis", "../text/text.ts"],
  ["games/third/text", "../../fourth/text/text.ts"],
  ["games/third/terminal", "node:fs"],
  ["games/third/web/play", "../../../fourth/web/Stage.tsx"],
  ["games/third/web", "../../../server/start.ts"],
  ["games/third", "../fourth/library.ts"],
  ["games/third/engine", "../../../library/play.ts"],
  ["match", "../library/play.ts"],
  ["rules", "../match/match.ts"],
];

const ALLOWED = [
  ["cli/commands", "../../games/index.ts"],
  ["web/home", "../../games/screens.ts"],
  ["games/third", "./engine/rules.ts"],
  ["games/third/engine/steps", "../../../../rules/result.ts"],
  ["games/third/text", "../../../text/analysis/words.ts"],
  ["games/third/web/play", "../../index.ts"],
  ["games/third/web/play", "../../../../web/ui/Button.tsx"],
];

const importing = (imports, name) =>
  imports.map(([folder, from], index) => [`src/${folder}/${name}-${index}.ts`, `export * from "${from}";`]);

test("Biome refuses imports across the layers, clocks in pure code and circles of types, for any rule set", () => {
  const refused = {
    "lint/style/noRestrictedImports": importing(FORBIDDEN, "forbidden"),
    "lint/style/noRestrictedGlobals": [["src/games/third/engine/clock.ts", "export const now = Date.now();"]],
    "lint/suspicious/noImportCycles": [
      ["src/rules/hen.ts", 'import type { Egg } from "./egg.ts";\nexport type Hen = { egg: Egg };'],
      ["src/rules/egg.ts", 'import type { Hen } from "./hen.ts";\nexport type Egg = { hen: Hen };'],
    ],
  };
  const accepted = [...importing(ALLOWED, "allowed"), ["src/games/index.ts", 'export * from "./fourth/index.ts";']];
  const cwd = scratchFolder();
  copyFileSync("biome.json", join(cwd, "biome.json"));
  for (const [path, text] of [...Object.values(refused).flat(), ...accepted]) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }

  const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(resolve("node_modules/.bin/biome"), ["lint", ...options, "src"], {
    cwd,
    encoding: "utf8",
  });
  const found = [...stdout.matchAll(/title=([^,]+),file=[^,]*?(src\/[^,]+)/g)].map(
    ([, rule, file]) => `${rule} ${file}`,
  );
  const expected = Object.entries(refused).flatMap(([rule, files]) => files.map(([file]) => `${rule} ${file}`));
  expect(found.sort()).toEqual(expected.sort());
});
