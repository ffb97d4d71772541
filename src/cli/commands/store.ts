import { Command } from "commander";
import { EVENT_ID } from "../../event/wire.ts";
import type { Copied } from "../../server/store/copy.ts";
import { bilingual, plural } from "../../text/language.ts";
import { problem } from "../../text/problem.ts";
import { Failure, languageOf } from "../frame.ts";
import { roomIdIn } from "../room-id.ts";
import { databaseOption, dataOption, explained, placeOf, postgresUrl, type StoreOptions } from "../store.ts";

const WORDS = bilingual(
  {
    copied: (rooms: number) => `${rooms}部屋をコピーしました。`,
    unreadable: (rooms: string) => `次の部屋は壊れていて、最後まで読めませんでした: ${rooms}`,
    setAside: (file: string) => `それまでのデータは ${file} に残してあります。`,
    deleted: "部屋を削除しました。これまでのバックアップには残っています。",
    "already-deleted": "その部屋はすでに削除されています。",
    event: {
      deleted: "大会を削除しました。各試合の部屋は残っています。これまでのバックアップには大会も残っています。",
      withRooms: "大会と各試合の部屋を削除しました。これまでのバックアップには残っています。",
      "already-deleted": "その大会はすでに削除されています。",
    },
    renewed: "決着していない部屋は、次に開かれたときにダイスの秘密の値を作り直します。",
  },
  {
    copied: (rooms) => `Copied ${plural(rooms, "room")}.`,
    unreadable: (rooms) => `These rooms are damaged, and could not be read to their end: ${rooms}`,
    setAside: (file) => `The earlier store is kept as ${file}.`,
    deleted: "Deleted the room. Earlier backups still hold it.",
    "already-deleted": "That room has already been deleted.",
    event: {
      deleted: "Deleted the event. Its matches' rooms stay, and earlier backups still hold it.",
      withRooms: "Deleted the event and its matches' rooms. Earlier backups still hold them.",
      "already-deleted": "That event has already been deleted.",
    },
    renewed: "Each unfinished room will start a new dice commitment when it is next opened.",
  },
);

function reportCopy({ rooms, unreadable }: Copied, command: Command): void {
  const words = WORDS[languageOf(command)];
  console.log(words.copied(rooms));
  if (unreadable.length > 0) console.error(words.unreadable(unreadable.join(" ")));
}

const storeCommand = (name: string) => new Command(name).addOption(dataOption()).addOption(databaseOption());

const transfers = () => import("../../server/store/transfers.ts");

export const backup = storeCommand("backup")
  .description("copy the store into a new file, whether or not the server is running")
  .argument("<file>", "the file to write")
  .action(async (file: string, options: StoreOptions, command: Command) => {
    const copied = await (await transfers()).backUpTo(file, placeOf(options)).catch(explained);
    reportCopy(copied, command);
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
      const { setAside, ...copied } = await restoreFrom(file, place, Date.now()).catch(explained);
      reportCopy(copied, command);
      if (setAside) console.log(words.setAside(setAside));
    } else await renewDice(place).catch(explained);
    console.log(words.renewed);
  });

const NOT_A_ROOM = problem(
  "bad-room",
  "部屋か大会のリンク、またはID（部屋は22文字、大会は24文字）をひとつ指定してください。",
  "Give one room's link, or its id of 22 characters. An event's link, or its id of 24, does too.",
);
const NO_SUCH_ROOM = problem(
  "no-such-room",
  "その部屋はこのデータにありません。リンクと、--data または --database-url を確かめてください。",
  "This store has no such room. Check the link, and --data or --database-url.",
);

export const deleteRoom = storeCommand("delete-room")
  .description("erase a room or an event for good, whether or not the server is running")
  .argument("<room>", "any link to the room or event, or its id")
  .option("--with-rooms", "erase an event's matches too")
  .action(async (text: string, options: StoreOptions & { withRooms?: boolean }, command: Command) => {
    const room = roomIdIn(text);
    if (!room) throw new Failure(NOT_A_ROOM);
    const deletion = await (await transfers())
      .deleteRoomIn(placeOf(options), room, Date.now(), options.withRooms)
      .catch(explained);
    if (deletion === "no-such-room") throw new Failure(NO_SUCH_ROOM);
    const words = WORDS[languageOf(command)];
    const ofEvent = words.event[deletion === "deleted" && options.withRooms ? "withRooms" : deletion];
    console.log(EVENT_ID.test(room) ? ofEvent : words[deletion]);
  });

export const copyToPostgres = new Command("copy-to-postgres")
  .description("copy the SQLite store into an empty PostgreSQL database, with the server stopped")
  .addOption(dataOption())
  .addOption(databaseOption().makeOptionMandatory())
  .action(async (options: StoreOptions, command: Command) => {
    const to = { databaseUrl: postgresUrl(options.databaseUrl) };
    const copied = await (await transfers()).copyBetween({ dataDir: options.data }, to).catch(explained);
    reportCopy(copied, command);
    console.log(WORDS[languageOf(command)].renewed);
  });
