import { fork } from "node:child_process";
import { once } from "node:events";
import { closeSync, fsyncSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { timed } from "../measure.ts";
import type { Usage } from "./host.ts";

export interface Host {
  readonly url: string;
  readonly folder: string;
  /** Can first move the server's clock on by `skip` milliseconds. */
  usage(skip?: number): Promise<Usage>;
  stop(): Promise<void>;
}

/** Beside the code, since the system's temporary folder may be in memory, where a sync is free. */
const newFolder = () => mkdtempSync(join(import.meta.dirname, "data-"));

export async function startHost(which: "product" | "product with backups" | "peer"): Promise<Host> {
  const folder = newFolder();
  const env = { ...process.env, NODE_ENV: "production", FLATFILE_DIR: "" };
  const child = fork(join(import.meta.dirname, "host.js"), [which, folder], {
    env,
    execArgv: [...process.execArgv, "--expose-gc"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [url] = await once(child, "message");
  return {
    url,
    folder,
    async usage(skip = 0) {
      child.send(skip);
      return (await once(child, "message"))[0];
    },
    async stop() {
      child.disconnect();
      await once(child, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

/** The times, in milliseconds, to append 4 kB and sync it where the store is, as often as paced moves come. */
export async function syncTimes(): Promise<number[]> {
  const folder = newFolder();
  const file = openSync(join(folder, "probe"), "a");
  const appendAndSync = () => {
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
  };
  const times: number[] = [];
  while (times.length < 2000) {
    times.push(timed(appendAndSync));
    await setTimeout(2);
  }
  closeSync(file);
  rmSync(folder, { recursive: true });
  return times;
}
