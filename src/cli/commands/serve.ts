import { once } from "node:events";
import { isIP } from "node:net";
import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, type ServerOptions } from "../../server/options.ts";
import { bilingual } from "../../text/language.ts";
import { languageOf } from "../frame.ts";
import { databaseOption, dataOption, explained, placeOf, type StoreOptions } from "../store.ts";

const LISTENING = bilingual(
  (url: string) => `Mogisen は ${url} で動いています（Ctrl+C で停止）`,
  (url) => `Mogisen is running at ${url} (Ctrl+C stops it)`,
);

const numberWhere = (expected: string, fits: (value: number) => boolean) => (text: string) => {
  const value = text.trim() ? Number(text.normalize("NFKC")) : Number.NaN;
  if (!Number.isFinite(value) || !fits(value)) throw new InvalidArgumentError(`It must be ${expected}.`);
  return value;
};

const port = numberWhere(
  "a whole number from 0 to 65535",
  (value) => Number.isInteger(value) && value >= 0 && value < 65_536,
);
const count = numberWhere("a whole number from 1", (value) => Number.isInteger(value) && value >= 1);
const hours = numberWhere("a number of hours from 0 to 8760", (value) => value >= 0 && value <= 8760);
const factor = numberWhere("a number above 0", (value) => value > 0);

function webAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must start with http:// or https://.");
  return `${url.origin}${url.pathname}`.replace(/\/*$/, "/");
}

function contact(text: string): string {
  if (/^(?:mailto|https):$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("It must start with mailto: or https://.");
}

function proxies(text: string): string {
  const isProxy = (item: string) => item === "loopback" || isIP(item.replace(/\/[1-9]\d{0,2}$/, "")) > 0;
  if (text.split(",").every((item) => isProxy(item.trim()))) return text;
  throw new InvalidArgumentError('It must be "loopback", or addresses or ranges separated by commas.');
}

const setting = (flags: string, variable: string, description: string) => new Option(flags, description).env(variable);

export const serve = new Command("serve")
  .description("serve the web app and its rooms")
  .addOption(setting("--port <number>", "PORT", "the port, or 0 for any").argParser(port).default(DEFAULTS.port))
  .addOption(setting("--host <address>", "MOGISEN_HOST", "the address to listen on").default(DEFAULTS.host))
  .addOption(dataOption())
  .addOption(databaseOption())
  .addOption(setting("--public-url <url>", "MOGISEN_PUBLIC_URL", "the address for invite links").argParser(webAddress))
  .addOption(
    setting("--trust-proxy <addresses>", "MOGISEN_TRUST_PROXY", "the reverse proxies' addresses").argParser(proxies),
  )
  .addOption(
    setting(
      "--backup-hours <hours>",
      "MOGISEN_BACKUP_HOURS",
      `hours between backups, or 0 for none (default: ${DEFAULTS.backupHours}, and 0 on PostgreSQL)`,
    ).argParser(hours),
  )
  .addOption(
    setting("--backups-kept <count>", "MOGISEN_BACKUPS_KEPT", "how many backups to keep")
      .argParser(count)
      .default(DEFAULTS.backupsKept),
  )
  .addOption(
    setting("--backup-dir <folder>", "MOGISEN_BACKUP_DIR", "where backups go (default: backups in the data folder)"),
  )
  .addOption(
    setting("--limit-scale <factor>", "MOGISEN_LIMIT_SCALE", "multiplies the limits on each client").argParser(factor),
  )
  .addOption(
    setting("--push-contact <url>", "MOGISEN_PUSH_CONTACT", "how push services can reach you").argParser(contact),
  )
  .action(async (options: StoreOptions & ServerOptions, command: Command) => {
    const { startServer } = await import("../../server/start.ts");
    // The log may be on the disk that has filled up, which must not end the server.
    process.stderr.on("error", () => {});
    const stop = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    const server = await startServer({ ...options, ...placeOf(options), log: process.stderr }).catch(explained);
    console.log(LISTENING[languageOf(command)](server.url));
    await stop;
    await server.close();
  });
