import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import type { BotAnswer, BotQuestion, BotTask } from "./task.ts";

const EXTENSION = extname(import.meta.url);
const THINKER = fileURLToPath(new URL(`thinker${EXTENSION}`, import.meta.url));
/** Unbuilt, the thinker needs the same loader as the server. */
const NODE_OPTIONS = EXTENSION === ".ts" ? ["--import", "tsx"] : [];
const IDLE_TIME = 10 * 60_000;

interface Asker {
  resolve(answer: BotAnswer): void;
  reject(error: Error): void;
}

/** All of a server's bots share one process of lower priority, which runs only while some room needs it. */
export class Bots {
  readonly #askers = new Map<number, Asker>();
  #thinker: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #tickets = 0;
  #closed = false;

  decide(task: BotTask): Promise<BotAnswer> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error("The server is stopping.");
      const question: BotQuestion = { ticket: this.#tickets++, task };
      this.#askers.set(question.ticket, { resolve, reject });
      this.#thinker ??= this.#start();
      this.#thinker.send(question);
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => this.#stop(), IDLE_TIME);
    });
  }

  close(): void {
    this.#closed = true;
    this.#stop();
  }

  #start(): ChildProcess {
    const thinker = fork(THINKER, { execArgv: NODE_OPTIONS, stdio: ["ignore", "ignore", "ignore", "ipc"] });
    const stop = () => this.#thinker === thinker && this.#stop();
    return thinker
      .on("message", (answer: BotAnswer) => {
        this.#askers.get(answer.ticket)?.resolve(answer);
        this.#askers.delete(answer.ticket);
      })
      .on("error", stop)
      .on("exit", stop);
  }

  /** A room whose bot is cut short is still due in the store, and is woken again. */
  #stop(): void {
    clearTimeout(this.#idle);
    this.#thinker?.kill();
    this.#thinker = undefined;
    for (const { reject } of this.#askers.values()) reject(new Error("The bots' process ended."));
    this.#askers.clear();
  }
}
