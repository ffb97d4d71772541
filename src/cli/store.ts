import { Option } from "commander";
import { DEFAULTS } from "../server/options.ts";
import { StoreError, type StoreFault } from "../server/store/database.ts";
import { problem } from "../text/problem.ts";
import { Failure } from "./frame.ts";

export interface StoreOptions {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const dataOption = (): Option =>
  new Option("--data <folder>", "the folder of the SQLite store").env("MOGISEN_DATA").default(DEFAULTS.dataDir);

export const databaseOption = (): Option =>
  new Option("--database-url <url>", "a PostgreSQL database").env("DATABASE_URL");

const NOT_POSTGRES = problem(
  "bad-database-url",
  "データベースのURLは postgres:// で始めてください。",
  "The database's URL must start with postgres://.",
);

/** Checked here and not by the option, whose message would print the password. */
export function postgresUrl(text = ""): string {
  if (!/^\s*postgres(?:ql)?:\/\//.test(text)) throw new Failure(NOT_POSTGRES);
  return text.trim();
}

export const placeOf = ({ data, databaseUrl }: StoreOptions): { dataDir: string; databaseUrl?: string } => ({
  dataDir: data,
  databaseUrl: databaseUrl && postgresUrl(databaseUrl),
});

type Words = readonly [ja: string, en: string];

const FAULTS: Record<StoreFault, Words> = {
  "bad-url": [
    "データベースのURLを読み取れません。postgres://ユーザー:パスワード@ホスト:ポート/名前 の形にし、パスワードの # / ? % は %23 %2F %3F %25 と書いてください。",
    "The database's URL is malformed. Write postgres://USER:PASSWORD@HOST:PORT/NAME, with # / ? % in a password as %23 %2F %3F %25.",
  ],
  full: ["ディスクの空きがありません。", "The disk is full."],
  unavailable: ["データベースを開けません。", "Cannot open the database."],
  damaged: ["データが壊れています。バックアップから戻してください。", "The store is damaged. Restore a backup."],
  "in-use": [
    "このデータは、動いているサーバーが使っています。先にそのサーバーを止めてください。",
    "A running server is using this store. Stop it first.",
  ],
  newer: [
    "このデータは新しい版のMogisenのものです。データには手を付けていません。Mogisenを更新してください。",
    "This store belongs to a newer version of Mogisen, and has not been touched. Update Mogisen.",
  ],
  "not-a-store": ["Mogisenのデータがそこにありません。", "There is no Mogisen store there."],
  "not-empty": [
    "コピー先にはすでに部屋があります。空のデータベースを指定してください。",
    "The destination already has rooms. Name an empty database.",
  ],
  restored: [
    "サーバーが動いている間に、データがバックアップから戻されました。サーバーを起動し直してください。",
    "The store was restored while this server was running. Start the server again.",
  ],
  "not-utf8": [
    "データベースの文字コードがUTF-8ではありません。createdb --encoding UTF8 --template template0 で作ったものを指定してください。",
    "The database's encoding is not UTF-8. Name one made with createdb --encoding UTF8 --template template0.",
  ],
};

const NO_HOST: Words = ["データベースのホスト名が見つかりません。", "The database's host name was not found."];
const NO_LOGIN: Words = [
  "データベースにログインできません。URLのユーザー名とパスワードを確かめてください。",
  "The database refused the login. Check the URL's user and password.",
];

/** Why a database is unavailable, by the system's code or PostgreSQL's. */
const CAUSES: Record<string, Words> = {
  ENOTFOUND: NO_HOST,
  EAI_AGAIN: NO_HOST,
  ECONNREFUSED: [
    "データベースに接続できません。起動しているかと、URLのホストとポートを確かめてください。",
    "The database refused the connection. Check that it is running, and the URL's host and port.",
  ],
  NO_SSL: [
    "このデータベースはSSLに対応していません。URLの sslmode を確かめてください。",
    "The database does not offer SSL. Check the URL's sslmode.",
  ],
  NO_PASSWORD: NO_LOGIN,
  28000: NO_LOGIN,
  "28P01": NO_LOGIN,
  "3D000": [
    "その名前のデータベースがありません。先に createdb で作ってください。",
    "There is no database of that name. Make it with createdb first.",
  ],
};

const SYSTEM_FAULTS: Record<string, Words> = {
  EADDRINUSE: [
    "そのポートはすでに使われています。--port で別の番号を指定してください。",
    "That port is in use. Choose another with --port.",
  ],
  EADDRNOTAVAIL: [
    "--host のアドレスは、このマシンのものではありません。",
    "The --host address is not one of this machine's.",
  ],
  ENOTFOUND: ["--host の名前が見つかりません。", "The --host name was not found."],
  ENOENT: ["ファイルが見つかりません。", "There is no such file."],
  EEXIST: ["その名前のファイルはすでにあります。", "That file already exists."],
};

/** Turns what the store and the system can refuse into a message. */
export function explained(error: unknown): never {
  const { code, syscall, path } = Object(error);
  const fault = error instanceof StoreError ? error.fault : undefined;
  if (!fault && !syscall) throw error;
  const [ja, en] = fault
    ? (CAUSES[code] ?? FAULTS[fault])
    : (SYSTEM_FAULTS[code] ?? ["OSに拒否されました。", "The system refused."]);
  const detail = [code, path].filter(Boolean).join(" ");
  const name = fault ? `store-${fault}` : "system-error";
  throw new Failure(detail ? problem(name, `${ja}（${detail}）`, `${en} (${detail})`) : problem(name, ja, en));
}
