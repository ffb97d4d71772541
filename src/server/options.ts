import type { Writable } from "node:stream";

/** For each client address, in each process. */
interface ClientLimits {
  readonly requestsPerMinute: number;
  readonly largeRequestsPerMinute: number;
  readonly exportsPerMinute: number;
  readonly spectatorPostsPerMinute: number;
  readonly roomsPerHour: number;
  readonly eventsPerHour: number;
  readonly signUpsPerHour: number;
  readonly streams: number;
}

export const CLIENT_LIMITS: ClientLimits = {
  requestsPerMinute: 1200,
  largeRequestsPerMinute: 10,
  exportsPerMinute: 120,
  spectatorPostsPerMinute: 30,
  roomsPerHour: 60,
  eventsPerHour: 20,
  signUpsPerHour: 100,
  streams: 100,
};

export const DEFAULTS = { port: 3000, host: "127.0.0.1", dataDir: "data", backupHours: 24, backupsKept: 14 } as const;

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port?: number;
  readonly host?: string;
  /** Holds the SQLite store and the backups. */
  readonly dataDir?: string;
  /** A PostgreSQL database to use in place of SQLite. */
  readonly databaseUrl?: string;
  /** The address that players reach the server by, for invite links. */
  readonly publicUrl?: string;
  /** Addresses or ranges, separated by commas, of the proxies whose X-Forwarded-For is believed. */
  readonly trustProxy?: string;
  /** 0 turns scheduled backups off. */
  readonly backupHours?: number;
  readonly backupsKept?: number;
  readonly backupDir?: string;
  /** Multiplies every limit on a client. */
  readonly limitScale?: number;
  /** A mailto: or https: address of the host. Without a public one here or in `publicUrl`, no Web Push is sent. */
  readonly pushContact?: string;
  /** Origins of push services to send to besides the browsers' own. */
  readonly pushOrigins?: readonly string[];
  /** The built web app. */
  readonly webRoot?: string;
  /** Where the log goes, as lines of JSON. Without it there is none. */
  readonly log?: Pick<Writable, "write">;
  readonly now?: () => number;
}
