// Builds the targets that it is given, skipping those whose inputs are as they were at their last build.
import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

const TARGETS = {
  node: {
    // Several threads would each check the same types, for twice the work.
    command: "node scripts/clean.js && tsc -p tsconfig.build.json --singleThreaded && node scripts/bundle-cli.js",
    output: "dist/cli/main.js",
  },
  web: { command: "vite build --logLevel warn", output: "dist/web/sw.js" },
  static: { command: "vite build --logLevel warn --mode static", output: "dist/static/sw.js" },
};
const INPUT_FOLDERS = ["src", "scripts"];
const CONFIGURATION = /^(package.*\.json|tsconfig.*\.json|vite\.config\.ts)$/;
const STAMPS = "node_modules/.cache/mogisen";

function hashOfInputs() {
  const files = [
    ...readdirSync(".").filter((name) => CONFIGURATION.test(name)),
    ...INPUT_FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`)),
  ];
  const hash = createHash("sha256");
  for (const file of files.sort()) if (statSync(file).isFile()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

async function build(name, inputs) {
  const { command, output } = TARGETS[name];
  const stamp = `${STAMPS}/${name}`;
  // The output's time gives away a build that was made, or removed, by other means.
  const state = () => `${inputs} ${statSync(output, { throwIfNoEntry: false })?.mtimeMs}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;

  rmSync(stamp, { force: true });
  const [failure, said] = await new Promise((done) => exec(command, (error, out, err) => done([error, out + err])));
  process.stderr.write(said);
  if (failure) process.exitCode = 1;
  else writeFileSync(stamp, state());
}

mkdirSync(STAMPS, { recursive: true });
const inputs = hashOfInputs();
await Promise.all(process.argv.slice(2).map((name) => build(name, inputs)));
