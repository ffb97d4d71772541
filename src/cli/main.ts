#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { analyze } from "./commands/analyze.ts";
import { play } from "./commands/play.ts";
import { referee } from "./commands/referee.ts";
import { serve } from "./commands/serve.ts";
import { sheet } from "./commands/sheet.ts";
import { simulate } from "./commands/simulate.ts";
import { backup, copyToPostgres, deleteRoom, restore } from "./commands/store.ts";
import { story } from "./commands/story.ts";
import { thread } from "./commands/thread.ts";
import { verify } from "./commands/verify.ts";
import { Failure, languageOption, reportFailure } from "./frame.ts";
import { shieldRoomId } from "./room-id.ts";

// A command imports its heavy parts (the server, the solver) in its action, so that the others start quickly.
const COMMANDS = [
  referee,
  story,
  thread,
  sheet,
  play,
  analyze,
  simulate,
  serve,
  verify,
  backup,
  restore,
  deleteRoom,
  copyToPostgres,
];

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

const program = new Command("mogisen")
  .description("A referee and a place to play for mock battles (模擬戦)")
  .version(version)
  .addOption(languageOption())
  .configureHelp({ showGlobalOptions: true });
for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));

let running = program;
program.hook("preAction", (_program, command) => {
  running = command;
});

// Piping into `head` closes the output early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync(process.argv.includes(deleteRoom.name()) ? process.argv.map(shieldRoomId) : process.argv);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  reportFailure(error, running);
}
