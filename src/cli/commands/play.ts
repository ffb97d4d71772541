import { Command, Option } from "commander";
import { RULE_SETS } from "../../games/index.ts";
import { languageOf } from "../frame.ts";
import type { PlayOptions } from "../play/start.ts";

export const play = new Command("play")
  .description("play a match in the terminal")
  .argument("[file]", "a script to start or resume from")
  .addOption(new Option("--rules <rules>", "the rule set of a new match").choices(RULE_SETS.map(({ id }) => id)))
  .addOption(new Option("--dice <dice>", "who rolls").choices(["rolled", "typed"]).default("rolled"))
  .option(
    "--bot <fighter[=bot]>",
    "give a fighter, by name or number, to a bot (repeatable)",
    (seat, seats: string[] = []) => [...seats, seat],
  )
  .option("--save <file>", "save the script here after every step")
  .option("--seed <seed>", "make the dice and the bots repeatable")
  .action(async (file: string | undefined, options: PlayOptions, command: Command) => {
    const { playInTerminal } = await import("../play/start.ts");
    await playInTerminal(file, options, languageOf(command));
  });
