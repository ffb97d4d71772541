// tsc leaves the output of deleted sources behind, and it would be packed. Vite empties its own folders.
import { existsSync, readdirSync, rmSync } from "node:fs";

for (const name of existsSync("dist") ? readdirSync("dist") : []) {
  if (name !== "web" && name !== "static") rmSync(`dist/${name}`, { recursive: true });
}
