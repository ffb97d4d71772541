// A loader by which Node itself imports the source. Vitest's own turns each use of an import into a call.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { transformWithOxc } = await import("vite");
  const file = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(file, "utf8"), file, { sourcemap: true });
  const inlineMap = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`;
  return { format: "module", source: `${code}\n//# sourceMappingURL=${inlineMap}`, shortCircuit: true };
}
