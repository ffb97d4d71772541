import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import type { Bot } from "../../analysis/bot.ts";
import { botsFor, findBot } from "../../analysis/rule-analysis.ts";
import { type Random, seededRandom } from "../../dice/random.ts";
import type { Match } from "../../match/match.ts";
import { nameKey } from "../../rules/names.ts";
import { type Language, listed } from "../../text/language.ts";
import { problem } from "../../text/problem.ts";
import { writeTag } from "../../text/script/tag.ts";
import { writeScript } from "../../text/script/write.ts";
import { withRoleplay } from "../../text/story/with-roleplay.ts";
import { Failure, located } from "../frame.ts";
import { matchIn, readText } from "../input.ts";
import { withProgress } from "../progress.ts";
import { Game } from "./game.ts";
import { PlayLoop } from "./loop.ts";
import { type Resumed, Saver } from "./save.ts";
import { setUpMatch } from "./setup.ts";
import { openTerminal } from "./terminal.ts";

export interface PlayOptions {
  readonly rules?: string;
  readonly dice: "rolled" | "typed";
  readonly bot?: readonly string[];
  readonly save?: string;
  readonly seed?: string;
}

/** Reads `2`, `レン` or `レン=perfect`. */
function readSeat({ rules, state }: Match, option: string): [fighter: number, Bot] {
  const [who = "", id] = option.normalize("NFKC").split(/=(?=[^=]*$)/);
  const { fighters } = state.settings;
  const named = fighters.findIndex(({ name }) => nameKey(name) === nameKey(who));
  const fighter = named >= 0 ? named : Number(who) - 1;
  const bot = findBot(rules, id?.toLowerCase());
  if (fighters[fighter] && bot) return [fighter, bot];
  const [names, ids] = [fighters.map(({ name }) => name), botsFor(rules).map((each) => each.id)];
  throw new Failure(
    problem(
      "bad-bot",
      `--bot ${option} が読み取れません。対戦者（${listed(names, "ja")}、またはその番号）と、CPU（${listed(ids, "ja")}）を「対戦者=CPU」の形で指定します。`,
      `Cannot read --bot ${option}. Expected FIGHTER or FIGHTER=BOT, with a fighter (${listed(names, "en")}, or a number) and a bot (${listed(ids, "en")}).`,
    ),
  );
}

async function resume(file: string, language: Language): Promise<Resumed & { rewritable: boolean }> {
  const text = await readText(file);
  const { tag, notices, ...source } = matchIn(text);
  const match = withRoleplay(source);
  for (const notice of notices) console.error(located(notice, language));
  // Saving over a script that someone wrote would lose its comments and layout.
  const actions = (script: string) => script.replace(/^(?:# (?:巻き戻し済み|undone): .*)?\n/gm, "");
  return { match, tag, rewritable: actions(text) === actions(writeScript(match, language) + writeTag(tag)) };
}

export async function playInTerminal(
  file: string | undefined,
  options: PlayOptions,
  language: Language,
): Promise<void> {
  const { save, seed } = options;
  if (save !== undefined && save !== file && existsSync(save)) {
    throw new Failure(
      problem(
        "file-exists",
        `${save} はすでにあります。続きから遊ぶなら mogisen play ${save} としてください。`,
        `${save} exists already. To resume it: mogisen play ${save}`,
      ),
    );
  }
  const resumed = file === undefined ? undefined : await resume(file, language);
  const terminal = openTerminal();
  try {
    const match = resumed?.match ?? (await setUpMatch(options.rules, terminal, language));
    if (!match) return;
    // A resumed match must not roll its opening's dice again.
    const random = (use: string): Random =>
      seed === undefined ? (bound) => randomInt(bound) : seededRandom(`${seed} ${use} ${match.record.entries.length}`);
    const bots = new Map((options.bot ?? []).map((option) => readSeat(match, option)));
    for (const bot of bots.values()) if (bot.prepare) await withProgress(bot.prepare(match.state.settings), language);
    const game = new Game(match, {
      dice: options.dice === "rolled" ? random("dice") : undefined,
      bots,
      botRandom: random("bots"),
    });
    const saver = new Saver(save ?? (resumed?.rewritable ? file : undefined), resumed, language);
    await new PlayLoop(game, match.record.entries.length, terminal, saver, language).run();
  } finally {
    terminal.close();
  }
}
