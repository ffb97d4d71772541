// Joins the compiled modules of the command into a few files, since Node takes longer to load them than to run most commands.
import { relative } from "node:path";
import { build } from "vite";

const FOLDER = "dist/cli";

/** Each module goes on finding its neighbours from where tsc put it. */
const keepModuleUrls = {
  name: "keep-module-urls",
  transform(code, file) {
    const home = JSON.stringify(`./${relative(FOLDER, file).replaceAll("\\", "/")}`);
    return code.replaceAll("import.meta.url", `new URL(${home}, import.meta.url).href`);
  },
};

await build({
  configFile: false,
  logLevel: "warn",
  plugins: [keepModuleUrls],
  build: {
    ssr: `${FOLDER}/main.js`,
    outDir: FOLDER,
    emptyOutDir: false,
    rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js" } },
  },
});
