import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

function program(name) {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).reverse() : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`These tests need PostgreSQL's ${name} on PATH.`);
  return found;
}

/** PostgreSQL refuses to run as root. */
function run(name, ...args) {
  const [file, ...rest] = [
    ...(process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : []),
    program(name),
    ...args,
  ];
  return promisify(execFile)(file, rest, { cwd: tmpdir() });
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A throwaway cluster on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "mogisen-postgres-"));
  chmodSync(folder, 0o777);
  const data = join(folder, "data");
  const port = await freePort();
  await run("initdb", "-D", data, "-U", "mogisen", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -N 200`;
  const start = () => run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings);
  const crash = () => run("pg_ctl", "stop", "-w", "-D", data, "-m", "immediate");
  await start();
  const remove = () => crash().finally(() => rmSync(folder, { recursive: true, force: true }));
  return { url: `postgres://mogisen@127.0.0.1:${port}`, start, crash, remove };
}

/** Gives the database's address, having created it if need be. */
export async function databaseIn(cluster, name) {
  const client = new pg.Client(`${cluster}/postgres`);
  await client.connect();
  const { rowCount } = await client.query("select 1 from pg_database where datname = $1", [name]);
  if (rowCount === 0) await client.query(`create database ${pg.escapeIdentifier(name)}`);
  await client.end();
  return `${cluster}/${name}`;
}

/** The global setup of the postgres project. */
export default async function setup(project) {
  const { url, remove } = await startPostgres();
  project.provide("postgres", url);
  return remove;
}
