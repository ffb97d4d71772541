// npm run bench [-- GROUP…]. Each group has a process of its own, so that none warms up or bloats another.
// It runs compiled, as the product does: a loader that keeps function names makes every closure slow.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";

const folder = join(import.meta.dirname, "groups");
const groups = readdirSync(folder).map((file) => basename(file, ".js"));
const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !groups.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(", ")}. There are: ${groups.join(", ")}`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of wanted.length > 0 ? wanted : groups) {
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [join(folder, `${name}.js`)], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
