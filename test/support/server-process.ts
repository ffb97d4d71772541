import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const ENV = { ...process.env, DATABASE_URL: "", MOGISEN_LANG: "en" };

export const placeFlags = ({ dataDir, databaseUrl }) => [
  "--data",
  dataDir,
  ...(databaseUrl ? ["--database-url", databaseUrl] : []),
];

export const mogisen = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env: ENV }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

/** Runs the built `mogisen serve` until the test ends, or until `stop` with a signal. */
export async function serverProcess(place, ...flags) {
  const args = [
    CLI,
    "serve",
    "--port",
    "0",
    "--limit-scale",
    "10000",
    "--backup-hours",
    "0",
    ...placeFlags(place),
    ...flags,
  ];
  const child = spawn(process.execPath, args, { env: ENV });
  const exit = once(child, "close");
  const server = {
    log: "",
    async stop(signal) {
      child.kill(signal);
      return (await exit)[0];
    },
  };
  onTestFinished(() => server.stop("SIGKILL"));
  child.stderr.on("data", (chunk) => {
    server.log += chunk;
  });
  const [said] = await Promise.race([once(child.stdout, "data"), exit]);
  const [url] = /http:\S+/.exec(String(said)) ?? [];
  if (!url) throw new Error(`The server did not start: ${server.log}`);
  return Object.assign(server, { url });
}
