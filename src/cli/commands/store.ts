import { Command } from "commander";
import { bilingual, plural } from "../../text/language.ts";
import { problem } from "../../text/problem.ts";
import { Failure, languageOf } from "../frame.ts";
import { databaseOption, dataOption, explained, placeOf, type StoreOptions } from "../store.ts";

const WORDS = bilingual(
  {
    copied: (rooms: number) => `${rooms}部屋をコピーしました。`,
    setAside: (file: string) => `それまでのデータは ${file} に残してあります。`,
    renewed: "決着していない部屋は、次に開かれたときにダイスの秘密の値を作り直します。",
  },
  {
    copied: (rooms) => `Copied ${plural(rooms, "room")}.`,
    setAside: (file) => `The earlier store is kept as ${file}.`,
    renewed: "Each unfinished room will start a new dice commitment when it is next opened.",
  },
);

const storeCommand = (name: string) => new Command(name).addOption(dataOption()).addOption(databaseOption());

const transfers = () => import("../../server/store/transfers.ts");

export const backup = storeCommand("backup")
  .description("copy the store into a new file")
  .argument("<file>", "the file to write")
  .action(async (file: string, options: StoreOptions, command: Command) => {
    const rooms = await (await transfers()).backUpTo(file, placeOf(options)).catch(explained);
    console.log(WORDS[languageOf(command)].copied(rooms));
  });

export const restore = storeCommand("restore")
  .description("put a backup in place of the store, with the server stopped")
  .argument("[file]", "the backup")
  .option("--in-place", "the store has been restored by other means: only renew its dice")
  .action(async (file: string | undefined, options: StoreOptions & { inPlace?: boolean }, command: Command) => {
    const words = WORDS[languageOf(command)];
    const place = placeOf(options);
    if (Boolean(file) === Boolean(options.inPlace)) {
      throw new Failure(
        problem(
          "bad-usage",
          "バックアップのファイルか --in-place の、どちらか一方を指定してください。",
          "Name a backup file or pass --in-place, but not both.",
        ),
      );
    }
    const { restoreFrom, renewDice } = await transfers();
    if (file) {
      const { rooms, setAside } = await restoreFrom(file, place, Date.now()).catch(explained);
      console.log(words.copied(rooms));
      if (setAside) console.log(words.setAside(setAside));
    } else await renewDice(place).catch(explained);
    console.log(words.renewed);
  });

export const copyToPostgres = new Command("copy-to-postgres")
  .description("copy the SQLite store into an empty PostgreSQL database, with the server stopped")
  .addOption(dataOption())
  .addOption(databaseOption().makeOptionMandatory())
  .action(async (options: StoreOptions, command: Command) => {
    const rooms = await (await transfers()).copyBetween({ dataDir: options.data }, placeOf(options)).catch(explained);
    const words = WORDS[languageOf(command)];
    console.log(`${words.copied(rooms)}\n${words.renewed}`);
  });
