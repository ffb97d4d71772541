import type { Game } from "../../rules/rule-set.ts";

export interface BotTask {
  readonly rules: string;
  readonly bot: string;
  readonly state: Game["state"];
  /** The id of the request that the bot's command will answer. */
  readonly request: string;
}

export interface BotQuestion {
  readonly ticket: number;
  readonly task: BotTask;
}

export interface BotAnswer {
  readonly ticket: number;
  readonly command: Game["command"];
  /** The bot failed, and the command is a random one. */
  readonly failed: boolean;
}
