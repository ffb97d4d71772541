import { Worker } from "node:worker_threads";
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from "kysely";

export type Request =
  | { readonly type: "script"; readonly text: string }
  | { readonly type: "query"; readonly text: string; readonly values: readonly unknown[] }
  /** One statement for each list of values, in one transaction. Answers whether each changed a row. */
  | { readonly type: "batch"; readonly text: string; readonly each: readonly (readonly unknown[])[] }
  | { readonly type: "rollback" | "close" };

export type Reply = { readonly value: unknown } | { readonly failure: { code?: string; message: string } };

const THREAD = new URL("sqlite-thread.cjs", import.meta.url);
/** The thread keeps nothing between requests. */
const HEAP = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256 };

interface Transaction {
  readonly owner: DatabaseConnection;
  readonly ended: Promise<void>;
  end(): void;
}

/**
 * The one connection to a SQLite file, in a thread of its own. Requests are answered in order, and wait here only
 * while another's transaction is open.
 */
export class SqliteConnection implements Driver {
  readonly #thread: Worker;
  readonly #askers: ((reply: Reply) => void)[] = [];
  #transaction: Transaction | undefined;
  #lost: Reply | undefined;

  constructor(file: string) {
    this.#thread = new Worker(THREAD, { workerData: file, execArgv: [], resourceLimits: HEAP })
      .on("message", (reply: Reply) => this.#askers.shift()?.(reply))
      .on("error", (error: Error) => this.#lose(error))
      .on("exit", () => this.#lose(new Error("The SQLite thread has ended.")));
  }

  async ask<Value>(request: Request, asker?: DatabaseConnection): Promise<Value> {
    while (this.#transaction && this.#transaction.owner !== asker) await this.#transaction.ended;
    const reply =
      this.#lost ??
      (await new Promise<Reply>((resolve) => {
        this.#thread.postMessage(request);
        this.#askers.push(resolve);
      }));
    if ("failure" in reply) throw Object.assign(new Error(reply.failure.message), { code: reply.failure.code });
    return reply.value as Value;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const asker: DatabaseConnection = {
      executeQuery: <Row>({ sql, parameters }: CompiledQuery) =>
        this.ask<QueryResult<Row>>({ type: "query", text: sql, values: parameters }, asker),
      streamQuery() {
        throw new Error("Rows are read in pages, never streamed.");
      },
    };
    return asker;
  }

  async beginTransaction(owner: DatabaseConnection): Promise<void> {
    while (this.#transaction) await this.#transaction.ended;
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#transaction = { owner, ended, end };
    await this.ask({ type: "script", text: "begin" }, owner);
  }

  commitTransaction(owner: DatabaseConnection): Promise<void> {
    return this.ask({ type: "script", text: "commit" }, owner);
  }

  rollbackTransaction(owner: DatabaseConnection): Promise<void> {
    return this.ask({ type: "rollback" }, owner);
  }

  async releaseConnection(asker: DatabaseConnection): Promise<void> {
    if (this.#transaction?.owner !== asker) return;
    this.#transaction.end();
    this.#transaction = undefined;
  }

  async destroy(): Promise<void> {
    if (!this.#lost) await this.ask({ type: "close" });
    await this.#thread.terminate();
  }

  #lose({ code, message }: NodeJS.ErrnoException): void {
    this.#lost ??= { failure: { code, message } };
    for (const asker of this.#askers.splice(0)) asker(this.#lost);
  }
}
