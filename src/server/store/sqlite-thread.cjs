// The thread that holds a SQLite file. It is plain CommonJS so that it starts at once, with the driver and nothing
// else, whether or not the source has been built.
const { parentPort, workerData } = require("node:worker_threads");
const Libsql = require("libsql");

/** @import { Reply, Request } from "./sqlite-connection.ts" */

const MAX_STATEMENTS = 256;

/** @type {Libsql.Database | undefined} */
let opened;
/** @type {Map<string, Libsql.Statement<[readonly unknown[]]>>} */
const statements = new Map();

let closed = false;

const connection = () => (opened ??= new Libsql(workerData));

/**
 * libsql frees a statement only when it is collected, and preparing one costs more than running it.
 * @param {string} text
 */
function prepared(text) {
  if (statements.size >= MAX_STATEMENTS) statements.clear();
  const statement = statements.get(text) ?? connection().prepare(text);
  statements.set(text, statement);
  return statement;
}

/** A full disk may have ended the transaction already. */
function rollBack() {
  if (connection().inTransaction) connection().exec("rollback");
}

/** @param {Request} request */
function answer(request) {
  if (closed) throw new Error("The store is closed.");
  switch (request.type) {
    case "script":
      return void connection().exec(request.text);
    case "query": {
      const statement = prepared(request.text);
      if (statement.reader) return { rows: statement.all(request.values) };
      return { rows: [], numAffectedRows: BigInt(statement.run(request.values).changes) };
    }
    case "batch": {
      const statement = prepared(request.text);
      prepared("begin").run([]);
      try {
        const changed = request.each.map((values) => statement.run(values).changes > 0);
        prepared("commit").run([]);
        return changed;
      } catch (error) {
        rollBack();
        throw error;
      }
    }
    case "rollback":
      return rollBack();
    case "close":
      closed = true;
      return void opened?.close();
  }
}

parentPort?.on("message", (/** @type {Request} */ request) => {
  /** @type {Reply} */
  let reply;
  try {
    reply = { value: answer(request) };
  } catch (error) {
    const { code, message } = Object(error);
    reply = { failure: { code, message } };
  }
  parentPort?.postMessage(reply);
});
