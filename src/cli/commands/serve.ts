import { once } from "node:events";
import { Command, Option } from "commander";
import { DEFAULTS, type ServerOptions } from "../../server/options.ts";
import { pushContactOf } from "../../server/rooms/push-contact.ts";
import { bilingual } from "../../text/language.ts";
import { languageOf } from "../frame.ts";
import { contact, count, factor, folder, hostAddress, hours, port, proxies, webAddress } from "../serve-values.ts";
import { databaseOption, dataOption, explained, placeOf, type StoreOptions } from "../store.ts";

const LISTENING = bilingual(
  (url: string) => `Mogisen は ${url} で動いています（Ctrl+C で停止）`,
  (url) => `Mogisen is running at ${url} (Ctrl+C stops it)`,
);

const NO_PUSH = bilingual(
  "通知（Web Push）は送りません。送るには、--push-contact に実在する連絡先（mailto:メールアドレス）を指定してください。",
  "Web Push is off. To turn it on, give --push-contact a real address on a public domain (mailto:ADDRESS).",
);

const setting = (flags: string, variable: string, description: string) => new Option(flags, description).env(variable);

export const serve = new Command("serve")
  .description("serve the web app and its rooms")
  .addOption(setting("--port <number>", "PORT", "the port, or 0 for any").argParser(port).default(DEFAULTS.port))
  .addOption(
    setting("--host <address>", "MOGISEN_HOST", "the address to listen on")
      .argParser(hostAddress)
      .default(DEFAULTS.host),
  )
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
    setting(
      "--backup-dir <folder>",
      "MOGISEN_BACKUP_DIR",
      "where backups go (default: backups in the data folder)",
    ).argParser(folder),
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
    const language = languageOf(command);
    console.log(LISTENING[language](server.url) + (pushContactOf(options) ? "" : `\n${NO_PUSH[language]}`));
    await stop;
    await server.close();
  });
