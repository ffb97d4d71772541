// Packs the static app for a file host, with index.html at the top.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const FOLDER = "dist/static";
const [zip = "dist/mogisen-static.zip"] = process.argv.slice(2);

const files = readdirSync(FOLDER, { recursive: true })
  .filter((name) => !name.endsWith(".zip") && statSync(`${FOLDER}/${name}`).isFile())
  .map((name) => [name.replaceAll("\\", "/"), readFileSync(`${FOLDER}/${name}`)]);

writeFileSync(zip, zipSync({ ...Object.fromEntries(files), "LICENSE.txt": readFileSync("LICENSE") }));
console.log(zip);
